"""Excel's binary workbooks from before 2007, which Web of Science still writes."""

import io
from contextlib import suppress
from typing import Any

from collegium.errors import InputError
from collegium.etl.readers.source import Source
from collegium.etl.readers.tables.columns import Grid, GridRow
from collegium.notices import Notice

_OFFICE = b"\xd0\xcf\x11\xe0"  # also of Word's documents, and of any workbook with a password


def accepts(source: Source) -> bool:
    return source.head().startswith(_OFFICE)


def sheets(source: Source) -> list[tuple[str, Grid]]:
    import xlrd

    content = source.bytes()
    try:
        book = xlrd.open_workbook(file_contents=content, logfile=io.StringIO(), ragged_rows=True)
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

    return (GridRow(line, list(map(value, cells))) for line, cells in enumerate(sheet.get_rows(), 1))
