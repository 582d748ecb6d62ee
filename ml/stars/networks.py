"""Who wrote and cited what, with PubRank, and PageRank where GDS is lacking or not worth a projection."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Any

import numpy as np
from scipy import sparse

from collegium.bibliometrics import DAMPING, LONGEST_BYLINE
from collegium.ml.arrays import Floats, Integers, Sparse

ROUNDS = 30  # which leave an error under 1%
LOWEST_TIER = 4

Ranks = tuple[dict[str, float], dict[str, float]]  # of authors and of papers, by id


class Networks:
    """The networks as of any year. It is made from the dated papers, with their `authors` and `cites`."""

    def __init__(self, papers: Sequence[Mapping[str, Any]]) -> None:
        self.papers = {paper["id"]: at for at, paper in enumerate(papers)}
        self.years = np.array([paper["year"] for paper in papers])
        self.venues = [paper["venue"] for paper in papers]
        self.authors: dict[str, int] = {}
        writers = [
            [self.authors.setdefault(key, len(self.authors)) for key in row["authors"]] for row in papers
        ]
        teams = _matrix(*_pairs(writers), (len(papers), len(self.authors)))
        self.wrote, self._by_author = teams.T, teams.T.tocsr()
        places = self.papers
        self.citing, self.cited = _pairs(
            [[places[key] for key in row["cites"] if key in places] for row in papers]
        )
        self.self_cited = teams[self.citing].multiply(teams[self.cited]).sum(axis=1) > 0
        self._short = teams.sum(axis=1) <= LONGEST_BYLINE
        self._ids = np.array([*self.authors], object), np.array([*self.papers], object)
        self._coauthors = lru_cache(1)(self._joint_papers)

    def written_by(self, ids: Iterable[str]) -> Sparse:
        return self._by_author[np.array([self.authors[key] for key in ids], int)]

    def papers_of(self, people: Sequence[tuple[str, int]]) -> list[str]:
        """The ids of what people wrote, each by the end of a year."""
        rows, papers = self.written_by(key for key, _ in people).nonzero()
        known = self.years[papers] <= np.array([year for _, year in people], int)[rows]
        return [*self._ids[1][np.unique(papers[known])]]

    def ties(self, ids: Sequence[str], year: int) -> Integers:
        """Two rows, with the places of each pair of co-authors among these people, in both orders."""
        wrote = self.written_by(ids)[:, (self.years <= year) & self._short]
        pairs = np.array((wrote @ wrote.T).sorted_indices().nonzero(), int)
        return pairs[:, pairs[0] != pairs[1]]

    def pubrank(self, year: int, tiers: Mapping[str, int]) -> Floats:
        """Li, Foo, Tew and Ng's PubRank: a walk over co-authors that is drawn to those in good venues."""
        known = np.flatnonzero(self.years <= year)
        wrote = self.wrote[:, known]
        worth = 0.5 ** (np.array([tiers.get(self.venues[at], LOWEST_TIER) for at in known.tolist()]) - 1)
        quality = wrote @ worth / np.maximum(wrote.sum(axis=1), 1)
        return _walk(self._coauthors(year) @ sparse.diags_array(quality), quality)

    def has_coauthors(self, year: int) -> bool:
        return bool(self._coauthors(year).count_nonzero())

    def pagerank(self, year: int, ids: Sequence[str]) -> Ranks:
        """Of these people with their co-authors, and of their papers. Self-citations are left out."""
        papers = np.flatnonzero(self.written_by(ids).sum(axis=0) * (self.years <= year))
        authors = np.unique(self.wrote[:, papers].nonzero()[0])
        known = (np.maximum(self.years[self.citing], self.years[self.cited]) <= year) & ~self.self_cited
        citations = _matrix(self.citing[known], self.cited[known], (len(self.papers),) * 2)
        return _ranks(self._ids[0], self._coauthors(year), authors), _ranks(self._ids[1], citations, papers)

    def _joint_papers(self, year: int) -> Sparse:
        wrote = self.wrote[:, (self.years <= year) & self._short]
        joint = wrote @ wrote.T
        return joint - sparse.diags_array(joint.diagonal())


def _pairs(rows: Sequence[Sequence[int]]) -> tuple[Integers, Integers]:
    columns = np.array([column for row in rows for column in row], int)
    return np.repeat(np.arange(len(rows)), [*map(len, rows)]), columns


def _matrix(rows: Integers, columns: Integers, shape: tuple[int, ...]) -> Sparse:
    return sparse.csr_array((np.ones(len(rows)), (rows, columns)), shape)


def _ranks(ids: Any, links: Sparse, wanted: Integers) -> dict[str, float]:
    return dict(zip(ids[wanted], _walk(links, np.ones(len(ids)))[wanted].round(4).tolist(), strict=True))


def _walk(links: Sparse, start: Floats) -> Floats:
    shares = (sparse.diags_array(1 / np.maximum(links.sum(axis=1), 1e-12)) @ links).T.tocsr()
    ranks: Floats = (1 - DAMPING) * start
    for _ in range(ROUNDS - 1):
        ranks = (1 - DAMPING) * start + DAMPING * (shares @ ranks)
    return ranks
