"""Read papers in any format that Collegium loads, as the mentions that a load would resolve."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from collegium.etl.readers.formats import read_tables
from collegium.etl.readers.source import Source
from collegium.etl.resolve.authors.mentions import Mention, Work
from collegium.etl.resolve.papers.versions import cited_as
from collegium.etl.resolve.venues.series import series
from collegium.tables.records import Paper
from collegium.text import slug


def read_papers(path: Path) -> list[Paper]:
    """A file, or all the files of a folder."""
    files = sorted(path.iterdir()) if path.is_dir() else [path]
    rows = (row for file in files for table in read_tables(Source(file)) for row in table.rows)
    return [Paper.salvaged(row.values) for row in rows if row.values.get("title")]


def mentions_of(papers: Iterable[Paper]) -> Iterator[Mention]:
    for paper in papers:
        keys = [*filter(None, (paper.key, paper.doi, cited_as(paper)))]
        venue = paper.venue and slug(series(paper.venue).name)
        cited, names = [work.key for work in paper.references], [author.name for author in paper.authors]
        work = Work(paper.key, keys, paper.year, venue, paper.keywords, cited, names, paper.title)
        yield from Mention.all_of(work, paper.authors)
