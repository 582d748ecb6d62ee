"""Who should review this paper?"""

from collegium.cli.reviewers import affinity, assign, conflicts, repair, runs, solve

COMMANDS = [
    *conflicts.COMMANDS,
    *assign.COMMANDS,
    *repair.COMMANDS,
    *runs.COMMANDS,
    *affinity.COMMANDS,
    *solve.COMMANDS,
]
