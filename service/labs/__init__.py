"""Which lab can meet this demand?"""

from collegium.service.labs.ask import advise, advise_stored, match, match_stored, team

__all__ = ["advise", "advise_stored", "match", "match_stored", "team"]
