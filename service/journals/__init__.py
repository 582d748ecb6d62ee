"""Which journal suits this manuscript?"""

from collegium.service.journals.advising import advise, advise_submissions, recommend
from collegium.service.journals.training import train

__all__ = ["advise", "advise_submissions", "recommend", "train"]
