"""CNKI's custom export, whose headers are the tags of its text. Each kind of work has its own header."""

from collegium.etl.readers.bibliographies import estudy
from collegium.etl.readers.database_tables.layout import Fields, Layout
from collegium.etl.readers.source import Row


def row(_: Layout, line: int, fields: Fields) -> Row:
    del fields["title"]  # which stands under its header too
    if fields["title书名"]:
        fields["srcdatabase"] = "图书"
    if fields["pagecount页码"].isdigit() and not (fields["period期"] or fields["volume卷"]):
        del fields["pagecount页码"]  # the length of a paper that is in no issue yet
    return estudy.row(line, fields.items())
