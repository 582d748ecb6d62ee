"""Read from the graph what the reviewer methods take."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from more_itertools import chunked

from collegium.answers.reviewers.committee import Conference
from collegium.answers.reviewers.scores import require_size
from collegium.errors import NotFoundError, NotReadyError
from collegium.graph.client import BATCH_ROWS, Graph, GraphRow
from collegium.ml.reviewers.inputs import CitationTie, Committee, CommitteeMember, Work
from collegium.notices import Notice
from collegium.tables.roles import REVIEWER

MOST_PAPERS = 100


def papers(graph: Graph) -> Iterator[Work]:
    return graph.stream("reviewers/experts/papers")


def digests(graph: Graph) -> dict[str, str | None]:
    return dict(graph.read("reviewers/experts/digests")[0]["digests"])


def texts(graph: Graph, ids: Iterable[str]) -> dict[str, Work]:
    """Read papers by their ids. One that has gone since the build is missing."""
    batches = (graph.read("reviewers/experts/texts", ids=batch) for batch in chunked(ids, BATCH_ROWS))
    return {paper["id"]: paper for batch in batches for paper in batch}


def committee(
    graph: Graph, conference: Conference, role: str = REVIEWER, *, bylines: bool = False
) -> Committee:
    """Read the submissions, and the members who have this role. With `bylines`, also who wrote with whom."""
    name = conference.name
    submissions = graph.read("reviewers/submissions", conference=name)
    reviewers = graph.read("reviewers/reviewers", conference=name, role=role, most_papers=MOST_PAPERS)
    if not reviewers and (roles := [row["role"] for row in graph.read("reviewers/roles", conference=name)]):
        raise NotFoundError(Notice("roles.unknown", conference=name, role=role, roles=roles))
    if not submissions or not reviewers:
        lacking = "reviewers" if submissions else "submissions"
        raise NotReadyError(Notice("runs.lacks_members", conference=name, what=lacking))
    require_size(len(submissions), len(reviewers))
    rows = graph.read("reviewers/bids", conference=name)
    bids = [(row["paper"], row["reviewer"], row["bid"], row["value"]) for row in rows]
    members = [CommitteeMember(**row) for row in reviewers]
    teams = _bylines(graph, name) if bylines else []
    return Committee(conference.year, submissions, members, bids, citations(graph, name), teams)


def bare_committee(graph: Graph, conference: Conference, role: str, *, bylines: bool) -> Committee:
    """Read only what the panel rules count, and nothing that a score rests on."""
    name = conference.name
    papers = [row | {"track": None} for row in graph.read("reviewers/submissions", conference=name)]
    rows = graph.read("reviewers/reviewers", conference=name, role=role, most_papers=0)
    members = [CommitteeMember(**row) for row in rows]
    return Committee(conference.year, papers, members, (), (), _bylines(graph, name) if bylines else [])


def _bylines(graph: Graph, conference: str) -> list[list[str]]:
    return [row["members"] for row in graph.read("reviewers/bylines", conference=conference)]


def citations(graph: Graph, conference: str) -> list[tuple[str, str, CitationTie]]:
    rows = graph.read("reviewers/citations", conference=conference)
    ties = {(row["paper"], row["reviewer"]): CitationTie(row["cited"], row["shared"]) for row in rows}
    for row in _archived_citations(graph, conference):
        public = ties.get(pair := (row["paper"], row["reviewer"]), CitationTie(0, 0))
        # A public and an archived paper can share the same reference with the submission.
        ties[pair] = CitationTie(public.cited + row["cited"], max(public.shared, row["shared"]))
    return [(*pair, tie) for pair, tie in ties.items()]


def _archived_citations(graph: Graph, conference: str) -> list[GraphRow]:
    cited = defaultdict[str, list[list[str]]](list)
    for row in graph.read("archives/references", conference=conference):
        for key in row["ids"]:
            cited[key] += ([paper, row["key"]] for paper in row["papers"])
    return graph.read("archives/citations", conference=conference, cited=cited) if cited else []
