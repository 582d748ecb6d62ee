"""Make a paper of a row whose cells are written as most databases write them.

Its fields are a paper's columns, and `pmid`, `pmcid`, `abbreviation`, `affiliations` and `links`. Lists stand
between semicolons. A patent among papers also has `number`, `applicants` and `priority_date`.
"""

import re
from dataclasses import replace
from typing import Any

from collegium.etl.readers.cleaning import database_values, works
from collegium.etl.readers.cleaning.open_access import is_open
from collegium.etl.readers.cleaning.people import Byline, affiliate, split_names
from collegium.etl.readers.database_tables.layout import Fields, Layout
from collegium.etl.readers.source import Row
from collegium.text import fold

_BETWEEN_WORDS = re.compile(r"(?<=[a-z])(?=[A-Z][a-z])|[-_]")  # journalArticle, journal-article
_NO_PAPER = {"standard": "a standard", "attachment": "an attachment"}


def row(layout: Layout, line: int, fields: Fields, **own: Any) -> Row:
    """`own` has the values that a database's function has read in its own way."""
    kind = _type(layout, fields["type"])
    names = [name for item in listed(fields["authors"]) for name in split_names(item)]
    if kind == "patent":
        about = {name: fields[name] for name in ("abstract", "year", "priority_date")}
        applicants = listed(fields["applicants"])
        return works.patent(line, fields["number"], fields["title"], names, applicants=applicants, **about)
    if kind in _NO_PAPER:
        return works.no_paper(line, _NO_PAPER[kind], fields["title"])
    values = {name: fields[name] for name in ("title", "abstract", "year", "venue", "volume", "page")} | {
        "doi": works.find_doi(fields["doi"]) or works.linked_doi(fields["links"]) or fields["doi"],
        # The books of a series share its ISSN.
        "issn": "" if kind in ("book", "chapter") else fields["issn"],
        "venue_abbreviations": fields["abbreviation"],
        "keywords": listed(fields["keywords"]),
        "type": kind,
        **({} if "authors" in own else _byline(names, works.plain(fields["affiliations"])).columns),
        "references": ids_in(layout, fields["references"]),
        "source_citations": fields["source_citations"],
        "open_access": is_open(fields["open_access"]),
    }
    others = [*works.pubmed_id(fields["pmid"]), *works.linked_ids(f"{fields['pmcid']} {fields['links']}")]
    ids = dict(key.split(":", 1) for key in [*ids_in(layout, fields["id"])[:1], *others])
    paper = database_values.paper(layout.source, ids, **values | own)
    return replace(paper, line=line)


def listed(text: str, separator: str = ";") -> list[str]:
    return [item for part in works.plain(text).split(separator) if (item := part.strip())]


def ids_in(layout: Layout, text: str) -> list[str]:
    return [f"{prefix}:{key}" for prefix, pattern in layout.ids.items() for key in re.findall(pattern, text)]


def _type(layout: Layout, text: str) -> str | None:
    said = fold(_BETWEEN_WORDS.sub(" ", text[:200])).strip(" .")
    for kind, pattern in layout.types.items():
        if re.search(pattern, said):
            return kind or None
    return "patent" if said == "patent" else works.work_type(said)


def _byline(names: list[str], affiliations: str) -> Byline:
    """As many affiliations as authors are theirs in turn."""
    byline, addresses = Byline(names), affiliations.split(";")
    if len(addresses) == len(byline.authors):
        for author, address in zip(byline.authors, addresses, strict=True):
            affiliate(author, address)
    else:
        byline.add_addresses(addresses)
    return byline
