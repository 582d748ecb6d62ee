"""Which lab can meet this demand?"""

from collegium.matching import METHODS
from collegium.service.labs.indexing import train
from collegium.service.labs.matching import advise, advise_stored, match, match_stored, team

__all__ = ["METHODS", "advise", "advise_stored", "match", "match_stored", "team", "train"]
