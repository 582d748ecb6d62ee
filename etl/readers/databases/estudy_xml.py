"""The XML that CNKI writes for E-Study and NoteFirst: Bibliographies, or the DATA of an .eln file."""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from collegium.etl.readers.bibliographies import estudy
from collegium.etl.readers.cleaning import cnki, works
from collegium.etl.readers.parsing import xml_elements
from collegium.etl.readers.parsing.database_records import text, texts, xml_rows
from collegium.etl.readers.parsing.tagged_text import Tags
from collegium.etl.readers.source import Row, Source, Table

# A title, a name and keywords can stand in two languages, of which the first counts.
_FIELDS = {
    "title": "PrimaryTitle/Title[1]",
    "authors": "Authors/Author/Info[1]/FullName",
    "addresses": "Authors/Author/Info[1]/Organization",
    "abstract": "Abstracts/Abstract[1]",
    "keywords": "Keywords/Keyword[not(@Lang != ../Keyword[1]/@Lang)]",
    "year": "Year|Date",
    "venue": "Medium/Media[1]",
    "publisher": "Publisher",
    "issn": "Code|ISSN",
    "volume": "Volume",
    "pages": "PageScope",
    "doi": "DOI",
    "url": "Url|URL",
    "number": "Code",
    "applicants": "Publisher",
}


def accepts(source: Source) -> bool:
    root, top = xml_elements.root(source), source.top()
    return root == "Bibliographies" or bool(root and "<DATA>" in top and "<DataType>" in top)


def read(source: Source) -> Iterator[Table]:
    return works.tables(lambda: xml_rows(source, ["Bibliography", "DATA"], _row))


def _row(record: Element) -> Row:
    if record.tag == "DATA":
        return estudy.row(0, ((field.tag, "".join(field.itertext())) for field in record.iterfind("*")))
    paths = {path for listed in _FIELDS.values() for path in listed.split("|")}
    kind = re.sub("(?<=[a-z])(?=[A-Z])", " ", text(record, "Type"))  # JournalArticle
    fields = [("Type", kind), *((path, value) for path in paths for value in texts(record, path))]
    return cnki.row(0, Tags.of(fields), _FIELDS | {"type": "Type"})
