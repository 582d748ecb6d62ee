"""Remove a person from the graph, and from the ledger that it is made from. Do it in one transaction."""

from collections.abc import Sequence
from dataclasses import replace

from collegium.etl.ledger.adopting import adopt_strays
from collegium.etl.ledger.erase.erased_people import Erasure, Erasures
from collegium.etl.ledger.erase.places import as_mention, places_in_tables
from collegium.etl.ledger.erase.subject import Subject, subject_of
from collegium.etl.ledger.erase.tables import scrub_tables, write_again
from collegium.etl.link.after_change import follow_papers
from collegium.etl.resolve.papers.plan import Revision
from collegium.etl.resolve.papers.versions import Version
from collegium.etl.write.authors import stored_mentions
from collegium.etl.write.papers import write_papers
from collegium.graph.client import Graph, Row
from collegium.graph.revisions import mark_changed
from collegium.tables.records import Paper


def erase(graph: Graph, subject: Subject) -> None:
    for conference in [None, *graph.ids("reviewers/conference_names")]:
        adopt_strays(graph, conference)
    erasure, erasures = subject.erasure, Erasures([subject.erasure], graph)
    mentions = stored_mentions(graph, [*subject.authors, *subject.others])
    revision = Revision(graph, papers := {each.work.id for each in mentions if erasure.covers(each)})
    graph.write("ledger/erase/mark", marks=sorted(erasure.marks))
    graph.write("ledger/erase/authors", ids=subject.author_ids)
    mark_changed(graph, ["papers", "labs", "outputs", "patents", "submissions", "reviewers"])
    scrub_tables(graph, erasures)
    _forget_ids(graph, subject.others, erasure)
    for version in [each for each in revision.versions.values() if each.node in papers]:
        paper = erasures.scrub(version.paper)
        assert isinstance(paper, Paper)
        if paper is not version.paper:
            revision.replace(version, Version.of(paper))
    write_papers(graph, revision.plan())
    _rejoin_namesakes(graph, subject)
    follow_papers(graph)


def suspects(graph: Graph, erasures: Erasures) -> list[str]:
    """The authors whom the marks may mean. Hashes cannot be looked up, so all authors are read."""
    rows = graph.stream("ledger/erase/known_as")
    return [row["id"] for row in rows if erasures.together.may_cover(row["names"], row["keys"])]


def erase_again(graph: Graph, erasure: Erasure, among: Sequence[str]) -> None:
    """In a graph that lacks it, by the marks alone. `among` are the `suspects`."""
    authors = graph.read("write/authors/stored", ids=list(among))
    authors = [
        each
        for each in authors
        if erasure.may_cover([each["name"], *(each["other_names"] or ())], [each["id"], *each["keys"]])
    ]
    places = places_in_tables(graph)
    sure = [place for place in places if erasure.covers(place.mention)]

    def is_theirs(author: Row) -> bool:
        """One who is a namesake too, as before a split, only loses the places that the marks cover."""
        mentions = stored_mentions(graph, [author])
        mentions = mentions or [place.mention for place in places if author["id"] in place.authors]
        return all(map(erasure.covers, mentions or [as_mention(author)]))

    theirs = [author["id"] for author in authors if is_theirs(author)]
    found = subject_of(graph, theirs, places, [place for place in sure if place.authors <= {*theirs}])
    others = [author for author in authors if author["id"] not in found.author_ids]
    erase(graph, replace(found, others=others, erasure=Erasure(erasure.marks | found.erasure.marks)))


def _forget_ids(graph: Graph, authors: list[Row], erasure: Erasure) -> None:
    """An author who stays can have been given their address or ids, by a wrong merge."""
    rows = [
        {"id": author["id"], "keys": gone}
        for author in authors
        if (
            gone := [
                key
                for key in (*author["keys"], *author["former_ids"])
                if erasure.has_id(key.removeprefix("orcid:"))
            ]
        )
    ]
    graph.write_batches("ledger/erase/ids", rows)


def _rejoin_namesakes(graph: Graph, subject: Subject) -> None:
    """A namesake whom a row had joined to the erased author needs an author of their own."""
    joined = (place for place in subject.spared if not place.authors.isdisjoint(subject.author_ids))
    keys = {(place.rows.conference, place.record.key) for place in joined if place.rows.kind == "submissions"}
    write_again(graph, "submissions", keys)
