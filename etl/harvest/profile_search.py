"""Find reviewers among OpenAlex's author profiles. Only their ORCIDs, names and institutions are sent.

A reviewer is found by the id of an author whom they are, by ORCID, or by one profile with a fitting name that
was ever at their institution. A common name must fit in full, and a very common one must have been there in
the last five years. Among several profiles of a rare name, one with nine tenths of the works counts, and the
others give only conflicts. Anyone else is in doubt, and gets the conflicts of every profile that fits. The
works of the five likeliest are fetched, and those of the others up to 2,000. If yet more profiles fit,
the reviewer is `on_hold`: no run gives them a paper, and a run that has them must be repaired. Give their
ORCID or institution and harvest again, or settle who they are. A reviewer whose works are yet to be fetched
is on hold too, until a harvest has finished them.

A reviewer without an ORCID costs one to four searches of the day's allowance. The results are kept, and a
reviewer is sought again once their name, ORCID or affiliation changes, or with `--full`.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import cache, partial
from itertools import accumulate

from more_itertools import chunked

from collegium.errors import NotFoundError
from collegium.etl.harvest.client import Json, OpenAlex
from collegium.etl.harvest.fetching import PER_PAGE
from collegium.etl.harvest.selection import IDS_AT_ONCE, INSTITUTION, names_of
from collegium.etl.readers.cleaning.database_values import orcid_in
from collegium.etl.readers.databases.openalex import key
from collegium.etl.resolve.authors.names import name_words
from collegium.etl.resolve.authors.spellings import spelling
from collegium.etl.resolve.committees.candidates import NameFit, name_fit
from collegium.etl.resolve.committees.profiles import OpenAlexProfile, profile_id
from collegium.etl.resolve.institutions.keys import name_key
from collegium.graph.client import GraphRow
from collegium.text import has_han, tidy, words

HITS = 50
LIKELIEST = 5
FURTHER_WORKS = 2_000  # of one reviewer's other candidates together
MAIN_SHARE = 0.9  # of the works under a rare name at one place, from which the other profiles are strays
RECENT_YEARS = 5
_FIELDS = "id,display_name,display_name_alternatives,orcid,works_count,affiliations,topics"


class ProfileFinder:
    def __init__(self, api: OpenAlex, year: int, orcids: Iterable[str]) -> None:
        """`year` is the conference's. The `orcids` are asked for at once, many in a request."""
        self._api, self._year = api, year
        self._institutions = cache(self._find_institutions)
        self._by_orcid: dict[str | None, list[Json]] = defaultdict(list)
        for some in chunked(sorted(set(orcids)), IDS_AT_ONCE):
            either = "|".join(f"https://orcid.org/{orcid}" for orcid in some)
            for hit in _usable(
                api.get("authors", filter=f"orcid:{either}", per_page=PER_PAGE, select=_FIELDS)
            ):
                self._by_orcid[orcid_in(hit.get("orcid"))].append(hit)

    def find(self, reviewer: GraphRow) -> tuple[list[OpenAlexProfile], bool]:
        """The reviewer's own profiles or, in doubt, the candidates. Also whether any are left out."""
        if reviewer["orcid"] and (hits := self._by_orcid[reviewer["orcid"]]):
            return [_profile(hit, standing="theirs") for hit in hits], False
        places = {found for place in reviewer["places"] for found in self._institutions(*place)}
        hits, complete = self._named_like(reviewer, places) if places else ([], False)
        if not hits:
            anywhere, complete = self._named_like(reviewer, set())
            places = _stated_among(reviewer["affiliation"], anywhere)
            if not (hits := [hit for hit in anywhere if _last_year_at(hit, places) is not None]):
                return _candidates(anywhere, complete)
        if complete and self._is_main(reviewer["name"], hits, places):
            strays = (_profile(hit, standing="stray") for hit in hits[1:])
            return [_profile(hits[0], standing="theirs"), *strays], False
        return _candidates(hits, complete)

    def _named_like(self, reviewer: GraphRow, places: set[str]) -> tuple[list[Json], bool]:
        """The fitting profiles that were ever at these places, best first, and whether those are all."""
        name, orcid = reviewer["name"], reviewer["orcid"]
        where = {"filter": f"affiliations.institution.lineage:{'|'.join(sorted(places))}"} if places else {}
        ask = partial(self._api.get, "authors", per_page=HITS, select=_FIELDS, **where)
        texts, pages = search_texts(name), []
        if texts and places and not spelling(name).commonness and not has_han(name):
            # At one place a rare surname is enough, and also finds a profile under initials or a nickname.
            pages = [ask(search=" ".join(name_words(name)[0]))]
        if not pages or _is_cut(pages[0]):
            pages = [ask(search=text) for text in texts]
        hits = {hit["id"]: hit for page in pages for hit in _usable(page)}.values()
        fitting = [
            hit for hit in hits if _fit(name, hit) and len({orcid, orcid_in(hit.get("orcid"))} - {None}) < 2
        ]
        complete = not any(map(_is_cut, pages))
        return sorted(fitting, key=lambda hit: (-_fit(name, hit), -hit["works_count"])), complete

    def _is_main(self, name: str, hits: Sequence[Json], places: set[str]) -> bool:
        """Whether the first profile is beyond doubt. The commoner the name, the more that takes."""
        first, commonness = hits[0], spelling(name).commonness
        if _fit(name, first) < (NameFit.IN_FULL if commonness else NameFit.PARTLY):
            return False
        if len(hits) == 1:
            return commonness < 2 or (_last_year_at(first, places) or 0) >= self._year - RECENT_YEARS
        orcids = {orcid_in(hit.get("orcid")) for hit in hits[1:]} - {None, orcid_in(first.get("orcid"))}
        share = first["works_count"] / sum(hit["works_count"] for hit in hits)
        return not commonness and not orcids and share >= MAIN_SHARE

    def _find_institutions(self, ror: str | None, name: str) -> list[str]:
        if ror:
            with suppress(NotFoundError):
                return [key(INSTITUTION.find(self._api, ror)["id"])]
        if "@" in name or not (wanted := name_key(name)):
            return []
        hits = self._api.get("institutions", search=" ".join(words(name)), per_page=HITS)["results"]
        return [key(hit["id"]) for hit in hits if wanted in map(name_key, names_of(hit))]


def search_texts(name: str) -> list[str]:
    """Plain words, which hold no operator of a search. An address that stands for a name is not sent."""
    family, given = name_words(name)
    if "@" in name or not (given or has_han(name)):
        return []
    spelled = spelling(name)
    if spelled.characters:
        return [spelled.characters, f"{''.join(spelled.given)} {spelled.surname}"]
    # A search without a middle name also finds those who print one.
    first = given if spelled.chinese else [word for word in given if len(word) > 1][:1] or given[:1]
    return [" ".join([*first, *family])]


def _candidates(hits: list[Json], complete: bool) -> tuple[list[OpenAlexProfile], bool]:
    totals = accumulate(hit["works_count"] for hit in hits[LIKELIEST:])
    kept = hits[: LIKELIEST + sum(total <= FURTHER_WORKS for total in totals)]
    return [*map(_profile, kept)], not (complete and len(kept) == len(hits))


def _is_cut(page: Json) -> bool:
    return bool((page["meta"].get("count") or 0) > HITS)


def _usable(page: Json) -> list[Json]:
    hits = (hit for hit in page["results"] if isinstance(hit, dict) and profile_id(str(hit.get("id"))))
    return [hit for hit in hits if hit.get("display_name") and hit.get("works_count")]


def _fit(name: str, hit: Json) -> NameFit:
    """A profile's other names can be those of people who were taken for them, so they fit only faintly."""
    others = frozenset(map(spelling, filter(None, hit.get("display_name_alternatives") or ())))
    characters = {other for other in others if other.characters}
    main = name_fit(name, frozenset({spelling(hit["display_name"]), *characters}))
    return main or (NameFit.FAINT if name_fit(name, others) == NameFit.IN_FULL else NameFit.NONE)


def _stays(hit: Json) -> list[tuple[int, Json]]:
    """A profile's institutions, each with its last year, the latest first."""
    stays = hit.get("affiliations") or ()
    dated = [(max(stay.get("years") or [0]), stay.get("institution") or {}) for stay in stays]
    return sorted(dated, key=lambda stay: -stay[0])


def _stated_among(affiliations: Iterable[str], hits: Iterable[Json]) -> set[str]:
    """The profiles' institutions that are a part of a stated address, in which no known name was found."""
    stated = {name_key(part) for text in affiliations for part in re.split("[,;()，]", text)} - {""}
    places = (place for hit in hits for _, place in _stays(hit))
    return {key(place.get("id")) for place in places if name_key(place.get("display_name") or "") in stated}


def _last_year_at(hit: Json, places: set[str]) -> int | None:
    lineages = ((year, [place.get("id"), *(place.get("lineage") or ())]) for year, place in _stays(hit))
    return max((year for year, ids in lineages if not places.isdisjoint(map(key, ids))), default=None)


def _profile(hit: Json, **more: str) -> OpenAlexProfile:
    def names(entities: Iterable[Json]) -> list[str]:
        return [tidy(entity["display_name"]) for entity in entities if entity.get("display_name")][:3]

    told = {"id": profile_id(hit["id"]), "name": tidy(hit["display_name"]), "works": hit["works_count"]}
    told |= {
        "institutions": names(place for _, place in _stays(hit)),
        "topics": names(hit.get("topics") or ()),
    }
    return OpenAlexProfile.model_validate(told | {"orcid": orcid_in(hit.get("orcid"))} | more)
