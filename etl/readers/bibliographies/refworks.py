"""RefWorks tagged text, as CNKI and others write it: RT starts each record."""

from collections.abc import Iterator

from collegium.etl.readers.cleaning import cnki
from collegium.etl.readers.parsing.tagged_text import Syntax
from collegium.etl.readers.source import Source, Table

SUFFIXES = {".refworks"}

_SYNTAX = Syntax(
    start=r"(RT) +(?=[A-Z][a-z])",
    tag=r"(A1(?![ -~])|(?:[A-Z][A-Z\d]|vo|URL)(?!\S))",
    first_line="RT",
    closing=("DS", "DB"),
)
_FIELDS = {
    "type": "RT",
    "database": "DB",
    "provider": "DS",
    "title": "T1",
    "authors": "A1",
    "addresses": "AD",
    "abstract": "AB",
    "keywords": "K1",
    "year": "YR|FD",
    "venue": "JF|T2|JO",
    "publisher": "PB",
    "issn": "SN",
    "volume": "VO|vo",
    "pages": "SP|OP",
    "doi": "DO",
    "url": "LK|URL|UL",
    "number": "ID",
    "applicants": "A2",
}


def accepts(source: Source) -> bool:
    return _SYNTAX.opens(source, SUFFIXES)


def read(source: Source) -> Iterator[Table]:
    return cnki.tables(source, _SYNTAX, _FIELDS, "RefWorks")
