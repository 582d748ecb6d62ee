"""A query's values as the cells of a table or a CSV file."""

import json
from pathlib import Path

from collegium.etl.export.csv_files import write_csv
from collegium.reports.queries import NodeSummary, QueryResult


def lines(value: object) -> list[str]:
    """A list of names takes a line for each name. Any other structure is written as JSON."""
    if isinstance(value, list) and all(isinstance(item, str | NodeSummary) for item in value):
        return [*map(str, value)]
    if value is None:
        return []
    return [value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)]


def export(path: Path, result: QueryResult) -> None:
    def cell(value: object) -> object:
        # A number stays one, or a negative one would be guarded as a formula.
        return value if type(value) in (int, float) else "; ".join(lines(value))

    write_csv(path, ([*map(cell, row.values())] for row in result.rows), result.columns)
