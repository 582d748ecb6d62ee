import csv
import json

import openpyxl
import pytest

from collegium.etl.readers.formats import read_tables
from collegium.etl.readers.source import Source
from collegium.service import journals
from collegium.service.build import building
from collegium.service.data import loading
from collegium.tables.records import Manuscript, Venue

SCIMAGO = """Rank;Sourceid;Title;Type;Issn;Publisher;Open Access;SJR Best Quartile;Total Docs. (2025);\
Citations / Doc. (2years);Publisher;Coverage;Categories
1;10;"Kiln Studies (Norway)";journal;"01234567, 7654321X";P;No;Q1;40;3,25;P;"1990-2025";\
"Pottery (Q1); Clay (Q2)"
2;11;"Glaze Letters (discontinued)";journal;-;""P" Press";Yes;-;0;0,10;P;"2001-2023";"Glass (miscellaneous)"
"""
DOAJ = """Journal title,Journal URL,Journal ISSN (print version),Journal EISSN (online version),Keywords,\
Languages in which the journal accepts manuscripts,APC,APC amount,Continues,Continued By,Last updated Date,\
Most Recent Article Added,Average number of weeks between article submission and publication
Old Sherds,https://old.example,1111-1111,,sherds,English,No,,,2222-2222,2024-01-01T00:00:00Z,2015-01-01,9
New Sherds,https://new.example,,2222-2222,"sherds, slips","English, French",Yes,900 EUR; 1000 USD,1111-1111,,\
2023-01-01T00:00:00Z,2023-01-01,12
Last Sherds,https://last.example,3333-3333,,sherds,English,No,,,4444-4444,2020-01-01T00:00:00Z,2015-01-01,9
"""
CCF = """刊物名称,Journal,年份,出版社,网址,领域,CCF推荐类别（国际学术刊物/会议）,CCF推荐类型
PKE,Pottery Kiln Engineering,2026,P,http://dblp.example/pke,人工智能,推荐国际学术刊物,B类
PKE,IEEE Conference on Pottery Kiln Engineering,2026,P,,人工智能,推荐国际学术会议,A类
CLAY,International Conference on Clay Analysis,2026,P,,人工智能,推荐国际学术会议,C类
CLAY,International Conference on Clay Analysis,2026,P,,计算机网络,推荐国际学术会议,C类
"""
CORE = """7, Advances in Pottery Kiln Engineering (was PK),PKE,ICORE2026,A*,Yes,4611,,
8,Cloud Layers Symposium,CLAY,CORE2018,National: Norway,No,0805,,
"""
CAS = "Journal,预警原因（2025）\nGLAZE LETTERS,论文工厂\n"
HIJACKED = """hijacked,hijackedabbr,hijackedurl,althijackedurl,authentic,authenticabbr,authenticurl
New Sherds Journal,,http://www.fake.example/,http://other.example,New Sherds,,https://new.example
"""
WATCH = """First created: 2022
,Hijacked Journal Title,URL (Hijacked),ISSN (Hijacked),\
Original journal,ISSN (Original), URL (Original Journal)
1,Sherds,http://fake.example,2222-2222,Sherds Today,2222-2222,https://new.example
"""
OPENALEX = {
    "id": "https://openalex.org/S1",
    "issn": ["7654-321X"],
    "display_name": "Kiln Studies",
    "summary_stats": {"2yr_mean_citedness": 2.004},
    "is_oa": False,
    "apc_usd": 2500,
    "topics": [{"id": "https://openalex.org/T1", "display_name": "Firing"}],
    "counts_by_year": [{"year": 2023, "works_count": 30}],
    "updated_date": "2024-04-05T10:02:54",
}
CATALOGUES = [SCIMAGO, DOAJ, CCF, CORE, CAS, HIJACKED, WATCH]


@pytest.fixture
def catalogue(workspace, tmp_path):
    def run(text, name="list.csv"):
        (tmp_path / name).write_text(text, encoding="utf-8")
        report = loading.load(workspace, [tmp_path / name])
        assert (report.rejected, report.unreadable) == ([], [])
        return report.catalogues[0]

    return run


def read(path):
    return [Venue.parse(row.values) for table in read_tables(Source(path)) for row in table.rows]


@pytest.mark.parametrize(
    ("first", "second", "same"),
    [
        ("The Journal of Pots & Pans", "JOURNAL OF POTS AND PANS", True),
        ("Journal of Archaeological Science", "J. Archeol. Sci.", True),
        ("Geoarchaeology", "GEOARCHAEOLOGY-AN INTERNATIONAL JOURNAL", True),
        ("Behavioural Modelling", "Behavioral Modeling", True),
        ("計算機學報", "计算机学报", True),
        ("ICML 2019", "ICML (2)", True),
        ("Proceedings of the 12th ACM Conference on Pots", "Conference on Pots 2021", True),
        ("Journal of Archaeological Science", "Journal of Archaeological Science-Reports", False),
        ("Physical Review", "Physical Review A", False),
        ("Annual International ACM SIGIR Conference", "ACM SIGUCCS Annual Conference", False),
        ("Journal of Art", "Journal of Arthroplasty", False),
        ("北京大学学报（医学版）", "北京大学学报（自然科学版）", False),
        ("Archaeology", "Journal of Archaeology", False),
    ],
)
def test_spellings(load, found, first, second, same):
    load(papers=[{"title": "A", "venue": first}])
    load(papers=[{"title": "B", "venue": second}])
    assert found("MATCH (:Paper)-[:PUBLISHED_IN]->(v) RETURN count(*), count(DISTINCT v)") == {(2, 2 - same)}
    assert found("MATCH (v:Venue) RETURN count(v)") == {(2 - same,)}


def test_a_renamed_journal_is_one_venue_under_its_latest_name(load, found):
    load(papers=[{"title": "B", "venue": "New", "year": 2020, "issn": "12345678"}])
    load(
        papers=[
            {"title": "A", "venue": "Old", "year": 2001, "issn": "1234-5678"},
            {"title": "C", "venue": "Older"},
        ]
    )
    load(venues=[{"name": "New", "other_names": "Older"}])
    load(papers=[{"title": "D", "venue": "OLD"}])
    assert found("MATCH (v:Venue) RETURN v.name, COUNT { (v)<-[:PUBLISHED_IN]-() }") == {("New", 4)}


def test_figures_join_by_issn_and_keep_their_source(load, catalogue, found):
    load(
        papers=[{"title": "A", "venue": "KILN NOTES", "issn": "0123-4567"}, {"title": "B", "venue": "Bones"}]
    )
    join = catalogue(SCIMAGO)
    assert (join.joined, join.added, join.unlisted) == (1, ["Glaze Letters"], ["Bones"])
    for text, name in (
        (json.dumps(OPENALEX), "a.jsonl"),
        (json.dumps({"meta": {}, "results": [OPENALEX]}), "a.json"),
    ):
        assert catalogue(text, name).joined == 1
    catalogue(SCIMAGO)
    listings = (
        "MATCH ({name: 'KILN NOTES'})-[:LISTED_AS]->(l) RETURN l.source, l.year, l.impact_factor, count(*)"
    )
    assert found(listings) == {("SCImago", 2025, 3.25, 1), ("OpenAlex", 2024, 2.0, 1)}
    figures = "MATCH (v {name: 'KILN NOTES'}) RETURN v.impact_factor, v.quartile, v.apc, v.scope"
    assert found(figures) == {(3.25, "Q1", 2500, "Pottery; Clay; Firing")}
    load(venues=[{"name": "Kiln Notes", "impact_factor": 5}])
    assert found("MATCH (v:Venue {name: 'Kiln Notes'}) RETURN v.impact_factor, v.quartile") == {(5, "Q1")}


def test_namesakes_with_other_issns_stay_apart(load, catalogue, found):
    load(papers=[{"title": "A", "venue": "Kiln Studies", "issn": "9999-9999"}])
    assert catalogue(SCIMAGO).joined == 0


def test_conferences_join_by_acronym_only_where_it_is_sure(load, catalogue, found):
    load(papers=[{"title": "A", "venue": "CLAY 2024"}, {"title": "B", "venue": "PKE"}])
    assert list(catalogue(CCF).ambiguous) == ["PKE"]
    assert catalogue(CORE).added == ["Cloud Layers Symposium"]
    assert found("MATCH (v:Venue) RETURN v.type, v.ccf_rank, v.core_rank, COUNT { (v)<--() }") == {
        ("journal", "B", None, 0),
        ("conference", "A", "A*", 0),
        ("conference", "C", None, 1),
        ("conference", None, None, 0),
        (None, None, None, 1),
    }


def test_warnings_stand_beside_a_match_and_a_clone_condemns_nobody(workspace, load, catalogue):
    for text in (HIJACKED, CAS, SCIMAGO, DOAJ, WATCH):
        catalogue(text)
    load(venues=[{"name": "New Sherds", "url": "fake.example/submit", "quartile": "Q2"}])
    building.build(workspace, ["journals"])
    (advice,) = journals.advise(workspace, [Manuscript.parse({"title": "Sherds, slips, glass and glaze"})])
    by_name = {match.name: match for match in advice.matches}
    assert set(by_name) == {"New Sherds", "Glaze Letters", "Kiln Studies (Norway)"}
    real, warned = by_name["New Sherds"], by_name["Glaze Letters"]
    assert ({each.kind for each in real.warnings}, real.url, real.rung) == (
        {"clone"},
        "https://new.example",
        "well-matched",
    )
    assert ("apc", "1000 USD", "DOAJ", 2023) in [tuple(vars(each).values()) for each in real.figures]
    assert {(each.source, each.year) for each in warned.warnings} == {("CAS", 2025), ("SCImago", 2025)}
    assert warned.rung is None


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


def test_the_real_catalogues_load_whole(workspace, real_data, found):
    report = loading.load(workspace, [real_data / "formats/venues"])
    assert (report.rejected, report.unreadable, len(report.catalogues)) == ([], [], 7)
    assert report.loaded == {"venues": 5 + 681 + 2264 + 9 + 115 + 1 + 2039}
    ranked = "MATCH (v:Venue) WHERE '{}' IN v.abbreviations RETURN v.ccf_rank, v.core_rank, v.quartile"
    assert found(ranked.format("neurips")) == {("A", "A*", None)}
    assert found(ranked.format("tpami")) == {("A", None, "Q1")}
