"""Write authors: those of a plan, and those whom a lab's list of members or a submission names."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from more_itertools import chunked

from collegium.etl.resolve.authors.members import Identities, KnownAuthor, possible_authors
from collegium.etl.resolve.authors.plan import AuthorPlan
from collegium.graph.client import BATCH_ROWS, Graph, GraphRow
from collegium.graph.header import read_header
from collegium.notices import Notice
from collegium.tables.fields import Person
from collegium.text import fingerprint


class AuthorWriter:
    """Call `write_mergers`, then `write` with the authors of each batch of papers, then `write_rest`."""

    def __init__(self, plan: AuthorPlan) -> None:
        self._plan, self._written = plan, set[str]()

    def write_mergers(self, graph: Graph) -> None:
        def merge(batch: list[tuple[str, str]], inside: Graph) -> None:
            self.write(inside, [survivor for _, survivor in batch])
            inside.write("write/authors/absorb", rows=batch)

        for batch in chunked(self._plan.mergers, BATCH_ROWS):
            graph.transaction(partial(merge, batch))

    def write(self, graph: Graph, ids: Sequence[str]) -> None:
        changed = self._plan.changed
        rows = [{"id": key, "properties": changed[key]} for key in dict.fromkeys(ids) if key in changed]
        graph.write_batches("write/authors/write", rows)
        self._written.update(ids)

    def write_rest(self, graph: Graph) -> None:
        plan = self._plan
        moves = [(*mention.paper_and_position, plan.author_of[mention]) for mention in plan.moved]

        def move(inside: Graph) -> None:
            self.write(inside, [author for *_, author in moves])
            inside.write_batches("write/authors/move", moves)
            inside.write_batches("write/papers/stamp", list({paper for paper, *_ in moves}))

        graph.transaction(move)
        self.write(graph, [key for key in plan.changed if key not in self._written])
        graph.write_batches("write/authors/prune", plan.unused)
        before, now = plan.doubts()
        graph.write_batches("write/authors/untie", list(before - now))
        graph.write_batches("write/authors/doubts", sorted(now - before))


def write_members(graph: Graph, people: list[Person]) -> Identities:
    """Resolve people against the graph's authors. Store the new, and those who are better known now."""
    identities = Identities(people, possible_authors(graph, people))
    rows = [author.row for author in identities.authors]
    graph.write_batches("write/authors/members", rows, doing=Notice("loads.writing_authors"))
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
