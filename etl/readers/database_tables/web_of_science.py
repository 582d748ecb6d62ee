"""Web of Science's tab-delimited and Excel exports, read by the tags of its plain text."""

import re

from collegium.etl.readers.bibliographies import wos
from collegium.etl.readers.database_tables.layout import Fields, Layout
from collegium.etl.readers.parsing.tagged_text import Tags
from collegium.etl.readers.source import Row

_ITEM = re.compile(r"(?:\[[^\[\]]*\]|[^;]|;(?! ))+")  # names in brackets, and old DOIs, hold semicolons


def row(_: Layout, line: int, fields: Fields) -> Row:
    tags = {tag.upper(): text for tag, text in fields.items() if len(tag) == 2} | {"TI": fields["title"]}
    for tag in tags.keys() & {"AU", "AF", "AE", "C1", "CR"}:
        tags[tag] = "\n".join(_ITEM.findall(tags[tag]))
    return wos.row(line, Tags.of(tags.items()))
