"""Institutions: the key that their spellings share, and what each is part of."""

import re
from collections.abc import Iterable
from functools import lru_cache

from collegium.etl.entities import named
from collegium.graph.connection import Graph
from collegium.records import Institution
from collegium.text import fold, slug, words

_NO_INSTITUTION = {"", "none", "a n", "na", "unknown", "unaffiliated", "无"}
_FILLERS = set("and at d de degli del der des di do du et for fur in la of studi the und".split())
_COMPANY_FORMS = set("ag co corp corporation gmbh inc llc ltd".split())
# Web of Science shortens these.
_STEMS = re.compile(
    "(univ)er[sz].*|(inst)itu.*|(acad)em.*|(technol)og.*|(sci)en.*|(coll)ege|(calif)ornia|(lab)orator.*"
    "|(res)earch|(med)ic.*|(sch)ool|(hosp)ital|(polytech)ni.*|(tech)ni.*|(engn)|(agr)icultur.*|(soc)ial"
)
_CONTRACTIONS = {"national": "natl", "center": "ctr", "centre": "ctr", "engineering": "engn", "saint": "st"}
_WHOLE = re.compile(r"\buniv|\bacad|\binst\w* (?:of )?technol|\bpolytech|大学|科学院")
_UNIT = re.compile(r"\b(?:dep[at]|school|faculty|division|group)")
_SEPARATOR = re.compile(r"\s*(?:[,，/()（）]| - )\s*")
_WHOLE_BEFORE_UNIT = re.compile(
    r".+?(?:大学|大學|科学院|科學院)(?=..)"
    r"|.+ university(?= (?!of ).*\b(?:school|faculty|department|dept|lab))"
    r"|\w+(?= (?:research(?: asia)?|labs|ai)$)",
    re.I,
)


@lru_cache(maxsize=100_000)
def institution_key(name: str) -> str | None:
    """The same for "University of Oxford", "Oxford University" and "Univ Oxford". It merges no nodes."""
    kept = (word for word in words(name) if word not in _FILLERS | _COMPANY_FORMS or word == fold(name))
    key = " ".join(sorted(map(_shortened, kept)))
    return None if key in _NO_INSTITUTION else key


def parents_in(name: str) -> list[str]:
    """The wholes that a name itself gives, as "Dept of Physics, Peking University, Beijing" does."""
    parts = [part for part in _SEPARATOR.split(name) if words(part)]
    wholes = [part for part in parts if _WHOLE.search(fold(part))]
    within = [start[0] for part in parts if (start := _WHOLE_BEFORE_UNIT.match(part))]
    # Many places have a "Department of Physics", and one has the "Broad Institute".
    guess = [part for part in parts if not _UNIT.match(fold(part)) and not fold(part).endswith("系")][:1]
    return [each for each in dict.fromkeys([*wholes, *within] or guess) if slug(each) != slug(name)]


def write_institutions(graph: Graph, names: Iterable[str | None]) -> None:
    given = set(filter(None, names))
    ties = [(name, parent) for name in given for parent in parents_in(name)]
    _write(graph, given, ties, inferred=True)


def write_hierarchy(graph: Graph, institutions: list[Institution]) -> None:
    write_institutions(graph, (name for each in institutions for name in (each.name, each.parent)))
    _write(
        graph,
        {each.name for each in institutions},
        [(each.name, each.parent) for each in institutions if each.parent],
        inferred=False,
    )
    countries = [{"key": institution_key(each.name), "country": each.country} for each in institutions]
    graph.write_batches("load/countries", [row for row in countries if row["country"]])


def _write(graph: Graph, names: set[str], ties: list[tuple[str, str]], *, inferred: bool) -> None:
    rows = named([*names, *(parent for _, parent in ties)])
    keys = {row["id"]: institution_key(row["name"]) for row in rows}
    graph.write_batches("load/institutions", [row | {"key": keys[row["id"]]} for row in rows])
    parents = [{"id": slug(name), "parent": slug(parent)} for name, parent in ties]
    graph.write_batches("load/parent_institutions", parents, inferred=inferred)
    graph.write_batches("load/spread_parents", list(set(filter(None, keys.values()))))


def _shortened(word: str) -> str:
    stem = _STEMS.fullmatch(word)
    return stem[stem.lastindex or 0] if stem else _CONTRACTIONS.get(word, word)
