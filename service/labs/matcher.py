"""The built index, with one choice of method, weighting and filters."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

import numpy as np
from scipy import sparse

from collegium.answers.labs.matches import LabMatch, Need, Partnership, Team
from collegium.answers.labs.options import KINDS, Filters, Matching
from collegium.answers.labs.pairs import NETWORKS
from collegium.errors import NotFoundError, NotReadyError, require_choice
from collegium.etl.resolve.institutions import institution_key
from collegium.ml.arrays import Floats
from collegium.ml.labs.ahp import ahp_weights
from collegium.ml.labs.explaining import Explanation
from collegium.ml.labs.index import Index
from collegium.ml.labs.learning import LEAST_DEMANDS
from collegium.ml.labs.questions import Question, embed_questions
from collegium.ml.labs.ranking import Scored, score
from collegium.ml.labs.retrieval import Scope
from collegium.ml.labs.teams import smallest_cover
from collegium.notices import some
from collegium.service.labs.pairs import pair_scorer
from collegium.service.workspace import Workspace
from collegium.tables.records import output_kind
from collegium.text import has_han, words

LEARNED = "weights of labs"
OFFERS = 25  # labs for each need, from which a team is made
NEAR_THE_BEST = 0.7  # a lab that scores less for a need is not offered, even to make the team smaller
SCOPES_KEPT = 8


class Matcher:
    def __init__(self, workspace: Workspace, matching: Matching, *, stored: bool = False) -> None:
        """The vectors of demands that are not `stored` stay off the disk."""
        self.matching, self._settings, self._stored = matching, workspace.settings, stored
        self._weights = ahp_weights(matching.judgements) if matching.judgements else None
        self._network = pair_scorer(workspace, matching.method) if matching.method in NETWORKS else None
        self._scopes = workspace.models.open("labs", _Scopes, "labs and their outputs")
        self.index = self._scopes.index
        if matching.weighting == "learned":
            self._weights = _learned(workspace)

    @property
    def scope(self) -> Scope:
        return self._scopes.filtered(self.matching.filters)

    def questions(self, texts: Sequence[str]) -> list[Question]:
        questions = [Question(self.index, text) for text in texts]
        if questions and self.matching.method != "bm25":
            embed_questions(self.index, questions, self._settings, stored=self._stored)
        return questions

    def score(self, question: Question, scope: Scope | None = None) -> Scored:
        by_meaning = self.matching.method != "bm25"
        return score(scope or self.scope, question, by_meaning=by_meaning, network=self._network)

    def rank(self, question: Question, top: int) -> list[LabMatch]:
        scored = self.score(question)
        weighed = scored.weigh(self.matching.weighting, self._weights)
        explanation = Explanation(scored, weighed)
        return [
            explanation.match(lab, rank) for rank, lab in enumerate(scored.order(weighed)[:top].tolist(), 1)
        ]

    def team(self, needs: Sequence[Question]) -> Team:
        """By retrieval and depth whatever the method, as scaled scores cannot say that no lab fits a need."""
        scope, explanations, offers = self.scope, [], []
        for need in needs:
            scored = score(scope, need, by_meaning=self.matching.method != "bm25")
            weighed = scored.weigh("depth", self._weights if self.matching.weighting == "learned" else None)
            explanation, best = Explanation(scored, weighed), scored.order(weighed)[:OFFERS].tolist()
            scores = {lab: float(explanation.scores[lab]) for lab in best if not explanation.weak(lab)}
            least = NEAR_THE_BEST * max(scores.values(), default=0)
            offers.append({lab: each for lab, each in scores.items() if each >= least})
            explanations.append((explanation, best))
        joint = _joint_outputs(scope, sorted({lab for offer in offers for lab in offer}))
        chosen, met = smallest_cover(offers, joint), []
        for need, offer, (explanation, best) in zip(needs, offers, explanations, strict=True):
            lab = next((lab for lab in offer if lab in chosen), None)
            met.append(Need(need.text, None if lab is None else explanation.match(lab, best.index(lab) + 1)))
        ids = {lab: self.index.labs[scope.labs[lab]]["id"] for lab in chosen}
        partners = [
            Partnership(ids[a], ids[b], count) for (a, b), count in joint.items() if {a, b} <= ids.keys()
        ]
        return Team(list(ids.values()), met, partners)


class _Scopes:
    """An index with its latest scopes, which take longer to make than to ask."""

    def __init__(self, **parts: object) -> None:
        self.index = Index.open(**parts)
        self.filtered = lru_cache(SCOPES_KEPT)(self._filtered)

    def _filtered(self, filters: Filters) -> Scope:
        index = self.index
        if not index.labs:
            raise NotReadyError("No lab has outputs or a description. Load labs, then run `collegium build`.")
        regions = [[lab["region"]] if lab["region"] else [] for lab in index.labs]
        labs = _fitting("region", filters.regions, regions) & _fitting(
            "institution", filters.institutions, [lab["institutions"] for lab in index.labs]
        )
        kinds = [output_kind(kind) for kind in filters.kinds]
        for kind in kinds:
            require_choice("kind of output", kind, KINDS)
        works = np.isin(index.kinds, [KINDS.index(kind) for kind in kinds or KINDS])
        if filters.since or filters.until:
            works &= (index.years >= (filters.since or 1)) & (index.years <= (filters.until or 9999))
        if not len((scope := Scope.of(index, labs, works)).labs):
            undated = " An output without a year passes no filter of years." * bool(
                filters.since or filters.until
            )
            raise NotFoundError(f"No lab has work that passes these filters.{undated}")
        return scope


def _fitting(what: str, wanted: Sequence[str], names: list[list[str]]) -> Any:
    """For each lab, whether one of its names holds a wanted one."""
    if not wanted:
        return np.ones(len(names), bool)
    known, fitting = sorted({name for each in names for name in each}), set[str]()
    for text in wanted:
        if not (found := {name for name in known if _holds(name, text)}):
            others = f"Labs are in: {some(known, 10)}" if known else f"No lab's {what} is known"
            raise NotFoundError(f"No lab is in the {what} {text!r}. {others}.")
        fitting |= found
    return np.array([not fitting.isdisjoint(each) for each in names])


def _holds(name: str, text: str) -> bool:
    """As 陕西省 holds 陕西 and the reverse, and "Univ Oxford" holds "Oxford" and "University of Oxford"."""
    if has_han(text):
        return "".join(words(text)).rstrip("省市") in "".join(words(name))
    key = institution_key(text)
    return f" {' '.join(words(text))} " in f" {' '.join(words(name))} " or bool(
        key and key == institution_key(name)
    )


def _joint_outputs(scope: Scope, labs: list[int]) -> dict[tuple[int, int], int]:
    """Of any kind and year, as the filters say what counts as evidence and not who knows whom."""
    index = scope.index
    credits = np.flatnonzero(np.isin(index.lab_of, scope.labs[labs]))
    rows = np.searchsorted(scope.labs[labs], index.lab_of[credits])
    made = sparse.csr_array(
        (np.ones(len(rows), int), (rows, index.work_of[credits])), (len(labs), len(index.ids))
    )
    joint = sparse.triu(made @ made.T, k=1).tocoo()
    return {
        (labs[a], labs[b]): int(count) for a, b, count in zip(joint.row, joint.col, joint.data, strict=True)
    }


def _learned(workspace: Workspace) -> Floats:
    needs = f"or record outcomes for {LEAST_DEMANDS} demands"
    return workspace.models.open(LEARNED, lambda weights: np.asarray(weights), needs)
