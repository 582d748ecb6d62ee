"""Retraction Watch's database. A retraction becomes a notice, which marks its paper now or later.

A reinstatement takes the mark off, unless the paper was retracted again in a later year. Corrections and
expressions of concern are passed over.
"""

from collections.abc import Iterator

from collegium.etl.readers.cleaning import works
from collegium.etl.readers.database_tables import papers
from collegium.etl.readers.database_tables.layout import Fields, Layout
from collegium.etl.readers.source import Row
from collegium.notices import Notice, warn
from collegium.text import words

_MARKING = ("retraction", "reinstatement")


def row(layout: Layout, line: int, fields: Fields) -> Row:
    """The notice has no DOI, which is often the paper's own, and adds no authors or venue."""
    keys = [works.find_doi(fields["paper_doi"]), *works.pubmed_id(fields["paper_pmid"].lstrip("0"))]
    kind = " ".join(words(fields["nature"])) or "retraction"
    return works.paper(
        line,
        layout.source,
        f"{kind.capitalize()}: {fields['title']}",
        id=next(iter(papers.ids_in(layout, fields["id"])), None),
        year=fields["year"],
        type=kind,
        retracts=list(filter(None, keys)),
    )


def in_force(rows: Iterator[Row]) -> Iterator[Row]:
    """Leave out corrections, expressions of concern, and notices that name no paper."""
    passed_over = 0
    for notice in rows:
        if notice.error or (notice.values["type"] in _MARKING and notice.values["retracts"]):
            yield notice
        else:
            passed_over += 1
    if passed_over:
        warn(Notice("sources.no_retractions", count=passed_over))
