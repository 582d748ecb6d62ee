"""Read people, numbers, lists and statuses, as conference systems write them."""

import re
from typing import Any

from collegium.errors import InputError
from collegium.etl.resolve.authors.names import parse_name
from collegium.notices import Notice
from collegium.tables.fields import Person
from collegium.text import fold, tidy

_NUMBER = re.compile(r"\d{1,12}(\.\d*)?(e\+?0?\d)?")
_IN_THOUSANDS = re.compile(r"[1-9]\d{0,2}([,\s'’]\d{3})+")
_GONE = re.compile(r"withdrawn|deleted|desk.?reject|撤稿|撤回", re.I)


def _name_of(row: dict[str, Any]) -> Any:
    """An account with no name is known by its address."""
    joined = " ".join(str(row[part]) for part in ("first", "middle", "last") if row.get(part))
    return joined or row.get("name") or row.get("email")


def person(row: dict[str, Any]) -> dict[str, Any]:
    alike = {column: row.get(column) for column in ("email", "orcid")}
    return {"name": _name_of(row), **alike, "affiliations": row.get("affiliation")}


def member(row: dict[str, Any]) -> dict[str, Any]:
    """Give the fields that every system has for a committee member."""
    alike = {column: row.get(column) for column in ("orcid", "affiliation", "country")}
    return {"name": _name_of(row), "email": str(row["email"]).lower(), "max_load": row.get("quota"), **alike}


def with_author(byline: list[Person], author: Person) -> list[Person]:
    """Put the author in the one position of the byline that fits them, or else at its end."""
    if author.id and any(listed.id == author.id for listed in byline):
        return byline
    name = parse_name(author.name)
    by_email = [listed for listed in byline if author.email and listed.email == author.email]
    by_name = [listed for listed in byline if not listed.id and parse_name(listed.name).fits(name)]
    if len(fitting := by_email or by_name) != 1:
        return [*byline, author]
    credited = fitting[0].model_copy(update={"id": author.id})
    return [credited if listed is fitting[0] else listed for listed in byline]


def number(row: dict[str, Any], column: str) -> str:
    """Read a paper's or a member's number as 1200, even if a spreadsheet has made it 1200.0 or 1,200."""
    if not (text := ungrouped(tidy(fold(str(row[column]))))):
        raise InputError(Notice("cells.missing", column=column))
    if not (_NUMBER.fullmatch(text) and float(text).is_integer()):
        raise InputError(Notice("conference_systems.not_whole", column=column, text=text[:60]))
    return str(int(float(text)))


def is_number(cell: object) -> bool:
    return bool(_NUMBER.fullmatch(ungrouped(tidy(fold(str(cell))))))


def ungrouped(text: str) -> str:
    """A whole number without the marks between its thousands. Any other text stays as it is."""
    return re.sub(r"\D", "", text) if _IN_THOUSANDS.fullmatch(text) else text


def items(cell: str, separators: str = ";\n") -> list[str]:
    return [item for piece in re.split(f"[{separators}]", cell) if (item := piece.strip())]


def is_yes(cell: object) -> bool:
    return str(cell).lower() in {"yes", "y", "true", "1", "x", "✔", "✓", "是"}


def why_gone(status: object) -> str | None:
    """Give the status as one word if it means that the submission is not reviewed."""
    found = _GONE.search(str(status))
    return re.sub("desk.?reject", "desk-rejected", found[0].lower()) if found else None
