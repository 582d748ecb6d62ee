"""Which journal suits this manuscript?"""

from collegium.service.journals.ask import advise, advise_submissions, recommend

__all__ = ["advise", "advise_submissions", "recommend"]
