"""DBLP's XML: the dump, a person's page or one record."""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from collegium.errors import InputError
from collegium.etl.readers.databases import values
from collegium.etl.readers.databases.records import text, texts, xml_papers
from collegium.etl.readers.databases.values import Json
from collegium.etl.readers.source import Row, Source, Table
from collegium.etl.readers.streams import xml_elements
from collegium.tables.cells import as_doi

_TYPES = {
    "article": "article",
    "inproceedings": "conference",
    "incollection": "chapter",
    "book": "book",
    "proceedings": "book",
    "phdthesis": "thesis",
    "mastersthesis": "thesis",
    "data": "dataset",
}
_HOMONYM = re.compile(r" \d{4}$")


def accepts(source: Source) -> bool:
    return xml_elements.root(source) in ("dblp", "dblpperson", "bht")


def read(source: Source) -> Iterator[Table]:
    yield xml_papers(source, {*_TYPES, "www", "person"}, _paper)


def _paper(record: Element) -> Row:
    if record.tag not in _TYPES:
        raise InputError("it is the page of a person or a web site, and no paper")
    venue, volume = text(record, "journal", "booktitle"), text(record, "volume")
    arxiv = volume.removeprefix("abs/") if venue == "CoRR" else None
    return values.paper(
        "DBLP",
        {"dblp": record.get("key"), "arxiv": arxiv},
        doi=next(filter(None, map(as_doi, texts(record, "ee"))), None),
        title=text(record, "title").removesuffix("."),
        year=text(record, "year"),
        type="preprint" if venue == "CoRR" else _TYPES[record.tag],
        retracted="withdrawn" in record.get("publtype", ""),
        venue=venue,
        volume=None if arxiv else volume,
        page=text(record, "pages"),
        authors=[_author(each) for each in record.iterfind("author")],
        references=[f"dblp:{key}" for key in texts(record, "cite") if key != "..."],
    )


def _author(author: Element) -> Json:
    """DBLP numbers the namesakes that it has told apart. A bare name may still be several people."""
    name = "".join(author.itertext()).strip()
    bare = _HOMONYM.sub("", name)
    return values.author(bare, {"dblp": name} if bare != name else {}, orcid=author.get("orcid"))
