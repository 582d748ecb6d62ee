"""What the formats that CNKI writes have in common, once each has named its fields alike."""

import re
from collections.abc import Iterator, Mapping

from collegium.etl.readers.cleaning import works
from collegium.etl.readers.cleaning.foreign_names import with_commas
from collegium.etl.readers.cleaning.notes import times_cited
from collegium.etl.readers.cleaning.people import Byline, affiliate, split_names
from collegium.etl.readers.parsing.tagged_text import Syntax, Tags
from collegium.etl.readers.source import Row, Source, Table
from collegium.tables.typed_names import is_place
from collegium.text import HAN, has_han, simplified

_FILE_NAME = re.compile(r"cnki\S{0,500}?[?&]filename=([\w.]+)|cnki\.com\.cn/Article/CJFDTOTAL-(\w+)", re.I)
_AROUND_ABSTRACT = re.compile(r"^(?:Abstract\(#br\)|<正>)|\(#br\)")
_SCRIPT = re.compile(r"[~_]\(([^()]*)\)|(?<=[A-Za-z)])_(\d+)")  # Ca~(2+), H_3PO_4
_TOWN = rf"[{HAN}]{{2,5}}(?<![院系所科室部心馆学司校])"
_BEFORE_ADDRESS = re.compile(
    rf"^\d{{6}}[,， ]*(?:{_TOWN} )?|^\d+[.．、 ]\s*"
)  # a postcode and town, or a number
_AFTER_ADDRESS = re.compile(rf"[ ,，](?:{_TOWN}[ ,，]?){{0,2}}\d{{6}}.*")  # a province, a town and a postcode
_PROVIDERS = {"Wanfang": "万方|wanfang", "CQVIP": "维普|cqvip", "CNKI": "cnki"}
_WRAPPED = re.compile(rf"(?<=[{HAN}，。；]) (?=[{HAN},，。；])")


def tables(source: Source, syntax: Syntax, names: Mapping[str, str], written_as: str) -> Iterator[Table]:
    return works.tables(lambda: syntax.rows(source.lines(), lambda r: row(r.line, r.tags, names, written_as)))


def row(line: int, tags: Tags, names: Mapping[str, str], written_as: str = "CNKI") -> Row:
    """`names` gives each field's tags, of which the first that has a value counts."""
    found = Tags({field: tags.lines(*listed.split("|")) for field, listed in names.items()})
    title, abstract = _text(found.text("title")), _text(_AROUND_ABSTRACT.sub(" ", found.text("abstract")))
    about = simplified(f"{found.first('type')} {found.first('database')}").lower()
    people = [name for listed in found["authors"] for name in split_names(works.plain(listed))]
    if "外文期刊" in about:
        people = with_commas(people, ";".join(found["authors"]))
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
    origin = f"{found.text('provider')} {found.text('url')}".lower()
    provider = next((name for name, signs in _PROVIDERS.items() if re.search(signs, origin)), None)
    return works.paper(
        line,
        provider or ("CNKI" if has_han(title) else written_as),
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
        source_citations=found.first("citations") or times_cited(found.text("notes")),
        **_byline(people, found["addresses"] or school, provider).columns,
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


def _byline(names: list[str], lines: list[str], provider: str | None) -> Byline:
    byline = Byline(names)
    # Wanfang has a line for each author in turn.
    in_turn = lines if provider == "Wanfang" or (len(set(lines)) < len(lines) and has_han(lines[0])) else []
    if len(listed := _split(lines)) == 1 and has_han(old := listed[0]):
        # CNKI's older records have commas between them, and the towns after each or after all.
        parts = re.split("[,，]", old if "!" in old else _AFTER_ADDRESS.sub("", old))
        if "!" in old or _AFTER_ADDRESS.search(old) or len(set(parts)) < len(parts):
            in_turn = lines = parts
        elif sum(map(is_place, parts)) > 1 and len(byline.authors) > 1:
            lines = parts
    if len(in_turn) == len(byline.authors) and not byline.cut:
        for author, own in zip(byline.authors, in_turn, strict=True):
            if not byline.add_named_address(own):
                for address in _split([own]):
                    affiliate(author, _bare(address))
    else:
        unnamed = [line for line in lines if not byline.add_named_address(line)]
        byline.add_addresses(map(_bare, _split(unnamed)))
    return byline


def _bare(address: str) -> str:
    if not has_han(address):
        return address
    return _AFTER_ADDRESS.sub("", _BEFORE_ADDRESS.sub("", address).partition("!")[0])
