"""Read a journal's own table: of its reviewers, of its invitations, of both, or of those not to invite."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from collegium.errors import InputError
from collegium.etl.intake.rows import peeked
from collegium.etl.readers.source import Row, Table
from collegium.etl.readers.tables.column_mapping import NONE, Choice, Columns, chosen, samples
from collegium.etl.readers.tables.columns import cell_text, column_name
from collegium.etl.readers.tables.headers import fits
from collegium.notices import Notice, some, warn
from collegium.reports.loads import ColumnPreview, TablePreview
from collegium.tables import cells
from collegium.tables.pools import WORDS
from collegium.tables.records import Reviewer
from collegium.tables.values.placeholders import is_placeholder
from collegium.text import words

HEADERS = {column: re.compile(pattern) for column, pattern in WORDS["headers"].items()}
_STEPS = ("declined", "completed", "cancelled", "accepted")  # each a day, or a yes or no
_OF_A_PERSON = ("id", "first", "middle", "last", "name", "email", "author_id", "orcid", "affiliation")
_FOR_PEOPLE = ("link", "candidates")  # of an exported list of members
FIELDS = [*_OF_A_PERSON, "areas", "seniority", "country", *HEADERS]


class OwnTable:
    def __init__(self, table: Table, file_name: str, place: str, choices: Sequence[Choice]) -> None:
        top, self._table = peeked(table)
        self._place, self._samples = place, samples(table.columns, top)
        self._own = _pool_columns(table.columns, chosen(table.columns, choices))
        personal = {header: sample for header, sample in self._samples.items() if header not in self._own}
        # Beside a manuscript, a bare "ID" numbers the invitation.
        bare = [header for header in personal if column_name(header) == "id" and self._has("manuscript")]
        unread = [Choice(NONE, header) for header in bare]
        self._person = Columns(personal, Reviewer, "reviewers", [*unread, *choices])
        if self._person.given.isdisjoint(("name", "id", "email")):
            raise InputError(Notice("pools.no_people", columns=some(table.columns, 12)))
        names = " ".join(words(f"{table.name} {file_name}"))
        self._bars = not self._has("do_not_invite") and bool(re.search(WORDS["barred_names"], names))

    def rows(self) -> Iterator[Row]:
        if unread := [header for header in self._person.unread if header not in _FOR_PEOPLE]:
            warn(Notice("intake.unread_columns", place=self._place, columns=some(unread, 12)))
        for row in self._table.rows:
            yield row if row.error else Row(row.line, self._values(row.values))

    def preview(self) -> TablePreview:
        columns = [
            ColumnPreview(header, self._own.get(header) or self._person.column_of(header), [*sample[:3]])
            for header, sample in self._samples.items()
        ]
        return TablePreview(self._place, None, FIELDS, columns)

    def _values(self, row: dict[str, Any]) -> dict[str, Any]:
        personal = {header: cell for header, cell in row.items() if header not in self._own}
        person = self._person.joined(self._person.renamed(personal))
        said = {
            name: row[header] for header, name in self._own.items() if not is_placeholder(row.get(header))
        }
        values = {name: cell for name, cell in person.items() if name in Reviewer.model_fields} | said
        if "status" not in said and ("manuscript" in said or "invited" in said):
            blank = "invited" if self._has("status", "completed") else "unrecorded"
            values["status"] = next((step for step in _STEPS if _is_marked(said.get(step))), blank)
        if "do_not_invite" in said:  # people write an x, or the reason
            mark = values["do_not_invite"] = _is_marked(cell := said["do_not_invite"])
            if mark and len(text := cell_text(cell)) > 1 and text.lower() not in cells.WORDS["yes"]:
                values.setdefault("note", text)
        return values | ({"do_not_invite": True, "listed": False} if self._bars else {})

    def _has(self, *columns: str) -> bool:
        return not set(columns).isdisjoint(self._own.values())


def _pool_columns(headers: Sequence[str], said: dict[str, str]) -> dict[str, str]:
    """The column of each header that is not about the person."""
    found = {column: header for header, column in said.items() if column in HEADERS}
    for column, pattern in HEADERS.items():
        for header in (header for header in headers if header not in said and fits(pattern, header)):
            found.setdefault(column, header)
    if "manuscript" not in found:
        # In a list of people, "Declined" is a count, "Status" is theirs, and "Date" is anything.
        vague = {"round", "due", "status", *_STEPS}
        vague |= {"invited"} if words(found.get("invited", "")) in (["date"], ["日期"]) else set()
        found = {name: header for name, header in found.items() if name not in vague or header in said}
    return {header: column for column, header in found.items()}


def _is_marked(cell: object) -> bool:
    return cell is not None and cell_text(cell).lower() not in cells.WORDS["no"]
