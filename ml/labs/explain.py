"""Why a lab has its place: its closest works, their phrases and makers, and whether it fits at all."""

from collections import Counter
from typing import Any

import numpy as np

from collegium.answers.labs.matches import Contact, KindShare, LabEvidence, LabMatch
from collegium.answers.labs.options import KINDS
from collegium.ml.arrays import Floats, best
from collegium.ml.labs.inputs import LabRecord
from collegium.ml.labs.scores import Scored
from collegium.ml.labs.text.embeddings import ENGLISH, MULTILINGUAL
from collegium.ml.labs.text.marks import marks, passage
from collegium.ml.works import SHOWN

CLOSEST = 10  # works, among whose makers the contacts are
CONTACTS = 3
LEAST_CLOSENESS = {ENGLISH: 0.24, MULTILINGUAL: 0.27}  # the latter finds all texts more alike
LEAST_COSINE = 0.5  # where at most one term is shared
LEAST_COVERED = 0.2  # of the demand's words, where there is nothing else to go by


class Explanation:
    def __init__(self, scored: Scored, weighting: str, weights: Floats | None) -> None:
        self._scored, self._weighed = scored, scored.weigh(weighting, weights)
        self._selection, self._question = scored.selection, scored.question
        self._index = scored.selection.index
        self._works, self.scores = scored.works, self._weighed.scores
        self._best = self.scores.max()
        self._wanted = dict(zip(self._question.terms, self._question.weights.tolist(), strict=True))
        self._postings = self._index.bm25[:, self._question.columns].tocsr()

    def best_labs(self, count: int) -> list[int]:
        return [*map(int, self._scored.order(self._weighed)[:count])]

    def match(self, lab: int, rank: int) -> LabMatch:
        record, closest = self._index.labs[self._selection.labs[lab]], self._closest(lab)
        return LabMatch(
            record["id"],
            record["name"],
            record["institution"],
            rank=rank,
            score=round(float(self.scores[lab]), 4),
            weak=self.weak(lab),
            terms=self.terms(lab),
            evidence=self.evidence(lab),
            region=record["region"],
            inferred=record["inferred"],
            contacts=self._contacts(record, closest),
            kinds=self._kinds(lab),
        )

    def weak(self, lab: int) -> bool:
        span, scored, shared = self._selection.span(lab), self._scored, self._shared(lab)
        if self.scores[lab] <= self._best / 2 or not self._works[span].any():
            return True
        by_chance = self._question.wording.shares_too_little(shared)
        if scored.cosines is None:
            return by_chance or sum(shared.values()) < LEAST_COVERED
        distant = scored.closeness[span].max() < LEAST_CLOSENESS[next(iter(self._question.vectors))]
        return bool(distant or (by_chance and scored.cosines[span].max() < LEAST_COSINE))

    def terms(self, lab: int) -> list[str]:
        return self._question.wording.phrases(shared) if (shared := self._shared(lab)) else []

    def evidence(self, lab: int) -> list[LabEvidence]:
        return [self._evidence(credit) for credit in self._closest(lab)[:SHOWN]]

    def _closest(self, lab: int) -> list[int]:
        """The lab's best credits, without those that score a third of its very best or less."""
        span = self._selection.span(lab)
        scores = self._works[span]
        places = best(scores, CLOSEST)
        return [*map(int, span.start + places[scores[places] > scores[places[0]] / 3])]

    def _shared(self, lab: int) -> dict[str, float]:
        starts, used = self._postings.indptr, self._postings.indices
        works = self._selection.works[self._closest(lab)[:SHOWN]]
        terms = (self._question.terms[at] for work in works for at in used[starts[work] : starts[work + 1]])
        return {term: self._wanted[term] for term in terms}

    def _evidence(self, credit: int) -> LabEvidence:
        index, work = self._index, self._selection.works[credit]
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
        """The id, name and address of the members who made the work, or else of those whom it names."""
        if self._selection.credits is None:
            return []
        members = self._index.labs[self._index.lab_of[self._selection.credits[credit]]]["members"]
        ids, named = self._index.makers[self._selection.credits[credit]]
        makers = [tuple(member) for member in members if member[0] in ids]
        return makers or [(None, name, None) for name in named]

    def _contacts(self, lab: LabRecord, closest: list[int]) -> list[Contact]:
        made = Counter(person for credit in closest for person in self._makers(credit))
        people = made.most_common(CONTACTS) or [(tuple(member), 0) for member in lab["members"][:CONTACTS]]
        return [Contact(key, name, email, count) for (key, name, email), count in people]

    def _kinds(self, lab: int) -> list[KindShare]:
        figures = [self._weighed.weights, self._weighed.table[lab], self._weighed.contributions[lab]]
        rounded = np.array(figures).T.round(4).tolist()
        return [KindShare(KINDS[kind], *rounded[kind]) for kind in self._selection.kinds_present]
