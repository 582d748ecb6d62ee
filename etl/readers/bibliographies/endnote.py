"""EndNote's tagged text, as CNKI, Google Scholar and others write it: tags such as %0 and %T."""

from collections.abc import Iterator

from collegium.etl.readers.cleaning import cnki
from collegium.etl.readers.parsing.tagged_text import Syntax
from collegium.etl.readers.source import Source, Table

SUFFIXES = {".enw"}

_SYNTAX = Syntax(
    sign="%0 ", tag=r"(%\S(?!\S)|PageCount-)", keys=("%0", "%T"), first_line="%0", closing=("%W",)
)
_FIELDS = {
    "type": "%0",
    "database": "%~",
    "provider": "%W",
    "title": "%T",
    "authors": "%A",
    "addresses": "%+",
    "abstract": "%X",
    "keywords": "%K",
    "year": "%D|%8",
    "venue": "%J|%B",
    "publisher": "%I",
    "issn": "%@",
    "volume": "%V",
    "pages": "%P",
    "doi": "%R",
    "url": "%U",
    "notes": "%Z",
    "number": "%@|%N|%M",
    "applicants": "%I|%Y",
}


def accepts(source: Source) -> bool:
    return _SYNTAX.opens(source, SUFFIXES)


def read(source: Source) -> Iterator[Table]:
    return cnki.tables(source, _SYNTAX, _FIELDS, "EndNote")
