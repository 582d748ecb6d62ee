"""The rules for a paper's panel, as a chair writes them: "no-cycles", "country<=2" or "industry>=1"."""

import re
from dataclasses import dataclass
from typing import Self

from collegium import limits
from collegium.errors import InputError
from collegium.notices import Notice
from collegium.text import normalized

NAMED_RULES = ("senior", "institutions", "topics", "no-coauthors", "no-cycles")
PANEL_RULES = (*NAMED_RULES, "country<=N", "LABEL<=N", "LABEL>=N")

_COUNTED = re.compile(r"([^<>=]+?) ?([<>]=) ?([0-9]{1,6})")


@dataclass(frozen=True)
class PanelRule:
    """`kind` is one of the named rules, "country", "at most" or "at least"."""

    kind: str
    label: str = ""
    number: int = 0

    @classmethod
    def parse(cls, text: str) -> Self:
        plain = " ".join(normalized(text).lower().replace("≤", "<=").replace("≥", ">=").split())
        if plain in NAMED_RULES:
            return cls(plain)
        found = _COUNTED.fullmatch(plain) if len(plain) <= limits.NAME_CHARACTERS else None
        if not found:
            raise InputError(Notice("solving.unknown_rule", rule=text[:60], rules=PANEL_RULES))
        label, sign, number = found[1], found[2], int(found[3])
        if label != "country":
            return cls("at most" if sign == "<=" else "at least", label, number)
        if sign == ">=" or not number:
            raise InputError(Notice("solving.country_rule", rule=plain))
        return cls("country", label, number)

    def __str__(self) -> str:
        sign = ">=" if self.kind == "at least" else "<="
        return f"{self.label}{sign}{self.number}" if self.label else self.kind
