"""Check the values that are given for a query's parameters."""

import re
from collections.abc import Mapping
from numbers import Integral
from typing import Any

from collegium import limits
from collegium.errors import InputError, require_range
from collegium.notices import some
from collegium.reports.queries import Query
from collegium.service.queries.finders import FINDERS
from collegium.service.reviewers.committee.conferences import Members
from collegium.service.workspace import Workspace

_RANGES = {"count": (1, limits.TOP), "year": (1000, 9999)}
_MEMBERS = {"submission": Members.paper, "reviewer": Members.reviewer}
KINDS = ("text", *_RANGES, *FINDERS, *_MEMBERS)
# It also finds a $ in a string or a comment, which at worst lets a needless parameter pass.
_USED = re.compile(r"\$(?:`([^`]+)`|(\w+))")


def bind(workspace: Workspace, query: Query, given: Mapping[str, object]) -> dict[str, Any]:
    """With defaults filled in and names turned into ids. What the query does not declare passes as it is."""
    used = [quoted or plain for quoted, plain in _USED.findall(query.text)]
    if unknown := [repr(name)[:60] for name in given if name not in used]:
        takes = ", ".join(dict.fromkeys(used)) or "none"
        raise InputError(f"{query.name} has no parameter {some(unknown)}. It takes: {takes}.")
    if missing := [each for each in query.parameters if each.required and given.get(each.name) is None]:
        raise InputError(
            f"{query.name} needs {' and '.join(f'{each.name} ({each.kind})' for each in missing)}."
        )
    values: dict[str, Any] = dict(given)
    for each in query.parameters:
        value = given.get(each.name)
        values[each.name] = each.default if value is None else checked(each.name, each.kind, value)
    conference = None
    for each in query.parameters:
        if (text := values[each.name]) is None:
            continue
        if each.kind in FINDERS:
            values[each.name] = FINDERS[each.kind](workspace, text)
            conference = values[each.name] if each.kind == "conference" else conference
        elif each.kind in _MEMBERS:
            if conference is None:
                raise InputError(f"The {each.kind} {text!r} needs a parameter for its conference before it.")
            values[each.name] = _MEMBERS[each.kind](Members(workspace.graph, conference), text)
    return values


def checked(name: str, kind: str, value: object) -> str | int:
    """The kind settles the type, so that an id such as 123 is text, and "5" from a command line a number."""
    is_plain = isinstance(value, str | Integral) and not isinstance(value, bool)
    text = str(value).strip()
    if kind in _RANGES:
        low, high = _RANGES[kind]
        if not (is_plain and re.fullmatch(r"\d{1,9}", text) and low <= int(text) <= high):
            raise InputError(f"{name} must be a whole number from {low} to {high}, not {value!r:.60}.")
        return int(text)
    if not is_plain:
        raise InputError(f"{name} must be text, not {value!r:.60}.")
    require_range(f"The length of {name}", len(text), 1, limits.NAME_CHARACTERS)
    return text
