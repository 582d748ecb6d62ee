"""OpenAlex's sources: one record, a list, a page of the API or JSON Lines."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import Any

from collegium import limits
from collegium.etl.readers import json_records
from collegium.etl.readers.base import Row, Source, Table
from collegium.etl.readers.catalogues.cells import year_in

SUFFIXES = json_records.SUFFIXES
SILENT_YEARS = 4
TOPICS = 10
_SOURCE_ID = re.compile(r'"id"\s*:\s*"https?:[\\/]+openalex\.org[\\/]+S\d', re.I)
_OF_A_WORK = re.compile(r'"(?:authorships|primary_location|host_venue|title)"\s*:')  # which names its source


def accepts(source: Source) -> bool:
    if source.suffix not in SUFFIXES:
        return False
    top = "".join(line[:50_000] for line in islice(source.lines(limits.DOCUMENT_CHARACTERS), 2_000))
    return bool(_SOURCE_ID.search(top)) and not _OF_A_WORK.search(top)


def read(source: Source) -> Iterator[Table]:
    if source.suffix == ".json":
        text = source.text()
        rows = iter(
            json_records.named_lists(text, {"results"}).get("results") or json_records.document_rows(text)
        )
    else:
        rows = json_records.line_rows(source)
    yield Table("venues", ["name"], map(_row, rows))


def _row(row: Row) -> Row:
    try:
        return row if row.error else Row(row.line, _venue(row.values))
    except (AttributeError, KeyError, TypeError, ValueError):
        return Row(row.line, error="it is not shaped like a source of OpenAlex")


def _venue(source: dict[str, Any]) -> dict[str, Any]:
    year = int(year_in(source.get("updated_date") or "") or 0)
    counts = {int(each["year"]): int(each["works_count"]) for each in source.get("counts_by_year") or ()}
    last = source.get("last_publication_year") or max((each for each in counts if counts[each]), default=None)
    topics = (source.get("topics") or source.get("x_concepts") or [])[:TOPICS]
    impact = (source.get("summary_stats") or {}).get("2yr_mean_citedness")
    return {
        "source": "OpenAlex",
        "year": year or None,
        "name": source.get("display_name"),
        "abbreviations": [source.get("abbreviated_title"), *(source.get("alternate_titles") or ())],
        "issn": source.get("issn") or source.get("issn_l"),
        "type": source.get("type"),
        "url": source.get("homepage_url"),
        "scope": "; ".join(topic["display_name"] for topic in topics),
        "impact_factor": impact and round(float(impact), 2),
        "articles_per_year": counts.get(year - 1),
        "open_access": source.get("is_oa"),
        "apc": source.get("apc_usd"),
        "currency": "USD",
        "last_year": last,
        "ceased": True if last and year - int(last) >= SILENT_YEARS else None,
    }
