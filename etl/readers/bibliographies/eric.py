"""ERIC's .nbib, which has MEDLINE's tags but no PMID."""

import re
from collections.abc import Iterator

from collegium.etl.readers.bibliographies import medline
from collegium.etl.readers.cleaning import works
from collegium.etl.readers.cleaning.people import Byline
from collegium.etl.readers.parsing.tagged_text import Syntax, TaggedRecord
from collegium.etl.readers.source import Row, Source, Table

SUFFIXES = {".nbib"}

_SYNTAX = Syntax(
    sign="OWN {0,2}- ERIC", tag=medline.TAG, keys=("OWN", "TI"), first_line="OWN", closing=("PT",)
)
_TYPES = {
    "book review": "Book/Product Reviews",
    "article": "Journal Articles",
    "thesis": "Dissertations",
    "conference": "Meeting Papers",
    "book": "Books",
    "report": "Reports",
}


def accepts(source: Source) -> bool:
    return _SYNTAX.opens(source, SUFFIXES)


def read(source: Source) -> Iterator[Table]:
    return works.tables(lambda: _SYNTAX.rows(source.lines(), _row))


def _row(record: TaggedRecord) -> Row:
    tags = record.tags
    number = tags.first("OID")
    kind = next((kind for kind, words in _TYPES.items() if words in tags.text("PT")), None)
    # Journals' articles are numbered EJ. In other documents JT is the publisher.
    in_journal = kind == "article" or not number.startswith("ED")
    return works.paper(
        record.line,
        "ERIC",
        tags.text("TI"),
        id=f"eric:{number}" if number else None,
        doi=works.find_doi(tags.text("AID")) or "",
        abstract=tags.text("AB"),
        year=re.sub(r"Article \w+ (?=.*\d{4})", "", tags.text("DP")),
        venue=tags.text("JT") if in_journal else "",
        issn=tags.text("ISSN") if in_journal else "",
        volume=tags.first("VI"),
        page=tags.first("PG"),
        keywords=tags["OT"],
        type=kind or ("article" if number.startswith("EJ") else None),
        **Byline(tags["AU"]).columns,
    )
