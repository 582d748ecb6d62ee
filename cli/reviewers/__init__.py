"""Who should review this paper?"""

from collegium.cli.reviewers import affinity, assign, committee, conflicts, repair, runs, solve

COMMANDS = [
    *conflicts.COMMANDS,
    *committee.COMMANDS,
    *assign.COMMANDS,
    *repair.COMMANDS,
    *runs.COMMANDS,
    *affinity.COMMANDS,
    *solve.COMMANDS,
]
