"""Filter people by topic, venue, institution and country, and group them into fields of research."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from scipy import sparse

from collegium.answers.stars import StarFilters
from collegium.countries import country_code
from collegium.errors import InputError, NotFoundError
from collegium.ml.arrays import Integers, Mask, Sparse
from collegium.ml.incidence import incidence, joined
from collegium.notices import Notice, some
from collegium.text import fold, places_of, slug

Facts = Mapping[str, Any]
NameKey = Callable[[str], str | None]  # gives the key by which the graph knows an institution


@dataclass(frozen=True)
class FieldSelection:
    """Who passes some filters, and each person's field as a group. The group -1 is no field."""

    passing: Mask
    groups: Integers
    group_names: list[str]


@dataclass
class FieldIndex:
    """People are rows, in the order in which `index` was given them."""

    wrote: Sparse  # people by papers
    about: Sparse  # papers by subjects
    subjects: list[str]
    worked: Sparse  # people by places
    places: list[str]
    main_venue: Integers  # a place in `venue_names`, or -1
    venue_names: list[str]
    institution_names: list[str]

    def select(self, filters: StarFilters, key_of: NameKey) -> FieldSelection:
        """Without a topic or a venue, a person's field is the venue in which they published most."""
        if not filters.field:
            return FieldSelection(self._in_place(filters, key_of), self.main_venue, self.venue_names)
        members = self._in_field(filters, key_of)
        passing = members & self._in_place(filters, key_of)
        return FieldSelection(passing, members.astype(int) - 1, [filters.field])

    def joined(self, other: "FieldIndex", rows: Sequence[int]) -> "FieldIndex":
        """These people of the two, counted through both. What only the others had is dropped."""
        wrote = sparse.block_diag([self.wrote, other.wrote], "csr")[rows]
        papers = np.flatnonzero(wrote.sum(axis=0))
        about = joined((self.about, self.subjects), (other.about, other.subjects), papers)
        worked = joined((self.worked, self.places), (other.worked, other.places), rows)
        venues = places_of(sorted({*self.venue_names, *other.venue_names}))
        # The last place keeps -1 as it is.
        main = [np.array([*map(venues.get, part.venue_names), -1])[part.main_venue] for part in (self, other)]
        named = sorted({*self.institution_names, *other.institution_names})
        return FieldIndex(wrote[:, papers], *about, *worked, np.concatenate(main)[rows], list(venues), named)

    def _in_field(self, filters: StarFilters, key_of: NameKey) -> Mask:
        """Mark those with a paper that has all the words of a topic, and appeared in one of the venues."""
        papers = np.ones(self.about.shape[0], bool)
        if filters.topics:
            papers &= np.any([self._on(topic) for topic in filters.topics], axis=0)
        if filters.venues:
            papers &= self.about[:, [self._venue(name, key_of) for name in filters.venues]].sum(axis=1) > 0
        return np.asarray(self.wrote @ papers > 0)

    def _in_place(self, filters: StarFilters, key_of: NameKey) -> Mask:
        people = np.ones(self.worked.shape[0], bool)
        institutions = (self._institution(name, key_of) for name in filters.institutions)
        for columns in (institutions, map(self._country, filters.countries)):
            if wanted := list(columns):
                people &= self.worked[:, wanted].sum(axis=1) > 0
        return people

    def _on(self, topic: str) -> Mask:
        from collegium.ml.terms import terms

        if not (wanted := set(terms(topic))):
            raise InputError(Notice("stars.empty_topic", topic=topic))
        known = [self._subjects[term] for term in wanted if term in self._subjects]
        return np.asarray(self.about[:, known].sum(axis=1) == len(wanted))

    def _venue(self, name: str, key_of: NameKey) -> int:
        if (column := self._subjects.get(f"venue:{slug(name)}")) is None:
            missing = Notice("stars.no_venue", name=name)
            raise NotFoundError(_with_hint(missing, key_of(name) or name, self.venue_names))
        return column

    def _institution(self, name: str, key_of: NameKey) -> int:
        if (column := self._places.get(f"institution:{key_of(name)}")) is None:
            missing = Notice("stars.no_institution", name=name)
            raise NotFoundError(_with_hint(missing, key_of(name) or name, self.institution_names))
        return column

    def _country(self, name: str) -> int:
        if (column := self._places.get(_country_place(name))) is not None:
            return column
        if known := [place.removeprefix("country:") for place in self.places if place.startswith("country:")]:
            raise NotFoundError(Notice("stars.no_country", name=name, known=some(sorted(known), 30)))
        raise NotFoundError(Notice("stars.no_countries", name=name))

    @cached_property
    def _subjects(self) -> dict[str, int]:
        return places_of(self.subjects)

    @cached_property
    def _places(self) -> dict[str, int]:
        return places_of(self.places)


def index(
    people: Sequence[tuple[str, int]], papers: Sequence[Facts], institutions: Sequence[Facts]
) -> FieldIndex:
    """Index people, who are given by their id and the year of their forecast."""
    from collegium.ml.terms import terms, text_of

    stands_for = {row["id"]: _institution_places(row) for row in institutions}
    as_of, written = dict(people), defaultdict(list)
    worked: dict[str, set[str]] = defaultdict(set)
    early: dict[str, Facts] = {}
    for paper in sorted(papers, key=lambda paper: -paper["year"]):
        for author, affiliations, countries in paper["bylines"]:
            if author in as_of and paper["year"] <= as_of[author]:
                written[author].append(early.setdefault(paper["id"], paper))
                worked[author].update(map(_country_place, countries or ()))
                worked[author].update(*(stands_for.get(key, ()) for key in affiliations or ()))
    wrote, order = incidence([paper["id"] for paper in written[key]] for key, _ in people)
    about, subjects = incidence(
        {*terms(text_of(early[key])), f"venue:{slug(early[key]['venue_name'] or '')}"} for key in order
    )
    worked_at, places = incidence(worked[key] for key, _ in people)
    venues = places_of(sorted({paper["venue_name"] for paper in early.values() if paper["venue_name"]}))
    used = set(places)
    named = sorted(row["name"] for row in institutions if f"institution:{row['key']}" in used)
    main_venue = np.array([_main_venue(written[key], venues) for key, _ in people], int)
    return FieldIndex(wrote, about, subjects, worked_at, places, main_venue, list(venues), named)


def _institution_places(institution: Facts) -> set[str]:
    keys = {f"institution:{key}" for key in (institution["key"], *institution["within"]) if key}
    return keys | {_country_place(institution["country"])} if institution["country"] else keys


def _country_place(name: str) -> str:
    return f"country:{country_code(name) or slug(name)}"


def _main_venue(papers: Sequence[Facts], venues: Mapping[str, int]) -> int:
    """Pick the most used venue. The papers come latest first, so the latest wins a tie."""
    used = Counter(paper["venue_name"] for paper in papers if paper["venue_name"])
    return venues[used.most_common(1)[0][0]] if used else -1


def _with_hint(missing: str, key: str, known: Iterable[str]) -> str:
    """Suggest the names that hold every word of the key, which has no small words and abbreviates others."""
    alike = sorted((name for name in known if all(word in fold(name) for word in key.split())), key=len)
    return Notice("stars.did_you_mean", missing=missing, names=some(alike)) if alike else missing
