"""Read whom an editor means by an id, an ORCID, an address, or "Name <address> (Affiliation)"."""

from collegium.bibliometrics import LONGEST_BYLINE
from collegium.etl.pools.roster import Roster
from collegium.etl.resolve.lookup import current_ids
from collegium.graph.client import Graph, GraphRow
from collegium.tables.bylines import typed_person
from collegium.tables.cells import addresses_in, as_orcid
from collegium.tables.records import Reviewer


def profiles(graph: Graph, ids: list[str]) -> dict[str, GraphRow]:
    rows = graph.read("reviewers/experts/profiles", ids=[*{*ids}], longest_byline=LONGEST_BYLINE)
    return {row["id"]: row for row in rows}


def author_called(graph: Graph, key: str) -> GraphRow | None:
    """The published author who has or had this id."""
    key = current_ids(graph, "Author", [key]).get(key, key)
    return profiles(graph, [key]).get(key)


def as_reviewer(author: GraphRow) -> Reviewer:
    return Reviewer.stored(
        {"author_id": author["id"], **{key: author[key] for key in ("name", "orcid", "email")}}
    )


def person_called(graph: Graph, roster: Roster, text: str) -> Reviewer:
    """A member, else an author by their id, else what the text itself says."""
    text = text.strip()
    if len(members := roster.called(as_orcid(text) or text)) == 1:
        return members[0].person
    if text and (author := author_called(graph, text)):
        return as_reviewer(author)
    if orcid := as_orcid(text):
        return Reviewer.parse({"name": orcid, "orcid": orcid})
    if addresses_in(text) == [text]:
        return Reviewer.parse({"name": text, "email": text})
    typed = typed_person(text)
    return Reviewer.parse(typed | {"affiliation": typed.get("affiliations")})


def is_nameless(person: Reviewer) -> bool:
    return person.name in (person.orcid, person.email)
