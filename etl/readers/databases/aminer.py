"""AMiner's citation networks as JSON (DBLP v10 to v14), and the Open Academic Graph."""

import json
import re
from collections.abc import Iterator
from typing import Any

from collegium.etl.readers.cleaning import database_values, works
from collegium.etl.readers.cleaning.database_values import Json
from collegium.etl.readers.parsing import json_objects
from collegium.etl.readers.parsing.database_records import holds, json_rows
from collegium.etl.readers.source import Row, Source, Table
from collegium.etl.readers.tables import json_records

_MONGO_NUMBER = re.compile(r'(?<=" : )Number(?:Int|Long)\("?(-?\d+)"?\)')  # in v13, and no JSON
_ID = re.compile(r"\d+|[0-9a-f]{24}|[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}")
_TYPES = {"journal": "article", "bookchapter": "chapter", "repository": "preprint"}


def accepts(source: Source) -> bool:
    if json_records.accepts(source) and _MONGO_NUMBER.search(top := source.top()):
        return '"_id"' in top and '"title"' in top
    return holds(source, set(), _is_paper)


def read(source: Source) -> Iterator[Table]:
    return works.tables(lambda: json_rows(_objects(source), _work))


def _objects(source: Source) -> Iterator[Row]:
    return json_objects.objects(_MONGO_NUMBER.sub(r"\1", chunk) for chunk in source.chunks())


def _is_paper(record: Json) -> bool:
    marked = "n_citation" in record or "indexed_abstract" in record or isinstance(record.get("venue"), dict)
    return marked and "title" in record and bool(_ID.fullmatch(str(record.get("id") or record.get("_id"))))


def _ids(number: object) -> Json:
    """Versions 11 and 12 use the numbers of Microsoft Academic."""
    return {"mag" if str(number).isdigit() and len(str(number)) < 24 else "aminer": number}


def _paper(paper: Json) -> Row:
    venue, kind = paper.get("venue") or {}, str(paper.get("doc_type") or "").lower()
    if isinstance(venue, dict):
        venue = venue.get("raw") or venue.get("name_d") or venue.get("name") or venue.get("raw_zh")
    return database_values.paper(
        "AMiner",
        {"aminer": None, "mag": paper.get("v12_id") or None} | _ids(paper.get("id") or paper.get("_id")),
        doi=paper.get("doi"),
        title=paper.get("title") or paper.get("title_zh"),
        abstract=_abstract(paper),
        year=paper.get("year"),
        type="preprint" if database_values.is_arxiv(venue) else _TYPES.get(kind, kind),
        venue=venue,
        issn=paper.get("issn"),
        volume=paper.get("volume"),
        page=paper.get("page_start"),
        keywords=paper.get("keywords") or [_field(field) for field in paper.get("fos") or ()],
        source_citations=paper.get("n_citation"),
        authors=[_author(author) for author in paper.get("authors") or ()],
        references=[database_values.reference(None, _ids(cited)) for cited in paper.get("references") or ()],
    )


def _work(record: Json) -> Row:
    paper = _paper(record)
    if record.get("doc_type") != "Patent":
        return paper
    title, abstract, year, authors = (paper.values[name] for name in ("title", "abstract", "year", "authors"))
    inventors = [author["name"] for author in authors]
    return works.patent(0, "", title, inventors, abstract=abstract or "", year=str(year))


def _abstract(paper: Json) -> object:
    index = paper.get("indexed_abstract") or {}
    index = json.loads(index) if isinstance(index, str) else index
    return paper.get("abstract") or database_values.from_inverted_index(index.get("InvertedIndex"))


def _field(field: Any) -> object:
    return field.get("name") if isinstance(field, dict) else field


def _author(author: Json | str) -> Json:
    if isinstance(author, str):
        return database_values.author(author)
    places = author.get("orgs") or [author.get("org")]
    return database_values.author(
        author.get("name") or author.get("name_zh"),
        _ids(author.get("id") or author.get("_id")),
        orcid=author.get("orcid"),
        email=author.get("email"),
        # Microsoft Academic left such marks for the tabs and line ends in an address.
        affiliations=[re.sub(r"#(?:TAB|R|N)#", " ", place or "") for place in places],
    )
