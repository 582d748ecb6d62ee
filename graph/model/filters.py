"""The filters that a kind of node can offer. A condition is Cypher on `n`, with its value in `$filter`."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Filter:
    name: str
    type: type
    description: str
    condition: str
    seeks: bool = False  # whether to force the index of the property of this name


def equal(name: str, description: str, type: type = str) -> Filter:
    return Filter(name, type, description, f"toLower(toString(n.{name})) = toLower(toString($filter.{name}))")


def at_least(name: str, description: str, type: type = int) -> Filter:
    return Filter(f"min_{name}", type, description, f"n.{name} >= $filter.min_{name}")


def at_most(name: str, description: str, type: type = int) -> Filter:
    return Filter(f"max_{name}", type, description, f"n.{name} <= $filter.max_{name}")


def flag(name: str, description: str = "Only those that are, or only those that are not.") -> Filter:
    return Filter(name, bool, description, f"coalesce(n.{name}, false) = $filter.{name}")


YEARS = (
    Filter("since", int, "From this year on.", "n.year >= $filter.since"),
    Filter("until", int, "Up to this year.", "n.year <= $filter.until"),
)
