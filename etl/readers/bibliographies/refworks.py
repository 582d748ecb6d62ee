"""RefWorks tagged text, as CNKI and others write it: tags such as RT and T1."""

from collections.abc import Iterator

from collegium.etl.readers.cleaning import cnki
from collegium.etl.readers.parsing.tagged_text import Syntax
from collegium.etl.readers.source import Source, Table

SUFFIXES = {".refworks"}

_SYNTAX = Syntax(
    sign="RT +[A-Z][a-z]",
    tag=r"(A1(?![ -~])|RT(?= +[A-Z][a-z])|(?!RT)(?:[A-Z][A-Z\d]|vo|URL)(?!\S))",
    keys=("RT", "T1"),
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
    "notes": "NO",
    "number": "ID",
    "applicants": "A2",
}


def accepts(source: Source) -> bool:
    return _SYNTAX.opens(source, SUFFIXES)


def read(source: Source) -> Iterator[Table]:
    return cnki.tables(source, _SYNTAX, _FIELDS, "RefWorks")
