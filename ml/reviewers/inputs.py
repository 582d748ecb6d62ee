"""What the methods take: the texts of submissions and of reviewers' papers, and a conference's committee."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from collegium.ml.arrays import Floats, Mask
from collegium.ml.terms import text_of
from collegium.ml.vectors import Vocabulary, inverse_frequencies, tfidf
from collegium.ml.works import GroupedWorks
from collegium.text import places_of, slug

Work = Mapping[str, Any]  # a text's id, title, abstract, keywords and year
Cell = tuple[int, int]  # a paper's row and a reviewer's column


@dataclass(frozen=True)
class Background:
    """Which terms are rare in a field, for texts too few or too alike to show it themselves."""

    vocabulary: Vocabulary
    idf: Floats


class Texts:
    """Matrices have a row for each submission, and then one for each distinct paper."""

    def __init__(
        self,
        submissions: Sequence[Work],
        archives: Sequence[Sequence[Work]],
        background: Background | None = None,
    ) -> None:
        """`archives` holds each reviewer's papers."""
        self.works = GroupedWorks.of(archives)
        self.questions = [text_of(submission) for submission in submissions]
        places: dict[str, int] = {}
        self.archives = [
            np.array([places.setdefault(text_of(paper), len(places)) for paper in archive], int)
            + len(submissions)
            for archive in archives
        ]
        self.documents = list(places)
        self.all = [*self.questions, *self.documents]
        if background:
            self.vocabulary, self.counts = background.vocabulary, background.vocabulary.count(self.all)
        else:
            self.vocabulary, self.counts = Vocabulary.learn(self.all)
        self.vectors = tfidf(self.counts, background.idf if background else inverse_frequencies(self.counts))

    @property
    def shape(self) -> tuple[int, int]:
        return len(self.questions), len(self.archives)


class CitationTie(NamedTuple):
    cited: int = 0  # the reviewer's papers that a submission cites
    shared: int = 0  # the papers that both cite


@dataclass(frozen=True)
class CommitteeMember:
    id: str
    name: str
    listings: list[str]  # the ids under which the conference lists this person
    papers: list[Work]
    first_year: int | None
    seniorities: list[str]
    areas: list[str]
    places: list[str]  # the keys of their institutions, and of those above them
    min_load: int | None
    max_load: int | None
    tracks: Sequence[str] = ()  # without any, they serve all
    labels: Sequence[str] = ()
    countries: Sequence[str] = ()

    @property
    def works(self) -> list[Work]:
        """A reviewer without papers has their areas as their only text."""
        areas = {"id": self.id, "title": ". ".join(self.areas), "year": None, "kind": "areas"}
        return self.papers or ([areas] if self.areas else [])


class Committee:
    """`paper_places` and `reviewer_places` give an id's row and column. Two listings share a column."""

    def __init__(
        self,
        year: int,
        submissions: Sequence[Work],
        reviewers: Sequence[CommitteeMember],
        bids: Iterable[tuple[str, str, str, float]],
        citations: Iterable[tuple[str, str, CitationTie]],
        bylines: Iterable[Sequence[str]] = (),
    ) -> None:
        """A bid is a paper's id, a reviewer's id, the bid as it was given, and its value.

        A byline has the ids of members who wrote together.
        """
        self.year, self.submissions, self.reviewers = year, submissions, reviewers
        self.paper_places = places_of(submission["id"] for submission in submissions)
        self.reviewer_places = {
            listing: place for place, reviewer in enumerate(reviewers) for listing in reviewer.listings
        }
        self.paper_areas = [frozenset(map(slug, paper["keywords"] or ())) for paper in submissions]
        self.reviewer_areas = [frozenset(map(slug, reviewer.areas)) for reviewer in reviewers]
        self.bids = {at: (bid, value) for paper, who, bid, value in bids if (at := self.cell(paper, who))}
        self.citations = {at: tie for paper, who, tie in citations if (at := self.cell(paper, who))}
        places = self.reviewer_places
        self.bylines = sorted(sorted({places[who] for who in byline if who in places}) for byline in bylines)

    def texts(self) -> Texts:
        return Texts(self.submissions, [reviewer.works for reviewer in self.reviewers])

    @cached_property
    def serving(self) -> Mask:
        """Mark the pairs whose paper is in one of the member's tracks, or where either side names none."""
        tracks = [slug(paper.get("track") or "") for paper in self.submissions]
        served = [set(map(slug, member.tracks)) for member in self.reviewers]
        members = {
            track: np.array([not (track and own) or track in own for own in served]) for track in set(tracks)
        }
        return np.array([members[track] for track in tracks], bool)

    def cell(self, paper: str, reviewer: str) -> Cell | None:
        """Return None if the paper or the reviewer has been withdrawn."""
        row, column = self.paper_places.get(paper), self.reviewer_places.get(reviewer)
        return None if row is None or column is None else (row, column)
