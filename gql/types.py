"""What the types that are written by hand share: inputs, and the few outputs that no service returns."""

from collections.abc import Mapping
from dataclasses import MISSING
from typing import Any

import strawberry


def described(text: str, default: object = MISSING) -> Any:
    return strawberry.field(description=text, default=default)


def given(values: object | None) -> dict[str, Any]:
    """An input's fields, but for those left out, which keep their defaults."""
    fields = vars(values).items() if values else ()
    return {name: tuple(v) if isinstance(v, list) else v for name, v in fields if v is not None}


@strawberry.type(description="How many nodes have a label, relationships a type, or records a table.")
class Count:
    name: str = described("The label, type or table.")
    count: int = described("How many.")


def counts(numbers: Mapping[str, int]) -> list[Count]:
    return [Count(name=name, count=count) for name, count in numbers.items()]


@strawberry.type(description="The size of the graph.")
class Stats:
    nodes: list[Count] = described("By label.")
    relationships: list[Count] = described("By type.")
