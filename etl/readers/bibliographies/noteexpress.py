"""NoteExpress's tagged text, as CNKI and Wanfang write it: tags such as {Reference Type}."""

from collections.abc import Iterator

from collegium.etl.readers.cleaning import cnki
from collegium.etl.readers.parsing.tagged_text import Syntax
from collegium.etl.readers.source import Source, Table

SUFFIXES = {".net"}

_SYNTAX = Syntax(
    sign=r"\{Reference Type\}",
    tag=r"\{([^{}\n]{1,40})\} ?[:：]",
    keys=("Reference Type", "Title"),
    first_line="{Reference Type}",
    closing=("Database Provider", "SrcDatabase"),
)
_FIELDS = {
    "type": "Reference Type",
    "database": "SrcDatabase",
    "provider": "Database Provider",
    "title": "Title",
    "authors": "Author",
    "addresses": "Author Address",
    "abstract": "Abstract",
    "keywords": "Keywords",
    "year": "Year|Date",
    "venue": "Journal|Secondary Title|Tertiary Title",
    "publisher": "Publisher",
    "issn": "ISBN/ISSN|ISSN",
    "volume": "Volume",
    "pages": "Pages",
    "doi": "DOI",
    "url": "URL",
    "number": "Patent Number|Notes|Type of Work",
    "applicants": "Subsidiary Author|Publisher",
}


def accepts(source: Source) -> bool:
    return _SYNTAX.opens(source, SUFFIXES)


def read(source: Source) -> Iterator[Table]:
    return cnki.tables(source, _SYNTAX, _FIELDS, "NoteExpress")
