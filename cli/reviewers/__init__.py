"""Who should review this paper?"""

from collegium.cli.reviewers import affinity, assign, conflicts, runs, solve

COMMANDS = [*conflicts.COMMANDS, *assign.COMMANDS, *runs.COMMANDS, *affinity.COMMANDS, *solve.COMMANDS]
