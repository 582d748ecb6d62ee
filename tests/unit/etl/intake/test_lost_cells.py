import pytest

from collegium.errors import InputError
from collegium.etl.intake.date_order import with_full_years
from collegium.etl.readers.source import Row


def test_a_warning_names_the_file_the_line_the_header_and_the_cause(read, caplog):
    found = read({"pc.csv": "Full name,E-mail address\nAnn Lee,NA\nBo Wu,ask Ann\nCy Orr,NA\n"})
    assert [reviewer.key for reviewer in found["reviewers"]] == ["Ann Lee", "Bo Wu", "Cy Orr"]
    assert caplog.messages == [
        "pc.csv: a value under 'E-mail address' is left out, and the rest of its record is read: "
        "line 3: 'ask Ann' is not an e-mail address."
    ]


def test_many_bad_cells_give_one_warning_and_a_rejected_row_gives_none(read, caplog):
    rows = "".join(f"Kiln {number},soon\n" for number in range(1_200))
    found = read({"papers.csv": f"title,year\nN/A,never\n{rows}"}, None)
    assert (found.counts, [problem.line for problem in found.problems]) == ({"papers": 1_200}, [2])
    (warning,) = caplog.messages
    assert "1,200 values under 'year'" in warning
    assert (warning.count("soon"), "never" in warning) == (3, False)


def test_a_conference_systems_export_loses_only_the_bad_cell(read, caplog):
    header = "given_name,family_name,email,affiliation,roles,orcid"
    found = read({"pcinfo.csv": f"{header}\nAnn,Lee,ann@north.example,N/A,pc,0000-0000-0000-0000\n"})
    (ann,) = found["reviewers"]
    assert (ann.name, ann.affiliation, ann.orcid) == ("Ann Lee", [], None)


@pytest.mark.parametrize(
    ("dates", "years"),
    [
        (["10/11/12", "2019", "6/17/13", "12/11/10"], [2012, 2019, 2013, 2010]),
        (["10/11/12", "98/11/12"], [2010, 1998]),
        (["10/11/12", "12/11/10"], [None, None]),
        (["6/17/13", "98/11/12", "10/11/12"], [2013, 1998, None]),
    ],
)
def test_a_tables_other_dates_tell_where_the_year_stands(read, dates, years):
    rows = "".join(f"Kiln {number},{date}\n" for number, date in enumerate(dates))
    assert [paper.year for paper in read({"papers.csv": f"title,year\n{rows}"}, None)["papers"]] == years


def test_rows_that_wait_for_a_date_are_not_lost_to_a_later_fault():
    def rows():
        yield Row(2, {"year": "10/11/12"})
        raise InputError("cut short")

    settled = with_full_years(rows(), ["year"])
    assert next(settled).line == 2
    with pytest.raises(InputError):
        next(settled)


def test_patents_that_a_spreadsheet_saved_keep_their_years(read):
    header = "id,title,assignee,inventor/author,priority date,filing/creation date,publication date"
    rows = "US1B2,Kiln door,Acme,Ann Lee,10/11/09,1/2/10,12/10/11\nUS2B2,Kiln shelf,Acme,NA,3/4/98,,7/1/01\n"
    patents = read({"gp.csv": f"{header}\n{rows}"}, None)["patents"]
    assert [(each.invented, each.year, each.inventors) for each in patents] == [
        (2009, 2011, ["Ann Lee"]),
        (1998, 2001, []),
    ]


def test_placeholders_fill_a_forms_spare_columns_of_authors(read):
    header = "Paper ID,Title,Author 1,Author 1 E-mail,Author 2,Author 2 E-mail,Institution"
    rows = "1,Kilns,Ann Lee,NA,NA,NA,North\n2,Glazes,Bo Wu,-,无,cy@south.example,N/A\n"
    first, second = read({"form.csv": f"{header}\n{rows}"})["submissions"]
    assert [(each.name, each.email, each.affiliations) for each in first.authors] == [
        ("Ann Lee", None, ["North"])
    ]
    assert [(each.email, each.affiliations) for each in second.authors] == [
        (None, []),
        ("cy@south.example", []),
    ]
