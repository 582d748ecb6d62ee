"""The root fields that say what the graph holds, and how it came to."""

import strawberry

from collegium.access import Caller
from collegium.gql import access
from collegium.gql.calls import Info, call
from collegium.gql.types import Stats, counts
from collegium.reports.admin import RecordedChange
from collegium.reports.builds import Staleness
from collegium.reports.identity import Decision, Doubt
from collegium.reports.loads import CutLoad, PastEdit, PastLoad
from collegium.reports.quality import Quality
from collegium.service import freshness
from collegium.service.browse import browsing
from collegium.service.build import building
from collegium.service.data import changes, identity, loading, quality
from collegium.service.data.cut_loads import cut_loads


@strawberry.type
class DataQueries:
    @access.anyone(description="The caller and their role.")
    def viewer(self, info: Info) -> Caller:
        return info.context.workspace.caller

    @access.anyone(description="The size of the graph, as far as the caller may see it.")
    async def stats(self, info: Info) -> Stats:
        counted = await call(info, browsing.stats)
        return Stats(nodes=counts(counted.nodes), relationships=counts(counted.relationships))

    @access.anyone(
        description="The steps of `collegium build` whose data has changed since. A response also lists "
        "those that its answers rest on, under `extensions.stale`."
    )
    async def stale(self, info: Info) -> list[Staleness]:
        return await call(info, freshness.stale_steps)

    @access.anyone(description="Those of reviewers, journals, stars and labs whose model has been built.")
    async def built_answers(self, info: Info) -> list[str]:
        return await call(info, building.built_answers)

    @access.administrators(description="How complete the data is, and which answers it supports.")
    async def quality(self, info: Info) -> Quality:
        return await call(info, quality.assess)

    @access.administrators(description="The loads that made the graph, the oldest first.")
    async def loads(self, info: Info) -> list[PastLoad]:
        return await call(info, loading.past_loads)

    @access.staff(
        description="The loads that were cut short, and neither finished nor undone since. A chair gets "
        "those of their conferences, and an officer those of none."
    )
    async def cut_loads(self, info: Info) -> list[CutLoad]:
        return await call(info, cut_loads)

    @access.administrators(description="The `last` changes that were typed and not loaded, the oldest first.")
    async def edits(self, info: Info, last: int = 100) -> list[PastEdit]:
        return await call(info, loading.past_edits, last)

    @access.administrators(description="Doubtful splits and merges, by weight. `kind` is paper or author.")
    async def doubts(self, info: Info, kind: str | None = None, top: int = 100) -> list[Doubt]:
        return (await call(info, identity.doubts, kind))[: max(top, 0)]

    @access.administrators(description="The merges and splits that were decided.")
    async def decisions(self, info: Info) -> list[Decision]:
        return await call(info, identity.decisions)

    @access.administrators(description="Who changed what, the newest first.")
    async def changes(self, info: Info, last: int = 100, before: int | None = None) -> list[RecordedChange]:
        return await call(info, changes.list_changes, last, before)
