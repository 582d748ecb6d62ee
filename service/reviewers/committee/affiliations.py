"""The affiliations at a conference that match no known institution, so that only their spelling counts."""

from collegium.answers.reviewers.committee import UnmatchedAffiliation
from collegium.etl.resolve.institutions.keys import name_key
from collegium.graph.client import Graph, GraphRow
from collegium.notices import Notice, some, warn
from collegium.service.reviewers.committee.conferences import conference_name
from collegium.service.workspace import Workspace


def unmatched_affiliations(workspace: Workspace, name: str) -> list[UnmatchedAffiliation]:
    """List what neither ROR nor a table nor a paper's byline knows, with the reviewers first."""
    return _unmatched(workspace.graph, conference_name(workspace, name))


def warn_of_unmatched(graph: Graph, conference: str) -> None:
    if found := _unmatched(graph, conference):
        affiliations = some(list(dict.fromkeys(row.affiliation for row in found)))
        warn(Notice("chairing.unmatched", affiliations=affiliations, conference=conference))


def _unmatched(graph: Graph, conference: str) -> list[UnmatchedAffiliation]:
    people = graph.read("reviewers/affiliations/stated", conference=conference)
    places = (place for person in people for place in person["institutions"] if not place["known"])
    ids = list({key for place in places for key in place["wholes"]})
    printed = set(
        graph.ids("reviewers/affiliations/on_papers", ids=ids, conference=conference) if ids else ()
    )
    return [
        UnmatchedAffiliation(person["name"], person["reviewer"], person["paper"], affiliation)
        for person in people
        for affiliation in _unknown(person, printed)
    ]


def _unknown(person: GraphRow, printed: set[str]) -> list[str]:
    stated = [
        name for name in person["affiliations"] if name_key(name)
    ]  # "Independent" claims no institution
    places = person["institutions"]
    unknown = [
        place["name"] for place in places if not place["known"] and printed.isdisjoint(place["wholes"])
    ]
    if len(unknown) == len(places):
        return stated
    # One address can name a known institution and more.
    return unknown if len(places) - len(unknown) < len(stated) else []
