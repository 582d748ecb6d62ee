"""An index of every paper, which finds the authors whose work is closest to one manuscript."""

from collections.abc import Iterable, Iterator

from more_itertools import peekable
from scipy import sparse

from collegium.errors import NotReadyError
from collegium.ml.arrays import Floats, Sparse, best
from collegium.ml.reviewers.texts import Background, Work
from collegium.ml.store import Parts
from collegium.ml.terms import text_of
from collegium.ml.vectors import Vocabulary, inverse_frequencies, tfidf


def train(papers: Iterable[Work]) -> Parts:
    if not (stream := peekable(papers)):
        raise NotReadyError("it needs papers with authors")
    years: dict[str, int] = {}

    def texts() -> Iterator[str]:
        for paper in stream:
            years[paper["id"]] = paper["year"] or 0
            yield text_of(paper)

    vocabulary, counts = Vocabulary.learn(texts())
    idf = inverse_frequencies(counts)
    return {
        "ids": list(years),
        "latest_year": max(years.values()),
        "words": vocabulary.words,
        "idf": idf,
        "vectors": sparse.csc_array(tfidf(counts, idf)),
    }


class PaperIndex:
    def __init__(
        self, ids: list[str], latest_year: int, words: list[str], idf: Floats, vectors: Sparse
    ) -> None:
        self._ids, self._vectors, self.latest_year = ids, vectors, latest_year
        self.background = Background(Vocabulary(words), idf)

    def closest(self, text: str, count: int) -> dict[str, float]:
        """The papers that share most with a text, by id, with their cosines."""
        query = tfidf(self.background.vocabulary.count([text]), self.background.idf)
        cosines = self._vectors[:, query.indices] @ query.data
        return {
            self._ids[place]: float(cosines[place]) for place in best(cosines, count) if cosines[place] > 0
        }
