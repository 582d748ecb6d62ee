"""How a paper and a reviewer are scored."""

from collections.abc import Iterable
from dataclasses import dataclass, field, fields
from typing import Annotated, Self

from collegium import limits
from collegium.errors import InputError, require_choice
from collegium.notices import Notice

METHODS = ("hybrid", "tfidf", "tpms", "lda")


@dataclass(frozen=True)
class Weights:
    """`meaning` and `words` share the text's score, `recency` discounts old papers; the rest are added."""

    meaning: Annotated[float, "Of closeness by the text encoder."] = 0.5
    words: Annotated[float, "Of closeness by shared words."] = 0.5
    recency: Annotated[float, "Of how recent the close papers are."] = 0.1
    citations: Annotated[float, "Of being cited by the submission."] = 0.15
    areas: Annotated[float, "Of shared subject areas."] = 0.15
    bids: Annotated[float, "Of the reviewer's bid."] = 0.3

    def __post_init__(self) -> None:
        for name, weight in vars(self).items():
            if not 0 <= weight <= (most := 1 if name == "recency" else limits.WEIGHT):
                raise InputError(Notice("affinity.weight_range", name=name, most=most, given=weight))
        if not self.meaning + self.words:
            raise InputError(Notice("affinity.no_text_weight"))

    @classmethod
    def parse(cls, settings: Iterable[str]) -> Self:
        """Read texts such as "bids=0.5"."""
        weights = {}
        for setting in settings:
            name, _, value = (part.strip() for part in setting.lower().partition("="))
            require_choice("weight", name, [weight.name for weight in fields(cls)])
            try:
                weights[name] = float(value.replace(",", "."))
            except ValueError:
                raise InputError(Notice("affinity.weight_form", name=name, given=setting)) from None
        return cls(**weights)


@dataclass(frozen=True)
class AffinitySettings:
    method: str | None = None  # by default hybrid, and tpms for the ARDC solver
    weights: Weights = field(default_factory=Weights)
    encoder: str | None = None  # by default the one that the settings name for the texts' language

    def __post_init__(self) -> None:
        require_choice("method", self.method or METHODS[0], METHODS)
