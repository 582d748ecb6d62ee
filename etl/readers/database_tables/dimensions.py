"""Dimensions's publications, in its full export and in the one for bibliometric mapping."""

import re
from collections import defaultdict

from collegium.etl.readers.cleaning import works
from collegium.etl.readers.cleaning.people import Byline, affiliate
from collegium.etl.readers.database_tables import papers
from collegium.etl.readers.database_tables.layout import Fields, Layout
from collegium.etl.readers.source import Row
from collegium.tables.cells import Reference

_CITED = re.compile(r"\|([^|]*)\|(pub\.\d+)")  # the DOI and the id, near the end of each reference


def row(layout: Layout, line: int, fields: Fields) -> Row:
    names = [name for name in papers.listed(fields["authors"]) if "on behalf of" not in name.lower()]
    byline = Byline(names)
    organizations, addresses = (_by_name(fields[name], set(names)) for name in ("organizations", "addresses"))
    for author in byline.authors:
        for place in organizations[author["name"]] or addresses[author["name"]]:
            affiliate(author, place)
    if not any(author["affiliations"] for author in byline.authors):
        byline.add_addresses(organizations[""])
    references = [
        Reference(f"dimensions:{key}", works.find_doi(doi) or "")
        for doi, key in _CITED.findall(fields["references"])
    ]
    return papers.row(layout, line, fields, references=references, **byline.columns)


def _by_name(text: str, names: set[str]) -> dict[str, list[str]]:
    """Read "Reed, Ann (North; South); Tull, Cy ()". Places that follow no name stand under ""."""
    places: dict[str, list[str]] = defaultdict(list)
    name = ""
    for piece in papers.listed(text):
        if (parts := piece.partition(" ("))[0] in names:
            name, _, piece = parts
        closes = piece.endswith(")") and piece.count(")") > piece.count("(")
        if place := piece[:-1] if closes else piece:
            places[name].append(place)
        name = "" if closes else name
    return places
