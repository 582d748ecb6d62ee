"""Which sentences of a demand are taken as its need, and how an officer changes that."""

from collections.abc import Sequence

from collegium.answers.labs.matches import DemandSentence
from collegium.ml.labs.text.demands import DemandReading
from collegium.tables.records import Demand


def sentences(demand: Demand) -> list[DemandSentence]:
    return DemandReading(dict(demand)).sentences


def chosen(demand: Demand, numbers: Sequence[int]) -> str:
    """The core need that consists of the sentences with these numbers."""
    return DemandReading(dict(demand)).core_need(numbers)


def restated(demand: Demand, core_need: str | None) -> Demand:
    """The demand with another core need, if one is given."""
    return demand if core_need is None else Demand.parse(dict(demand) | {"core_need": core_need})
