"""Ask the graph what ties manuscripts to each venue."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from more_itertools import chunked

from collegium.graph.analytics.derived import LONGEST_BYLINE
from collegium.graph.client import Graph, Row
from collegium.ml.journals.corpus import HALF_LIFE
from collegium.ml.journals.questions import Question

AT_ONCE = 500
CLOSEST_COAUTHORS = 30  # by joint papers; all of a prolific team's would lead to most of its field


def with_ties(
    graph: Graph, works: Sequence[Row], year: int, *, hidden: Sequence[Row] | None = None
) -> list[Question]:
    """`works` have a `text`, `keywords`, `references` and the ids of their `authors`.

    With `hidden` papers they are the graph's own, asked about as if those did not exist yet.
    """
    questions = [
        Question(work["text"], work["keywords"], work["references"], len(work["authors"])) for work in works
    ]
    asked = [place for place, work in enumerate(works) if work["references"] or work["authors"]]
    parameters = {
        "hidden": {paper["id"]: True for paper in hidden or ()},
        "with_works": hidden is None,
        "year": year,
        "closest": CLOSEST_COAUTHORS,
        "half_life": HALF_LIFE,
        "longest_byline": LONGEST_BYLINE,
    }
    for places in chunked(asked, AT_ONCE):
        rows = [{name: works[place][name] for name in ("references", "authors")} for place in places]
        for place, found in zip(places, graph.read("journals/ties", rows=rows, **parameters), strict=True):
            questions[place] = _tied(questions[place], found)
    return questions


def _tied(question: Question, found: Row) -> Question:
    ties: dict[str, Row] = defaultdict(dict)
    for venue, tie, papers, weight in found["ties"]:
        ties[venue] |= {tie: papers, f"{tie}_weight": weight}
    for work in found["cited"]:
        ties[work["venue"]].setdefault("works", []).append(work)
    # As in the papers that the model learned from, a cited paper goes by its DOI.
    dois = {work["id"]: work["doi"] for work in found["cited"] if work["doi"]}
    references = list(dict.fromkeys(dois.get(key, key) for key in question.references))
    return replace(question, references=references, ties=dict(ties))
