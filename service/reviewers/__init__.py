"""Who should review this paper?"""

from collegium.service.reviewers.assigning import assign, read_constraints, repair, rerun
from collegium.service.reviewers.training import train

__all__ = ["assign", "read_constraints", "repair", "rerun", "train"]
