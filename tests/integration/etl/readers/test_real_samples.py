"""Real exports, which are not part of the repository."""

import csv

import pytest

from collegium.etl.readers.formats import read_tables
from collegium.etl.readers.source import Source
from collegium.runtime.decoding import UTF8
from collegium.tables.records import Paper
from collegium.tables.values.losses import tolerating

from support.bibliographies import records_of


@pytest.mark.parametrize(
    "folder", ["aminer-text", "bibtex", "cnki", "medline", "ris", "scopus-csv", "wos-plain", "wos-tab"]
)
def test_real_samples_give_every_record_or_its_cause(real_data, folder):
    with (real_data / "formats/SOURCES.tsv").open(encoding="utf-8") as file:
        samples = [row for row in csv.DictReader(file, delimiter="\t") if row["file"].startswith(folder)]
    assert samples
    lost = []
    for sample in samples:
        path = real_data / "formats/papers" / sample["file"]
        with tolerating() as losses:
            records = records_of(path, "utf-16" if "utf16" in path.name else UTF8)
        lost += losses
        assert len(records) == int(sample["records"])
        assert sum(not isinstance(record, str) for record in records) >= int(sample["at_least"])
    # One of CNKI's records has the year 2989.
    assert [(loss.column, "2989" in loss.cause) for loss in lost] == [("year", True)] * (folder == "cnki")


def test_real_web_of_science_samples_agree(real_data):
    papers = real_data / "formats/papers"
    tab = records_of(papers / "wos-tab/wos_tab_delimited_win_utf8.txt")
    assert records_of(papers / "wos-plain/wos_plaintext.txt") == tab


def test_the_real_samples_give_their_counts(real_data):
    folders = ("openalex", "crossref", "semanticscholar", "dblp-xml", "aminer-json", "pubmed-xml")
    with (real_data / "formats/SOURCES.tsv").open(encoding="utf-8") as listing:
        samples = [
            each for each in csv.DictReader(listing, delimiter="\t") if each["file"].startswith(folders)
        ]
    for sample in (each for each in samples if each["records"] != "0"):
        tables = read_tables(Source(real_data / "formats/papers" / sample["file"]))
        rows = [row for table in tables for row in table.rows]
        papers = [Paper.parse(row.values) for row in rows if row.values.get("title")]
        assert len(rows) == int(sample["records"])
        assert len({paper.key for paper in papers}) >= int(sample["at_least"])
        assert all(paper.source for paper in papers)
