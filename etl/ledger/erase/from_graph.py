"""Remove a person from the graph, and from the ledger that it is made from. Do it in one transaction."""

from collections.abc import Sequence
from dataclasses import replace

from more_itertools import chunked

from collegium.etl.ledger.adopting import adopt_strays
from collegium.etl.ledger.erase.from_tables import scrub_tables, write_again
from collegium.etl.ledger.erase.marks import Erasure
from collegium.etl.ledger.erase.people_in_tables import appearances, as_mention
from collegium.etl.ledger.erase.scrubbing import Erasures
from collegium.etl.ledger.erase.subject import Subject, subject_of
from collegium.etl.link.after_change import follow_papers
from collegium.etl.resolve.authors.plan import stored_mentions
from collegium.etl.resolve.papers.plan import PaperPlanner
from collegium.etl.resolve.papers.versions import Version
from collegium.etl.write.papers import write_papers
from collegium.graph.client import BATCH_ROWS, Graph, GraphRow
from collegium.graph.header import mark_changed
from collegium.tables.records import Paper


def erase(graph: Graph, subject: Subject) -> None:
    for conference in [None, *graph.ids("reviewers/conference_names")]:
        adopt_strays(graph, conference)
    erasure, erasures = subject.erasure, Erasures([subject.erasure], graph)
    mentions = stored_mentions(graph, [*subject.authors, *subject.others])
    papers = {mention.work.id for mention in mentions if erasure.covers(mention)}
    papers |= citing(graph, erasures)
    planner = PaperPlanner(graph, papers)
    graph.write("ledger/erase/mark", marks=sorted(erasure.marks))
    graph.write("ledger/erase/authors", ids=subject.author_ids)
    mark_changed(graph, ["papers", "labs", "outputs", "patents", "submissions", "reviewers"])
    scrub_tables(graph, erasures)
    _forget_ids(graph, subject.others, erasure)
    scrub_papers(graph, erasures, planner, papers)
    _rejoin_namesakes(graph, subject)
    follow_papers(graph)


def scrub_papers(graph: Graph, erasures: Erasures, planner: PaperPlanner, papers: set[str]) -> None:
    for version in [version for version in planner.versions.values() if version.node in papers]:
        paper = erasures.scrub(version.paper)
        assert isinstance(paper, Paper)
        if paper is not version.paper:
            planner.replace(version, Version.of(paper))
    write_papers(graph, planner.plan())


def suspects(graph: Graph, erasures: Erasures) -> list[str]:
    """The authors whom the marks may mean. Hashes cannot be looked up, so all authors are read."""
    rows = graph.stream("ledger/erase/known_as")
    return [row["id"] for row in rows if erasures.together.may_cover(row["names"], row["keys"])]


def erase_again(graph: Graph, erasure: Erasure, among: Sequence[str]) -> None:
    """Apply an erasure, by its marks alone, to a graph that lacks it. `among` are the `suspects`."""
    authors = graph.read("resolve/authors/stored", ids=list(among))
    authors = [row for row in authors if erasure.may_cover(_names(row), [row["id"], *row["keys"]])]
    people = appearances(graph)
    sure = [person for person in people if erasure.covers(person.mention)]

    def is_theirs(author: GraphRow) -> bool:
        """An author who also stands for a namesake stays, and loses only the mentions that are covered."""
        mentions = stored_mentions(graph, [author])
        mentions = mentions or [person.mention for person in people if author["id"] in person.authors]
        return all(map(erasure.covers, mentions or [as_mention(author)]))

    theirs = [author["id"] for author in authors if is_theirs(author)]
    found = subject_of(graph, theirs, people, [person for person in sure if person.authors <= {*theirs}])
    others = [author for author in authors if author["id"] not in found.author_ids]
    erase(graph, replace(found, others=others, erasure=Erasure(erasure.marks | found.erasure.marks)))


def citing(graph: Graph, erasures: Erasures) -> set[str]:
    """The papers whose references name them. Far more can have their surname, so they are read in batches."""
    leads = filter(erasures.may_be_cited, (row["lead"] for row in graph.stream("ledger/erase/leads")))
    batches = chunked(graph.ids("ledger/erase/citing", leads=dict.fromkeys(leads, True)), BATCH_ROWS)
    versions = (version for batch in batches for version in PaperPlanner(graph, batch).versions.values())
    return {version.node for version in versions if version.node and erasures.cited_in(version.paper)}


def _forget_ids(graph: Graph, authors: list[GraphRow], erasure: Erasure) -> None:
    """Take the erased person's address and ids from authors who got them by a wrong merge."""
    for author in authors:
        keys = [*author["keys"], *author["former_ids"]]
        if gone := [key for key in keys if erasure.has_id(key.removeprefix("orcid:"))]:
            graph.write("ledger/erase/ids", rows=[{"id": author["id"], "keys": gone}])


def _rejoin_namesakes(graph: Graph, subject: Subject) -> None:
    """A namesake whom a row had joined to the erased author needs an author of their own."""
    joined = (person for person in subject.spared if not person.authors.isdisjoint(subject.author_ids))
    submitters = (person for person in joined if person.rows.kind == "submissions")
    write_again(graph, "submissions", {(person.rows.conference, person.record.key) for person in submitters})


def _names(author: GraphRow) -> list[str]:
    return [author["name"], *(author["other_names"] or ())]
