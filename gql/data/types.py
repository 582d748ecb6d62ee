"""GraphQL's view of the reports on loads, builds, identity and quality."""

from collegium.access import Caller
from collegium.gql.calls import Info, call
from collegium.gql.outputs import output, resolved
from collegium.gql.types import Count, counts
from collegium.reports.admin import RecordedChange
from collegium.reports.builds import BuildStep, Staleness
from collegium.reports.identity import Decision, Doubt
from collegium.reports.loads import LoadReport, PastEdit, PastLoad
from collegium.reports.quality import Quality
from collegium.service.data import loading


def _loaded(root: LoadReport | PastLoad) -> list[Count]:
    return counts(root.loaded)


async def _assignments(root: PastLoad, info: Info) -> int:
    return await call(info, loading.assignments_lost, root)


_ASSIGNMENTS = "How many assignments would go with it. Undoing it needs `force` if there are any."
_LOADED = "The records that were taken, by table."
OUTPUTS = [
    output(LoadReport, loaded=resolved(_loaded, _LOADED)),
    output(PastLoad, loaded=resolved(_loaded, _LOADED), assignments=resolved(_assignments, _ASSIGNMENTS)),
    *map(output, (PastEdit, BuildStep, Staleness, Doubt, Decision, Quality)),
    output(Caller, called="Viewer"),
    output(RecordedChange, called="Change"),
]
