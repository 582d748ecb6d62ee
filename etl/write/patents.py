"""Write patents: one node for each family, however many documents and files tell of it."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from collegium.etl.write.entities import properties
from collegium.etl.write.labs import find_labs
from collegium.graph.client import Graph, Row
from collegium.runtime.progress import announce
from collegium.tables.records import Patent
from collegium.text import fingerprint, has_han, slug, words

TELLING_WORDS = 6  # in a title that two applicants will not file on one day
_NUMBER = re.compile(r"([A-Z]{2})([A-Z]{0,2}\d{5,})(?:([A-Z])\d?)?")
_CHINESE_APPLICATION = re.compile(r"(?:CN|ZL)? ?((?:19|20)\d\d([1-9])\d{7})(?:\.?[\dX])?", re.I)
_CHINESE_TYPES = {"1": "A", "2": "U", "3": "S"}
_US_APPLICATION = re.compile(r"(?<=^US20\d\d)0(?=\d{6}$)")


def number_key(number: str) -> str | None:
    """The same for "US 2020/0102577 A1" and Google's "US-2020102577-A1", and for a later kind code."""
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
        "".join(words(each)).removeprefix("cn").removeprefix("zl") for each in patent.applications
    )
    keys = [
        number_key(patent.number) or f"number:{slug(patent.number)}",
        *(f"application:{each}" for each in applications if re.search(r"\d{5}", each)),
        *patent.family,
    ]
    # Without a stated family, the day and the title tell. That joins an invention and its twin utility model.
    stated = any(not key.startswith("priority:") for key in patent.family)
    if not stated and len(patent.priority_date or "") > len("2024"):
        telling = len(words(patent.title)) >= TELLING_WORDS and not has_han(patent.title)
        owners = [] if telling else sorted(map(slug, patent.applicants))
        keys.append(f"filed:{fingerprint(patent.priority_date, slug(patent.title), *owners)}")
    return keys


def families(keys: Sequence[Iterable[str]]) -> list[list[int]]:
    """The places of the documents that shared keys connect."""
    from scipy.cluster.hierarchy import DisjointSet

    sets, first = DisjointSet(range(len(keys))), dict[str, int]()
    for place, each in enumerate(keys):
        for key in each:
            sets.merge(place, first.setdefault(key, place))
    members: dict[int, list[int]] = defaultdict(list)
    for place in range(len(keys)):
        members[sets[place]].append(place)
    return list(members.values())


def _without_doubtful(keys: list[list[str]], numbers: list[list[str]]) -> list[list[str]]:
    """A day and a title prove nothing where one office has published several such documents of one type."""
    sure = [[key for key in each if not key.startswith("filed:")] for each in keys]
    types: dict[str, Counter[tuple[str, ...]]] = defaultdict(Counter)
    for family in families(sure):
        found = (_NUMBER.fullmatch(_plain(number)) for place in family for number in numbers[place])
        published = {match.group(1, 3) for match in found if match}
        for key in {key for place in family for key in keys[place] if key not in sure[place]}:
            types[key].update(published)
    return [[key for key in each if max(types[key].values(), default=1) == 1] for each in keys]


def write_patents(graph: Graph, patents: list[Patent]) -> dict[int, str]:
    """Return why each refused document, by its place in the list, was refused."""
    labs, refused = find_labs(graph, [patent.lab for patent in patents])
    new = [(patent, labs.get(place)) for place, patent in enumerate(patents) if place not in refused]
    known = graph.read("write/patents/known")
    keys = [family_keys(patent) for patent, _ in new]
    # An outputs table can have given a patent its number as an id.
    keys += [[*row["family_keys"], *filter(None, [number_key(row["id"])])] for row in known]
    numbers = [*([patent.number] for patent, _ in new), *(row["numbers"] for row in known)]
    rows = [
        _family(
            [new[at] for at in family if at < len(new)],
            [known[at - len(new)] for at in family if at >= len(new)],
        )
        for family in families(_without_doubtful(keys, numbers))
        if family[0] < len(new)
    ]
    graph.write_batches("write/patents/write", rows, doing="Patents")
    if len(rows) < len(new):
        announce(
            ("{} patent documents are {} families").format(
                f"{len(new):,}",
                f"{len(rows):,}",
            )
        )
    return refused


def _family(new: list[tuple[Patent, str | None]], stored: list[Row]) -> Row:
    documents = sorted((patent for patent, _ in new), key=lambda each: (-len(each.abstract or ""), each.key))
    stored = sorted(stored, key=lambda row: (row["from_export"], row["id"]))
    # Two ids that a user supplied are never merged.
    stored = [row for place, row in enumerate(stored) if not place or row["from_export"]]

    told = properties(documents[0], "number", "lab", "family", "applications")
    if stored and stored[0]["has_abstract"] and not documents[0].abstract:
        told = {}  # a bare record does not replace a full one
    years = [*(each.invented for each in documents), *(row["year"] for row in stored)]
    keys = {key for each in documents for key in family_keys(each)}.union(
        *(row["family_keys"] for row in stored)
    )
    return {
        "id": stored[0]["id"] if stored else documents[0].key,
        "absorbed": [row["id"] for row in stored[1:]],
        "labs": [lab for _, lab in new if lab],
        "properties": told
        | {
            "year": min(filter(None, years), default=None),
            "family_keys": sorted(keys),
            "numbers": sorted({each.key for each in documents}.union(*(row["numbers"] for row in stored))),
            "inventors": _ordered(stored, documents, "inventors"),
            "applicants": _ordered(stored, documents, "applicants"),
        },
    }


def _ordered(stored: list[Row], documents: list[Patent], column: str) -> list[str]:
    """Each name once, as it was first spelled."""
    names: dict[frozenset[str], str] = {}
    for listed in (*(row[column] for row in stored), *(getattr(each, column) for each in documents)):
        for name in listed:
            names.setdefault(frozenset(words(name)), name)
    return list(names.values())
