"""A conference's submissions and reviewers, read from the graph, and the score of each pair."""

from collections.abc import Iterable, Mapping
from functools import cached_property

import numpy as np
from scipy import sparse

from collegium.answers.reviewers.affinity import AffinitySettings
from collegium.answers.reviewers.assignments import Conference
from collegium.answers.reviewers.scores import ScoreMatrix, places_of, require_size
from collegium.errors import NotReadyError
from collegium.graph.client import Graph, Row
from collegium.ml.arrays import Sparse
from collegium.ml.reviewers import signals
from collegium.ml.reviewers.affinity import Affinity
from collegium.ml.reviewers.texts import Texts
from collegium.settings import Settings
from collegium.tables.bids import is_senior
from collegium.text import slug

MOST_PAPERS = 100
SENIOR_YEARS = 10
Cell = tuple[int, int]


class Committee:
    """`paper_places` and `reviewer_places` give an id's row and column. Two listings share a column."""

    def __init__(
        self, graph: Graph, conference: Conference, asked: AffinitySettings, settings: Settings
    ) -> None:
        name, self._year, self._asked, self._settings = conference.name, conference.year, asked, settings
        self.submissions = graph.read("reviewers/submissions", conference=name)
        self.reviewers = graph.read("reviewers/reviewers", conference=name, most_papers=MOST_PAPERS)
        if not self.submissions or not self.reviewers:
            raise NotReadyError(f"{name} has no {'reviewers' if self.submissions else 'submissions'} yet.")
        require_size(len(self.submissions), len(self.reviewers))
        self.paper_places = places_of(each["id"] for each in self.submissions)
        self.reviewer_places = {
            listing: place for place, each in enumerate(self.reviewers) for listing in each["listings"]
        }
        self.paper_areas = [frozenset(map(slug, each["keywords"] or ())) for each in self.submissions]
        self.reviewer_areas = [frozenset(map(slug, each["areas"])) for each in self.reviewers]
        self.bids = self._by_cell(graph.read("reviewers/bids", conference=name))
        self.citations = self._by_cell(graph.read("reviewers/citations", conference=name))

    @cached_property
    def affinity(self) -> Affinity:
        archives = [each["papers"] or _areas_as_work(each) for each in self.reviewers]
        return Affinity(Texts(self.submissions, archives), self._asked, self._settings)

    def scores(self) -> ScoreMatrix:
        weights = self._asked.weights
        cited = {
            at: signals.citation_strength(row["cited"], row["shared"]) for at, row in self.citations.items()
        }
        beside = (
            weights.citations * self._matrix(cited)
            + weights.areas * signals.areas(self.paper_areas, self.reviewer_areas)
            + weights.bids * signals.bids(self._matrix({at: row["value"] for at, row in self.bids.items()}))
        )
        # Rounded, so that the last bits of another machine's arithmetic seldom change a run.
        values = np.round(self.affinity.scores + beside.toarray(), 5)
        return ScoreMatrix(list(self.paper_places), [each["id"] for each in self.reviewers], values)

    def is_senior(self, reviewer: Row) -> bool:
        if reviewer["seniorities"]:
            return any(map(is_senior, reviewer["seniorities"]))
        return bool(self._year - (reviewer["first_year"] or self._year) >= SENIOR_YEARS)

    def cell(self, paper: str, reviewer: str) -> Cell | None:
        """None if either has been withdrawn."""
        row, column = self.paper_places.get(paper), self.reviewer_places.get(reviewer)
        return None if row is None or column is None else (row, column)

    def _by_cell(self, rows: Iterable[Row]) -> dict[Cell, Row]:
        return {cell: row for row in rows if (cell := self.cell(row["paper"], row["reviewer"]))}

    def _matrix(self, values: Mapping[Cell, float]) -> Sparse:
        cells = np.array(list(values), int).reshape(-1, 2).T
        shape = len(self.submissions), len(self.reviewers)
        return sparse.csr_array((list(values.values()), tuple(cells)), shape, float)


def _areas_as_work(reviewer: Row) -> list[Row]:
    work = {"id": reviewer["id"], "title": ". ".join(reviewer["areas"]), "year": None, "kind": "areas"}
    return [work] if reviewer["areas"] else []
