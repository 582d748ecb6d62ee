"""Write the authors who are named by a lab's list of members or by a submission."""

from typing import Any

from collegium.etl.resolve.authors.members import Identities, KnownAuthor, possible_authors
from collegium.graph.client import Graph, GraphRow
from collegium.graph.header import read_header
from collegium.notices import Notice
from collegium.tables.records import Person
from collegium.text import fingerprint


def write_members(graph: Graph, people: list[Person]) -> Identities:
    """Resolve people against the graph's authors. Store the new, and those who are better known now."""
    identities = Identities(people, possible_authors(graph, people))
    graph.write_batches(
        "write/authors/members",
        [author.row for author in identities.authors],
        doing=Notice("loads.writing_authors"),
    )
    return identities


def write_submitters(graph: Graph, people: list[Person], conference: str) -> Identities:
    """As `write_members`, but what a submission says of someone stays within its conference.

    No known author gains from it, and a new one is stored without address and ORCID. One who is known
    by an ORCID gets an id for that conference alone, which no other table can find or guess.
    """
    known, secret = possible_authors(graph, people), read_header(graph).id
    identities, stored, rows = Identities(people, known), {author.id for author in known}, []
    for author in (author for author in identities.authors if author.id not in stored):
        if private := author.id == f"orcid:{author.orcid}":
            author.id = f"submitter:{fingerprint(secret, conference, author.orcid)}"
        rows.append(KnownAuthor(author.id, author.name).row | ({"keys": None} if private else {}))
    graph.write_batches("write/authors/members", rows, doing=Notice("loads.writing_authors"))
    return identities


def replace_people(graph: Graph, query: str, former: str, rows: list[GraphRow], **parameters: Any) -> None:
    """Write rows that replace their nodes' people, and remove the `former` whom nothing names now."""

    def write(inside: Graph) -> None:
        before = inside.ids(former, ids=[row["id"] for row in rows], **parameters)
        inside.write_batches(query, rows, **parameters)
        inside.write_batches("write/authors/prune", before)

    graph.transaction(write)
