"""Excel's binary workbooks from before 2007, which Web of Science still writes."""

import io
from contextlib import suppress
from functools import partial
from typing import Any

from collegium.errors import InputError
from collegium.etl.readers.source import Source
from collegium.etl.readers.tables.columns import Grid, GridRow
from collegium.etl.readers.tables.workbooks.merged_cells import Merge, filled_down
from collegium.notices import Notice

_OFFICE = b"\xd0\xcf\x11\xe0"  # also of Word's documents, and of any workbook with a password


def accepts(source: Source) -> bool:
    return source.head().startswith(_OFFICE)


def sheets(source: Source) -> list[tuple[str, Grid]]:
    import xlrd

    opened = partial(
        xlrd.open_workbook, file_contents=source.bytes(), logfile=io.StringIO(), ragged_rows=True
    )
    try:
        try:
            book = opened(formatting_info=True)  # only this tells which cells are merged
        except Exception:  # a style that cannot be read must not cost the values
            book = opened()
    except xlrd.XLRDError as error:
        raise InputError(Notice("sources.office_document", cause=error)) from error
    except Exception as error:  # damage can end in an error of any kind
        raise InputError(Notice("formats.bad_workbook", format="XLS", cause=error)) from error
    return [(sheet.name, _rows(sheet, book.datemode)) for sheet in book.sheets()]


def _rows(sheet: Any, epoch: int) -> Grid:
    import xlrd

    def value(cell: Any) -> object:
        if cell.ctype == xlrd.XL_CELL_DATE:
            with suppress(OverflowError, ValueError):
                return xlrd.xldate_as_datetime(cell.value, epoch)
        if cell.ctype == xlrd.XL_CELL_ERROR:
            return xlrd.error_text_from_code.get(cell.value)
        return int(cell.value) if isinstance(cell.value, float) and cell.value.is_integer() else cell.value

    rows = (GridRow(line, list(map(value, cells))) for line, cells in enumerate(sheet.get_rows(), 1))
    return filled_down(rows, (Merge(top + 1, end, column) for top, end, column, _ in sheet.merged_cells))
