"""Whom a line of declared collaborators names.

HotCRP asks for "Name (Affiliation)" or "All (Institution)", and allows a note after either.
"""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache

from collegium.etl.resolve.authors.names import name_keys
from collegium.etl.resolve.committees.surnames import shorter_keys
from collegium.etl.resolve.institutions.addresses import Kind, Place, kind_of
from collegium.etl.resolve.institutions.directory import own_id, ror_id
from collegium.etl.resolve.institutions.keys import institution_key
from collegium.etl.resolve.institutions.matching import InstitutionMatcher
from collegium.text import has_han

_NO_NAME = re.compile(r"^\s*(?:[-–—*•]+|\(?\d+[.)])\s*|(?:^|\s)#.*|<[^<>]*>|[^\s(),]+@[^\s(),]+|[\"“”]")
_RELATION = re.compile(
    r"^[\w .-]*(?:advis[oe]+r?|supervisor|student|collaborator|co-?author|employer|导师|学生)s?\s*:", re.I
)
_ENTRY = re.compile(r"(?P<name>[^()]*)\((?P<place>(?:[^()]|\([^()]*\))*)\)?")
_NOTE = re.compile(r"\s[-–—]+\s|\s?(?:--|—)|:\s|\s?\[")
_NOTE_FOLLOWS = re.compile(r"\s*[-–—:#%\[{]")
_EVERYONE = re.compile(r"(?:all|any|everyone|institution|none|所有人?|全部)?\W*", re.I)
_EVERYONE_AT = re.compile(r"(?:all|everyone|institution)(?:\s*[-–—:,]|\s(?:at|of|from)\b)\s*(.+)", re.I)
_SEVERAL = re.compile(r"[,;、]|\s(?:and|&)\s")


def collaborator_keys(entry: str) -> list[str | None]:
    """The keys of people's names and of institutions. A person's own institution is not declared.

    It only shows which bearer of the name is meant, by a further key of the form NAME@INSTITUTION.
    """
    line = _RELATION.sub("", _NO_NAME.sub("", unicodedata.normalize("NFKC", entry))).strip()
    if "(" not in line:
        return list(_bare(line))
    keys: list[str | None] = []
    for number, found in enumerate(_ENTRY.finditer(line)):
        name = found["name"].strip(" ,;").removeprefix("and ")
        if number and _NOTE_FOLLOWS.match(found["name"]):
            break
        if number and not name:  # a note in brackets
            continue
        if _EVERYONE.fullmatch(name):
            keys += institution_keys(found["place"])
        elif _NOTE.search(name) or kind_of(name) >= Kind.ORGANISATION:  # as in "North University (NU)"
            keys += _bare(name)
        else:
            people, places = list(_people(name)), list(filter(None, institution_keys(found["place"])))
            keys += [*people, *(f"{person}@{place}" for person in people for place in places)]
    # The last of several people can lack an affiliation, and a note has no capitals.
    rest = line.rpartition(")")[2] if ")" in line else ""
    if rest.startswith((",", ";", " and ")) and (rest := rest.removeprefix(" and ")).istitle():
        keys += _people(rest)
    return keys


def _bare(text: str) -> Iterator[str | None]:
    """A name without an affiliation can be a person's or an institution's."""
    if everyone := _EVERYONE_AT.fullmatch(text):
        yield from institution_keys(_NOTE.split(everyone[1])[0])
    elif name := _NOTE.split(text)[0].strip(" .,;:"):
        yield from _people(name)
        yield from map(institution_key, (text, name, name.partition(",")[0]))
        yield from _exact_keys(name)


def _people(text: str) -> Iterator[str]:
    """A comma can follow a surname, or stand between two people."""
    yield from _name_keys(text)
    for piece in _SEVERAL.split(text):
        if len(piece.split()) > 1 or has_han(piece):
            yield from _name_keys(piece.strip())


def _name_keys(name: str) -> list[str]:
    """A key with only one of two surnames follows "<"."""
    return [*name_keys(name), *(f"<{key}" for key in shorter_keys(name))]


def institution_keys(text: str) -> list[str | None]:
    """The keys of a text as it stands, and of the university in "Dept of Physics, North University"."""
    wholes = [place.name for place in _places(text)]
    loose = [institution_key(name) for name in (text, *wholes)] if wholes else []
    return [*loose, *_exact_keys(text)]


def _exact_keys(text: str) -> list[str]:
    """The ids of the institutions in a text, each after "=". Only a match by one of these is certain."""
    return [f"={ror_id(place.ror) if place.ror else own_id(place.key)}" for place in _places(text)]


@lru_cache(maxsize=100_000)
def _places(text: str) -> list[Place]:
    matcher = InstitutionMatcher()
    return [place for whole in (False, True) for place in matcher.places(text, whole=whole)]
