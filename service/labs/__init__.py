"""Which lab can meet this demand?"""

from collegium.service.labs.indexing import train
from collegium.service.labs.matching import advise, advise_stored, match, match_stored, team

__all__ = ["advise", "advise_stored", "match", "match_stored", "team", "train"]
