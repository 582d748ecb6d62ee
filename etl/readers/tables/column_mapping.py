"""Map a table's headers to the columns of its record, with the usual headers of chairs' spreadsheets."""

import re
from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from collegium.errors import InputError
from collegium.etl.readers.tables.columns import cell_text
from collegium.etl.readers.tables.headers import byline_part, usual_columns
from collegium.etl.resolve.authors.names import name_keys, name_words
from collegium.notices import Notice
from collegium.tables.bylines import full_name, person_fields, split_people
from collegium.tables.cells import split_list
from collegium.tables.records import Record, is_blank
from collegium.text import words

Values = dict[str, Any]

_ADDRESS = re.compile(r"[^\s;,；，、<>()*]+@[^\s;,；，、<>()*]+")


class Columns:
    """A table's headers, as the columns of one kind of table."""

    def __init__(self, headers: Sequence[str], record: type[Record], kind: str | None) -> None:
        self.usual = usual_columns(headers, kind) if kind else {}
        parts = {header: byline_part(header) for header in headers if kind == "submissions"}
        self.byline = {header: part for header, part in parts.items() if part and header not in self.usual}
        self.given = {self.usual.get(header, header) for header in headers}
        if "last" in self.given:
            self.given.add("name")
        self.missing = [name for name in record.required_columns() if name not in self.given]
        known = {*record.model_fields, *record.FOR_PEOPLE, *self.usual, *self.byline}
        known |= {"status"} if kind == "submissions" else set()
        self.unread = [header for header in headers if header not in known]

    def renamed(self, row: Values) -> Values:
        """The row under the table's own names, with nothing left out."""
        values: Values = {}
        for header, cell in row.items():
            column = self.usual.get(header)
            if column == "areas":
                values.setdefault(column, []).extend(_areas(cell))
            elif column == "affiliation":
                values.setdefault(column, []).extend(_items(cell))
            elif column == "id":  # which a spreadsheet can have saved as 12.0
                values[column] = re.sub(r"^(\d+)\.0+$", r"\1", cell_text(cell))
            else:
                values[column or header] = cell
        return values

    def joined(self, values: Values) -> Values:
        """Put together a name or a byline that is spread over several columns."""
        if "last" in self.usual.values():
            return values | {"name": _name(values)}
        if self.byline.keys() - {"authors"}:
            try:
                return values | {"authors": self._authors(values)}
            except ValueError as error:
                raise InputError(Notice("general.at", place="authors", cause=error)) from None
        return values

    def _authors(self, values: Values) -> list[Values]:
        groups: dict[str, Values] = defaultdict(dict)
        for header, (whose, part) in self.byline.items():
            if not is_blank(cell := values.get(header)):
                # "Name" beside "Authors" is whoever sent the submission in.
                groups[f"{whose} {header}" if part in groups[whose] else whose][part] = cell
        authors: list[Values] = []
        unnamed = []
        for whose in sorted(groups, key=bool):  # the whole byline gives the order
            if people := _people(cells := groups[whose]):
                _add(authors, _described(people, cells))
            else:
                unnamed.append(cells)
        for cells in unnamed:
            authors = _described(authors, cells)
        return authors


def _name(cells: Values) -> Any:
    """The full name. Next to a column "Surname", the column "Name" may hold only the given name."""
    first, middle, last, name = (cell_text(cells.get(part)) for part in ("first", "middle", "last", "name"))
    if not last or (name and (first or set(words(last)) < set(words(name)))):
        return cells.get("name") or first
    return full_name(first or name, middle, last)


def _people(cells: Values) -> list[Values]:
    if is_blank(names := _name(cells)):
        return []
    try:
        people = split_people(names.strip() if isinstance(names, str) else names)
    except ValueError:
        # "Cy Dunn, Di Eck" is two people if there are two addresses.
        if len(people := cell_text(names).split(",")) != len(_ADDRESS.findall(cell_text(cells.get("email")))):
            raise
    return [person_fields(person) for person in people]


def _described(people: list[Values], cells: Values) -> list[Values]:
    """The people, with the addresses and institutions that stand beside them."""
    places = _items(cells.get("affiliation"))
    for position, person in enumerate(people):
        # Where it is unclear whose an institution is, it is everyone's, so that no conflict is missed.
        own = [places[position]] if len(places) == len(people) else places
        person["affiliations"] = person.get("affiliations") or own
    addresses = _ADDRESS.findall(cell_text(cells.get("email")))
    owners = people if len(addresses) == len(people) else [_owner(address, people) for address in addresses]
    apart = []
    for address, owner in zip(addresses, owners, strict=True):
        if owner and (owner.get("email") or address).lower() == address.lower():
            owner["email"] = address
        else:  # an address that has no name still shows a reviewer's own paper
            apart.append({"name": address, "email": address, "affiliations": [] if people else places})
    return people + apart


def _owner(address: str, people: list[Values]) -> Values:
    """The one whose name is in the address, if there is only one."""
    mailbox = set(words(re.sub(r"\d", " ", address.partition("@")[0])))

    def is_named(person: Values) -> bool:
        surname, given = name_words(cell_text(person.get("name")))
        joined = ("".join(parts) for parts in ([*given, *surname], [*surname, *given]))
        initialled = "".join([*(word[0] for word in given[:1]), *surname])
        return not mailbox.isdisjoint({*surname, *given, *joined, initialled})

    named = [person for person in people if person.get("email") == address or is_named(person)]
    return named[0] if len(named) == 1 else {}


def _add(authors: list[Values], people: list[Values]) -> None:
    """Add people to the byline. One who is on it already, as a contact usually is, is only completed."""
    earlier = {name_keys(cell_text(author.get("name")))[0]: author for author in authors}
    for person in people:
        known = earlier.get(name_keys(cell_text(person.get("name")))[0])
        if known and len({known.get("email"), person.get("email")} - {None}) < 2:
            known["email"] = known.get("email") or person.get("email")
            known["affiliations"] = [*_items(known.get("affiliations")), *_items(person.get("affiliations"))]
        else:
            authors.append(person)


def _items(cell: object) -> list[Any]:
    if isinstance(cell, list):
        return cell
    return [item for line in cell_text(cell).splitlines() for item in split_list(line)]


def _areas(cell: object) -> list[Any]:
    """Split a cell of areas at commas, unless it has semicolons or line breaks."""
    if len(items := _items(cell)) == 1 and isinstance(cell, str):
        return split_list(re.split("[,，、]", items[0]))
    return items
