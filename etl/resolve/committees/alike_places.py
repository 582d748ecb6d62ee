"""Find the institutions at a conference whose names are nearly alike, for the conflict rules."""

from collections.abc import Iterator

from collegium.answers.reviewers.committee import Conference
from collegium.countries import country_code
from collegium.etl.resolve.committees.resemblance import Naming, alike_keys
from collegium.etl.resolve.institutions.keys import institution_key, loosened
from collegium.etl.resolve.institutions.registry import Ror
from collegium.graph.client import Graph
from collegium.tables.cells import as_ror


def alike_places(graph: Graph, conference: Conference) -> dict[str, list[str]]:
    """For an institution's key, the keys of those that it may be. The people must be linked first."""
    since = conference.year - conference.policy.institution_years
    nodes = {
        Naming(row["key"], name, country_code(row["country"] or ""), row["known"])
        for row in graph.read("resolve/alike_places/places", conference=conference.name, since=since)
        for name in row["names"]
    }
    return alike_keys({*nodes, *_declared(graph, conference.name)})


def _declared(graph: Graph, conference: str) -> Iterator[Naming]:
    """These have no nodes. Outside ROR, an id is the words of a name."""
    registry = Ror([])
    for key in graph.ids("resolve/alike_places/declared_places", conference=conference):
        if not (ror := as_ror(key)):
            yield Naming(loosened(name := key.replace("-", " ")), name)
        elif (known := registry.get(ror)) and (loose := institution_key(known.name)):
            yield Naming(loose, known.name, known.country, known=True)
