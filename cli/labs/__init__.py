"""Which lab can meet this demand?"""

from collegium.cli.labs import commands, train

COMMANDS = [*commands.COMMANDS, *train.COMMANDS]
