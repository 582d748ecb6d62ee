"""Why a lab has its place: its closest works, their phrases and makers, and whether it fits at all."""

from collections import Counter
from typing import Any

import numpy as np

from collegium.answers.labs.matches import Contact, KindShare, LabEvidence, LabMatch
from collegium.answers.labs.options import KINDS
from collegium.ml.arrays import best
from collegium.ml.labs.marks import marks, passage
from collegium.ml.labs.meaning import ENGLISH, MULTILINGUAL
from collegium.ml.labs.ranking import Scored
from collegium.ml.labs.weighting import Weighed
from collegium.ml.works import SHOWN

CLOSEST = 10  # works, among whose makers the contacts are
CONTACTS = 3
LEAST_CLOSENESS = {ENGLISH: 0.24, MULTILINGUAL: 0.27}  # the latter finds all texts more alike
LEAST_COSINE = 0.5  # where at most one term is shared
LEAST_COVERED = 0.2  # of the demand's words, where there is nothing else to go by


class Explanation:
    def __init__(self, scored: Scored, weighed: Weighed) -> None:
        self._scored, self._weighed = scored, weighed
        self._scope, self._index, self._question = scored.scope, scored.scope.index, scored.question
        self._works, self.scores = scored.works, weighed.scores
        self._best = self.scores.max()
        self._wanted = dict(zip(self._question.terms, self._question.weights.tolist(), strict=True))
        self._postings = self._index.saturated[:, self._question.columns].tocsr()

    def match(self, lab: int, rank: int) -> LabMatch:
        told, closest = self._index.labs[self._scope.labs[lab]], self._closest(lab)
        return LabMatch(
            told["id"],
            told["name"],
            told["institution"],
            rank=rank,
            score=round(float(self.scores[lab]), 4),
            weak=self.weak(lab),
            terms=self.terms(lab),
            evidence=self.evidence(lab),
            region=told["region"],
            inferred=told["inferred"],
            contacts=self._contacts(told, closest),
            kinds=self._kinds(lab),
        )

    def weak(self, lab: int) -> bool:
        span, retrieved, shared = self._scope.span(lab), self._scored.retrieved, self._shared(lab)
        if self.scores[lab] <= self._best / 2 or not self._works[span].any():
            return True
        by_chance = self._question.wording.barely_met(shared)
        if retrieved.cosines is None:
            return by_chance or sum(shared.values()) < LEAST_COVERED
        distant = retrieved.closeness[span].max() < LEAST_CLOSENESS[next(iter(self._question.vectors))]
        return bool(distant or (by_chance and retrieved.cosines[span].max() < LEAST_COSINE))

    def terms(self, lab: int) -> list[str]:
        return self._question.wording.phrases(shared) if (shared := self._shared(lab)) else []

    def evidence(self, lab: int) -> list[LabEvidence]:
        return [self._evidence(credit) for credit in self._closest(lab)[:SHOWN]]

    def _closest(self, lab: int) -> list[int]:
        """Its credits that are over a third as close as its best."""
        span = self._scope.span(lab)
        scores = self._works[span]
        places = best(scores, CLOSEST)
        return (span.start + places[scores[places] > scores[places[0]] / 3]).tolist()  # type: ignore[no-any-return]

    def _shared(self, lab: int) -> dict[str, float]:
        starts, used = self._postings.indptr, self._postings.indices
        works = self._scope.works[self._closest(lab)[:SHOWN]]
        terms = (self._question.terms[at] for work in works for at in used[starts[work] : starts[work + 1]])
        return {term: self._wanted[term] for term in terms}

    def _evidence(self, credit: int) -> LabEvidence:
        index, work = self._index, self._scope.works[credit]
        title, abstract = index.texts[work]
        sentence = passage(abstract, self._wanted) if abstract else None
        return LabEvidence(
            index.ids[work],
            title,
            int(index.years[work]) or None,
            round(float(self._works[credit]), 4),
            KINDS[index.kinds[work]],
            marks(title, self._wanted),
            sentence,
            marks(sentence or "", self._wanted),
            [name for _, name, _ in self._makers(credit)],
        )

    def _makers(self, credit: int) -> list[tuple[Any, ...]]:
        """The id, name and address of each. Where no member is known to have made it, those whom it names."""
        if self._scope.credits is None:
            return []
        members = self._index.labs[self._index.lab_of[self._scope.credits[credit]]]["members"]
        ids, named = self._index.makers[self._scope.credits[credit]]
        return [tuple(each) for each in members if each[0] in ids] or [(None, name, None) for name in named]

    def _contacts(self, lab: dict[str, Any], closest: list[int]) -> list[Contact]:
        made = Counter(person for credit in closest for person in self._makers(credit))
        people = made.most_common(CONTACTS) or [(tuple(each), 0) for each in lab["members"][:CONTACTS]]
        return [Contact(key, name, email, count) for (key, name, email), count in people]

    def _kinds(self, lab: int) -> list[KindShare]:
        figures = np.array(
            [self._weighed.weights, self._weighed.table[lab], self._weighed.contributions[lab]]
        )
        rounded = figures.T.round(4).tolist()
        return [KindShare(KINDS[kind], *rounded[kind]) for kind in self._scope.present]
