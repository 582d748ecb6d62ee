"""EndNote's XML, which Mendeley and Zotero write too. Each record is read as RIS would have it."""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from collegium.etl.readers.bibliographies import ris
from collegium.etl.readers.cleaning import works
from collegium.etl.readers.parsing import xml_elements
from collegium.etl.readers.parsing.database_records import text, texts, xml_rows
from collegium.etl.readers.parsing.tagged_text import TaggedRecord, Tags
from collegium.etl.readers.source import Row, Source, Table
from collegium.text import word_lists

_LISTS = word_lists(__file__, "endnote_xml.toml")


def accepts(source: Source) -> bool:
    return xml_elements.root(source) in ("xml", "records") and bool(
        re.search("<ref-type|<titles>", source.top())
    )


def read(source: Source) -> Iterator[Table]:
    return works.tables(lambda: xml_rows(source, ["record"], _row))


def _row(record: Element) -> Row:
    # Programs number the types differently, so the name counts.
    named = next((kind.get("name", "") for kind in record.iterfind("ref-type")), "").lower()
    code = _LISTS["types"].get(named) or ("JOUR" if text(record, "ref-type") == "17" and not named else "GEN")
    fields = [("TY", code)] + [
        (tag, value.replace("\r", "\n"))
        for tag, path in _LISTS["tags"].items()
        for value in texts(record, path)
    ]
    return ris.row(TaggedRecord(0, fields, Tags.of(fields), last=False), "EndNote")
