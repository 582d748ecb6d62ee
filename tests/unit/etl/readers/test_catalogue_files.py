"""A catalogue gives the same records in whichever format it was saved."""

import csv

import openpyxl
import pytest

from collegium.etl.readers.formats import read_tables
from collegium.etl.readers.source import Source
from collegium.tables.records import Institution, Venue

from support.catalogues import CAS, CCF, CORE, DOAJ, HIJACKED, NORTH, SCIMAGO, STATE, WATCH, ror_files

CATALOGUES = [SCIMAGO, DOAJ, CCF, CORE, CAS, HIJACKED, WATCH]


def read(path):
    return [Venue.parse(row.values) for table in read_tables(Source(path)) for row in table.rows]


@pytest.mark.parametrize("text", CATALOGUES)
def test_a_catalogue_reads_alike_however_it_was_saved(tmp_path, text):
    (tmp_path / "clean.csv").write_text(text, encoding="utf-8")
    rows = list(csv.reader(text.splitlines(), delimiter=";" if text is SCIMAGO else ","))
    with (tmp_path / "saved.tsv").open("w", encoding="utf-8-sig", newline="") as file:
        csv.writer(file, delimiter="\t").writerows([["A list"], [], *rows, []])
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append([int(cell) if cell.isdigit() else cell for cell in row])
    book.save(tmp_path / "book.xlsx")
    assert read(tmp_path / "clean.csv") == read(tmp_path / "saved.tsv") == read(tmp_path / "book.xlsx") != []


def test_ror_reads_alike_in_both_schemas_and_formats(tmp_path):
    for path in ror_files(tmp_path):
        ((row,),) = (table.rows for table in read_tables(Source(path)))
        assert Institution.parse(row.values) == Institution.parse(
            {"name": "North University, Leeds", "ror": NORTH, "parent": STATE, "country": "DE"}
            | {"other_names": "North College, Leeds; Universität Norden", "abbreviations": "NU; NUL"}
        )
