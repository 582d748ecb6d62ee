"""Write a table as a workbook of one sheet, laid out to be read and printed."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from collegium.runtime.files import replacing
from collegium.text import tidy

CELL_CHARACTERS = 32_767  # Excel's limit


def write_workbook(
    path: Path, title: str, widths: Mapping[str, int], rows: Iterable[Sequence[object]]
) -> None:
    """`widths` has each column's header, and its width in characters."""
    from openpyxl import Workbook
    from openpyxl.styles import Alignment, Font

    book = Workbook()
    sheet, wrapped = book.active, Alignment(vertical="top", wrap_text=True)
    for line, row in enumerate([list(widths), *rows], 1):
        for column, value in enumerate(row, 1):
            cell = sheet.cell(line, column, _printable(value) if isinstance(value, str) else value)
            cell.alignment = wrapped
            if isinstance(value, str):
                cell.data_type = "s"  # so that text with a leading "=" stays text
    for cell, width in zip(sheet[1], widths.values(), strict=True):
        cell.font = Font(bold=True)
        sheet.column_dimensions[cell.column_letter].width = width
    sheet.title, sheet.freeze_panes, sheet.auto_filter.ref = title, "A2", sheet.dimensions
    sheet.page_setup.orientation, sheet.page_setup.fitToHeight = "landscape", 0
    sheet.sheet_properties.pageSetUpPr.fitToPage = True
    with replacing(path) as draft:
        book.save(draft)


def _printable(text: str) -> str:
    lines = (tidy(line).replace("\ufffe", "").replace("\uffff", "") for line in text.split("\n"))
    return "\n".join(lines)[:CELL_CHARACTERS]
