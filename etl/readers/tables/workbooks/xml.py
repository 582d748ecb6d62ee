"""Excel 2003 XML, which CMT writes under the name `.xls`."""

from typing import Any

from defusedxml import ElementTree

from collegium.errors import InputError
from collegium.etl.readers.parsing import xml_elements
from collegium.etl.readers.source import Source
from collegium.etl.readers.tables.columns import Grid, GridRow
from collegium.notices import Notice

_NAMESPACE = "{urn:schemas-microsoft-com:office:spreadsheet}"
_COLUMNS = 16_384  # Excel's own limit


def accepts(source: Source) -> bool:
    return xml_elements.root(source) in ("Workbook", "ss:Workbook") and _NAMESPACE[1:-1] in source.top()


def sheets(source: Source) -> list[tuple[str, Grid]]:
    try:
        book = ElementTree.fromstring(source.bytes())
        return [
            (sheet.get(f"{_NAMESPACE}Name", "1"), iter(list(_rows(sheet))))
            for sheet in book.iter(f"{_NAMESPACE}Worksheet")
        ]
    except (SyntaxError, ValueError, LookupError) as error:
        raise InputError(Notice("formats.bad_workbook", format="XML", cause=error)) from error


def _rows(sheet: Any) -> Grid:
    line = 0
    for row in sheet.iter(f"{_NAMESPACE}Row"):
        # A row or a cell that follows a gap gives its own position.
        line = int(row.get(f"{_NAMESPACE}Index", line + 1))
        cells: list[str] = []
        for cell in row.iter(f"{_NAMESPACE}Cell"):
            if (column := int(cell.get(f"{_NAMESPACE}Index", len(cells) + 1))) > _COLUMNS:
                raise ValueError(Notice("formats.wide_row", line=line, most=_COLUMNS))
            data = cell.find(f"{_NAMESPACE}Data")
            cells += [""] * (column - 1 - len(cells)) + ["" if data is None else "".join(data.itertext())]
        yield GridRow(line, cells)
