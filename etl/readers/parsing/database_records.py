"""Convert a database's JSON objects or XML elements to rows. One that fails is rejected alone."""

import json
from collections.abc import Callable, Collection, Iterable, Iterator, Set
from dataclasses import replace
from functools import cache
from itertools import islice
from typing import TypeVar
from xml.etree.ElementTree import Element

from lxml.etree import XPath, tostring

from collegium.errors import InputError
from collegium.etl.readers.cleaning.database_values import Json
from collegium.etl.readers.parsing import json_objects, xml_elements
from collegium.etl.readers.source import Row, Source, Table
from collegium.etl.readers.tables import json_records
from collegium.notices import Notice

T = TypeVar("T")

RECORDS_TRIED = 10
_OWN_COLUMNS = {"other_ids", "citations_by_year", "venue_abbreviations"}  # no database has these
_xpath = cache(XPath)


def holds(source: Source, holders: Set[str], fits: Callable[[Json], object]) -> bool:
    """Whether one of the first objects fits the format, and is no row of the product's own."""
    if not json_records.accepts(source):
        return False
    top = islice(json_objects.objects(source.chunks(), holders), RECORDS_TRIED)
    return any(fits(row.values) and _OWN_COLUMNS.isdisjoint(row.values) for row in top)


def json_papers(source: Source, holders: Set[str], convert: Callable[[Json], Row]) -> Table:
    return Table("papers", ["title"], json_rows(json_objects.objects(source.chunks(), holders), convert))


def json_rows(rows: Iterable[Row], convert: Callable[[Json], Row]) -> Iterator[Row]:
    return (row if row.error else _converted(row.line, row.values, convert, json.dumps) for row in rows)


def xml_papers(source: Source, tags: Collection[str], convert: Callable[[Element], Row]) -> Table:
    return Table("papers", ["title"], xml_rows(source, tags, convert))


def xml_rows(source: Source, tags: Collection[str], convert: Callable[[Element], Row]) -> Iterator[Row]:
    for record in xml_elements.elements(source, tags):
        yield record if isinstance(record, Row) else _converted(*record, convert, _as_xml)


def found(element: Element, path: str) -> list[Element]:
    return list(_xpath(path)(element))


def texts(element: Element, path: str) -> list[str]:
    """The text of each element on the path, without its inner tags."""
    whole = ("".join(inner.itertext()) if len(inner) else inner.text or "" for inner in _xpath(path)(element))
    return [*filter(None, map(str.strip, whole))]


def text(element: Element, *paths: str) -> str:
    """The first text on any of the paths."""
    return next((first for path in paths for first in texts(element, path)), "")


def _converted(line: int, record: T, convert: Callable[[T], Row], as_text: Callable[[T], str]) -> Row:
    try:
        return replace(convert(record), line=line)
    except InputError as error:
        return Row(line, error=error.notice, text=as_text(record))
    except (AttributeError, LookupError, TypeError, ValueError) as error:
        return Row(line, error=Notice("formats.misshapen", cause=error), text=as_text(record))


def _as_xml(element: Element) -> str:
    return str(tostring(element, encoding="unicode", with_tail=False))
