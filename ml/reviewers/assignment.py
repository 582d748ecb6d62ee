"""Score the pairs of a conference, and state it as a problem for a solver."""

import hashlib
from collections.abc import Iterable, Mapping, Sequence

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from collegium.answers.reviewers.assignments import RunSettings
from collegium.answers.reviewers.conflicts_of_interest import ConflictOfInterest
from collegium.answers.reviewers.panel_rules import PanelRule
from collegium.answers.reviewers.scores import ScoreMatrix
from collegium.countries import country_code
from collegium.ml.arrays import Floats, Mask, Sparse
from collegium.ml.reviewers import signals
from collegium.ml.reviewers.inputs import Cell, Committee, CommitteeMember
from collegium.ml.reviewers.methods import Affinity
from collegium.ml.reviewers.solvers.problem import AssignmentProblem, pair_array
from collegium.tables.bids import is_senior
from collegium.tables.roles import REVIEWER, role_name
from collegium.text import slug

SENIOR_YEARS = 10
_ON_LABELS = {"at most", "at least"}


def state_problem(
    committee: Committee,
    affinity: Affinity | None,
    conflicts: Sequence[ConflictOfInterest],
    settings: RunSettings,
) -> AssignmentProblem:
    """A submission's or a reviewer's own quota overrides the general one. Without `affinity`, all score 0."""
    quotas, constraints, reviewers = settings.quotas, settings.constraints, committee.reviewers
    # A submission's own number is of reviews, and says nothing of its area chairs.
    own = (paper["reviews_needed"] if settings.role == REVIEWER else None for paper in committee.submissions)
    needed = [_own(reviews, quotas.per_paper) for reviews in own]
    counted = {PanelRule.parse(rule).kind for rule in settings.solver.rules}
    written = (conflict.pair for conflict in conflicts if conflict.rule == "own_paper")
    max_load = [_own(member.max_load, max(quotas.max_load, member.min_load or 0)) for member in reviewers]
    min_load = [
        _own(member.min_load, min(quotas.min_load, most))
        for member, most in zip(reviewers, max_load, strict=True)
    ]
    barred = _cells(committee, [*(conflict.pair for conflict in conflicts), *constraints.forbidden])
    forced, off_track = _cells(committee, constraints.forced), ~committee.serving
    off_track[tuple(forced.T)] = False  # the chair can borrow a member from another track
    return AssignmentProblem(
        _scores(committee, affinity),
        needed=np.array(needed),
        min_load=np.array(min_load),
        max_load=np.array(max_load),
        forbidden=np.r_[barred, np.argwhere(off_track)],
        forced=forced,
        senior=np.array([counts_as_senior(member, committee.year) for member in reviewers]),
        institutions=[frozenset(member.places) for member in reviewers],
        countries=[*map(_countries, reviewers)] if "country" in counted else None,
        labels=[frozenset(map(slug, member.labels)) for member in reviewers]
        if counted & _ON_LABELS
        else None,
        bylines=committee.bylines if "no-coauthors" in counted else None,
        authorships=_cells(committee, written) if "no-cycles" in counted else None,
        paper_areas=committee.paper_areas,
        reviewer_areas=committee.reviewer_areas,
        paper_topics=affinity.topics.submissions if affinity else None,
        reviewer_topics=affinity.topics.reviewers if affinity else None,
        weak=_weak(committee, affinity) if affinity and "topics" in counted else None,
    )


def digest(problem: AssignmentProblem) -> str:
    """Return a hash that changes whenever a solver would be asked something else."""
    groups = (problem.institutions, problem.paper_areas, problem.reviewer_areas)
    named = problem.scores.papers, problem.scores.reviewers, [[*map(sorted, sets or ())] for sets in groups]
    hashed = hashlib.blake2b(repr(named).encode(), digest_size=10)
    quotas = problem.needed, problem.min_load, problem.max_load
    for array in (problem.scores.values, *quotas, problem.forbidden, problem.forced, problem.senior):
        hashed.update(np.asarray(array).tobytes())
    for facts in (problem.countries, problem.labels, problem.bylines, problem.authorships):
        if facts is not None:
            hashed.update(repr([sorted(map(str, own)) for own in facts]).encode())
    return hashed.hexdigest()


def _scores(committee: Committee, affinity: Affinity | None) -> ScoreMatrix:
    papers, reviewers = list(committee.paper_places), [member.id for member in committee.reviewers]
    if not affinity:
        return ScoreMatrix(papers, reviewers, np.broadcast_to(0.0, (len(papers), len(reviewers))))
    # Scores are rounded, so that the last bits of another machine's arithmetic seldom change a run.
    return ScoreMatrix(papers, reviewers, np.round(affinity.scores + _signals(committee, affinity), 5))


def _signals(committee: Committee, affinity: Affinity) -> Floats:
    """What citations, areas and bids add to each pair's score."""

    def matrix(values: Mapping[Cell, float]) -> Sparse:
        cells = tuple(pair_array(list(values)).T)
        return sparse.csr_array((list(values.values()), cells), affinity.texts.shape, float)

    weights = affinity.used.weights
    cited = {cell: signals.citation_strength(*tie) for cell, tie in committee.citations.items()}
    added = (
        weights.citations * matrix(cited)
        + weights.areas * signals.areas(committee.paper_areas, committee.reviewer_areas)
        + weights.bids * signals.bids(matrix({cell: value for cell, (_, value) in committee.bids.items()}))
    )
    return np.asarray(added.toarray())


def _weak(committee: Committee, affinity: Affinity) -> Mask:
    """The pairs for which neither their texts nor anything else speaks."""
    return affinity.weak & (_signals(committee, affinity) <= 0)


def counts_as_senior(member: CommitteeMember, year: int) -> bool:
    """Conference systems call nearly everyone "PC member" or "reviewer", which says nothing of them."""
    if "senior" in map(slug, member.labels):
        return True
    if stated := [word for word in member.seniorities if role_name(word) != REVIEWER]:
        return any(map(is_senior, stated))
    return year - (member.first_year or year) >= SENIOR_YEARS


def _countries(member: CommitteeMember) -> frozenset[str]:
    return frozenset(country_code(name) or slug(name) for name in member.countries)


def _own(own: int | None, general: int) -> int:
    return general if own is None else own


def _cells(committee: Committee, pairs: Iterable[tuple[str, str]]) -> NDArray[np.int64]:
    return pair_array(sorted({cell for pair in pairs if (cell := committee.cell(*pair))}))
