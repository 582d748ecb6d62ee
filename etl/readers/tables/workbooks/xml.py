"""Excel 2003 XML, which CMT writes under the name `.xls`."""

from typing import Any

from defusedxml import ElementTree

from collegium.errors import InputError
from collegium.etl.readers.parsing import xml_elements
from collegium.etl.readers.source import Source
from collegium.etl.readers.tables.columns import Grid, GridRow
from collegium.etl.readers.tables.workbooks.merged_cells import WIDEST, Merge, filled_down
from collegium.notices import Notice

_NAMESPACE = "{urn:schemas-microsoft-com:office:spreadsheet}"
_COLUMNS = 16_384  # Excel's own limit


def accepts(source: Source) -> bool:
    return xml_elements.root(source) in ("Workbook", "ss:Workbook") and _NAMESPACE[1:-1] in source.top()


def sheets(source: Source) -> list[tuple[str, Grid]]:
    try:
        book = ElementTree.fromstring(source.bytes())
        return [
            (sheet.get(f"{_NAMESPACE}Name", "1"), _rows(sheet))
            for sheet in book.iter(f"{_NAMESPACE}Worksheet")
        ]
    except (SyntaxError, ValueError, LookupError) as error:
        raise InputError(Notice("formats.bad_workbook", format="XML", cause=error)) from error


def _rows(sheet: Any) -> Grid:
    line, rows, merges = 0, [], []
    for row in sheet.iter(f"{_NAMESPACE}Row"):
        # A row or a cell that follows a gap gives its own position.
        line = int(row.get(f"{_NAMESPACE}Index", line + 1))
        cells: list[str] = []
        for cell in row.iter(f"{_NAMESPACE}Cell"):
            if (column := int(cell.get(f"{_NAMESPACE}Index", len(cells) + 1))) > _COLUMNS:
                raise ValueError(Notice("formats.wide_row", line=line, most=_COLUMNS))
            data = cell.find(f"{_NAMESPACE}Data")
            cells += [""] * (column - 1 - len(cells)) + ["" if data is None else "".join(data.itertext())]
            down, across = (int(cell.get(f"{_NAMESPACE}Merge{way}", 0)) for way in ("Down", "Across"))
            if down or across:
                merges.append(Merge(line, line + down, column - 1))
            cells += [""] * min(across, WIDEST - len(cells))
        rows.append(GridRow(line, cells))
    return filled_down(iter(rows), merges)
