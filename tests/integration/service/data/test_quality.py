import pytest

from collegium.notices import Wording, worded
from collegium.service.build import building
from collegium.service.data.quality import assess
from collegium.service.journals import ask as journals
from collegium.service.stars import ask as stars
from collegium.tables.records import Manuscript
from collegium.text import has_han

from support.rows import committee, paper, person

TEAM = [person(name, "North") for name in ("ann", "bob", "cy")]
STEPS = {"reviewers": "experts", "journals": "journals", "stars": "stars", "labs": "labs"}


def verdicts(workspace):
    return {verdict.answer: verdict for verdict in assess(workspace).answers}


def test_shares_are_of_the_papers_that_count(workspace, load):
    known = {"name": "Ann Lee", "orcid": "0000-0002-1825-0097", "affiliations": ["North"]}
    whole = {"abstract": "Text", "doi": "10.1000/1", "venue": "V", "citations_by_year": {2021: 3}}
    load(
        papers=[
            paper("whole", 2020, known, person("bob")) | whole | {"references": ["10.1000/outside"]},
            paper("dated", 2021, person("bob")) | {"abstract": "More"},
            {"title": "bare"},
            {"title": "also bare", "year": 2019},
            paper("withdrawn", 2020, person("cy", "South")) | {"retracted": True, "abstract": "Gone"},
        ]
    )
    report = assess(workspace)
    assert (report.papers, report.uncounted) == (4, 1)
    assert {share.field: share.share for share in report.shares} == {
        **dict.fromkeys(("references", "affiliations", "DOIs", "venues", "yearly citations"), 0.25),
        **dict.fromkeys(("abstracts", "authors", "ORCIDs"), 0.5),
        "years": 0.75,
    }
    assert "Add affiliations: 3 of 4 papers lack them" in " ".join(report.answers[0].improvements)


@pytest.mark.parametrize(
    ("tables", "supported"),
    [
        ({}, set()),
        ({"papers": [{"title": name, "venue": name} for name in ("Pots", "Bones")]}, {"journals"}),
        ({"venues": [{"name": name, "scope": name} for name in ("Pots", "Bones")]}, {"journals"}),
        ({"papers": [paper(f"Pots {n}", 2020, *TEAM) for n in range(3)]}, {"reviewers", "labs"}),
        (
            {"papers": [paper("Pots", 2020, TEAM[0]), paper("Kilns", 2021) | {"references": ["Pots"]}]},
            {"reviewers", "stars"},
        ),
        ({"papers": [paper("Pots", 2020, *TEAM) | {"retracted": True}]}, set()),
        ({"labs": [{"name": "Wet", "description": "Membranes"}, {"name": "Idle"}]}, {"labs"}),
        ({"labs": [{"name": "Idle"}]}, set()),
    ],
)
def test_the_report_foretells_what_a_build_does(workspace, load, tables, supported):
    if tables:
        load(**tables)
    before = verdicts(workspace)
    built = {step.name for step in building.build(workspace) if step.done}
    assert {name for name, verdict in before.items() if verdict.support != "not supported"} == supported
    assert {name for name, step in STEPS.items() if step in built} == supported
    assert all(verdict.improvements for verdict in before.values())
    assert verdicts(workspace) == before
    texts = [text for verdict in before.values() for text in (verdict.basis, *verdict.improvements)]
    assert all(map(has_han, worded(texts, Wording("zh", "console"))))


def test_small_data_is_limited_and_says_how_much_more_it_takes(workspace, load):
    first = paper("Pots", 2020, TEAM[0]) | {"venue": "Pots"}
    second = paper("Kilns", 2021, TEAM[1]) | {"venue": "Kilns", "references": ["Pots"]}
    load(papers=[first, second])
    load("C", 2024, reviewers=committee("ann", "stranger"))
    found = verdicts(workspace)
    assert (found["journals"].support, found["stars"].support) == ("limited", "limited")
    assert "50 careers that began from 2006 to 2012, and there are 0" in found["stars"].improvements[0]
    assert "1 of 2 reviewers have no papers" in " ".join(found["reviewers"].improvements)
    building.build(workspace)
    assert not journals.ask(workspace, Manuscript.parse({"title": "Pots"}))[0].calibrated
    assert stars.ask(workspace)[0].probability is None


def test_the_sample_supports_all_four_answers(sample, command):
    report = command("quality", "--json", home=sample)
    assert {answer["answer"]: answer["support"] for answer in report["answers"]} == dict.fromkeys(
        STEPS, "supported"
    )
    assert "abstracts" in (printed := command("quality", home=sample).stdout)
    assert "Stars: supported" in printed


def test_labs_are_told_what_they_lack(workspace, load):
    load(
        labs=[{"name": "Wet", "region": "North"}, {"name": "Idle"}],
        outputs=[{"lab": "Wet", "kind": "patent", "title": "A membrane", "year": 2020}],
    )
    advice = [text.partition(":")[0] for text in verdicts(workspace)["labs"].improvements]
    assert advice[:4] == ["Labs that are never offered", "Add abstracts", "Add descriptions", "Add members"]
