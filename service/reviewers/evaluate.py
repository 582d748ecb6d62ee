"""Withhold the latest papers, and measure how well an index of the earlier ones finds experts for them."""

from collections.abc import Sequence

from collegium import limits
from collegium.answers.reviewers.affinity import AffinitySettings
from collegium.answers.reviewers.experts import ExpertEvaluation
from collegium.errors import NotReadyError, require_choice, require_range
from collegium.ml.reviewers import experts, paper_index
from collegium.ml.reviewers.evaluate import measure
from collegium.ml.reviewers.inputs import Work
from collegium.notices import Notice
from collegium.runtime.progress import track
from collegium.service.reviewers import read
from collegium.service.reviewers.ask import METHODS
from collegium.service.reviewers.build import add_meaning
from collegium.service.reviewers.experts.gathering import Gathering, how_many
from collegium.service.workspace import Workspace

TOP = 10


def evaluate(
    workspace: Workspace, *, from_year: int | None = None, papers: int = 100, methods: Sequence[str] = METHODS
) -> ExpertEvaluation:
    """A paper's own authors and those whom it cites stand in for its right reviewers.

    The search sees only the paper's text, since its byline and its references hold the answers.
    """
    require_range("The number of papers", papers, 1, limits.TOP)
    for method in methods:
        require_choice("method for one manuscript", method, METHODS)
    graph = workspace.graph
    if from_year is None:
        from_year = next((row["year"] for row in graph.read("reviewers/experts/withheld_year")), 0)
    require_range("The year", from_year, 0, 9999)
    withheld = graph.read("reviewers/experts/withheld", from_year=from_year, count=papers)
    if not (withheld := [paper for paper in withheld if paper["own"] or paper["cited"]]):
        raise NotReadyError(Notice("affinity.nothing_to_withhold"))
    parts = paper_index.train(
        paper for paper in read.papers(graph) if (paper["year"] or from_year) < from_year
    )
    if "hybrid" in methods:
        add_meaning(workspace, parts, {}, at_once=True)
    index = paper_index.PaperIndex(**parts)

    def search(paper: Work, method: str) -> tuple[str, list[str]]:
        gathering = Gathering(workspace, index, paper, AffinitySettings(method))
        # Nobody is left out as inactive, because the withheld papers would decide that.
        if not (candidates := gathering.authors(how_many(TOP), 0, lambda _: True)):
            return method, []
        affinity, works = gathering.compare(candidates)
        scores = {one.id: experts.score(affinity, at, works[at]) for at, one in enumerate(candidates)}
        return affinity.used.method or method, sorted(scores, key=scores.__getitem__, reverse=True)[:TOP]

    rankings: dict[str, list[list[str]]] = {}
    for method in (name for name in methods if name not in rankings):
        found = []
        for paper in track(withheld, Notice("affinity.evaluating")):
            method, ranking = search(paper, method)  # without an encoder, hybrid turns into tfidf
            found.append(ranking)
        rankings[method] = found
    figures = [
        measure(method, f"{sought} authors", found, [paper[sought] for paper in withheld])
        for method, found in rankings.items()
        for sought in ("own", "cited")
    ]
    return ExpertEvaluation(from_year, len(parts["ids"]), [*filter(None, figures)])
