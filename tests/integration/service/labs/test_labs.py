"""Matching on a real graph: ranking, evidence, filters, teams, the reverse question and outcomes."""

import json
import logging
import re

import openpyxl
import pytest
from click.testing import CliRunner
from starlette.testclient import TestClient

from collegium.answers.labs.options import LabFilters, Matching
from collegium.cli.main import collegium
from collegium.errors import InputError, NotFoundError, NotReadyError
from collegium.gql.http.app import create_app
from collegium.gql.http.guards import OPEN
from collegium.service.build import building
from collegium.service.data import loading
from collegium.service.labs import ask as labs
from collegium.service.labs import editing, evaluate, groups, handout, outcomes, read, store
from collegium.service.labs.demands import suiting_demands
from collegium.service.workspace import Workspace
from collegium.tables.records import Demand

POSTED = "We are a maker of desalination membranes. We need laser welding of steel."


def ask(workspace, text, **options):
    return labs.ask(workspace, Demand.parse({"description": text}), **options)


def ask_stored(workspace, demand, **options):
    return labs.advise_stored(workspace, demand, Matching(**options), top=10)[0].matches


def ids(matches):
    return [match.id for match in matches]


def output(lab, title, kind="patent", **more):
    return {"lab": lab, "kind": kind, "title": title, **more}


def build(workspace):
    (step,) = building.build(workspace, ["labs"])
    return step


@pytest.fixture
def office(workspace, load):
    ann = {"id": "ann", "name": "Ann Lee", "email": "ann@example.org"}
    joint = {"id": "joint", "title": "Joint survey of harbours", "kind": "project"}
    load(
        papers=[
            {"id": "p", "title": "Fouling of desalination membranes", "year": 2020, "authors": [ann, "Bo Ek"]}
        ],
        institutions=[{"name": "School of Water", "parent": "University of North"}],
        labs=[
            {
                "id": "water",
                "name": "Wet",
                "institution": "School of Water",
                "region": "陕西省",
                "members": [ann],
            },
            {"id": "steel", "name": "Hard", "institution": "South Institute", "region": "New South Wales"},
            {"id": "loner", "name": "Lone"},
        ],
        outputs=[
            output(
                "water",
                "Salt rejection",
                id="w1",
                year=2010,
                abstract="It is cheap. Desalination membranes last.",
            ),
            output("steel", "Laser welding of steel pipes", id="s1", year=2021, authors="Cy Dunn"),
            output("steel", "不銹鋼管道的激光焊接", "software", id="s2"),
            output("loner", "Laser welding of steel", id="l1", year=2021),
            *({"lab": lab, **joint} for lab in ("water", "steel")),
        ],
        demands=[
            {"id": "d1", "description": "Fouling of desalination membranes", "company": "=Acme()"},
            {
                "id": "d2",
                "description": "1. desalination membranes 2. laser welding of steel 3. medieval chant",
            },
            {"id": "d3", "description": "Medieval chant"},
        ],
    )
    build(workspace)
    return workspace


def test_before_a_build_the_error_says_to_build(workspace):
    with pytest.raises(NotReadyError, match="collegium build"):
        ask(workspace, "rice")


def test_depth_beats_size_and_matches_are_written_back(workspace, load, found):
    deep = [output("deep", f"Membrane for desalination, mark {n}") for n in range(3)]
    wide = [output("wide", f"Membrane of cell type{n}", "paper") for n in range(60)]
    load(
        labs=[{"id": "deep", "name": "Deep"}, {"id": "wide", "name": "Wide"}, {"name": "Idle"}],
        outputs=deep + wide,
        demands=[{"id": "d", "description": "desalination membranes"}],
    )
    build(workspace)
    stored = "MATCH ({id: 'd'})-[m:MATCHES]->(l) RETURN l.id, m.rank, m.weak"
    assert found(stored) == {("deep", 1, False), ("wide", 2, True)}
    assert ids(ask_stored(workspace, "d", filters=LabFilters(kinds=("paper",)))) == ["wide"]
    assert found(stored) == {("deep", 1, False), ("wide", 2, True)}
    load(labs=[{"id": "new", "name": "New", "description": "Desalination"}])
    build(workspace)
    by_id = {match.id: match for match in ask_stored(workspace, "d")}
    assert [work.kind for work in by_id["new"].evidence] == ["description"]
    with pytest.raises(NotFoundError):
        ask_stored(workspace, "absent")


def test_an_officers_day(office, tmp_path):
    """Evidence, filters, a team, the reverse question and the sheet."""
    first = ask(office, "Fouling of desalination membranes")[0]
    paper, patent = first.evidence
    assert (first.id, paper.id, paper.members) == ("water", "p", ["Ann Lee"])
    assert [mark.text for mark in paper.title_marks] == ["Fouling", "desalination membranes"]
    assert patent.lines() == ["- Salt rejection (patent; 2010)", "“[Desalination membranes] last.”"]
    assert [str(person) for person in first.contacts] == ["Ann Lee <ann@example.org>"]
    assert ask(office, "不锈钢激光焊接")[0].evidence[0].lines() == ["- [不銹鋼]管道的[激光焊接] (software)"]
    assert ask(office, "welding of steel pipes")[0].contacts[0].name == "Cy Dunn"

    def filtered(**filters):
        matches = ask(
            office, "desalination membranes and laser welding", top=9, filters=LabFilters(**filters)
        )
        return {match.id: [work.id for work in match.evidence] for match in matches}

    assert (
        filtered(regions=("陝西",)).keys() == filtered(institutions=("North University",)).keys() == {"water"}
    )
    assert filtered(regions=("wales", "陕西市")).keys() == {"water", "steel"}
    assert filtered(kinds=("论文",)) == filtered(since=2015, until=2020) == {"water": ["p"]}
    with pytest.raises(NotFoundError, match="Labs are in: New South Wales, 陕西省"):
        filtered(regions=("Mars",))
    with pytest.raises(NotFoundError, match="passes these filters"):
        filtered(regions=("wales",), kinds=("paper",))

    advice = labs.advise_stored(office)
    assert [(answer.fits, bool(answer.team)) for answer in advice] == [
        (True, False),
        (True, True),
        (False, False),
    ]
    team = advice[1].team
    assert ask(office, "laser welding of steel")[0].id == "loner"
    assert [need.lab and need.lab.id for need in team.needs] == ["water", "steel", None]
    assert [vars(pair) for pair in team.partnerships] == [
        {"first": "steel", "second": "water", "joint_outputs": 1}
    ]

    assert [(match.id, match.weak) for match in suiting_demands(office, lab="wet")][::2] == [
        ("d1", False),
        ("d3", True),
    ]
    assert ids(suiting_demands(office, output="s1", top=1)) == ["d2"]
    with pytest.raises(NotFoundError):
        suiting_demands(office, output="absent")

    handout.write_handout(tmp_path / "out.xlsx", read.stored_demands(office), advice)
    (sheet,) = openpyxl.load_workbook(tmp_path / "out.xlsx")
    rows = [
        dict(zip(handout.COLUMNS, row, strict=True)) for row in sheet.iter_rows(min_row=2, values_only=True)
    ]
    assert (rows[0]["Lab"], rows[0]["Company"], sheet["B2"].data_type) == ("Wet", "=Acme()", "s")
    assert "[Fouling] of [desalination membranes]" in rows[0]["Evidence"]
    assert "medieval chant: no lab fits" in rows[3]["Team"]
    assert [(row["Fit"], row["Lab"]) for row in rows if row["Demand"] == "d3"] == [("no lab fits", None)]


def test_outcomes_survive_and_teach_the_weights(workspace, load, found):
    topics = [f"topic{number} craft{number}" for number in range(10)]
    kinds = {"writes": "paper", "makes": "patent"}
    load(
        outputs=[
            output(lab, topic + " tool" * (lab == "makes"), kinds[lab]) for lab in kinds for topic in topics
        ],
        demands=[{"id": f"d{number}", "description": topic} for number, topic in enumerate(topics)],
    )
    build(workspace)
    with pytest.raises(NotReadyError, match="outcomes for 5 demands"):
        ask(workspace, topics[0], weights="learned")
    rows = [{"demand": f"d{number}", "lab": "makes", "status": "已签约"} for number in range(1, 11)]
    assert [problem.cause for problem in load(outcomes=rows).rejected] == ["there is no demand 'd10'"]
    outcomes.record_outcome(workspace, "d0", "makes", "contacted", "by phone")
    outcomes.record_outcome(workspace, "d0", "makes", "Signed")
    outcomes.record_outcome(workspace, "d0", "writes", "declined")
    load(labs=[{"id": "m", "name": "makes"}])
    assert "weights learned" in build(workspace).detail
    assert found("MATCH ({id: 'd0'})-[o:OUTCOME]->(l) RETURN l.id, o.status, o.note") == {
        ("m", "signed", "by phone"),
        ("writes", "declined", None),
    }
    assert [match.outcome for match in ask_stored(workspace, "d0")] == ["declined", "signed"]
    assert ids(ask(workspace, topics[0], weights="learned")) == ["m", "writes"]
    measured = evaluate.evaluate(workspace, methods=["bm25"])
    figures = {row.weights: row.mrr for row in measured.figures}
    assert (measured.basis, measured.questions, figures["depth"], figures["learned"]) == (
        "outcomes",
        10,
        0.5,
        1,
    )
    assert [outcome.lab for outcome in outcomes.record_outcome(workspace, "d0", "writes", "none")] == ["m"]
    with pytest.raises(InputError, match="contacted, declined, signed"):
        outcomes.record_outcome(workspace, "d0", "m", "maybe")


def test_a_kept_need_is_matched_until_it_is_undone(office, load, found):
    def matched():
        build(office)
        return found("MATCH ({id: 'posted'})-[:MATCHES {rank: 1}]->(lab) RETURN lab.id")

    load(demands=[{"id": "posted", "description": POSTED, "company": "Acme"}])
    assert matched() == {("loner",)}
    assert found("MATCH ({id: 'd3'})-[:MATCHES]->(lab) RETURN lab.id") == set()
    editing.keep_need(office, "posted", "desalination membranes")
    assert matched() == {("water",)}
    assert found("MATCH (d:Demand {id: 'posted'}) RETURN d.company") == {("Acme",)}
    loading.undo(office, loading.past_edits(office)[-1].id)
    assert matched() == {("loner",)}


def test_a_demand_keeps_its_lines_and_is_known_again_by_its_words(office, load):
    lines = {"description": "desalination membranes\r\n\r\n laser welding of steel"}
    key = editing.add_demand(office, Demand.parse(lines))
    assert key == Demand.parse({"description": "desalination membranes laser welding of steel"}).key
    assert labs.advise_stored(office, key)[0].team.labs == ["steel", "water"]
    load(
        demands=[{"id": title, "title": title, "description": "One profile"} for title in ("Pumps", "Seals")]
    )
    texts = ["desalination  membranes laser\nwelding of steel", "Seals\nOne profile", "One profile"]
    known = [outcomes.recorded_demand(office, text=text) for text in texts]
    assert [stored and stored.id for stored in known] == [key, "Seals", None]


def test_a_note_stays_until_another_replaces_or_erases_it(office):
    notes = [
        outcomes.record_outcome(office, "d1", "water", "signed", note)[0].note
        for note in ("May", None, "", None)
    ]
    assert notes == ["May", "May", None, None]


def test_a_build_after_a_few_papers_costs_what_changed(workspace, load, monkeypatch):
    def papers(topic, names, count):
        authors = [{"id": name, "name": name, "affiliations": ["North"]} for name in names]
        return [{"title": f"{topic} site{n}", "year": 2024, "authors": authors} for n in range(count)]

    def built():
        return building.build(workspace, ["labs"], force=False)[0].detail

    monkeypatch.setattr("collegium.service.labs.build.LEAST_PAPERS", 50)
    load(papers=papers("Kiln glazes", "abc", 90), demands=[{"id": "d", "description": "zymurgy of quokkas"}])
    assert "1 inferred groups and 90 outputs" in built()
    load(papers=papers("Cattle bones", "xyz", 3))
    assert built() == "the index is up to date"
    load(papers=papers("Zymurgy of quokkas", "a", 1))
    assert "91 outputs, by words alone, in which only the changes were read" in built()
    assert workspace.graph.read("labs/labs")[0]["name"] == ask(workspace, "zymurgy of quokkas")[0].name
    load(papers=papers("Sheep bones", "xyz", 3))
    assert "2 inferred groups and 97 outputs, by words alone;" in built()


def test_doubtful_labs_are_listed_as_weak_and_a_foreign_demand_gets_none(office):
    doubtful = "Corrosion, fatigue, creep, wear and noise in turbine blades, shafts, gears and steel pipes"
    assert {match.weak for match in ask(office, doubtful)} == {True}
    assert ask(office, doubtful)[0].id == "steel"
    assert labs.team(office, [doubtful, "Medieval chant"]).needs[0].summary.endswith(": Hard (weak)")
    assert ask(office, "Medieval chant") == []


def test_groups_match_by_meaning_after_a_build_alone(workspace, load, tiny_model, tmp_path):
    authors = [{"id": name, "name": name, "affiliations": ["North"]} for name in "abc"]
    load(papers=[{"title": f"Kiln glaze {n}", "year": 2024, "authors": authors} for n in range(4)])
    settings = {"encoder": tiny_model, "multilingual_encoder": tiny_model, "cache": tmp_path}
    with Workspace(workspace.settings.model_copy(update=settings)) as by_meaning:
        assert build(by_meaning).detail.startswith("an index of 1 inferred groups and 4 outputs;")
        assert [len(space.vectors) for space in store.open_index(by_meaning).index.spaces.values()] == [4]


def test_groups_are_inferred_within_an_institution(workspace, load, found):
    def papers(topic, people, year=2024, count=4):
        authors = [{"id": name, "name": name, "affiliations": [place]} for name, place in people]
        return [{"title": f"{topic} {number}", "year": year, "authors": authors} for number in range(count)]

    def at(place, names):
        return [(name, place) for name in names]

    load(
        papers=papers("Kiln glazes", at("North", "abc") + at("South", "x"), count=12)
        + papers("Cattle bones", at("North", "def"), count=12)
        + papers("Annual report", at("North", "ad"), count=1)
        + papers("Old coins", at("North", "ghi"), year=2010)
    )
    members = "MATCH (a)-[:MEMBER_OF]->(l {inferred: true})-[:PART_OF]->({id: 'north'}) RETURN l.name, a.id"
    assert "2 inferred groups" in build(workspace).detail
    assert found(members) == {(f"Group of {team[0]}", name) for team in ("abc", "def") for name in team}
    first = ask(workspace, "cattle bones")[0]
    assert (first.label, first.institution) == ("Group of d (inferred)", "North")
    assert len(groups.propose_groups(workspace, years=20)) == 3
    load(labs=[{"name": "Real", "description": "Flint"}], demands=[{"id": "d", "description": "bones"}])
    outcomes.record_outcome(workspace, "d", first.id, "signed")
    assert "4 labs" in build(workspace).detail
    groups.forget_groups(workspace)
    assert found("MATCH (l:Lab) RETURN l.name") == {("Real",), ("Group of d",)}


def test_a_chinese_demand_finds_english_work_and_the_reverse(workspace, load, caplog):
    load(
        outputs=[
            output("water", "Removing heavy metals from industrial wastewater by adsorption"),
            output("water", "Membrane filtration of sewage"),
            output("rice", "水稻抗旱品种的基因编辑育种"),
            output("rail", "高速铁路轨道的振动监测"),
            output("history", "Pottery of the Bronze Age"),
        ]
    )
    english = "sentence-transformers/all-MiniLM-L6-v2"
    with Workspace(workspace.settings.model_copy(update={"encoder": english})) as by_meaning:
        if "words alone" in build(by_meaning).detail:
            pytest.skip("the multilingual encoder cannot be downloaded")
        for text, lab in (
            ("工厂废水中的重金属去除", "water"),
            ("Breeding rice that survives drought", "rice"),
        ):
            assert [match.id for match in ask(by_meaning, text) if not match.weak] == [lab]
        assert all(match.weak for match in ask(by_meaning, "Tax law for pension funds", top=4))
    with caplog.at_level(logging.WARNING, "collegium"):
        assert all(match.weak for match in ask(workspace, "工厂废水中的重金属去除", top=4))
    assert "words alone" in caplog.text


def test_graphql_has_the_answers_filters_and_outcomes(office):
    with TestClient(create_app(office, OPEN), base_url="http://localhost") as client:

        def run(query):
            answer = client.post("/graphql", json={"query": query}).json()
            return (
                answer["errors"][0]["message"] if "errors" in answer else next(iter(answer["data"].values()))
            )

        assert run('mutation { addDemand(id: "new", description: "steel pipes") }') == "new"
        assert run(
            'mutation { recordOutcome(demand: "new", lab: "steel", status: "signed") { labName } }'
        ) == [{"labName": "Hard"}]
        assert run("{ outcomes { demand lab status } }") == [
            {"demand": "new", "lab": "steel", "status": "signed"}
        ]
        fields = "id outcome contacts { name } evidence { titleMarks { text start } } kinds { kind weight }"
        assert run(
            f'{{ labMatches(demand: "new", filter: {{regions: ["Wales"], since: 2021}}) {{ {fields} }} }}'
        ) == [
            {
                "id": "steel",
                "outcome": "signed",
                "contacts": [{"name": "Cy Dunn"}],
                "evidence": [{"titleMarks": [{"text": "steel pipes", "start": 17}]}],
                "kinds": [{"kind": "patent", "weight": 1}],
            }
        ]
        matrix = '{kinds: ["paper", "patent", "project"], rows: [[1, 9, null], [null, 1, 9], [9, null, 1]]}'
        assert "consistency ratio is 6.130" in run(
            f'{{ labMatches(text: "steel", matrix: {matrix}) {{ id }} }}'
        )
        assert run(f'{{ demandSentences(text: "{POSTED}") {{ need }} }}') == [{"need": False}, {"need": True}]
        assert run('{ labMatches(demand: "d3") { id } }') == []
        assert run('{ labMatches(demand: "d3", coreNeed: "desalination membranes") { id } }')[0] == {
            "id": "water"
        }
        assert run('{ storedDemand(demand: "d3") { coreNeed outcomes { lab } } }') == {
            "coreNeed": None,
            "outcomes": [],
        }
        assert run('{ labTeam(demand: "d2") { labs } }') == {"labs": ["steel", "water"]}
        assert run('{ labTeam(needs: ["steel pipes", "激光焊接"]) { labs } }') == {"labs": ["steel"]}
        assert run('{ demandMatches(lab: "water", top: 1) { id } }') == [{"id": "d1"}]
        assert "has no trained weights in this home. Call `startTraining`" in run(
            '{ labMatches(text: "steel", method: "textrcnn") { id } }'
        )


def test_the_commands(office, tmp_path):
    def command(*arguments):
        given = ["--home", office.settings.home, *arguments]
        done = CliRunner().invoke(collegium, [*map(str, given)], catch_exceptions=False)
        assert done.exit_code == 0
        return done.stdout

    assert command("labs", "Medieval chant") == "No lab fits this demand. --top N lists the nearest.\n"
    assert json.loads(command("labs", "Medieval chant", "--json")) == []
    assert [lab["weak"] for lab in json.loads(command("labs", "Medieval chant", "--top", 2, "--json"))] == [
        True
    ] * 2
    assert re.search(r"(?s)left out +We are a maker.*\[Laser welding]", command("labs", POSTED))
    assert json.loads(command("labs", POSTED, "--sentence", 1, "--json"))[0]["id"] == "water"

    editing.add_demand(office, Demand.parse({"id": "posted", "description": POSTED}))
    for choice, needs in ((["--sentence", 1], [True, False]), ([], [False, True])):
        command("labs", "--demand", "posted", *choice, "--keep")
        shown = json.loads(command("labs", "--demand", "posted", "--show-need", "--json"))
        assert [sentence["need"] for sentence in shown] == needs

    (matrix := tmp_path / "m.csv").write_text(",patent,paper\npatent,1,3\npaper,1/3,1\n")
    printed = command("labs", "--demand", "d2", "--matrix", matrix)
    assert all(text in printed for text in ("[Laser welding]", "0.750", "smallest team: 2", "no lab fits"))
    assert "No lab fits 1 of them" in command("labs", "--stored", "--out", tmp_path / "all.xlsx")
    assert openpyxl.load_workbook(tmp_path / "all.xlsx").sheetnames == ["Matches"]
    assert "signed" in command("outcomes", "d1", "Wet", "signed")
    assert "Questions, from outcomes: 1." in command("evaluate", "labs")
    assert json.loads(command("demands", "--patent", "w1", "--json"))[0]["id"] == "d1"
