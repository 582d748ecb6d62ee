"""The ways to score every venue for one manuscript."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from scipy.special import expit, softmax

from collegium.errors import NotReadyError
from collegium.ml.arrays import Floats, Integers
from collegium.ml.journals import id3
from collegium.ml.journals.corpus import VOTERS, nearest
from collegium.ml.journals.index import Comparison
from collegium.ml.journals.model import JournalModel
from collegium.ml.journals.questions import Question
from collegium.ml.journals.ranker import unlearned_shares

WEAK_SCORE = 0.02
WEAK_MARGIN = -0.9
RIVAL_SCOPES = 10
SCOPE_FITS = {"words": 0.09, "both": 0.23}
SCOPE_SHARPNESS = 6


@dataclass(frozen=True)
class Scores:
    """For every venue of the model."""

    values: Floats
    strong: np.ndarray
    order: Floats
    calibrated: bool = False
    rules: list[str] | None = None


@dataclass(frozen=True)
class Reading:
    """How a manuscript compares with the model's papers and scopes."""

    comparison: Comparison | None
    familiarity: float  # 1 or more where the papers hold its field
    scope_fit: Floats  # 1 or more where a scope fits it

    @classmethod
    def of(cls, model: JournalModel, question: Question) -> "Reading":
        comparison = model.index.compare(question) if model.index else None
        by_words, by_meaning = model.scopes.compare(question)
        if question.vector is None:
            fit = by_words / SCOPE_FITS["words"]
        else:
            fit = ((by_words + by_meaning) / 2 if question.by_words else 0.6 * by_meaning) / SCOPE_FITS[
                "both"
            ]
        return cls(comparison, model.field.familiarity(comparison) if comparison else 0, fit)


def by_ranker(model: JournalModel, reading: Reading) -> Scores:
    """The ranker shares out what the venues known only by their scope leave."""
    known, fit = model.with_papers, reading.scope_fit
    trust = float(np.clip(reading.familiarity, 0, 1)) ** 4
    values = np.zeros(len(fit))
    values[known:] = _by_scope(fit, known, trust)
    if reading.comparison:
        shares = (model.ranker.probabilities if model.ranker else unlearned_shares)(reading.comparison)
        values[:known] = shares * trust * (1 - values.sum())
    fitting = np.r_[np.full(known, reading.familiarity >= 1), fit[known:] >= 1]
    strong = fitting & (values >= min(WEAK_SCORE, values.max() / 4))
    question = reading.comparison and reading.comparison.question
    calibrated = bool(model.ranker and question and question.familiarity is None)
    return Scores(values, strong, values + 1e-9 * fit, calibrated)


def _by_scope(fit: Floats, known: int, trust: float) -> Floats:
    """Judged by scope alone, the best catalogued venues compete with the best of those that have papers."""
    shares = np.zeros(len(fit) - known)
    if len(rivals := nearest(fit[known:], RIVAL_SCOPES)):
        others = SCOPE_SHARPNESS * np.maximum(fit[nearest(fit[:known], RIVAL_SCOPES)], 1) + np.log(
            trust + 1e-9
        )
        own = SCOPE_SHARPNESS * fit[known:]
        # The last contender stands for none of them.
        total = softmax(np.r_[own[rivals], others, SCOPE_SHARPNESS])[: len(rivals)].sum()
        shares = total * softmax(own) * fit[known:].clip(0, 1) ** 4
    return shares


def by_votes(model: JournalModel, reading: Reading) -> Scores:
    """JANE (Schuemie and Kors, 2008): the 50 most similar papers vote, each with its similarity."""
    similarities = _compared(reading).by_words
    voters = nearest(similarities, VOTERS)
    assert model.index
    votes = model.index.corpus.total(similarities[voters], voters)
    shares = _for_all(model, votes / (votes.sum() or 1))
    return Scores(shares, (shares >= WEAK_SCORE) & (reading.familiarity >= 1), shares)


def by_margin(model: JournalModel, reading: Reading) -> Scores:
    terms = _compared(reading).question.terms
    assert model.index
    values = _for_all(model, expit(2 * model.index.words.margins(terms)))
    return Scores(values, (values >= expit(2 * WEAK_MARGIN)) & (reading.familiarity >= 1), values)


def by_tree(model: JournalModel, reading: Reading, impact: Integers) -> Scores:
    question = _compared(reading).question
    if not model.id3:
        raise NotReadyError("The ID3 tree learns from papers of at least two venues. Load some, then build.")
    cosines = model.attributes.cosines(question)
    classes, order, rules = model.id3.classify(cosines, impact, model.attributes.volume)
    fitting = np.r_[
        np.full(model.with_papers, reading.familiarity >= 1), reading.scope_fit[model.with_papers :] >= 1
    ]
    return Scores(classes, (classes > id3.RETURNED_ABOVE) & (cosines > 0) & fitting, order, rules=rules)


Method = Callable[[Reading], Scores]
METHODS = ("ranker", "id3", "jane", "linear")


def method_of(model: JournalModel, name: str, impact: id3.ImpactRange = (None, None)) -> Method:
    if name == "id3" and model.index:
        levels = model.attributes.impact(impact)
        return lambda reading: by_tree(model, reading, levels)
    score = {"ranker": by_ranker, "linear": by_margin}.get(name, by_votes)
    return lambda reading: score(model, reading)


def _compared(reading: Reading) -> Comparison:
    if not reading.comparison:
        raise NotReadyError("This method needs papers, and the venues are known only from catalogues.")
    return reading.comparison


def _for_all(model: JournalModel, values: Floats) -> Floats:
    return np.pad(values, (0, len(model.venue_rows) - len(values)))
