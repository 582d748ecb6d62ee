"""Warn of mistyped ORCIDs and ISSNs in a user's own table. Their rows load all the same."""

from collections.abc import Iterator

from stdnum import isni, issn

from collegium.etl.readers.source import Row, Table
from collegium.notices import Notice, some, warn
from collegium.tables.cells import as_orcid, issns_in


def checked_rows(table: Table, file: str) -> Iterator[Row]:
    """Yield the table's rows, and warn once after the last."""
    orcids: set[str | None] = set()
    issns: set[str] = set()
    for row in table.rows:
        if table.plain:
            orcids.add(as_orcid(str(row.values.get("orcid")).strip()))
            issns.update(issns_in(str(row.values.get("issn"))))
        yield row
    mistyped = [orcid for orcid in orcids if orcid and not isni.is_valid(orcid)]  # an ORCID is an ISNI
    if mistyped := mistyped + [number for number in issns if not issn.is_valid(number)]:
        warn(Notice("formats.mistyped", file=file, identifiers=some(sorted(mistyped))))
