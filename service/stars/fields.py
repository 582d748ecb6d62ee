"""What each person wrote about, where it appeared and where they worked, within their forecast's years."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy import sparse

from collegium import limits
from collegium.answers.reviewers.scores import places_of
from collegium.countries import country_code
from collegium.errors import InputError, NotFoundError
from collegium.etl.resolve.institutions import institution_key
from collegium.graph.client import Row
from collegium.ml.arrays import Integers, Sparse
from collegium.ml.stars.cohort import Mask
from collegium.ml.store import Parts
from collegium.notices import some
from collegium.text import fold, slug

MOST_VALUES = 100


@dataclass(frozen=True)
class Filters:
    """A person passes with any one value of each filter. Topics and venues also set the field."""

    topics: Sequence[str] = ()
    venues: Sequence[str] = ()
    institutions: Sequence[str] = ()
    countries: Sequence[str] = ()

    def __post_init__(self) -> None:
        for name, values in vars(self).items():
            if len(values) > MOST_VALUES or any(len(each) > limits.NAME_CHARACTERS for each in values):
                raise InputError(
                    f"Give at most {MOST_VALUES} {name}, of up to {limits.NAME_CHARACTERS:,} characters each."
                )

    @property
    def field(self) -> str | None:
        return " in ".join(" or ".join(values) for values in (self.topics, self.venues) if values) or None


@dataclass(frozen=True)
class Selection:
    """Everyone under some filters. People of one group are compared, and those of -1 with nobody."""

    passing: Mask
    groups: Integers
    group_names: list[str]


@dataclass
class Fields:
    """People are rows, in the order in which `index` was given them."""

    wrote: Sparse  # people by papers
    about: Sparse  # papers by subjects
    subjects: list[str]
    worked: Sparse  # people by places
    places: list[str]
    main_venue: Integers  # a place in `venue_names`, or -1
    venue_names: list[str]
    institution_names: list[str]

    def select(self, filters: Filters) -> Selection:
        """Without a topic or a venue, a person's field is the venue in which they published most."""
        if not filters.field:
            return Selection(self._in_place(filters), self.main_venue, self.venue_names)
        members = self._in_field(filters)
        return Selection(members & self._in_place(filters), members.astype(int) - 1, [filters.field])

    def _in_field(self, filters: Filters) -> Mask:
        """Those with a paper that has all the words of a topic, and appeared in one of the venues."""
        papers = np.ones(self.about.shape[0], bool)
        if filters.topics:
            papers &= np.any([self._on(topic) for topic in filters.topics], axis=0)
        if filters.venues:
            papers &= self.about[:, [self._venue(name) for name in filters.venues]].sum(axis=1) > 0
        writers: Mask = self.wrote @ papers > 0
        return writers

    def _in_place(self, filters: Filters) -> Mask:
        people = np.ones(self.worked.shape[0], bool)
        for columns in (map(self._institution, filters.institutions), map(self._country, filters.countries)):
            if wanted := list(columns):
                people &= self.worked[:, wanted].sum(axis=1) > 0
        return people

    def _on(self, topic: str) -> Mask:
        from collegium.ml.terms import terms

        if not (wanted := set(terms(topic))):
            raise InputError(f"The topic {topic!r} has no word to search for.")
        known = [self._subjects[term] for term in wanted if term in self._subjects]
        papers: Mask = self.about[:, known].sum(axis=1) == len(wanted)
        return papers

    def _venue(self, name: str) -> int:
        if (column := self._subjects.get(f"venue:{slug(name)}")) is None:
            raise NotFoundError(
                f"Nobody with a forecast has published in {name!r}.{_hint(name, self.venue_names)}"
            )
        return column

    def _institution(self, name: str) -> int:
        if (column := self._places.get(f"institution:{institution_key(name)}")) is None:
            raise NotFoundError(
                f"Nobody with a forecast has worked at {name!r}.{_hint(name, self.institution_names)}"
            )
        return column

    def _country(self, name: str) -> int:
        if (column := self._places.get(_country_place(name))) is None:
            known = sorted(
                place.removeprefix("country:") for place in self.places if place.startswith("country:")
            )
            hint = (
                f"The graph knows {some(known, 30)}" if known else "Give `country` in an `institutions` table"
            )
            raise NotFoundError(f"Nobody with a forecast has worked in the country {name!r}. {hint}.")
        return column

    @cached_property
    def _subjects(self) -> dict[str, int]:
        return places_of(self.subjects)

    @cached_property
    def _places(self) -> dict[str, int]:
        return places_of(self.places)


def index(people: Sequence[tuple[str, int]], papers: Sequence[Row], institutions: Sequence[Row]) -> Parts:
    """The parts of `Fields`, for people who are given by their id and the year of their forecast."""
    from collegium.ml.terms import terms, text_of

    stands_for = {each["id"]: _institution_places(each) for each in institutions}
    as_of, written = dict(people), defaultdict(list)
    worked: dict[str, set[str]] = defaultdict(set)
    early: dict[str, Row] = {}
    for paper in sorted(papers, key=lambda paper: -paper["year"]):
        for author, affiliations, countries in paper["bylines"]:
            if author in as_of and paper["year"] <= as_of[author]:
                written[author].append(early.setdefault(paper["id"], paper))
                worked[author].update(map(_country_place, countries or ()))
                worked[author].update(*(stands_for.get(key, ()) for key in affiliations or ()))
    wrote, order = _incidence([paper["id"] for paper in written[key]] for key, _ in people)
    about, subjects = _incidence(
        {*terms(text_of(early[key])), f"venue:{slug(early[key]['venue_name'] or '')}"} for key in order
    )
    worked_at, places = _incidence(worked[key] for key, _ in people)
    venues = {
        name: at
        for at, name in enumerate(sorted({each["venue_name"] or "" for each in early.values()} - {""}))
    }
    used = set(places)
    return {
        "wrote": wrote,
        "about": about,
        "subjects": subjects,
        "worked": worked_at,
        "places": places,
        "main_venue": np.array([_main_venue(written[key], venues) for key, _ in people]),
        "venue_names": list(venues),
        "institution_names": sorted(
            each["name"] for each in institutions if f"institution:{each['key']}" in used
        ),
    }


def _institution_places(institution: Row) -> set[str]:
    keys = {f"institution:{key}" for key in (institution["key"], *institution["within"]) if key}
    return keys | {_country_place(institution["country"])} if institution["country"] else keys


def _country_place(name: str) -> str:
    return f"country:{country_code(name) or slug(name)}"


def _main_venue(papers: Sequence[Row], venues: Mapping[str, int]) -> int:
    """The most used, and of those the first, since the papers run from the latest back."""
    used = Counter(paper["venue_name"] for paper in papers if paper["venue_name"])
    return venues[used.most_common(1)[0][0]] if used else -1


def _incidence(rows: Iterable[Collection[str]]) -> tuple[Sparse, list[str]]:
    columns: dict[str, int] = {}
    marked = [[columns.setdefault(name, len(columns)) for name in sorted(row)] for row in rows]
    marks = np.array([at for row in marked for at in row], int)
    starts = np.cumsum([0, *map(len, marked)])
    return sparse.csr_array(
        (np.ones(len(marks), np.int32), marks, starts), (len(marked), len(columns))
    ), list(columns)


def _hint(name: str, known: Iterable[str]) -> str:
    wanted = (institution_key(name) or name).split()  # without small words, and shortened as exports do
    alike = [each for each in known if all(word in fold(each) for word in wanted)]
    return f" Did you mean: {some(sorted(alike, key=len))}?" if alike else ""
