"""Read what the opening comment of a query declares:

// A line that says what it finds.
// $author (author): whose, by id
// $top (count = 10): how many to give
// Build step: authors
"""

import re
from itertools import takewhile

from collegium.errors import InputError
from collegium.notices import Notice
from collegium.reports.queries import CypherQuery, QueryParameter
from collegium.service.queries.parameters import KINDS, checked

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
    value = None if default.lower() == "null" else checked(name, kind, default.strip("'\""))
    return QueryParameter(name, kind, description, required=False, default=value)
