"""Measure every method on the graph's own latest papers."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import ArrayLike

from collegium import limits
from collegium.answers.journals.advice import JournalEvaluation, MethodResult
from collegium.errors import NotReadyError, require_range
from collegium.ml.journals.methods import METHODS, Reading, Scores, method_of
from collegium.ml.journals.model import JournalModel
from collegium.ml.journals.questions import Question
from collegium.ml.journals.split import split_by_time
from collegium.runtime.progress import track
from collegium.service.journals.learning import Learner
from collegium.service.workspace import Workspace

MOST_ASKED = 2_000
LEAST_ASKED = 20
BINS = 10


def evaluate(workspace: Workspace, from_year: int | None = None, most: int = MOST_ASKED) -> JournalEvaluation:
    """Learn from the papers before `from_year`, and ask where the others appeared. Nothing is stored."""
    require_range("The number of papers to ask about", most, LEAST_ASKED, limits.TOP)
    learner = Learner(workspace)
    split = split_by_time(learner.papers, from_year)
    if min(len(split.earlier), len(split.later)) < LEAST_ASKED:
        raise NotReadyError(
            f"The split leaves {len(split.earlier):,} papers with a venue to learn from and "
            f"{len(split.later):,} to ask about. Each side needs {LEAST_ASKED}."
        )
    model, asked = learner.learn(split.earlier, split.later), split.asked(most)
    questions = learner.questions(asked, split.later, model.index.corpus.latest_year if model.index else 0)
    places = {venue.id: place for place, venue in enumerate(model.venues)}
    published = [places.get(paper["venue"]) for paper in asked]
    results = [
        result
        for given, methods, each in track(_trials(questions[: len(asked)], questions[len(asked) :]), "Asking")
        for result in _measure(model, methods, given, each, published)
    ]
    results.sort(key=lambda result: METHODS.index(result.method))
    return JournalEvaluation(split.from_year, len(split.earlier), len(asked), published.count(None), results)


def calibration_error(stated: ArrayLike, right: ArrayLike) -> float:
    """The mean gap between stated and found rates, over ten bins of equal width."""
    bins = np.minimum(np.multiply(stated, BINS).astype(int), BINS - 1)
    return float(abs(np.bincount(bins, np.subtract(stated, right, dtype=float))).sum() / len(bins))


def _trials(whole: list[Question], titles: list[Question]) -> list[tuple[str, Sequence[str], list[Question]]]:
    """The other methods read only the text."""
    return [
        ("title", METHODS[:1], [replace(each, references=[], authors=0) for each in titles]),
        ("text", METHODS, [replace(each, references=[], authors=0) for each in whole]),
        ("text, references", METHODS[:1], [replace(each, authors=0) for each in whole]),
        ("text, references, authors", METHODS[:1], whole),
    ]


def _measure(
    model: JournalModel,
    methods: Sequence[str],
    given: str,
    questions: list[Question],
    published: list[int | None],
) -> Iterator[MethodResult]:
    scorers = [method_of(model, method) for method in methods]
    readings = (Reading.of(model, question) for question in questions)
    outcomes = [
        [_outcome(score(reading), venue) for score in scorers]
        for reading, venue in zip(readings, published, strict=True)
    ]
    for method, (places, stated, fitting) in zip(methods, np.transpose(outcomes, (1, 2, 0)), strict=True):
        figures = (places <= 1, places <= 10, 1 / places, 1 - fitting)
        top1, top10, mrr, turned_away = (round(float(each.mean()), 4) for each in figures)
        error = round(calibration_error(stated, places <= 1), 4) if method == METHODS[0] else None
        yield MethodResult(method, given, top1, top10, mrr, error, turned_away)


def _outcome(scores: Scores, venue: int | None) -> tuple[float, float, bool]:
    """The venue's place, the best score, and whether any venue fits. A tie costs its average place."""
    place = np.inf
    if venue is not None and (own := scores.order[venue]) > 0:
        place = ((scores.order > own).sum() + (scores.order >= own).sum() + 1) / 2
    return place, scores.values.max(), bool(scores.strong.any())
