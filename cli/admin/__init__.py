"""An operator's commands: the server, tokens and backups."""

from collegium.cli.admin import access, database, serving, upkeep

COMMANDS = [*serving.COMMANDS, *access.COMMANDS, *database.COMMANDS, *upkeep.COMMANDS]
