"""Whom should a journal's editor invite to review this manuscript?"""

from collegium.cli.editors import experts, pools

COMMANDS = [experts.experts, pools.pool]
