"""Write the product's own tables, a file for each, so that they load back as they were."""

import json
import re
from collections.abc import Callable, Iterable
from itertools import chain
from pathlib import Path

from more_itertools import countable

from collegium.errors import InputError
from collegium.etl.export.csv_files import NOT_IN_XML, guarded, write_csv
from collegium.etl.export.rows import table_rows
from collegium.etl.export.workbooks import CELL_CHARACTERS
from collegium.graph.client import Graph, GraphRow
from collegium.notices import Notice
from collegium.tables.declarations import LOADED_TABLES

SHEET_ROWS = 1_048_576  # Excel's limit
_PLAIN_ITEM = re.compile(r"[^;；\[\x00-\x1f]+")


def write_table(graph: Graph, table: str, path: Path, conference: str | None = None) -> int:
    """Write in the format of the path's suffix, and return the number of rows. No rows make no file."""
    rows = countable(table_rows(graph, table, conference))
    if (first := next(rows, None)) is not None:
        path.parent.mkdir(parents=True, exist_ok=True)
        FORMATS[path.suffix[1:]](path, list(LOADED_TABLES[table].record.model_fields), chain([first], rows))
    return rows.items_seen


def _write_jsonl(path: Path, columns: list[str], rows: Iterable[GraphRow]) -> None:
    with path.open("w", encoding="utf-8", newline="\n") as file:
        file.writelines(f"{_json(row)}\n" for row in rows)


def _write_csv(path: Path, columns: list[str], rows: Iterable[GraphRow]) -> None:
    cells = ([_cell(row.get(name)) for name in columns] for row in rows)
    safe = ([guarded(cell) if isinstance(cell, str) else cell for cell in row] for row in cells)
    write_csv(path, safe, columns)


def _write_xlsx(path: Path, columns: list[str], rows: Iterable[GraphRow]) -> None:
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell

    def typed(value: object, line: int, column: str) -> object:
        if not isinstance(value, str):
            return value
        if len(value) >= CELL_CHARACTERS or NOT_IN_XML.search(value):
            raise InputError(Notice("sheets.cell_too_long", column=column, line=line, table=path.stem))
        # The cell's type stops formulas, so only a leading apostrophe, which loading strips, is escaped.
        cell = WriteOnlyCell(sheet, guarded(value) if value.startswith("'") else value)
        cell.data_type = "s"
        return cell

    book = Workbook(write_only=True)
    sheet = book.create_sheet(path.stem)
    sheet.freeze_panes = "A2"
    sheet.append(columns)
    try:
        for line, row in enumerate(rows, 2):
            if line > SHEET_ROWS:
                raise InputError(Notice("sheets.too_many_rows", table=path.stem))
            sheet.append([typed(_cell(row.get(name)), line, name) for name in columns])
    finally:
        book.save(path)  # which also removes the sheet's temporary file


def _cell(value: object) -> object:
    """Join a list with semicolons, or write it as JSON if its items are not plain text."""
    if not isinstance(value, list):
        return value
    plain = all(isinstance(item, str) and _PLAIN_ITEM.fullmatch(item) for item in value)
    return "; ".join(value) if plain else _json(value)


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


FORMATS: dict[str, Callable[[Path, list[str], Iterable[GraphRow]], None]] = {
    "jsonl": _write_jsonl,
    "csv": _write_csv,
    "xlsx": _write_xlsx,
}
