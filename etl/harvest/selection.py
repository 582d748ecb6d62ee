"""Turn what a user names, such as an institution, into OpenAlex's filters."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from more_itertools import chunked

from collegium.errors import InputError, NotFoundError
from collegium.etl.harvest.client import Json, OpenAlex, RefusedError
from collegium.etl.readers.databases.openalex import key
from collegium.notices import Notice, sentence
from collegium.tables.cells import ROR, as_orcid
from collegium.text import slug

IDS_AT_ONCE = 50
CANDIDATES_SHOWN = 8


@dataclass(frozen=True)
class WorkSelection:
    label: str
    filters: list[str]  # a work is selected if it fits any of them


@dataclass(frozen=True)
class _Entity:
    what: str
    path: str
    filter: str
    ids: dict[str, str]  # how the API takes each kind of id, and how people write it

    def find(self, api: OpenAlex, text: str) -> Json:
        text = text.strip()
        for form, pattern in self.ids.items():
            if match := re.fullmatch(pattern, text, re.I):
                return self._by_id(api, form.format(*(part.upper() for part in match.groups())), text)
        if not text:
            raise InputError(Notice("harvest.no_name", what=self.what))
        found = api.get(self.path, search=text, per_page=25)["results"]
        fitting: list[Json] = [hit for hit in found if slug(text) in map(slug, names_of(hit))] or found
        if not fitting:
            raise NotFoundError(Notice("harvest.unknown_name", what=self.what, name=text))
        if len(fitting) > 1:
            listed = [*map(_described, fitting[:CANDIDATES_SHOWN])]
            raise InputError(Notice("harvest.several", name=text, what=self.what, candidates=listed))
        return fitting[0]

    def _by_id(self, api: OpenAlex, given: str, text: str) -> Json:
        try:
            return api.get(f"{self.path}/{given.lower() if given.startswith('ror:') else given}")
        except RefusedError as error:
            if error.status == 404:
                raise NotFoundError(Notice("harvest.unknown_id", what=self.what, given=text)) from None
            raise


_OPENALEX = r"(?:https?://(?:api\.)?openalex\.org/(?:[a-z]+/)?|openalex:)?({}\d+)"
_ISSN = r"(?:issn:? ?)?(\d{4})-?(\d{3}[\dX])"
# By lineage, which takes in an institution's institutes and hospitals.
INSTITUTION = _Entity(
    "institution",
    "institutions",
    "authorships.institutions.lineage",
    {"{}": _OPENALEX.format("I"), "ror:{}": ROR},
)
_ENTITIES = (
    INSTITUTION,
    _Entity("topic", "topics", "topics.id", {"{}": _OPENALEX.format("T")}),
    _Entity(
        "journal", "sources", "primary_location.source.id", {"{}": _OPENALEX.format("S"), "issn:{}-{}": _ISSN}
    ),
)


def select(
    api: OpenAlex,
    named: dict[str, str | None],
    orcids: Sequence[str],
    first_year: int | None,
    last_year: int | None,
) -> WorkSelection:
    """`named` has an institution, a topic and a journal, or None for each. All that is given must hold."""
    people = sorted(set(map(_orcid, orcids)))
    if not people and all(text is None for text in named.values()):
        raise InputError(Notice("harvest.nothing_named"))
    years = year_conditions(first_year, last_year)
    labels, conditions = [f"{len(people):,} ORCID{'s' * (len(people) > 1)}"] if people else [], []
    for entity in _ENTITIES:
        if (text := named[entity.what]) is not None:
            found = entity.find(api, text)
            labels.append(f"{found.get('display_name')} ({key(found['id'])})")
            conditions.append(f"{entity.filter}:{key(found['id'])}")
    filters = _by_any("authorships.author.orcid", people, conditions + years)
    return WorkSelection(", ".join(labels), filters or [",".join(conditions + years)])


def of_authors(ids: Iterable[str], years: list[str]) -> WorkSelection:
    """The works of any of these profiles, given as "openalex:A123"."""
    people = sorted(given.removeprefix("openalex:") for given in ids)
    label = Notice("harvest.profiles", count=len(people))
    return WorkSelection(label, _by_any("authorships.author.id", people, years))


def year_conditions(first: int | None, last: int | None) -> list[str]:
    if first and last and first > last:
        raise InputError(Notice("harvest.years", first=first, last=last))
    bounds = first and f"publication_year:>{first - 1}", last and f"publication_year:<{last + 1}"
    return [bound for bound in bounds if isinstance(bound, str)]


def _by_any(field: str, values: list[str], conditions: list[str]) -> list[str]:
    return [",".join([f"{field}:{'|'.join(group)}", *conditions]) for group in chunked(values, IDS_AT_ONCE)]


def _orcid(text: str) -> str:
    if not (orcid := as_orcid(text.strip())):
        raise InputError(sentence(Notice("cells.not_orcid", text=text[:60])))
    return f"https://orcid.org/{orcid}"


def names_of(entity: Json) -> list[str]:
    others = ("display_name_acronyms", "display_name_alternatives", "alternate_titles")
    return [entity.get("display_name") or "", *(name for field in others for name in entity.get(field) or ())]


def _described(entity: Json) -> Notice:
    works = Notice("harvest.works", count=entity.get("works_count") or 0)
    notes = [*filter(None, (entity.get("country_code"), works))]
    return Notice("harvest.candidate", id=key(entity.get("id")), name=entity.get("display_name"), notes=notes)
