"""The fields that settle who is who. `kind` (paper, author or venue) is needed only for an ambiguous id."""

import strawberry

from collegium.errors import InputError
from collegium.gql import access
from collegium.gql.calls import Info, call
from collegium.gql.nodes.connections import fetch
from collegium.gql.nodes.types import Node
from collegium.notices import Notice
from collegium.reports.identity import Decision, Entity
from collegium.service.data import identity


@strawberry.type
class DataMutations:
    @access.administrators(description="Make papers, authors or venues one, and give it.")
    async def merge(self, info: Info, ids: list[strawberry.ID], kind: str | None = None) -> Node:
        return (await _nodes(info, [await call(info, identity.merge, ids, kind=kind)]))[0]

    @access.administrators(description="Settle that papers, authors or venues are not the same.")
    async def keep_apart(self, info: Info, ids: list[strawberry.ID], kind: str | None = None) -> list[Node]:
        return await _nodes(info, await call(info, identity.keep_apart, ids, kind=kind))

    @access.administrators(
        description="Give the papers `off` of an author to a namesake, or take records off a paper, or "
        "`namings` off a venue. What stays comes first."
    )
    async def split(
        self, info: Info, id: strawberry.ID, off: list[strawberry.ID], kind: str | None = None
    ) -> list[Node]:
        if not off:
            raise InputError(Notice("identity.nothing_to_split"))
        return await _nodes(info, await call(info, identity.split, id, off, kind=kind))

    @access.administrators(description="Settle that the `papers` of a doubtful merge are this author's.")
    async def confirm_author(self, info: Info, id: strawberry.ID, papers: list[strawberry.ID]) -> Node:
        return (await _nodes(info, [await call(info, identity.confirm, id, papers)]))[0]

    @access.administrators(description="Take a merge or a split back, and give those that remain.")
    async def undo_decision(self, info: Info, number: int) -> list[Decision]:
        await call(info, identity.withdraw, number)
        return await call(info, identity.decisions)


async def _nodes(info: Info, entities: list[Entity]) -> list[Node]:
    return [await fetch(info, entity.label, entity.id) for entity in entities]
