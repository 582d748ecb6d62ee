"""What the formats that CNKI writes have in common, once each has named its fields alike."""

import re
from collections.abc import Iterator, Mapping

from collegium.etl.readers.cleaning import works
from collegium.etl.readers.cleaning.people import Author, Byline, affiliate, split_names
from collegium.etl.readers.parsing.tagged_text import Syntax, Tags
from collegium.etl.readers.source import Row, Source, Table
from collegium.text import HAN, has_han, simplified

_FILE_NAME = re.compile(r"cnki\S{0,500}?[?&]filename=([\w.]+)|cnki\.com\.cn/Article/CJFDTOTAL-(\w+)", re.I)
_AROUND_ABSTRACT = re.compile(r"^(?:Abstract\(#br\)|<正>)|\(#br\)")
_SCRIPT = re.compile(r"[~_]\(([^()]*)\)|(?<=[A-Za-z)])_(\d+)")  # Ca~(2+), H_3PO_4
_AROUND_ADDRESS = re.compile(rf"^\d+[.．、 ]\s*|!.*|\s[{HAN}]*\s?\d{{6}}$")  # a number, a town and postcode
_WRAPPED = re.compile(rf"(?<=[{HAN}，。；]) (?=[{HAN},，。；])")


def tables(source: Source, syntax: Syntax, names: Mapping[str, str], written_as: str) -> Iterator[Table]:
    return works.tables(lambda: syntax.rows(source.lines(), lambda r: row(r.line, r.tags, names, written_as)))


def row(line: int, tags: Tags, names: Mapping[str, str], written_as: str = "CNKI") -> Row:
    """`names` gives each field's tags, of which the first that has a value counts."""
    found = Tags({field: tags.lines(*listed.split("|")) for field, listed in names.items()})
    title, abstract = _text(found.text("title")), _text(_AROUND_ABSTRACT.sub(" ", found.text("abstract")))
    about = simplified(f"{found.first('type')} {found.first('database')}").lower()
    people = [name for listed in found["authors"] for name in split_names(works.plain(listed))]
    if re.search("patent|专利", about):
        return works.patent(
            line,
            found.first("number"),
            title,
            people,
            abstract=abstract,
            year=found.text("year"),
            applicants=_split(found["applicants"]),
            url=found.first("url"),
        )
    if other := works.type_among("cnki_rejected", about):
        return works.no_paper(line, other, title)
    kind = works.type_among("cnki", about) or works.work_type(found.first("type"))
    school = found.lines("publisher", "venue") if kind == "thesis" else []
    file_name = _FILE_NAME.search(found.text("url"))
    keywords = _split(found["keywords"])
    return works.paper(
        line,
        "CNKI" if file_name or has_han(title) or "CNKI" in found.text("provider") else written_as,
        title,
        id=file_name and f"cnki:{(file_name[1] or file_name[2]).upper()}",
        other_ids=works.linked_ids(found.text("url")),
        doi=found.text("doi") or works.linked_doi(found.text("url")),
        abstract=abstract,
        year=found.text("year"),
        venue="" if kind in ("thesis", "book") else found.text("venue"),
        issn=found.text("issn") if kind == "article" else "",
        volume=found.first("volume"),
        page=_pages(found["pages"], kind),
        keywords=map(_text, re.split("[,，]", keywords[0]) if len(keywords) == 1 else keywords),
        type=kind,
        authors=_authors(people, found["addresses"] or school),
    )


def _text(text: str) -> str:
    if not has_han(text):
        return text
    return _WRAPPED.sub("", _SCRIPT.sub(lambda script: script[1] or script[2] or "", text))


def _split(lines: list[str]) -> list[str]:
    pieces = (piece.strip() for line in lines for piece in re.split("[;；]", works.plain(line)))
    return list(filter(None, pieces))


def _pages(lines: list[str], kind: str | None) -> str:
    """A conference paper's bare number is its length."""
    ranges = [pages for pages in lines if "-" in pages]
    return "".join((ranges or (lines if kind == "article" else []))[:1])


def _authors(names: list[str], lines: list[str]) -> list[Author]:
    byline, listed = Byline(names), _split(lines)
    # Older records have an address for each author in turn, between commas.
    in_turn = listed[0].split(",") if len(listed) == 1 and has_han(listed[0]) else []
    if len(in_turn) == len(byline.authors) > 1 and ("!" in listed[0] or len(set(in_turn)) < len(in_turn)):
        for author, address in zip(byline.authors, in_turn, strict=True):
            affiliate(author, _AROUND_ADDRESS.sub("", address))
    else:
        bare = (_AROUND_ADDRESS.sub("", address) if has_han(address) else address for address in listed)
        byline.add_addresses(bare)
    return byline.authors
