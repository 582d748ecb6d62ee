"""The rows of patent databases. Their fields are the columns of the `patents` table, and `priorities`."""

import re
from collections.abc import Iterable

from collegium.etl.readers.cleaning.works import first_year
from collegium.etl.readers.database_tables.layout import Fields, Layout
from collegium.etl.readers.database_tables.papers import listed
from collegium.etl.readers.source import Row
from collegium.etl.resolve.authors.names import PARTICLES
from collegium.etl.resolve.patents import number_key
from collegium.text import HAN, has_han, tidy, words

_AS_WRITTEN = "number title abstract year priority_date applicants applications legal_status url lab".split()
_AFTER_A_COMMA = (
    r"(?:ltd|limited|inc|incorporated|llc|l\.?l\.?c|l\.?p|co|corp|s\.?a|n\.?v|plc|jr|sr|the|лтд|инк)"
)
_BETWEEN_CHINESE = re.compile(f"[、,，|]|(?<=[{HAN}]{{2}}) +(?=[{HAN}]{{2}})")
_BETWEEN_NAMES = re.compile(rf", (?!{_AFTER_A_COMMA}\.?(?:,|$))", re.I)
_AFTER_ESPACENET_NAME = re.compile(r"[;\n]|(?:â€‚)?\[[A-Z]{2}\]")  # a spreadsheet can garble the space
_NUMBER = re.compile(r"\b([A-Z]{2}[A-Z]{0,3}\d[\dA-Z]*)(?:\s?\(([A-Z]\d?)\))?")
_DAY = re.compile(r"\b(?:1[89]|20)\d\d[01]\d[0-3]\d\b")


def lens(_: Layout, line: int, fields: Fields) -> Row:
    family = [f"lens:{key}" for key in listed(fields["family"])]
    return _row(line, fields, family=family, inventors=map(_surname_first, listed(fields["inventors"])))


def google(_: Layout, line: int, fields: Fields) -> Row:
    def names(text: str) -> list[str]:
        return _each_once(name for part in listed(text) for name in _BETWEEN_NAMES.split(part))

    return _row(line, fields, inventors=names(fields["inventors"]), applicants=names(fields["applicants"]))


def espacenet(_: Layout, line: int, fields: Fields) -> Row:
    """A row can list several documents of one application, as in "EP1000000A1 EP1000000B1"."""
    inventors, applicants = (
        _each_once(tidy(name).strip(" ,") for name in _AFTER_ESPACENET_NAME.split(fields[column]))
        for column in ("inventors", "applicants")
    )
    first, *others = list(map("".join, _NUMBER.findall(fields["number"]))) or [fields["number"]]
    family = [*filter(None, map(number_key, others)), *_same_priorities(fields)]
    if (stated := fields["family"].lstrip("0")).isdigit():
        family.append(f"docdb:{stated}")
    filed = fields["priority_date"] if fields["priority_date"].strip("0") else ""
    return _row(
        line,
        fields,
        number=first,
        year=first_year(fields["year"]) or fields["year"],
        priority_date=min(_DAY.findall(fields["priorities"]), default=filed),
        family=family,
        inventors=(_surname_first(name).title() if name.isupper() else name for name in inventors),
        applicants=applicants,
    )


def chinese(_: Layout, line: int, fields: Fields) -> Row:
    named = _BETWEEN_CHINESE.sub(";", text) if has_han(text := fields["inventors"]) else text
    applicants = re.sub("[、|]", ";", fields["applicants"])
    family = _same_priorities(fields)
    return _row(
        line, fields, family=family, inventors=listed(named.replace("；", ";")), applicants=applicants
    )


def _row(line: int, fields: Fields, inventors: Iterable[str], **own: object) -> Row:
    return Row(line, {name: fields[name] for name in _AS_WRITTEN} | own | {"inventors": list(inventors)})


def _same_priorities(fields: Fields) -> list[str]:
    """Such as "2012.01.16 DE 202012000389.5". Those with the same priorities are one family."""
    priorities = sorted("".join(words(text)) for text in listed(fields["priorities"].replace("；", ";")))
    return [f"priority:{'+'.join(priorities)}"] if re.search(r"\d{5}", "".join(priorities)) else []


def _each_once(names: Iterable[str]) -> list[str]:
    """Some offices repeat each name, in either order."""
    return list({key: name for name in names if (key := frozenset(words(name)))}.values())


def _surname_first(name: str) -> str:
    """Lens and Espacenet write "DE LA ROSA MAURUS"."""
    parts = name.split()
    if "," in name or has_han(name) or len(parts) < 2:
        return name
    last = next((at for at, part in enumerate(parts[:-1]) if part.lower() not in PARTICLES), len(parts) - 2)
    spelled = f"{' '.join(parts[: last + 1])}, {' '.join(parts[last + 1 :])}"
    return spelled.title() if name.isupper() else spelled
