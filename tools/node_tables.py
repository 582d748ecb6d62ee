"""Write the tables of properties in docs/graph-model.md from the declarations in graph/model/."""

import re
from pathlib import Path
from typing import get_args, get_origin

from collegium.graph.model.declaration import NodeKind, Property
from collegium.graph.model.kinds import KINDS

PAGE = Path(__file__).parents[1] / "docs/graph-model.md"
_GENERATED = re.compile(r"(?<=<!-- Written by tools/node_tables.py -->\n).*(?=<!-- End -->)", re.S)
_TYPES = {str: "text", int: "integer", float: "number", bool: "boolean"}


def with_current_tables(page: str) -> str:
    return _GENERATED.sub(lambda _: "".join(map(_section, KINDS.values())) + "\n", page)


def _section(kind: NodeKind) -> str:
    key = " and ".join(f"`{name}`" for name in kind.key)
    others = ", ".join(f"`{label}`" for label in kind.other_labels)
    opening = f"{kind.description} Key: {key}." + (f" Other labels: {others}." if others else "")
    header = "| property | type | in GraphQL | index | what it is |\n| --- | --- | --- | --- | --- |\n"
    rows = "".join(_row(kind, property) for property in kind.properties)
    return f"\n### {kind.label}\n\n{opening}\n\n{header}{rows}"


def _row(kind: NodeKind, property: Property) -> str:
    indexes = ", ".join(filter(None, (property.index, kind.text_index and property.text and "text")))
    cells = (f"`{property.name}`", _type(property.type), property.audience, indexes, property.description)
    return f"| {' | '.join(cells)} |\n"


def _type(annotation: object) -> str:
    if parts := get_args(annotation):
        return ("list of " if get_origin(annotation) is list else "") + _type(parts[0])
    return _TYPES[annotation]


if __name__ == "__main__":
    PAGE.write_text(with_current_tables(PAGE.read_text(encoding="utf-8")), encoding="utf-8")
