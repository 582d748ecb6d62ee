"""GraphQL's view of the reports on loads, builds, identity and quality."""

import strawberry

from collegium.access import RecordedChange
from collegium.gql.outputs import output, resolved
from collegium.gql.types import Count, counts, described
from collegium.reports.identity import Decision, Doubt
from collegium.reports.loads import BuildStep, LoadReport, PastEdit, PastLoad, Staleness
from collegium.reports.quality import Quality


@strawberry.type(description="Who is asking.")
class Viewer:
    name: str = described("As the record of changes names them.")
    role: str = described("reader, chair, officer or administrator.")
    conferences: list[str] = described("A chair's.")


def _loaded(root: LoadReport | PastLoad) -> list[Count]:
    return counts(root.loaded)


_LOADED = "The records that were taken, by table."
OUTPUTS = [
    output(LoadReport, loaded=resolved(_loaded, _LOADED)),
    output(PastLoad, loaded=resolved(_loaded, _LOADED)),
    *map(output, (PastEdit, BuildStep, Staleness, Doubt, Decision, Quality)),
    output(RecordedChange, called="Change"),
]
