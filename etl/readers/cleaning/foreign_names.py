"""The order of names in CNKI's records of foreign journals, which have no comma in them.

"Reed Ann B.;Tull Cy" has the surnames first, and "Ann B. Reed;;Cy Tull" has them last. A lone name such as
"Tull Cy" can be either, and stays as it is.
"""

import re
from itertools import takewhile

from more_itertools import ilen

from collegium.etl.resolve.authors.names import PARTICLES
from collegium.tables.typed_names import is_organisation
from collegium.text import has_han

_INITIALS = r"(?:[A-Z]\b\.?[ -]?){1,4}"
_BEFORE_SURNAME = re.compile(rf"(?:\S+ )?{_INITIALS}(?<=[. ])\w+[a-z]")
_AFTER_NAME = re.compile(rf" {_INITIALS}$")
_SHORT = re.compile(rf"\S+ {_INITIALS}")


def with_commas(names: list[str], as_written: str) -> list[str]:
    """Put a comma after each surname, if the byline has the surnames first."""
    if not _surnames_first(names, as_written):
        return names
    # Among names such as "Reed A.", all that stands before the initials is the surname: "Vega Ortiz C.".
    short = 2 * sum(bool(_SHORT.fullmatch(name)) for name in names) >= len(names)
    return [name if short and _AFTER_NAME.search(name) else _with_comma(name) for name in names]


def _surnames_first(names: list[str], as_written: str) -> bool:
    if any("," in name or _BEFORE_SURNAME.match(name) for name in names):
        return False
    single_semicolons = all(map(str.strip, as_written.split(";")))
    return single_semicolons and (len(names) > 1 or any(map(_AFTER_NAME.search, names)))


def _with_comma(name: str) -> str:
    parts = name.split()
    if has_han(name) or is_organisation(name) or len(parts) < 2:
        return name
    length = 1 + ilen(takewhile(lambda part: part.lower() in PARTICLES, parts[:-2]))
    return f"{' '.join(parts[:length])}, {' '.join(parts[length:])}"
