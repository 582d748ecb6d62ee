"""A query's values as the cells of a table or a CSV file."""

import json
from pathlib import Path

from collegium.etl.export.csv_files import write_csv
from collegium.reports.queries import Mention, Rows


def lines(value: object) -> list[str]:
    """One for each item of a list of names. Any other structure is JSON."""
    if isinstance(value, list) and all(isinstance(each, str | Mention) for each in value):
        return [*map(str, value)]
    if value is None:
        return []
    return [value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)]


def export(path: Path, result: Rows) -> None:
    def cell(value: object) -> object:
        # A number stays one, or a negative one would be guarded as a formula.
        return value if type(value) in (int, float) else "; ".join(lines(value))

    write_csv(path, ([*map(cell, row.values())] for row in result.rows), result.columns)
