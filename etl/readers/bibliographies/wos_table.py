"""Web of Science's tab-delimited export, and its Excel export once saved as XLSX or CSV."""

import re

from collegium.etl.readers.bibliographies import wos
from collegium.etl.readers.parsing.table_exports import TableExport
from collegium.etl.readers.parsing.tagged_text import Tags
from collegium.etl.readers.source import Row

SUFFIXES = {".txt", ".tsv"}

_EXCEL = {
    "publicationtype": "PT",
    "authors": "AU",
    "authorfullnames": "AF",
    "articletitle": "TI",
    "sourcetitle": "SO",
    "documenttype": "DT",
    "authorkeywords": "DE",
    "abstract": "AB",
    "addresses": "C1",
    "reprintaddresses": "RP",
    "emailaddresses": "EM",
    "orcids": "OI",
    "citedreferences": "CR",
    "issn": "SN",
    "eissn": "EI",
    "journalabbreviation": "J9",
    "journalisoabbreviation": "JI",
    "publicationyear": "PY",
    "volume": "VL",
    "startpage": "BP",
    "doi": "DI",
    "earlyaccessdate": "EA",
    "pubmedid": "PM",
    "utuniquewosid": "UT",
    "utuniqueid": "UT",
}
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
