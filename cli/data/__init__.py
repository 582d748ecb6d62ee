"""The commands that load, mend, build and export the data."""

from collegium.cli.data import build, cypher, export, identity, loading

COMMANDS = [*cypher.COMMANDS, *loading.COMMANDS, *identity.COMMANDS, *build.COMMANDS, *export.COMMANDS]
