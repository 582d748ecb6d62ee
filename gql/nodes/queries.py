"""The root fields that fetch, list and search for nodes."""

import asyncio
from enum import Enum
from typing import Any

import strawberry

from collegium.errors import InputError
from collegium.gql import access
from collegium.gql.calls import Info, call
from collegium.gql.nodes import types
from collegium.gql.nodes.connections import connection, fetch, node_of
from collegium.graph.model.kinds import KINDS
from collegium.service.browse import browsing

_LABELS = [each.__name__ for each in types.NODES]
NodeType: Any = strawberry.enum(  # type: ignore[call-overload]
    Enum(
        "NodeType",
        {each.upper(): strawberry.enum_value(each, description=f"{each} nodes.") for each in _LABELS},
    ),
    description="A type of node that can be searched for.",
)


def _by_id(label: str, field: Any = access.anyone) -> Any:
    async def resolve(info: Info, id: strawberry.ID) -> Any:
        return await fetch(info, label, id)

    text = f"The {label.lower()} with this id, or null."
    return field(resolve, description=text, graphql_type=getattr(types, label) | None)


def _at_conference(label: str) -> Any:
    async def resolve(info: Info, conference: str, id: strawberry.ID) -> Any:
        return await fetch(info, label, conference, id)

    text = f"A conference's {label.lower()} with this id, or null."
    return access.chairs(resolve, description=text, graphql_type=getattr(types, label) | None)


def _all(label: str, field: Any = access.anyone) -> Any:
    return connection(label, f"Every {label.lower()}, by id unless another order is given.", field=field)


@strawberry.type
class NodeQueries:
    author, authors = _by_id("Author"), _all("Author")
    paper, papers = _by_id("Paper"), _all("Paper")
    venue, venues = _by_id("Venue"), _all("Venue")
    institution, institutions = _by_id("Institution"), _all("Institution")
    lab, labs = _by_id("Lab"), _all("Lab")
    output, outputs = _by_id("Output"), _all("Output")
    demand, demands = _by_id("Demand", access.officers), _all("Demand", access.officers)
    submission, submissions = _at_conference("Submission"), _all("Submission", access.chairs)
    reviewer, reviewers = _at_conference("Reviewer"), _all("Reviewer", access.chairs)

    @access.anyone(description="The node with this `nodeId`, or null.")
    async def node(self, info: Info, node_id: strawberry.ID) -> types.Node | None:
        label, *key = browsing.unpack(node_id, "nodeId") or [None]
        if label not in _LABELS or len(key) != len(KINDS[label].key):
            raise InputError("This nodeId is not one that the server gave.")
        return await fetch(info, label, *key)

    @access.anyone(
        description="Nodes whose name or title has every word, the best first. In the graph's public part "
        "accents do not matter, and if nothing has the last word it is taken as the beginning of one."
    )
    async def search(
        self, info: Info, text: str, types: list[NodeType] | None = None, top: int = 20
    ) -> list[types.Node]:
        labels = [each.value for each in types] if types else _LABELS
        return [
            node_of(row["label"], row["node"]) for row in await call(info, browsing.search, text, labels, top)
        ]

    @access.anyone(
        description="The papers, authors, institutions and venues that have or had this id, DOI or ORCID, or "
        "the authors of this name."
    )
    async def lookup(self, info: Info, key: str) -> list[types.Node]:
        found = await call(info, browsing.look_up, key)
        return [*filter(None, await asyncio.gather(*(fetch(info, label, *each) for label, each in found)))]
