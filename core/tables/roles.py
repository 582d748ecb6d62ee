"""The roles of a committee's members, under one name for the many that conferences give them."""

import re

from collegium.text import fold, words

REVIEWER, AREA_CHAIR, SENIOR_AREA_CHAIR = "reviewer", "area chair", "senior area chair"

_COMMITTEE = r"(?:t?pc|(?:technical )?program(?:me)? committee|committee)"
_SPELLINGS = {
    REVIEWER: rf"(?:(?:ordinary|regular|standard) )?(?:reviewer|referee|member|{_COMMITTEE}(?: member)?)"
    r"|(?:审稿|评审)(?:人|专家)|(?:程序委员会|程序)?委员",
    AREA_CHAIR: rf"ac|area ?chair|meta ?reviewer|action editor|spc|senior {_COMMITTEE}(?: member)?"
    r"|领域主席|(?:高级|资深)程序委员(?:会委员)?",
    SENIOR_AREA_CHAIR: r"sac|senior (?:ac|area ?chair|meta ?reviewer)|(?:高级|资深)领域主席",
}


def role_name(text: str) -> str:
    """Both "Area_Chairs" and "Meta-Reviewer" are "area chair". Any other role keeps its own words."""
    plain = " ".join(words(text)) if text.isascii() else fold(text).strip()
    for role, spellings in _SPELLINGS.items():
        if re.fullmatch(f"(?:{spellings})s?", plain):
            return role
    return " ".join(text.replace("_", " ").lower().split())
