"""Find the papers that are closest to one manuscript in an index of all, and rank their authors."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from more_itertools import peekable
from scipy import sparse

from collegium.answers.reviewers.assignments import ConflictOfInterest
from collegium.answers.reviewers.experts import Expert, Experts
from collegium.errors import NotReadyError
from collegium.ml.arrays import Floats, Sparse, best
from collegium.ml.reviewers import signals
from collegium.ml.reviewers.inputs import Background, CitationTie, ExpertCandidate, Texts, Work
from collegium.ml.reviewers.methods import Affinity
from collegium.ml.reviewers.methods.closeness import CLOSEST_SHARES
from collegium.ml.store import Parts
from collegium.ml.terms import text_of
from collegium.ml.vectors import Vocabulary, inverse_frequencies, tfidf
from collegium.notices import Notice


def train(papers: Iterable[Work]) -> Parts:
    if not (stream := peekable(papers)):
        raise NotReadyError(Notice("affinity.needs_papers"))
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
        """Return the ids of the papers that share most with a text, with their cosines."""
        query = tfidf(self.background.vocabulary.count([text]), self.background.idf)
        cosines = self._vectors[:, query.indices] @ query.data
        places = best(cosines, count)
        return {self._ids[place]: float(cosines[place]) for place in places if cosines[place] > 0}

    def texts(self, manuscript: Work, candidates: Sequence[ExpertCandidate]) -> Texts:
        return Texts([manuscript], [candidate.works for candidate in candidates], self.background)


def rank(
    candidates: Sequence[ExpertCandidate],
    affinity: Affinity,
    top: int,
    citations: Mapping[str, CitationTie],
    conflicts: Sequence[ConflictOfInterest],
) -> Experts:
    """Pick the best candidates without a conflict, and keep the conflicts of those who were passed over."""
    ties = [citations.get(candidate.id, CitationTie()) for candidate in candidates]

    def score(place: int) -> float:
        # Here a paper that is lacking counts as 0, or anyone with one close paper would beat the experts.
        depth = CLOSEST_SHARES[: len(candidates[place].works)].sum() / CLOSEST_SHARES.sum()
        cited = affinity.used.weights.citations * signals.citation_strength(*ties[place])
        return round(float(depth * affinity.scores[0, place] + cited), 4)

    answer = Experts([], [])
    for place in sorted(range(len(candidates)), key=score, reverse=True):
        author = {key: value for key, value in vars(candidates[place]).items() if key != "works"}
        if len(answer.experts) == top:
            break
        if own := [conflict for conflict in conflicts if conflict.reviewer == author["id"]]:
            answer.conflicted.extend(own)
            continue
        terms, evidence = affinity.explain(0, place)
        author |= {"rank": len(answer.experts) + 1, "score": score(place), "weak": affinity.is_weak(0, place)}
        answer.experts.append(Expert(**author, cited=ties[place].cited, terms=terms, evidence=evidence))
    return answer
