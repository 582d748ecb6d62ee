"""Remove a person from the graph, and from the records that it was made from."""

from collections.abc import Iterator
from dataclasses import replace

from collegium.etl.authors import stored_mentions
from collegium.etl.identity.best import pair_up
from collegium.etl.identity.erasures import Erasure, Erasures, mentions_in
from collegium.etl.identity.finding import find_nodes
from collegium.etl.identity.mentions import Mention, Work
from collegium.etl.identity.spellings import likeness, spelling
from collegium.etl.identity.versions import Version
from collegium.etl.ledger.loads import Rows, keep_rows, stored_rows
from collegium.etl.resolve.papers import Revision
from collegium.etl.write.following import follow_papers
from collegium.etl.write.papers import write_papers
from collegium.graph.connection import Graph, Row
from collegium.graph.revisions import mark_changed
from collegium.records import Paper

_NAMING_PEOPLE = ("labs", "outputs", "patents", "submissions", "reviewers")


def erase(graph: Graph, author: str) -> int:
    """Return the number of papers that named them. Call it in one transaction."""
    (node,) = graph.read("authors/stored", ids=[author])
    (ties,) = graph.read("identity/ties", id=author)
    places = stored_mentions(graph, [node])
    revision = Revision(graph, (each.work.id for each in places))
    tables = list(stored_rows(graph, _NAMING_PEOPLE))
    own_id = None if author.startswith(("name:", "orcid:")) else author
    nowhere = Work("", (), None, None, (), (), ())
    mentions = [
        Mention(nowhere, 1, node["name"], own_id, node["orcid"], node["email"]),
        *_on_papers(places, revision),
        *_in_tables(node, set(ties["keys"]), tables),
    ]
    erasure = Erasure.of(mentions, namesakes=_has_namesakes(graph, node))
    graph.write("identity/erase", id=author, marks=sorted(erasure.marks))
    mark_changed(graph, ["papers", *_NAMING_PEOPLE])
    erasures = Erasures([erasure])
    for rows in tables:
        _scrub_table(graph, rows, erasures)
    theirs = {each.work.id for each in places}
    for version in [each for each in revision.versions.values() if each.node in theirs]:
        paper = erasures.scrub(version.paper)
        assert isinstance(paper, Paper)
        if paper is not version.paper:
            revision.replace(version, Version.of(paper))
    write_papers(graph, revision.plan())
    follow_papers(graph)
    return len(places)


def _on_papers(places: list[Mention], revision: Revision) -> Iterator[Mention]:
    """As each record of their papers spells them."""
    by_paper = {each.work.id: each for each in places}
    for version in revision.versions.values():
        if place := by_paper.get(version.node or ""):
            names = [each.name for each in version.paper.authors]
            found = pair_up(list(place.work.names), names).get(place.position - 1)
            yield from (each for each in mentions_in(version.paper) if each.position - 1 == found)


def _in_tables(node: Row, tied: set[str], tables: list[Rows]) -> Iterator[Mention]:
    names = {spelling(name) for name in (node["name"], *(node["other_names"] or ()))}
    for record in (each for rows in tables for each in rows.records if each.key in tied):
        fitting = [
            each for each in mentions_in(record) if any(likeness(each.spelling, name) for name in names)
        ]
        if len(fitting) == 1:
            yield from fitting


def _has_namesakes(graph: Graph, node: Row) -> bool:
    name = spelling(node["name"])
    ids = [row["id"] for row in find_nodes(graph, "Author", [name.block]) if row["id"] != node["id"]]
    return any(likeness(name, spelling(row["name"])) for row in graph.read("load/known_authors", ids=ids))


def _scrub_table(graph: Graph, rows: Rows, erasures: Erasures) -> None:
    pairs = [(record, erasures.scrub(record)) for record in rows.records]
    if not (changed := [(old, new) for old, new in pairs if new is not old]):
        return
    keep_rows(graph, replace(rows, records=[new for _, new in pairs if new]))
    removed = [
        {
            "key": old.key,
            "names": list(
                {each.name for each in mentions_in(old)}
                - {each.name for each in mentions_in(new or old) if new}
            ),
        }
        for old, new in changed
    ]
    graph.write_batches("identity/scrub", removed, kind=rows.kind, conference=rows.conference)
