"""Read from the graph what the model learns from, and what it needs to know of a manuscript."""

from collections.abc import Sequence
from functools import partial
from sys import intern

from more_itertools import chunked

from collegium.bibliometrics import LONGEST_BYLINE
from collegium.etl.resolve.authors.members import look_up
from collegium.graph.client import BATCH_ROWS, Graph, GraphRow
from collegium.ml.journals.inputs import Question
from collegium.ml.journals.learn import VenueLearner
from collegium.ml.journals.model import JournalModel
from collegium.ml.journals.questions import prepared, with_vectors
from collegium.ml.journals.text.boilerplate import plain_text
from collegium.ml.journals.text.language_bridge import Bridge, anchors_among
from collegium.service.bridges import open_bridge
from collegium.service.workspace import Workspace
from collegium.tables.records import Manuscript

AT_ONCE = 500
CLOSEST_COAUTHORS = 30  # by joint papers; all of a prolific team's would lead to most of its field
_GONE = {"abstract": None, "keywords": (), "references": ()}  # an evaluation reads while others may write


def learner(workspace: Workspace) -> VenueLearner:
    graph = workspace.graph
    add_contents(graph, listed := papers(graph))
    return VenueLearner(workspace.settings, listed, venues(graph), partial(with_ties, graph))


def papers(graph: Graph) -> list[GraphRow]:
    """Every paper, but for its contents, which take most of the reading."""
    rows = graph.stream("journals/papers")
    return [_compact(row, "authors", "names", "sources") | {"venue": intern(row["venue"])} for row in rows]


def add_contents(graph: Graph, papers: Sequence[GraphRow]) -> None:
    for batch in chunked(papers, BATCH_ROWS):
        rows = graph.read("journals/contents", ids=[paper["id"] for paper in batch])
        contents = {row["id"]: _compact(row, "references", "keywords") for row in rows}
        for paper in batch:
            paper.update(contents.get(paper["id"], _GONE))


def venues(graph: Graph) -> list[GraphRow]:
    return graph.read("journals/venues")


def as_works(graph: Graph, manuscripts: Sequence[Manuscript]) -> list[GraphRow]:
    """Give manuscripts the form of stored submissions, with the ids that their authors have in the graph."""
    identities = look_up(graph, [person for manuscript in manuscripts for person in manuscript.authors])
    return [
        dict(manuscript)
        | {
            "authors": list(dict.fromkeys(identities[person].id for person in manuscript.authors)),
            "names": [identities[person].name for person in manuscript.authors],
            "references": [reference.key for reference in manuscript.references],
        }
        for manuscript in manuscripts
    ]


def as_questions(workspace: Workspace, model: JournalModel, works: Sequence[GraphRow]) -> list[Question]:
    graph = workspace.graph
    tied = with_ties(graph, [prepared(model, work) for work in works])
    return with_vectors(workspace.settings, model, tied, partial(_bridge, workspace, model))


def _bridge(workspace: Workspace, model: JournalModel) -> Bridge:
    def texts() -> tuple[list[str], list[str]]:
        papers = workspace.graph.read("journals/texts", ids=model.anchors)
        sampled = set(anchors_among(venue.id for venue in model.venues))
        scopes = [venue.text for venue in model.venues if venue.id in sampled]
        if not papers:
            return scopes, []
        titles = [paper["title"] for paper in papers if paper["title"]]
        return [plain_text(paper, model.boilerplate) for paper in papers], [*scopes, *titles]

    return open_bridge(workspace, "journals", model.encoder, model.anchors, texts)


def with_ties(
    graph: Graph, works: Sequence[GraphRow], hidden: Sequence[GraphRow] | None = None
) -> list[Question]:
    """Find how the references and authors of `works` tie them to each venue.

    With `hidden` papers, the works are the graph's own, and are asked about as if those did not exist yet.
    """
    questions = [
        Question(work["text"], work["keywords"], work["references"], work["names"]) for work in works
    ]
    asked = [place for place, work in enumerate(works) if work["references"] or work["authors"]]
    parameters = {
        "hidden": {paper["id"]: True for paper in hidden or ()},
        "with_works": hidden is None,
        "closest": CLOSEST_COAUTHORS,
        "longest_byline": LONGEST_BYLINE,
    }
    for places in chunked(asked, AT_ONCE):
        rows = [{name: works[place][name] for name in ("references", "authors")} for place in places]
        for place, found in zip(places, graph.read("journals/ties", rows=rows, **parameters), strict=True):
            questions[place] = questions[place].tied(found["ties"], found["cited"])
    return questions


def _compact(paper: GraphRow, *lists: str) -> GraphRow:
    """Hold each name that recurs only once in memory."""
    return paper | {name: [*map(intern, paper[name])] for name in lists}
