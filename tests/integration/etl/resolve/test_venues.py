import json

import pytest

from collegium.service.admin import database
from collegium.service.build import building
from collegium.service.data import loading
from collegium.service.journals import ask as journals
from collegium.tables.records import Manuscript

from support.catalogues import CAS, CCF, CORE, DOAJ, HIJACKED, OPENALEX, SCIMAGO, WATCH


@pytest.fixture
def catalogue(workspace, tmp_path):
    def run(text, name="list.csv"):
        (tmp_path / name).write_text(text, encoding="utf-8")
        report = loading.load(workspace, [tmp_path / name])
        assert (report.rejected, report.unreadable) == ([], [])
        return report.catalogues[0]

    return run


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
    load(papers=[{"title": "B", "venue": "New", "year": 2020, "issn": "12345679"}])
    load(
        papers=[
            {"title": "A", "venue": "Old", "year": 2001, "issn": "1234-5679"},
            {"title": "C", "venue": "Older"},
        ]
    )
    load(venues=[{"name": "New", "other_names": "Older"}])
    load(papers=[{"title": "D", "venue": "OLD"}])
    assert found("MATCH (v:Venue) RETURN v.name, COUNT { (v)<-[:PUBLISHED_IN]-() }") == {("New", 4)}


def test_figures_join_by_issn_and_keep_their_source(load, catalogue, found):
    load(
        papers=[{"title": "A", "venue": "KILN NOTES", "issn": "0123-4560"}, {"title": "B", "venue": "Bones"}]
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
        "MATCH ({name: 'Kiln Notes'})-[:LISTED_AS]->(l) RETURN l.source, l.year, l.impact_factor, count(*)"
    )
    assert found(listings) == {("SCImago", 2025, 3.25, 1), ("OpenAlex", 2024, 2.0, 1)}
    figures = "MATCH (v {name: 'Kiln Notes'}) RETURN v.impact_factor, v.quartile, v.apc, v.scope"
    assert found(figures) == {(3.25, "Q1", 2500, "Pottery; Clay; Firing")}
    load(venues=[{"name": "Kiln Notes", "impact_factor": 5}])
    assert found("MATCH (v:Venue {name: 'Kiln Notes'}) RETURN v.impact_factor, v.quartile") == {(5, "Q1")}


def test_namesakes_with_other_issns_stay_apart(load, catalogue, found):
    load(papers=[{"title": "A", "venue": "Kiln Studies", "issn": "9999-9994"}])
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
    assert ({warning.kind for warning in real.warnings}, real.url, real.rung) == (
        {"clone"},
        "https://new.example",
        "well-matched",
    )
    assert ("apc", "1000 USD", "DOAJ", 2023) in [tuple(vars(figure).values()) for figure in real.figures]
    assert {(warning.source, warning.year) for warning in warned.warnings} == {
        ("CAS", 2025),
        ("SCImago", 2025),
    }
    assert warned.rung is None


def test_the_real_catalogues_load_whole(workspace, real_data, found):
    report = loading.load(workspace, [real_data / "formats/venues"])
    assert (report.rejected, report.unreadable, len(report.catalogues)) == ([], [], 7)
    assert report.loaded == {"venues": 5 + 681 + 2264 + 9 + 115 + 1 + 2039}
    ranked = "MATCH (v:Venue) WHERE '{}' IN v.abbreviations RETURN v.ccf_rank, v.core_rank, v.quartile"
    assert found(ranked.format("neurips")) == {("A", "A*", None)}
    assert found(ranked.format("tpami")) == {("A", None, "Q1")}


def test_the_real_conferences_of_ieee_have_their_ranks(workspace, real_data):
    files = ["more/ieee-conferences.bib", "venues/ccf-2026.csv"]
    loading.load(workspace, [real_data / "formats" / name for name in files])
    ranked = "MATCH (v:Venue) WHERE v.ccf_rank IS NOT NULL AND (v)<--(:Paper) RETURN v.acronyms, v.ccf_rank"
    assert {(*acronyms, rank) for acronyms, rank in map(dict.values, database.cypher(workspace, ranked))} == {
        ("icse", "A"),
        *((acronym, "B") for acronym in ("models", "bibm", "icassp")),
        *((acronym, "C") for acronym in ("msr", "bigdata")),
    }


def test_web_of_science_names_the_serial_of_a_volume(workspace, found, tmp_path):
    volumes = [
        ("SHERDS: STUDIES OF OLD POTS, VOL 2", "Sherds"),
        ("THE ORIGIN OF GLAZES", "ANNALS OF THE KILN ACADEMY"),
        ("POTS OF THE NORTH", "Studies in Pottery"),
    ]
    records = (
        f"PT S\nAU Orrin, T\nTI On {title}\nSO {title}\nSE {serial}\nER\n\n" for title, serial in volumes
    )
    (tmp_path / "wos.txt").write_text(
        f"FN Clarivate Analytics Web of Science\nVR 1.0\n{''.join(records)}EF\n"
    )
    loading.load(workspace, [tmp_path / "wos.txt"])
    names = {("Sherds",), ("Annals of the Kiln Academy",), ("Pots of the North",)}
    assert found("MATCH (v:Venue) RETURN v.name") == names
