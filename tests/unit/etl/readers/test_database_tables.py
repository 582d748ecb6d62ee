import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from collegium.etl.intake.reading import Reading
from collegium.etl.readers.source import Source
from collegium.etl.resolve.authors.names import parse_name
from collegium.etl.resolve.papers.merged import Merger
from collegium.etl.resolve.papers.versions import Version
from collegium.tables.cells import Reference
from collegium.tables.records import Paper, Patent

from support.bibliographies import as_csv, records_of
from support.database_tables import DOI, NORTH, PAPERS, PATENTS, SAVED, SOUTH, TITLE, VENUE

ROWS = PAPERS | PATENTS


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    folder = tmp_path_factory.mktemp("tables")

    def read(*rows, name="commas.csv", above=()):
        """Each row is a dict under the first one's headers."""
        (folder / name).write_bytes(SAVED[name](*above, rows[0], *(row.values() for row in rows)))
        return records_of(folder / name)

    return read


@pytest.fixture
def read_text(tmp_path):
    def read_text(text):
        (tmp_path / "export.csv").write_text(text, encoding="utf-8")
        return records_of(tmp_path / "export.csv")

    return read_text


def values(record, names):
    return {name: getattr(record, name) for name in names}


@pytest.mark.parametrize("source", PAPERS)
def test_every_database_gives_the_same_paper(read, source):
    [paper] = read(PAPERS[source])
    assert (paper.source, paper.title, paper.year, paper.venue, paper.doi) == (
        source,
        TITLE,
        2019,
        VENUE,
        DOI,
    )
    assert [parse_name(author.name).block for author in paper.authors] == ["reed,a", "tull,c"]
    assert paper.source_citations == (None if source in ("Springer", "PubMed", "Zotero") else 12)


@pytest.mark.parametrize(
    ("source", "expected"),
    {
        "IEEE Xplore": {"id": "ieee:77", "type": "conference", "open_access": True, "page": "21"},
        "Springer": {"id": None, "type": "article", "volume": "7"},
        "Dimensions": {
            "id": "dimensions:pub.77",
            "type": "book review",
            "open_access": False,
            "references": [Reference("dimensions:pub.5", "10.5555/b"), Reference("dimensions:pub.6")],
        },
        "Lens": {
            "id": "lens:000-111-222-333-44X",
            "other_ids": ["pmid:77"],
            "type": "conference",
            "issn": "0305-4403",
            "open_access": True,
            "references": [Reference("lens:000-111-222-333-555"), Reference("lens:000-111-222-333-666")],
        },
        "OpenAlex": {
            "id": "openalex:W77",
            "retracted": True,
            "open_access": False,
            "citations_by_year": [(2020, 3), (2021, 9)],
            "references": [Reference("openalex:W5"), Reference("openalex:W6")],
        },
        "PubMed": {
            "id": "pmid:77",
            "other_ids": ["pmc:PMC5"],
            "volume": "7",
            "page": "21",
            "byline_cut": True,
        },
        "Zotero": {"id": None, "type": "chapter", "keywords": ["glaze", "kiln"], "page": "21"},
        "Publish or Perish": {"type": None, "byline_cut": True},
        "Scopus": {"id": "scopus:2-s2.0-77", "open_access": True, "byline_cut": None},
        "Web of Science": {"id": "WOS:77", "open_access": True},
    }.items(),
)
def test_what_each_database_adds(read, source, expected):
    assert values(read(PAPERS[source])[0], expected) == expected


@pytest.mark.parametrize("source", ROWS)
def test_a_table_is_the_same_however_it_was_saved(read, source):
    expected = read(ROWS[source])
    for name in SAVED:
        assert read(ROWS[source], name=name, above=[["About the data: kilns, glazes"], []]) == expected, name


@seed(19)
@settings(max_examples=60, deadline=None)
@given(st.sampled_from(sorted(ROWS)), st.data())
def test_the_order_of_columns_makes_no_difference(read, source, data):
    row = ROWS[source] | {"My notes": "read it"}
    assert read({header: row[header] for header in data.draw(st.permutations(list(row)))}) == read(row)


@seed(19)
@settings(max_examples=80, deadline=None)
@given(st.sampled_from(sorted(ROWS)), st.data())
def test_a_missing_value_is_an_empty_cell_and_costs_no_record(read, source, data):
    row = ROWS[source]
    needed = (TITLE, "KILN DOOR", "Kiln door", "US-9000001-B2", PATENTS["Espacenet"]["Publication number"])
    gone = data.draw(st.sets(st.sampled_from([header for header in row if row[header] not in needed])))
    marks = {
        header: data.draw(st.sampled_from(["NA", "N/A", "null", "-", " ", "无"])) for header in sorted(gone)
    }
    [record] = read(row | marks)
    assert isinstance(record, Paper | Patent)
    assert [record] == read(row | dict.fromkeys(gone, ""))


def places(paper):
    return [author.affiliations for author in paper.authors]


@pytest.mark.parametrize(
    ("source", "cells", "expected"),
    [
        ("IEEE Xplore", {}, [[NORTH], [SOUTH]]),
        ("IEEE Xplore", {"Author Affiliations": f"NA; {SOUTH}"}, [[], [SOUTH]]),
        ("IEEE Xplore", {"Author Affiliations": f"{NORTH}; {SOUTH}; East Works"}, [[], []]),
        ("Dimensions", {}, [[NORTH], ["Kiln Unit (KU)", SOUTH]]),
        ("Dimensions", {"Authors Affiliations": "Reed, Ann (); Tull, Cy (South)"}, [[NORTH], ["South"]]),
        ("OpenAlex", {}, [[], ["South Institute"]]),
        ("OpenAlex", {"authorships.institutions.display_name": "N|S|N|S"}, [["N", "S"], ["N", "S"]]),
        ("OpenAlex", {"authorships.institutions.display_name": "N|Whose|S"}, [["N"], ["S"]]),
        (
            "OpenAlex",
            {
                "authorships.institutions.display_name": "",
                "authorships.institutions": """{'display_name': "St Ann's", 'ror': 'https://ror.org/052gg0110'}|""",
            },
            [["St Ann's <https://ror.org/052gg0110>"], []],
        ),
    ],
)
def test_an_affiliation_goes_only_to_the_author_whose_it_is(read, source, cells, expected):
    assert places(read(PAPERS[source] | cells)[0]) == expected


@pytest.mark.parametrize(
    "names",
    [
        ["Ann McReed", "Cy LeTull", "Mira Le", "Bo Oakes"],
        ["A. B. Reed", "C. Tull", "Émile Ørn"],
        ["Ann Reed", "XiaoMing Tull", "Cy DeOakes"],
        ["Suresh K", "Cy Tull Jr.", "Ann Reed-Oakes"],
        ["Mira"],
        ["DeShawn Reed", "Tull XiaoMing"],
    ],
)
def test_springers_authors_are_told_apart(read, names, caplog):
    [paper] = read(PAPERS["Springer"] | {"Authors": "".join(names)})
    assert [author.name for author in paper.authors] == names
    assert "guess" not in caplog.text


@pytest.mark.parametrize(
    ("names", "guess"),
    [
        (["Sukarno", "Ann Reed"], "Sukarno"),
        (["Ann Reed", "Sukarno", "Cy Tull"], "Sukarno"),
        (["Ann Reed", "Poonam"], "Poonam"),
        (["Ritu", "Poonam", "Ann Reed"], "Ritu / Poonam"),
        (["Cy Tull", "MaryAnn Reed"], "MaryAnn Reed"),
        (["Cy Tull", "YoungJin Oh"], "YoungJin Oh"),
    ],
)
def test_a_single_word_at_springer_is_read_as_what_is_likelier_and_reported(read, caplog, names, guess):
    [paper] = read(PAPERS["Springer"] | {"Authors": "".join(names)})
    assert [author.name for author in paper.authors] == names
    assert f"line 2: {guess}." in caplog.text
    caplog.clear()
    [paper] = read(PAPERS["Springer"] | {"Authors": "; ".join([*names, "SureshRaj Oakes"])})
    assert [author.name for author in paper.authors] == [*names, "SureshRaj Oakes"]
    assert "guess" not in caplog.text


def test_the_other_layouts_of_openalex_and_pubmed(read):
    worded = {"Work ID": "W7", "Title": TITLE, "Author": "Ann Reed|Cy Tull", "Year": 2019, "Source": VENUE}
    older = {
        "Title": TITLE,
        "Description": "Reed A, Tull C.",
        "Details": "Kiln Notes. 2019 Dec;7(2):21-30. Review.",
        "ShortDetails": "Kiln Notes.  2019",
        "Type": "citation",
        "EntrezUID": 7,
    }
    assert [
        (paper.id, len(paper.authors), paper.year, paper.venue, paper.type)
        for paper in read(worded) + read(older)
    ] == [
        ("openalex:W7", 2, 2019, VENUE, None),
        ("pmid:7", 2, 2019, VENUE, None),
    ]


def test_google_scholars_cut_venue_is_no_venue_and_its_patent_is_no_paper(read):
    row = PAPERS["Publish or Perish"] | {"ArticleURL": ""}
    cut, preprint, patent = read(
        row | {"Source": "Journal of …"},
        row | {"Source": "arXiv preprint arXiv:2101.00001"},
        row
        | {"Source": "US Patent 9,000,001", "ArticleURL": "https://patents.google.com/patent/US9000001B2/en"},
    )
    assert (cut.venue, preprint.venue, preprint.key) == (None, "arXiv", "arxiv:2101.00001")
    assert (patent.number, len(patent.inventors)) == ("US9000001B2", 2)


def test_what_is_no_paper_says_so(read):
    assert "a standard" in read(PAPERS["IEEE Xplore"] | {"Document Identifier": "IEEE Standards"})[0]
    assert "an attachment" in read(PAPERS["Zotero"] | {"Item Type": "attachment"})[0]
    assert read(PAPERS["Zotero"] | {"Item Type": "patent", "Number": "US9000001"})[0].number == "US9000001"


def test_a_column_that_the_user_added_or_renamed_is_read(read):
    row = {
        "Name of journal" if name == "Source" else name: cell
        for name, cell in PAPERS["Publish or Perish"].items()
    }
    [paper] = read(row | {"关键词": "glaze; kiln"})
    assert (paper.source, paper.venue, paper.keywords) == ("Publish or Perish", VENUE, ["glaze", "kiln"])


def test_retraction_watch_marks_only_what_stands_retracted(read, caplog):
    def notice(number, nature, paper, day="1/5/21 0:00"):
        about = {
            "Record ID": number,
            "Title": f"Study {paper}",
            "RetractionNature": nature,
            "RetractionDate": day,
        }
        ids = {
            "OriginalPaperDOI": "unavailable",
            "OriginalPaperPubMedID": 0,
            "RetractionDOI": f"10.5555/{paper}",
        }
        return (
            about
            | ids
            | ({"OriginalPaperPubMedID": 77} if paper == "p" else {"OriginalPaperDOI": f"10.5555/{paper}"})
        )

    notices = read(
        notice(1, "Retraction", "A"),
        notice(2, "Correction", "b"),
        notice(3, "Expression of concern", "c"),
        notice(4, "Retraction", "d"),
        notice(5, "Reinstatement", "d", "1/25/2022 0:00"),
        notice(6, "Retraction", "p"),
        notice(8, "Reinstatement", "p", "1/25/2019 0:00"),
        notice(7, "Retraction", "e") | {"OriginalPaperDOI": "unavailable"},
    )
    assert "passed over (3)" in caplog.text
    notices += read(notice(9, "Reinstatement", "f"))  # a newer file
    papers = [{"title": f"Study {key}", "doi": f"10.5555/{key}"} for key in "abcde"]
    papers.append({"title": "Study f", "doi": "10.5555/f", "source": "OpenAlex", "retracted": True})
    papers.append({"title": "Study p", "other_ids": "pmid:77"})
    merger = Merger([Version.of(paper) for paper in [*notices, *map(Paper.parse, papers)]], {}, {})
    assert sorted(merged.paper.title for merged in merger.papers if merged.paper.retracted) == [
        "Study a",
        "Study p",
    ]


def test_espacenets_patents_in_both_its_layouts(read):
    newer = {
        "No": 1,
        "Title": "KILN DOOR",
        "Inventors": "REED ANN [NO] \nDE LA TULL CY [CL]",
        "Applicants": "NORTH KILNS AB [NO]",
        "Publication number": "EP9000001A1 \nEP9000001B1",
        "Earliest priority": "2000-11-30",
        "Publication date": "2002-03-14 \n2004-01-07",
        "Family number": "000000077",
    }
    expected = {
        "number": "EP9000001A1",
        "year": 2002,
        "priority_date": "2000-11-30",
        "inventors": ["Reed, Ann", "De La Tull, Cy"],
        "applicants": ["NORTH KILNS AB"],
    }
    [old], [new] = read(PATENTS["Espacenet"]), read(newer, name="semicolons.csv", above=[["1 result"]])
    assert values(old, expected) == values(new, expected) == expected
    assert "docdb:77" in new.family


def test_a_short_date_is_read_as_the_other_dates_of_its_file(tmp_path):
    row = PATENTS["Google Patents"]
    doubtful = row | {"id": "US-9000002-B2", "priority date": "11/4/14", "publication date": "10/9/16"}
    (path := tmp_path / "search.csv").write_text(
        as_csv(row, doubtful.values(), row.values()), encoding="utf-8"
    )
    (_, first), _ = Reading(None, None).all_entries([Source(path)])
    assert (first.record.invented, first.record.year) == (2014, 2016)


def test_exports_that_were_joined_with_their_notes_and_a_cut_last_row(read_text):
    row = PATENTS["Google Patents"]
    text = as_csv(["search URL:", "https://example.org/?q=kiln"], row, row.values())
    first, second, cut = read_text(text + text + "US-9000002-B2,Kiln do")
    assert first == second
    assert (first.inventors, first.applicants) == (["Ann Reed", "Cy Tull"], ["North Kilns, Inc."])
    assert "cut short" in cut


def test_cnki_changes_its_header_for_each_kind_of_work(read_text):
    article, book = read_text(
        "SrcDatabase-来源库,Title-题名,Author-作者,Source-文献来源,Period-期,PageCount-页码\n期刊,青瓷釉,王伟;李娜;,示例学报,,10\n"
        "Title-书名,Author-作者,Source-文献来源\n古窑,王伟;,示例出版社\n"
    )
    assert (article.title, article.venue, article.page, len(article.authors)) == (
        "青瓷釉",
        "示例学报",
        None,
        2,
    )
    assert (book.title, book.type, book.venue, book.authors[0].name) == ("古窑", "book", None, "王伟")


@pytest.mark.parametrize(
    ("row", "authors"),
    [
        ({"Title": TITLE, "Journal": VENUE, "Author": "Ann Reed", "OriginalPaperDOI": DOI}, 0),
        (PAPERS["Publish or Perish"] | {"Source": "Journal of …"}, 2),
    ],
)
def test_a_load_does_not_bring_back_what_was_left_out_on_purpose(tmp_path, row, authors):
    (path := tmp_path / "export.csv").write_text(as_csv(row, row.values()), encoding="utf-8")
    [(_, entry)] = Reading(None, None).all_entries([Source(path)])
    assert (entry.record.venue, len(entry.record.authors)) == (None, authors)
