"""Group patent documents into families. A family is one node, however many documents describe it.

A family is dated by its earliest priority. Each source tells a family in its own way:

- Lens gives the simple family's members.
- Espacenet gives a family number, or else the application or the same priorities.
- Google Patents gives none, so the same priority date and title count, and for a title of under six words the
  same applicants too. Two translations of a title stay apart unless a Lens export joins them.
- A Chinese table needs 申请号 or 公开(公告)号, and 名称. The application counts, or a divisional's parent,
  the same priorities, or the same day, title and applicants.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from more_itertools import map_reduce

from collegium.etl.resolve.properties import properties
from collegium.graph.client import GraphRow
from collegium.tables.records import Patent
from collegium.tables.values.short_dates import possible_days
from collegium.text import fingerprint, has_han, slug, words

DISTINCTIVE_WORDS = 6  # in a title that two applicants will not file on one day
_NUMBER = re.compile(r"([A-Z]{2})([A-Z]{0,2}\d{5,})(?:([A-Z])\d?)?")
_CHINESE_APPLICATION = re.compile(r"(?:CN|ZL)? ?((?:19|20)\d\d([1-9])\d{7})(?:\.?[\dX])?", re.I)
_CHINESE_TYPES = {"1": "A", "2": "U", "3": "S"}
_US_APPLICATION = re.compile(r"(?<=^US20\d\d)0(?=\d{6}$)")


def number_key(number: str) -> str | None:
    """One key for "US 2020/0102577 A1" and Google's "US-2020102577-A1", whatever the kind code."""
    match = _NUMBER.fullmatch(_plain(number))
    return match and f"number:{_US_APPLICATION.sub('', match[1] + match[2])}"


def _plain(number: str) -> str:
    if match := _CHINESE_APPLICATION.fullmatch(number.strip()):
        return f"CN{match[1]}{_CHINESE_TYPES.get(match[2], '')}"
    # Japan publishes an international application again, with JP before its number.
    return "".join(words(number)).upper().replace("JPWO", "WO")


def family_keys(patent: Patent) -> list[str]:
    """Documents that share a key are of one family."""
    applications = (
        "".join(words(number)).removeprefix("cn").removeprefix("zl") for number in patent.applications
    )
    keys = [
        number_key(patent.number) or f"number:{slug(patent.number)}",
        *(f"application:{number}" for number in applications if re.search(r"\d{5}", number)),
        *patent.family,
    ]
    # Without a stated family, the day and the title tell. That joins an invention and its twin utility model.
    stated = any(not key.startswith("priority:") for key in patent.family)
    if not stated and len(dated := patent.priority_date or "") > len("2024"):
        distinctive = len(words(patent.title)) >= DISTINCTIVE_WORDS and not has_han(patent.title)
        owners = [] if distinctive else sorted(map(slug, patent.applicants))
        # A spreadsheet saves 2012-06-07 as 6/7/2012 or as 7/6/2012, and another file can have it as it was.
        for day in (dated, *possible_days(dated)):
            keys.append(f"filed:{fingerprint(day, slug(patent.title), *owners)}")
    return keys


def families(keys: Sequence[Iterable[str]]) -> list[list[int]]:
    """Group the indexes of the documents that shared keys connect."""
    from scipy.cluster.hierarchy import DisjointSet

    sets, first = DisjointSet(range(len(keys))), dict[str, int]()
    for place, own in enumerate(keys):
        for key in own:
            sets.merge(place, first.setdefault(key, place))
    return list(map_reduce(range(len(keys)), sets.__getitem__).values())


def _without_doubtful(keys: list[list[str]], numbers: list[list[str]]) -> list[list[str]]:
    """A day and a title prove nothing where one office has published several such documents of one type."""
    sure = [[key for key in own if not key.startswith("filed:")] for own in keys]
    types: dict[str, Counter[tuple[str, ...]]] = defaultdict(Counter)
    for family in families(sure):
        found = (_NUMBER.fullmatch(_plain(number)) for place in family for number in numbers[place])
        published = {match.group(1, 3) for match in found if match}
        for key in {key for place in family for key in keys[place] if key not in sure[place]}:
            types[key].update(published)
    return [[key for key in own if max(types[key].values(), default=1) == 1] for own in keys]


def family_rows(new: list[tuple[Patent, str | None]], stored: list[GraphRow]) -> list[GraphRow]:
    """A row for each family that has a new document. Each document comes with the id of its lab."""
    keys = [family_keys(patent) for patent, _ in new]
    # An outputs table can have given a patent its number as an id.
    keys += [[*row["family_keys"], *filter(None, [number_key(row["id"])])] for row in stored]
    numbers = [*([patent.number] for patent, _ in new), *(row["numbers"] for row in stored)]
    return [
        _family(
            [new[at] for at in family if at < len(new)],
            [stored[at - len(new)] for at in family if at >= len(new)],
        )
        for family in families(_without_doubtful(keys, numbers))
        if family[0] < len(new)
    ]


def _family(new: list[tuple[Patent, str | None]], stored: list[GraphRow]) -> GraphRow:
    documents = [patent for patent, _ in new]
    documents.sort(key=lambda patent: (-len(patent.abstract or ""), patent.key))
    stored = sorted(stored, key=lambda row: (row["from_export"], row["id"]))
    # Two ids that a user supplied are never merged.
    stored = [row for place, row in enumerate(stored) if not place or row["from_export"]]

    values = properties(documents[0], "number", "lab", "family", "applications")
    if stored and stored[0]["has_abstract"] and not documents[0].abstract:
        values = {}  # a bare record does not replace a full one
    years = [*(patent.invented for patent in documents), *(row["year"] for row in stored)]
    keys = {key for patent in documents for key in family_keys(patent)}
    values |= {
        "year": min(filter(None, years), default=None),
        "family_keys": sorted(keys.union(*(row["family_keys"] for row in stored))),
        "numbers": sorted({patent.key for patent in documents}.union(*(row["numbers"] for row in stored))),
        "inventors": _ordered(stored, documents, "inventors"),
        "applicants": _ordered(stored, documents, "applicants"),
    }
    return {
        "id": stored[0]["id"] if stored else documents[0].key,
        "absorbed": [row["id"] for row in stored[1:]],
        "labs": [lab for _, lab in new if lab],
        "properties": values,
    }


def _ordered(stored: list[GraphRow], documents: list[Patent], column: str) -> list[str]:
    """List each name in a column once, as it was first spelled."""
    names: dict[frozenset[str], str] = {}
    for listed in (*(row[column] for row in stored), *(getattr(patent, column) for patent in documents)):
        for name in listed:
            names.setdefault(frozenset(words(name)), name)
    return list(names.values())
