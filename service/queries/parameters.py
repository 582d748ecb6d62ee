"""Read the parameters that a query declares in its opening comment, and check the values given for them.

// A line that says what it finds.
// $author (author): whose, by id
// $top (count = 10): how many to give
// Build step: authors
"""

import re
from collections.abc import Mapping
from functools import reduce
from itertools import takewhile
from numbers import Integral
from typing import Any

from collegium import limits
from collegium.errors import InputError, require_range
from collegium.notices import Notice, some
from collegium.reports.queries import CypherQuery, QueryParameter
from collegium.service.queries.finders import FINDERS
from collegium.service.reviewers.committee.conferences import Members
from collegium.service.workspace import Workspace

_RANGES = {"count": (1, limits.TOP), "year": (1000, 9999)}
_MEMBERS = {"submission": Members.paper, "reviewer": Members.reviewer}
KINDS = ("text", *_RANGES, *FINDERS, *_MEMBERS)
# It also finds a $ in a string or a comment, which at worst lets a needless parameter pass.
_USED = re.compile(r"\$(?:`([^`]+)`|(\w+))")
# A line with any other word in its brackets is prose.
_PARAMETER = re.compile(rf"\$(\w+)\s*\(\s*({'|'.join(KINDS)})\s*(?:=(.*?))?\)\s*(?::(.*))?", re.I)
_STEP = "Build step:"


def parse(text: str, name: str = "The query") -> CypherQuery:
    lines = [*filter(None, map(str.strip, text.splitlines()))]
    header = [line.lstrip("/").strip() for line in takewhile(lambda line: line.startswith("//"), lines)]
    if len(header) == len(lines):
        raise InputError(Notice("library.no_cypher"))
    declared = [_parameter(*found.groups()) for line in header if (found := _PARAMETER.fullmatch(line))]
    step = next((line.removeprefix(_STEP).strip() for line in header if line.startswith(_STEP)), None)
    return CypherQuery(name, header[0] if header else "", declared, step, text)


def _parameter(name: str, kind: str, default: str | None, description: str | None) -> QueryParameter:
    kind, description = kind.lower(), (description or "").strip()
    if default is None:
        return QueryParameter(name, kind, description)
    default = default.strip()
    value = None if default.lower() == "null" else _checked(name, kind, default.strip("'\""))
    return QueryParameter(name, kind, description, required=False, default=value)


def bind(workspace: Workspace, query: CypherQuery, given: Mapping[str, object]) -> dict[str, Any]:
    """Fill in defaults and turn names into ids. A value that the query does not declare passes as it is."""
    _require_parameters(query, given)
    values: dict[str, Any] = dict(given)
    for parameter in query.parameters:
        value = given.get(name := parameter.name)
        values[name] = parameter.default if value is None else _checked(name, parameter.kind, value)
    conference = None
    for parameter in query.parameters:
        name, kind = parameter.name, parameter.kind
        if (text := values[name]) is None:
            continue
        if kind in FINDERS:
            values[name] = FINDERS[kind](workspace, text)
            conference = values[name] if kind == "conference" else conference
        elif kind in _MEMBERS:
            if conference is None:
                raise InputError(Notice("library.needs_conference", kind=kind, text=text))
            values[name] = _MEMBERS[kind](Members(workspace.graph, conference), text)
    return values


def _require_parameters(query: CypherQuery, given: Mapping[str, object]) -> None:
    used = [*dict.fromkeys(quoted or plain for quoted, plain in _USED.findall(query.text))]
    if unknown := [repr(name)[:60] for name in given if name not in used]:
        takes = used or Notice("library.none")
        raise InputError(Notice("library.no_parameter", query=query.name, names=some(unknown), takes=takes))
    required = (parameter for parameter in query.parameters if parameter.required)
    if missing := [f"{lack.name} ({lack.kind})" for lack in required if given.get(lack.name) is None]:
        names = reduce(lambda first, second: Notice("library.and", first=first, second=second), missing)
        raise InputError(Notice("library.needs", query=query.name, names=names))


def _checked(name: str, kind: str, value: object) -> str | int:
    """The kind settles the type, so that an id such as 123 is text, and "5" from a command line a number."""
    is_plain = isinstance(value, str | Integral) and not isinstance(value, bool)
    text = str(value).strip()
    if kind in _RANGES:
        low, high = _RANGES[kind]
        if not (is_plain and re.fullmatch(r"\d{1,9}", text) and low <= int(text) <= high):
            raise InputError(Notice("library.not_a_number", name=name, low=low, high=high, given=repr(value)))
        return int(text)
    if not is_plain:
        raise InputError(Notice("library.not_text", name=name, given=repr(value)))
    require_range(Notice("library.length_of", name=name), len(text), 1, limits.NAME_CHARACTERS)
    return text
