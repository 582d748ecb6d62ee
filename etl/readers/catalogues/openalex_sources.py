"""OpenAlex's sources: one record, a list, a page of the API or JSON Lines."""

import re
from collections.abc import Iterator
from typing import Any

from collegium.etl.readers.databases.openalex import HOLDERS
from collegium.etl.readers.parsing import json_objects
from collegium.etl.readers.parsing.catalogue_row import year_in
from collegium.etl.readers.parsing.database_records import holds, json_rows
from collegium.etl.readers.source import Row, Source, Table

SILENT_YEARS = 4
TOPICS = 10
_SOURCE_ID = re.compile(r"https?://openalex\.org/S\d", re.I)


def accepts(source: Source) -> bool:
    return holds(
        source, HOLDERS, lambda record: _SOURCE_ID.match(str(record.get("id"))) and "name" not in record
    )


def read(source: Source) -> Iterator[Table]:
    rows = json_objects.objects(source.chunks(), HOLDERS)
    yield Table("venues", ["name"], json_rows(rows, lambda record: Row(0, _venue(record))))


def _venue(source: dict[str, Any]) -> dict[str, Any]:
    year = int(year_in(source.get("updated_date") or "") or 0)
    counts = {int(count["year"]): int(count["works_count"]) for count in source.get("counts_by_year") or ()}
    last = source.get("last_publication_year") or max(
        (active for active in counts if counts[active]), default=None
    )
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
