"""A paper's citations in each calendar year, as exports give them where they have no reference lists."""

import re
import unicodedata
from typing import Annotated

from pydantic import Field, PlainValidator

from collegium.notices import Notice
from collegium.tables.cells import split_list

_PAIR = re.compile(r"\s*(1\d{3}|2[01]\d\d)(?:\.0+)?\s*[:=]\s*(\d{1,9})(?:\.0+)?\s*")


def yearly_counts(value: object) -> list[tuple[int, int]]:
    """Read "2019:3; 2020:5", {"2019": 3, "2020": 5} or OpenAlex's [{"year": 2019, "cited_by_count": 3}]."""
    items = (
        [f"{year}:{count}" for year, count in value.items()] if isinstance(value, dict) else split_list(value)
    )
    counts: dict[int, int] = {}
    for item in items:
        pieces = (item.get("year"), item.get("cited_by_count")) if isinstance(item, dict) else item
        text = ":".join(map(str, pieces)) if isinstance(pieces, list | tuple) else str(item)
        if not (pair := _PAIR.fullmatch(unicodedata.normalize("NFKC", text))):
            raise ValueError(Notice("cells.not_yearly_count", text=text.strip()[:60]))
        if counts.setdefault(int(pair[1]), int(pair[2])) != int(pair[2]):
            raise ValueError(Notice("cells.two_counts", year=pair[1]))
    return sorted(counts.items())


YearlyCounts = Annotated[list[tuple[int, int]], PlainValidator(yearly_counts), Field(default_factory=list)]
