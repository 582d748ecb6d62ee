"""A list of results that can become a data frame."""

from collections.abc import Iterable, Sequence
from dataclasses import fields
from typing import TYPE_CHECKING, Any, TypeVar

if TYPE_CHECKING:
    import pandas as pd

T = TypeVar("T")


class Records(list[T]):
    """A list of dataclasses, or of a query's rows as dictionaries."""

    def __init__(self, items: Iterable[T], columns: Sequence[str]) -> None:
        super().__init__(items)
        self.columns = list(columns)

    def frame(self) -> "pd.DataFrame":
        """A column for each field, even with no rows. Evidence stays a list in its cell."""
        import pandas as pd

        rows = [item if isinstance(item, dict) else vars(item) for item in self]
        return pd.DataFrame(rows, columns=self.columns)


def records(kind: type[Any], items: Iterable[T]) -> Records[T]:
    return Records(items, [field.name for field in fields(kind)])
