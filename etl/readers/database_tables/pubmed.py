"""PubMed's CSV, which has no abstracts, and gives the volume and the pages only within a citation."""

import re

from collegium.etl.readers.database_tables import papers
from collegium.etl.readers.database_tables.layout import Fields, Layout
from collegium.etl.readers.source import Row

_CITATION = re.compile(r"(.{1,300}?)\. +\d{4}[^;:.]{0,30}(?:;([^(:.]{0,30}))?(?:\([^()]*\))?(?::(\w+))?")
_NAME = re.compile(r"(.{1,100}) ([^\W\d_a-z]{1,5})(?: (?:Jr|Sr|\d(?:nd|rd|th)))?")


def row(layout: Layout, line: int, fields: Fields) -> Row:
    if cited := _CITATION.match(fields["citation"]):
        journal, fields["volume"], fields["page"] = cited.groups("")
        fields["venue"] = fields["abbreviation"] = fields["venue"] or journal
    fields["doi"] = fields["doi"] or fields["citation"]
    fields["authors"] = ";".join(map(_name, _people(fields["authors"].removesuffix("."))))
    return papers.row(layout, line, fields)


def _people(text: str) -> list[str]:
    """A consortium stands between semicolons, and has no initials."""
    groups = [papers.listed(group, ",") for group in text.split(";")]
    people = [group for group in groups if any(map(_NAME.fullmatch, group)) or group == ["et al"]]
    return [name for group in people for name in group]


def _name(text: str) -> str:
    return f"{name[1]}, {'. '.join(name[2])}." if (name := _NAME.fullmatch(text)) else text
