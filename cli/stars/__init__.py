"""Who are the rising stars?"""

from collegium.cli.stars import commands

COMMANDS = commands.COMMANDS
