"""The features of a manuscript and a venue: `FEATURES` lists them, and `compare` computes them."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np

from collegium.ml.arrays import Floats, nearest
from collegium.ml.journals.features.corpus import Corpus, in_order
from collegium.ml.journals.features.embeddings import MeaningIndex
from collegium.ml.journals.features.references import ReferenceIndex, tokens
from collegium.ml.journals.features.scopes import ScopeIndex
from collegium.ml.journals.features.term_space import TermVector
from collegium.ml.journals.features.words import WordIndex
from collegium.ml.journals.inputs import Encode, PaperRow, Question
from collegium.ml.journals.venues import OfferedVenue

# Each feature with the weight that it has before anything is learned.
FEATURES = {
    "words": {"margin": 2, "closest": 6, "votes": 0.2, "average": 0, "scope": 1},
    "meaning": {"discriminant": 0, "centre": 1, "closest": 4, "votes": 0.2, "scope": 1},
    "references": {
        "margin": 1,
        "dois": 0.2,
        "doi_share": 0,
        "cited": 0.8,
        "coupled": 0.1,
        "coupled_share": 0,
    },
    "authors": {"own": 0.5, "own_share": 0, "any": 0.5, "coauthors": 0.1, "coauthor_share": 0, "byline": 0},
    "volume": {"all": 0, "recent": 0.1, "last_year": 0},
}
CLOSEST = 3


@dataclass(frozen=True)
class PaperComparison:
    """A question, its similarity to each paper, and the features of the groups that it has."""

    question: Question
    vector: TermVector
    by_words: Floats
    by_meaning: Floats | None
    features: dict[str, list[Floats]]

    def closeness(self) -> dict[str, float]:
        """How similar the closest papers of all venues are, by words and by meaning."""
        found = {"words": self.by_words, "meaning": self.by_meaning}
        return {
            by: float(cosines[nearest(cosines, CLOSEST)].mean())
            for by, cosines in found.items()
            if cosines is not None
        }


@dataclass(frozen=True)
class PaperIndex:
    corpus: Corpus
    words: WordIndex
    meaning: MeaningIndex | None
    references: ReferenceIndex
    scopes: ScopeIndex
    bylines: Floats  # each venue's usual logarithm of the number of authors

    @classmethod
    def learn(
        cls, papers: Sequence[PaperRow], venues: Sequence[OfferedVenue], encode: Encode | None, depth: int
    ) -> Self:
        papers = in_order(papers)
        corpus, by_id = Corpus.of(papers), {venue.id: venue for venue in venues}
        texts = [paper["text"] for paper in papers]
        sizes = np.log([max(len(paper["authors"]), 1) for paper in papers])
        return cls(
            corpus,
            WordIndex.learn(corpus, [paper["terms"] for paper in papers]),
            MeaningIndex.learn(corpus, texts, encode, depth) if encode else None,
            ReferenceIndex.learn(corpus, papers),
            ScopeIndex.learn([by_id[key] for key in corpus.venues], encode),
            (corpus.total(sizes * corpus.recency) + 2 * sizes.mean()) / (corpus.total(corpus.recency) + 2),
        )

    def compare(self, question: Question) -> PaperComparison:
        corpus, vector = self.corpus, self.words.space.vector(question.terms, whole=True)
        by_words, by_meaning = vector.times(self.words.papers), None
        scope_words, scope_meaning = self.scopes.compare(question)
        features = {"volume": self._volumes}
        if question.by_words:
            margins, average = self.words.margins(question.terms), vector.times(self.words.centres)
            features["words"] = [margins, *corpus.neighbours(by_words), average, scope_words]
        if self.meaning and question.vector is not None:
            by_meaning = self.meaning.similarities(question.vector, len(by_words))
            discriminant, centre = self.meaning.scopes(question.vector)
            features["meaning"] = [discriminant, centre, *corpus.neighbours(by_meaning), scope_meaning]
        if question.references:
            features["references"] = self._of_references(question)
        if question.authors:
            features["authors"] = self._of_authors(question)
        return PaperComparison(question, vector, by_words, by_meaning, features)

    def _of_references(self, question: Question) -> list[Floats]:
        dois = np.zeros(len(self.corpus.venues))
        for venue, keys in self.references.pointing(question.references).items():
            dois[venue] = len(keys)
        coupled = self._ties(question, "coupled")
        return [
            self.references.classifier.margins(tokens(question.references)),
            np.log1p(dois),
            np.sqrt(dois / len(question.references)),
            np.log1p(self._ties(question, "cited")),
            np.log1p(coupled),
            _share(coupled),
        ]

    def _of_authors(self, question: Question) -> list[Floats]:
        own, others = self._ties(question, "own_weight"), self._ties(question, "coauthors_weight")
        unusual = abs(np.log(question.authors) - self.bylines).clip(max=3)
        return [np.log1p(own), _share(own), np.sign(own), np.log1p(others), _share(others), unusual]

    def _ties(self, question: Question, name: str) -> Floats:
        counts = np.zeros(len(self.corpus.venues))
        for venue, tie in question.ties.items():
            if venue in self.corpus.places:
                counts[self.corpus.places[venue]] = tie.get(name, 0)
        return counts

    @cached_property
    def _volumes(self) -> list[Floats]:
        # They are relative to the largest venue, so that a model learned on fewer papers still holds.
        return [np.log((counts + 1) / (counts.max() + 1)) for counts in self.corpus.volumes]


def _share(counts: Floats) -> Floats:
    return np.asarray(counts / (1 + counts.sum()))
