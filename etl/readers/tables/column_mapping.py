"""Map a table's headers to its record's columns: as the user chose, by their own names, or by usual ones.

Each column has its usual headers in English and Chinese, such as "Document Title" or 文章标题 for `title`. A
warning names each column that is not read. `--column FIELD=HEADER` outranks the usual headers in every table
of the load that has this header, and the load is refused if none has it. Beside the columns, a field can be:

- `none`, which leaves the column out;
- `affiliation` or `email`, which are those of the authors;
- `first`, `middle` or `last`, which make up a reviewer's name.

Several headers can give `authors` or `keywords` together. For other columns, the first filled cell counts. A
table is refused if it lacks authors, years or venues while an unread column seems to hold them, and the
message gives the `--column` that settles it.
"""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from typing import Any, NamedTuple

from collegium.errors import InputError
from collegium.etl.readers.source import Row, squeeze
from collegium.etl.readers.tables import bylines, column_values
from collegium.etl.readers.tables.bylines import Values
from collegium.etl.readers.tables.column_values import Sample
from collegium.etl.readers.tables.columns import cell_text, column_name
from collegium.etl.readers.tables.headers import BylinePart, byline_part, fits, usual_headers
from collegium.notices import Notice
from collegium.tables.bylines import split_people
from collegium.tables.cells import split_list
from collegium.tables.declarations import TABLES
from collegium.tables.records import Record
from collegium.tables.values.placeholders import is_placeholder

NONE = "none"  # what a user chooses for a header that is not to be read
SAMPLE_CHARACTERS = 300

_JOINED = ("areas", "affiliation", "keywords", "issn")  # which several headers fill together
_FIRST_FILLED = ("year", "venue")  # as when some rows have a journal, and others a conference
_PEOPLE = ("authors", "inventors", "members")
_LISTS = (*_PEOPLE, "applicants", "keywords", "references")
_WITH_BYLINE = ("papers", "outputs", "submissions")
_OF_AUTHORS = ("affiliation", "email")
_PUBLICATION = re.compile("publication(?:title|name)s?")
# The columns of Springer, IEEE Xplore and Zotero that give their exports away.
_BESIDE_PUBLICATION = re.compile("itemdoi|itemtype|bookseriestitle|documentidentifier|ieeeterms|abstractnote")
# The columns that are never left unread, each with what it holds.
VITAL = {
    "papers": {"authors": "authors", "year": "year", "venue": "venue"},
    "outputs": {"authors": "authors", "year": "year"},
    "patents": {"inventors": "authors", "year": "year"},
    "submissions": {"authors": "authors"},
}


class Choice(NamedTuple):
    """The user's word that a header stands for a column."""

    column: str
    header: str

    def found_in(self, headers: Sequence[str]) -> list[str]:
        """Case and punctuation count only where they tell two headers apart."""
        alike = [header for header in headers if squeeze(header) == squeeze(self.header) != ""]
        return [self.header] if self.header in headers else alike[:1]


def choosable(kind: str) -> list[str]:
    """A table's columns, and the parts, such as a reviewer's `last` name, that go into them."""
    parts = [*usual_headers(kind), *(_OF_AUTHORS if kind in _WITH_BYLINE else ())]
    return list(dict.fromkeys([*TABLES[kind].record.model_fields, *parts])) if kind else []


def chosen(headers: Sequence[str], choices: Sequence[Choice]) -> dict[str, str]:
    return {header: choice.column for choice in choices for header in choice.found_in(headers)}


def samples(headers: Sequence[str], top: Sequence[Row]) -> dict[str, Sample]:
    """The filled cells under each header."""

    def text(cell: object) -> str:
        return "; ".join(map(cell_text, cell[:20])) if isinstance(cell, list) else cell_text(cell)

    found: dict[str, list[str]] = {header: [] for header in headers}
    for row in top:
        for header, cell in row.values.items():
            if header in found and not is_placeholder(shown := text(cell)):
                found[header].append(shown[:SAMPLE_CHARACTERS])
    return dict(found)


class Columns:
    """A table's headers, as the columns of one kind of table. `cells` has each header's first values."""

    def __init__(
        self, cells: Mapping[str, Sample], record: type[Record], kind: str, choices: Sequence[Choice] = ()
    ) -> None:
        self.cells, self.record, self.kind = cells, record, kind
        self.chosen = chosen(
            [*cells], [choice for choice in choices if choice.column in (NONE, *choosable(kind))]
        )
        apart = (NONE, *(_OF_AUTHORS if kind in _WITH_BYLINE else ()))
        self.own = {header: column for header, column in self.chosen.items() if column not in apart}
        self.own |= self._by_own_names()
        self.usual: dict[str, str] = {}
        self._find_usual()
        self.read = self.own | self.usual  # the column of each header, the preferred header first
        self.byline = self._byline()
        self.given = set(self.read.values())
        if "last" in self.given:
            self.given.add("name")
        if any(part in ("name", "last") for _, part in self.byline.values()):
            self.given.add("authors")
        self.missing = [name for name in record.required_columns() if name not in self.given]
        known = {*self.read, *self.byline, *self.chosen}
        free = [header for header in cells if header not in known]
        self.unread = [header for header in free if column_name(header) not in record.FOR_PEOPLE]

    def headers(self, column: str) -> list[str]:
        named = [header for header, name in self.read.items() if name == column]
        return named or [header for header in self.byline if self.column_of(header) == column]

    def header_of(self, column: str) -> str:
        """What messages call a column."""
        return " / ".join(self.headers(column)[:3]) or column

    def sample(self, column: str) -> list[str]:
        return [cell for header in self.headers(column) for cell in self.cells[header]]

    def column_of(self, header: str) -> str | None:
        """The column of the record that a header fills, alone or with others."""
        if header in self.byline:
            return part if (part := self.byline[header].part) in _OF_AUTHORS else "authors"
        return self.read.get(header)

    @cached_property
    def overlooked(self) -> list[Choice]:
        """The headers that are not read, though they plainly hold the authors, year or venue it lacks."""
        found: dict[str, Choice] = {}
        for column, held in VITAL.get(self.kind, {}).items():
            if self.sample(column) or column in self.chosen.values() or (column == "year" and self._cites):
                continue
            for header in self.unread:
                if header not in found and column_values.plainly_holds(held, header, self.cells[header]):
                    found[header] = Choice(column, header)
        return list(found.values()) + [Choice("venue", header) for header in self._unclear_source]

    def renamed(self, row: Values) -> Values:
        """The row under the table's own names, with nothing left out."""
        values: Values = {}
        for header, column in self.read.items():
            if header not in row:
                continue
            cell = self._cell(header, row[header])
            if column == "id" and header in self.usual:  # which a spreadsheet can have saved as 12.0
                cell = re.sub(r"^(\d+)\.0+$", r"\1", cell_text(cell))
            if column in _JOINED and (header in self.usual or column in values):
                earlier = bylines.items(values.get(column))
                cells = [*earlier, *(_areas(cell) if column == "areas" else bylines.items(cell))]
                values[column] = "; ".join(map(cell_text, cells)) if column == "issn" else cells
            elif header not in self._further_bylines and is_placeholder(values.get(column), column):
                values[column] = cell
            else:
                values[self._aside[header]] = cell
        for header, cell in row.items():
            if header not in self.cells:  # a key that only later rows of JSON have
                values.setdefault(column_name(header), cell)
            elif header in self.byline:
                values[self._aside[header]] = self._cell(header, cell)
            elif header not in self.read:
                values[self._aside[header]] = cell
        return values

    def joined(self, values: Values) -> Values:
        """Put together a name or a byline that is spread over several columns, and take a citation apart."""
        if self._cites and (citation := column_values.cited(cell_text(values.get("venue")))):
            year = values.get("year")
            values = values | {"venue": citation[0], "year": citation[1] if is_placeholder(year) else year}
        if "last" in self.given:
            return values | {"name": bylines.joined_name(values)}
        if self._parts.keys() <= {"authors"}:
            return values
        try:
            authors = bylines.gathered(values, self._parts, submitted=self.kind == "submissions")
        except ValueError as error:
            raise InputError(Notice("general.at", place="authors", cause=error)) from None
        return values | {"authors": authors}

    def in_own_words(self, cause: Any) -> Any:
        """A notice about a row's cells, with the user's headers for the record's columns."""
        if not isinstance(cause, Notice):
            return cause
        parameters = {name: self.in_own_words(value) for name, value in cause.parameters.items()}
        for name in parameters.keys() & {"place", "column"}:
            column, _, within = str(parameters[name]).partition(" ")
            if column in self.given:
                parameters[name] = f"{self.header_of(column)} {within}".strip()
        return Notice(cause.code, **parameters)

    def _by_own_names(self) -> dict[str, str]:
        columns = self.record.model_fields.keys() - self.chosen.values()
        names = {header: column_name(header) for header in self.cells if header not in self.chosen}
        own = sorted(names, key=lambda header: squeeze(header) != squeeze(names[header]))
        return {header: names[header] for header in own if names[header] in columns}

    def _find_usual(self) -> None:
        def is_like(pattern: re.Pattern[str], header: str) -> bool:
            return fits(pattern, header) or fits(pattern, column_name(header))

        for column, patterns in usual_headers(self.kind).items():
            is_shared = column in ("keywords", "issn", *_FIRST_FILLED)
            if column in self.chosen.values() or (column in self.own.values() and not is_shared):
                continue
            taken = {*self.chosen, *self.own, *self.usual}
            free = [header for header in self.cells if header not in taken]
            fitting = [header for pattern in patterns for header in free if is_like(pattern, header)]
            fitting = [header for header in fitting if self._suits(column, header)]
            fitting.sort(key=lambda header: not self.cells[header])
            self.usual |= dict.fromkeys(fitting if is_shared or column in _JOINED else fitting[:1], column)
        if self.kind == "patents" and "number" not in (self.own | self.usual).values():
            free = [header for header in self.cells if header not in (self.chosen | self.own | self.usual)]
            numbered = [header for header in free if column_values.are_patent_numbers(self.cells[header])]
            self.usual |= dict.fromkeys(numbered[:1], "number")
        # "Source" is the database in the product's own table, and the venue in most others.
        for header in self._sources():
            if header != "source" or column_values.are_venues(self.cells[header]):
                self.usual[header] = "venue"
                del self.own[header]

    def _suits(self, column: str, header: str) -> bool:
        is_database = (
            column == "venue" and "来源" in header and column_values.are_databases(self.cells[header])
        )
        is_venue = column == "title" and header in self.venue_titles
        return column_values.suits(column, self.cells[header]) and not (is_database or is_venue)

    @cached_property
    def venue_titles(self) -> list[str]:
        """A publication title is the work's in some tables, but the journal's in a database's export."""
        alike = [header for header in self.cells if fits(_PUBLICATION, header)]
        if not alike or any(fits(_BESIDE_PUBLICATION, header) for header in self.cells):
            return alike
        others = [header for header in self.cells if header not in alike and self.cells[header]]
        if any(fits(usual, header) for usual in usual_headers("papers")["venue"] for header in others):
            return []
        return [header for header in alike if not column_values.are_titles(self.cells[header])]

    def _sources(self) -> list[str]:
        """The headers "Source" that name no database, in a table of papers that has no other venues."""
        venues = [header for header, column in (self.own | self.usual).items() if column == "venue"]
        if self.kind != "papers" or "venue" in venues or any(self.cells[header] for header in venues):
            return []
        found = [header for header in self.own if squeeze(header) == "source" and header not in self.chosen]
        filled = [
            header
            for header in found
            if self.cells[header] and column_values.suits("venue", self.cells[header])
        ]
        return [header for header in filled if not column_values.are_databases(self.cells[header])]

    @property
    def _unclear_source(self) -> list[str]:
        """The product's own column `source` can name any database, but then its few names recur."""
        varied = (header for header in self._sources() if not column_values.recur(self.cells[header]))
        return [] if "venue" in self.chosen.values() else list(varied)

    def _byline(self) -> dict[str, BylinePart]:
        """The headers, besides that of `authors`, which give some of the authors or say more of them."""
        if self.kind not in _WITH_BYLINE:
            return {}
        free = [header for header in self.cells if header not in self.read and header not in self.chosen]
        parts = {header: byline_part(column_name(header)) for header in free}
        found = {header: BylinePart("", part) for header, part in self.chosen.items() if part in _OF_AUTHORS}
        found |= {header: part for header, part in parts.items() if part}
        if self.kind == "submissions":
            return found
        # Only a submission has someone who sent it in, under a bare "Name". "Last author" can be a yes or no.
        found = {
            header: part
            for header, part in found.items()
            if column_name(header) != "name"
            and "contact" not in part.whose
            and column_values.suits("authors", self.cells[header])
        }
        has_names = "authors" in self.read.values() or any(
            person_column.part == "name" for person_column in found.values()
        )
        return (
            found
            if has_names or any(person_column.part == "last" for person_column in found.values())
            else {}
        )

    @cached_property
    def _cites(self) -> bool:
        return column_values.are_citations(self.sample("venue"))

    @cached_property
    def _further_bylines(self) -> list[str]:
        """Where the user chose several headers for the authors, each adds its people."""
        return [header for header, column in self.chosen.items() if column == "authors"][1:]

    @cached_property
    def _parts(self) -> dict[str, BylinePart]:
        """The byline's parts, under the names that `renamed` gives them."""
        whole = {"authors": BylinePart("0" if self._further_bylines else "", "name")}
        further = {header: BylinePart(header, "name") for header in self._further_bylines}
        parts = {self._aside[header]: part for header, part in (further | self.byline).items()}
        return (whole if "authors" in self.read.values() else {}) | parts

    @cached_property
    def _aside(self) -> dict[str, str]:
        """For each header, a name under which no record takes the cell for one of its columns."""
        own = {*self.record.model_fields, *map(column_name, self.chosen)}
        return {
            header: f"{header} as given" if column_name(header) in own else header for header in self.cells
        }

    def _cell(self, header: str, cell: object) -> object:
        """A list as other programs write it. A column with semicolons is written in the product's own way."""
        if header not in self._other_lists or not isinstance(cell, str):
            return cell
        if (column := self.column_of(header)) not in _PEOPLE:
            return bylines.listed(cell)
        people = bylines.listed(cell.rstrip(", "), by_commas=self._other_lists[header])
        if column == "inventors" and re.search("[,，、&]| and ", cell):  # which a record takes as plain names
            with suppress(ValueError):
                return split_people(people)
        return people

    @cached_property
    def _other_lists(self) -> dict[str, bool]:
        """The headers of lists without semicolons, and whether commas part their people."""
        lists = [*self.byline, *(header for header, column in self.read.items() if column in _LISTS)]
        return {
            header: bylines.parts_people_by_commas(self.cells[header])
            for header in lists
            if not any(";" in cell and "|" not in cell for cell in self.cells[header])
        }


def _areas(cell: object) -> list[Any]:
    """Split a cell of areas at commas, unless it has semicolons or line breaks."""
    if len(items := bylines.items(cell)) == 1 and isinstance(cell, str):
        return split_list(re.split("[,，、]", items[0]))
    return items
