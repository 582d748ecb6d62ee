"""Web of Science's tab-delimited export, and its Excel export once saved as XLSX or CSV."""

import re

from collegium.etl.readers.bibliographies import wos
from collegium.etl.readers.parsing.table_exports import TableExport
from collegium.etl.readers.parsing.tagged_text import Tags
from collegium.etl.readers.source import Row
from collegium.text import word_lists

SUFFIXES = {".txt", ".tsv"}

_EXCEL = word_lists(__file__, "wos_table.toml")
_ITEM = re.compile(r"(?:\[[^\[\]]*\]|[^;]|;(?! ))+")  # names in brackets, and old DOIs, hold semicolons


def _fits(headers: set[str]) -> bool:
    signs = ({"pt", "ti"}, {"ti", "ut"}, {"publicationtype", "articletitle", "sourcetitle"})
    return any(sign <= headers for sign in signs)


def _row(line: int, cells: dict[str, str]) -> Row:
    fields = {_EXCEL.get(header, header.upper()): cell for header, cell in cells.items()}
    for tag in fields.keys() & {"AU", "AF", "AE", "C1", "CR"}:
        fields[tag] = "\n".join(_ITEM.findall(fields[tag]))
    return wos.row(line, Tags.of(fields.items()))


_EXPORT = TableExport(_fits, _row, accession="ut")
accepts, read = _EXPORT.accepts, _EXPORT.read
