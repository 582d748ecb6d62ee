"""Tell from a table's other dates whether 10/11/12 begins or ends with its year."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from collegium.errors import InputError
from collegium.etl.readers.source import Row
from collegium.tables.values.short_dates import Order, readings

DATE_COLUMNS = ("year", "last_year", "priority_date")
ROWS_HELD = 5_000


def with_full_years(rows: Iterable[Row], headers: Sequence[str]) -> Iterator[Row]:
    """The rows in their order. A doubtful date waits for one that can be read in only one way."""
    orders: set[Order] = set()
    held: list[Row] = []
    fault = None
    try:
        for row in rows:
            dates = _dates(row, headers)
            orders.update(order for date in dates.values() if len(date) == 1 for order in date)
            if not dates and not held:
                yield row
                continue
            held.append(row)
            if orders or len(held) == ROWS_HELD:
                yield from (_settled(part, headers, orders) for part in held)
                held.clear()
    except InputError as error:  # the rows above a fault are good
        fault = error
    yield from held
    if fault:
        raise fault


def _dates(row: Row, headers: Sequence[str]) -> dict[str, dict[Order, str]]:
    cells = ((header, row.values.get(header)) for header in headers)
    return {
        header: date for header, cell in cells if isinstance(cell, str) and (date := readings(cell.strip()))
    }


def _settled(row: Row, headers: Sequence[str], orders: set[Order]) -> Row:
    if len(orders) != 1:
        return row
    (order,) = orders
    dates = {header: date[order] for header, date in _dates(row, headers).items()}
    return replace(row, values=row.values | dates)
