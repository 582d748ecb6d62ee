"""Whom should a journal's editor invite to review this manuscript?"""

from collegium.cli.editors import experts

COMMANDS = [experts.experts]
