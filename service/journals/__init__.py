"""Which journal suits this manuscript?"""

from collegium.ml.journals.methods import METHODS
from collegium.service.journals.advising import advise, advise_submissions, recommend
from collegium.service.journals.training import train

__all__ = ["METHODS", "advise", "advise_submissions", "recommend", "train"]
