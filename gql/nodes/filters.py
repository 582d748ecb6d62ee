"""GraphQL's filters and orders, derived from the declarations in `graph.model`."""

from enum import Enum
from typing import Any

import strawberry
from strawberry.utils.str_converters import to_camel_case

from collegium.gql.types import described
from collegium.graph.model.declaration import NodeKind
from collegium.graph.model.kinds import KINDS


def enum_type(name: str, description: str, values: dict[str, str]) -> Any:
    """`values` has the description of each value, which GraphQL spells in capitals."""
    members = {key.upper(): strawberry.enum_value(key, description=text) for key, text in values.items()}
    return strawberry.enum(Enum(name, members), description=description)  # type: ignore[call-overload]


def _filter_type(kind: NodeKind) -> Any:
    places = " or ".join(f"`{to_camel_case(name)}`" for name in kind.text)
    fields = {"text": described(f"Words that must each stand in {places}, in any letter case.", None)}
    fields |= {filter.name: described(filter.description, None) for filter in kind.filters}
    annotations = {"text": str | None} | {filter.name: filter.type | None for filter in kind.filters}
    name = "LabNodeFilter" if kind.label == "Lab" else f"{kind.label}Filter"  # `labMatches` has `LabFilter`
    made = type(name, (), {"__annotations__": annotations, **fields})
    return strawberry.input(made, description=f"What {kind.label} nodes must all meet.")


def _order_type(kind: NodeKind) -> Any:
    text = f"An order of {kind.label} nodes. A missing value counts as the lowest."
    values = {name: f"By {name.replace('_', ' ')}." for name in kind.orders}
    return enum_type(f"{kind.label}Order", text, values)


FILTERS = {label: _filter_type(kind) for label, kind in KINDS.items() if kind.served}
ORDERS = {label: _order_type(KINDS[label]) for label in FILTERS}
