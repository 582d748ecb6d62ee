"""Which journal suits this manuscript?"""

from collegium.cli.journals import commands

COMMANDS = [commands.journals]
