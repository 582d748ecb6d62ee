"""Established people are left out, counted and shown, and an entered start is a statement like any other."""

import pytest

from collegium.answers.stars import StarFilters
from collegium.errors import InputError
from collegium.service.admin import backups
from collegium.service.admin.readiness import warm_up
from collegium.service.build import building
from collegium.service.data import loading
from collegium.service.export.whole_graph import export_tables
from collegium.service.stars import ask, starts

from support.api import Api
from support.careers import PAPERS

WOS = """FN Clarivate Analytics Web of Science
VR 1.0
PT J
AU Reed, AB
AF Reed, Ann B.
TI Kilns of the north
SO KILNS
CR Reed AB, 2004, J KILN, V3, P7, DOI 10.5555/old
   Reed AnnB., 2009, BOOK KILNS
   Reed A, 1999, THESIS N U
   Tull R, 2001, J KILN, V1, P1
PY 2018
UT WOS:000000000000001
ER

EF
"""


@pytest.fixture
def built(workspace, load):
    load(papers=PAPERS)
    building.build(workspace, ["stars"])
    return workspace


def listed(workspace, **filters):
    return [star.id for star in ask.ask(workspace, 2018, filters=StarFilters(**filters))]


def entered(workspace):
    return {entry.id: entry.career_start for entry in starts.career_starts(workspace)}


def test_a_server_that_warms_up_tells_of_nobody_who_is_left_out(built, caplog):
    caplog.clear()
    warm_up(built)
    assert not caplog.text
    ask.ask(built)
    assert "established" in caplog.text


def test_the_established_are_left_out_counted_and_shown_on_request(built, command):
    assert listed(built) == ["wei", "cy"]
    assert listed(built, include_established=True) == ["mira", "wei", "cy"]
    assert listed(built, flags=["established"]) == ["mira"]
    assert listed(built, flags=["established", "maybe_not_new"]) == ["mira", "wei"]
    assert [
        (star.id, star.rank)
        for star in ask.ask(built, 2018, filters=StarFilters(without_flags=["maybe_not_new"]))
    ] == [("cy", 1)]
    assert [(each.people, each.established) for each in ask.cohort_summaries(built)] == [(3, 1), (1, 0)]
    mira, wei = ask.star(built, "mira"), ask.star(built, "wei")
    assert (mira.rank, mira.established, mira.career_start) == (1, True, 2003)
    assert (wei.rank, wei.established, wei.career_start) == (1, False, 2018)
    assert [(str(work), work.citing_id) for work in mira.earlier_works] == [
        ("Oakes, M. (2003)", "m"),
        ("Oakes, Mira (2011)", "m"),
    ]
    with pytest.raises(InputError, match="one_paper"):
        StarFilters(flags=["famous"])

    printed = command("stars", "--cohort", 2018, home=built)
    assert "only new to this data: 1." in printed.stderr
    assert [line.split()[:3] for line in printed.stdout.splitlines() if line.strip()][2:4] == [
        ["1", "Wang,", "Wei"],
        ["2", "Tull,", "Cy"],
    ]
    assert "Oakes, M. (2003)" in command("stars", "--flag", "established", "--detail", home=built).stdout
    assert "Paper m" in command("stars", "--author", "mira", home=built).stdout


def test_an_export_of_the_web_of_science_tells_a_start_and_so_do_surnames_alone(built, load, tmp_path):
    (tmp_path / "savedrecs.txt").write_text(WOS)
    loading.load(built, [tmp_path / "savedrecs.txt"])
    load(
        papers=[
            PAPERS[2]
            | {
                "id": "k",
                "title": "Keys",
                "authors": ["Quill, Bo"],
                "cited_authors": [],
                "references": ["quill|2006|3|9", "quill|1998|thesisnu"],
            }
        ]
    )
    building.build(built, ["stars"])
    found = ask.ask(built, 2018, filters=StarFilters(flags=["established"]))
    assert {star.name: star.career_start for star in found} == {
        "Oakes, Mira": 2003,
        "Reed, Ann B.": 2004,
        "Quill, Bo": 2006,
    }


def test_an_entered_start_counts_at_once_and_for_administrators_alone(built, command):
    question = """{ stars(cohort: 2018) { id rank careerStart startEntered flags { kind } }
        cohortSummaries { established } star(author: "mira") { established } stale { step } }"""
    reader, administrator = Api.of(built, "reader"), Api.of(built, "administrator")
    before = reader.post(question)
    command("career-start", "Oakes, Mira", 2018, home=built)
    assert administrator('mutation { setCareerStart(author: "wei", year: 2005) { established } }') == {
        "established": True
    }
    assert listed(built) == ["mira", "cy"]
    assert ask.star(built, "mira").flags == []
    assert administrator("{ careerStarts { id } }") == [{"id": "mira"}, {"id": "wei"}]
    assert reader.post(question) == before != administrator.post(question)
    assert reader.refusal("{ careerStarts { id } }")[0] == "FORBIDDEN"
    for year in (2019, 18):
        with pytest.raises(InputError, match="from 1938 to 2018"):
            starts.set_career_start(built, "cy", year)
    command("career-start", "mira", "--clear", home=built)
    assert listed(built) == ["cy"]


def test_a_table_enters_starts_is_exported_and_is_undone(built, tmp_path):
    (tmp_path / "staff.csv").write_text(
        'Name,Career start\n"Tull, Cy",2001\nmira,2018\nNobody Atall,2000\nwei,2030\n'
    )
    report = loading.load(built, [tmp_path / "staff.csv"])
    assert (report.loaded, len(report.rejected)) == ({"careers": 2}, 2)
    assert entered(built) == {"cy": 2001, "mira": 2018}
    export_tables(built, tmp_path / "out", "csv")
    loading.undo(built, report.id)
    assert entered(built) == {}
    loading.load(built, [tmp_path / "out/careers.csv"])
    assert entered(built) == {"cy": 2001, "mira": 2018}
    assert "Oakes, M. (2003)" in (tmp_path / "out/papers.csv").read_text(encoding="utf-8-sig")


def test_a_backup_keeps_the_starts_that_were_entered_and_loaded(built, load, tmp_path):
    starts.set_career_start(built, "mira", 2018)
    entry = load(careers=[{"author": "cy", "career_start": 2001}])
    backups.back_up(built, tmp_path / "graph.backup")
    for key in ("mira", "cy"):
        starts.set_career_start(built, key, None)
    backups.restore(built, tmp_path / "graph.backup", force=True)
    assert entered(built) == {"cy": 2001, "mira": 2018}
    loading.undo(built, entry.id)
    assert entered(built) == {"mira": 2018}
