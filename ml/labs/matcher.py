"""Rank the labs of a selection for demands, or demands for a lab, by one method and one weighting."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from collegium.answers.labs.matches import DemandMatch, LabMatch
from collegium.answers.labs.options import Matching
from collegium.ml.arrays import Floats, best
from collegium.ml.labs.explain import Explanation
from collegium.ml.labs.methods import BY_WORDS_ALONE, METHODS
from collegium.ml.labs.methods.reranking import PairScores, rerank
from collegium.ml.labs.questions import Question, embed_questions
from collegium.ml.labs.scores import Scored
from collegium.ml.labs.selection import Selection
from collegium.ml.labs.text.demands import problem_of
from collegium.notices import Notice
from collegium.runtime.progress import track
from collegium.settings import Settings
from collegium.tables.records import Demand


@dataclass(frozen=True)
class Matcher:
    selection: Selection
    matching: Matching
    settings: Settings
    stored: bool  # whether the demands are stored anyway, so that their vectors may be too
    weights: Floats | None = None  # of the weightings learned and ahp
    network: PairScores | None = None

    def questions(self, texts: Sequence[str]) -> list[Question]:
        questions = [Question(self.selection.index, text) for text in texts]
        if questions and self.matching.method not in BY_WORDS_ALONE:
            embed_questions(self.selection.index, questions, self.settings, stored=self.stored)
        return questions

    def retrieve(self, question: Question) -> Scored:
        return METHODS[self.matching.method](self.selection, question)

    def score(self, question: Question) -> Scored:
        return rerank(self.retrieve(question), self.network) if self.network else self.retrieve(question)

    def explain(self, question: Question) -> Explanation:
        return Explanation(self.score(question), self.matching.weighting, self.weights)

    def rank_labs(self, question: Question, top: int) -> list[LabMatch]:
        why = self.explain(question)
        return [why.match(lab, rank) for rank, lab in enumerate(why.best_labs(top), 1)]

    def rank_demands(self, demands: Sequence[Demand], top: int) -> list[DemandMatch]:
        """The demands that suit the selection best. It holds one lab or one output."""
        questions = self.questions([problem_of(dict(demand)) for demand in demands])
        watched = track(questions, Notice("labs.ranking_demands"))
        scores = np.array([self.score(question).weigh("depth").scores[0] for question in watched])
        return [
            DemandMatch(
                **dict(demands[place]),
                rank=rank,
                score=round(float(scores[place]), 4),
                weak=(why := self.explain(questions[place])).weak(0),
                terms=why.terms(0),
                evidence=why.evidence(0),
            )
            for rank, place in enumerate(best(scores, top).tolist(), 1)
        ]
