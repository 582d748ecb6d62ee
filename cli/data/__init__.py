"""The commands that load, mend, build and export the data."""

from collegium.cli.data import build, cypher, export, harvest, identity, loading

COMMANDS = [
    *cypher.COMMANDS,
    *loading.COMMANDS,
    *identity.COMMANDS,
    *harvest.COMMANDS,
    *build.COMMANDS,
    *export.COMMANDS,
]
