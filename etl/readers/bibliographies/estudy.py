"""CNKI's E-Study and custom exports, as text or as a table. A field has two names, as in Title-题名."""

import re
from collections.abc import Iterable, Iterator

from collegium.etl.readers.cleaning import cnki, works
from collegium.etl.readers.parsing.tagged_text import Syntax, Tags
from collegium.etl.readers.source import Row, Source, Table
from collegium.text import HAN

SUFFIXES = {".txt", ".eln", ".es6"}

_SYNTAX = Syntax(
    sign=rf"DataType: ?\d+\s*$|(?:SrcDatabase|Title)-[{HAN}]+[:：]",
    tag=rf"(DataType|DOI|[A-Za-z]+(?=-[{HAN}A-Z]))(?:-[^:：\n]{{1,12}})?[:：]",
    keys=("DataType", "SrcDatabase", "Title"),
    first_line="DataType or SrcDatabase",
    closing=("Link", "URL"),
)
_FIELDS = {
    "database": "srcdatabase",
    "title": "title",
    "authors": "author",
    "addresses": "organ",
    "abstract": "summary",
    "keywords": "keyword",
    "year": "year|pubtime",
    "venue": "source",
    "issn": "issn",
    "volume": "roll|volume",
    "pages": "page|pagecount",
    "doi": "doi",
    "url": "link|url",
    "number": "pubno",
    "applicants": "applicant",
}


def accepts(source: Source) -> bool:
    return _SYNTAX.opens(source, set())


def read(source: Source) -> Iterator[Table]:
    return works.tables(lambda: _SYNTAX.rows(source.lines(), lambda r: row(r.line, r.fields)))


def row(line: int, fields: Iterable[tuple[str, str]]) -> Row:
    tags = Tags.of((re.sub("[^a-z].*|(?<=^doi)doi", "", name.lower()), value) for name, value in fields)
    return cnki.row(line, tags, _FIELDS)
