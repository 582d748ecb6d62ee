"""Read from the graph what the reviewer methods take."""

from collections.abc import Iterator

from collegium.answers.reviewers.assignments import Conference
from collegium.answers.reviewers.scores import require_size
from collegium.errors import NotFoundError, NotReadyError
from collegium.graph.client import Graph
from collegium.ml.reviewers.experts import PaperIndex
from collegium.ml.reviewers.inputs import CitationTie, Committee, CommitteeMember, ExpertCandidate, Work
from collegium.ml.terms import text_of
from collegium.networks import LONGEST_BYLINE
from collegium.notices import Notice
from collegium.tables.roles import REVIEWER

MOST_PAPERS = 100
PAPERS_SEARCHED = 1_000
SPARE_CANDIDATES = 80


def papers(graph: Graph) -> Iterator[Work]:
    return graph.stream("reviewers/experts/papers")


def candidates(
    graph: Graph, index: PaperIndex, manuscript: Work, top: int, since: int
) -> list[ExpertCandidate]:
    """Read the authors of the papers closest to a manuscript, who have published `since` that year."""
    closest = index.closest(text_of(manuscript), PAPERS_SEARCHED + 10 * top)
    rows = graph.read(
        "reviewers/experts/authors",
        rows=[{"id": key, "cosine": cosine} for key, cosine in closest.items()],
        count=2 * top + SPARE_CANDIDATES,
        since=since,
        longest_byline=LONGEST_BYLINE,
    )
    return [ExpertCandidate(**row) for row in rows]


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
    teams = [row["members"] for row in graph.read("reviewers/bylines", conference=name)] if bylines else []
    return Committee(conference.year, submissions, members, bids, citations(graph, name), teams)


def citations(graph: Graph, conference: str) -> list[tuple[str, str, CitationTie]]:
    rows = graph.read("reviewers/citations", conference=conference)
    return [(row["paper"], row["reviewer"], CitationTie(row["cited"], row["shared"])) for row in rows]
