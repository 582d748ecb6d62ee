"""Measure how high a ranking of experts puts the people who are known to fit a paper."""

from collections.abc import Collection, Sequence
from statistics import fmean

from collegium.answers.reviewers.experts import ExpertFigures


def measure(
    method: str, sought: str, rankings: Sequence[Sequence[str]], answers: Sequence[Collection[str]]
) -> ExpertFigures | None:
    """A paper counts by its best-placed answer. Papers without an answer are left out."""
    reciprocals = [
        next((1 / rank for rank, author in enumerate(ranking, 1) if author in fitting), 0)
        for ranking, fitting in zip(rankings, answers, strict=True)
        if fitting
    ]
    if not reciprocals:
        return None
    top_1, top_10 = (round(fmean(value >= 1 / top for value in reciprocals), 4) for top in (1, 10))
    return ExpertFigures(method, sought, len(reciprocals), round(fmean(reciprocals), 4), top_1, top_10)
