"""A name that is spelled another way still gives a conflict, which is not certain."""

import pytest

from collegium.service.reviewers.committee import conflicts

from support.rows import paper, person, submission


@pytest.fixture
def flagged(workspace):
    return lambda: {(each.reviewer, each.paper): each for each in conflicts.conflicts(workspace, "C")}


def test_institutions_that_are_nearly_alike(load, flagged):
    stated = {
        "same": "Qorvex Robotics Ltd",
        "slip": "Qorvx Robotics",
        "short": "Qorvex Robot.",
        "form": "Qorvex Robotics S.A.",
        "unit": "Dept of Physics, Qorvex Robotcs",
        "oxford": "Univeristy of Oxfrod",
        "stranger": "Tavcor Robotics",
    }
    load(
        "C",
        2024,
        papers=[
            paper("Recent", 2023, person("byline", "Qorvex Robotic")),
            paper("Old", 2015, person("long ago", "Qorvex Robotic")),
        ],
        submissions=[submission("s", person("writer", "Qorvex Robotics", "University of Oxford"))],
        reviewers=[
            *({"name": name, "affiliation": place} for name, place in stated.items()),
            *({"name": name, "author_id": name} for name in ("byline", "long ago")),
            {"name": "was there", "other_affiliations": "Qorvez Robotics (until 2023)"},
            {"name": "left early", "other_affiliations": "Qorvez Robotics (until 2015)"},
            {"name": "declared", "collaborators": "All (Korvex Robotics)"},
        ],
    )
    found = {reviewer: conflict for (reviewer, _), conflict in flagged().items()}
    assert found.keys() == {*stated, "byline", "was there", "declared"} - {"stranger"}
    assert [reviewer for reviewer, conflict in found.items() if conflict.certain] == ["same"]
    assert found["oxford"].reason == (
        "shares University of Oxford with writer (reviewer at Univeristy of Oxfrod in 2024, author in 2024), "
        "though these may be two places"
    )


def test_namesakes_in_two_countries_may_be_branches(load, flagged):
    load(
        "C",
        2024,
        submissions=[submission("s", person("writer", "Dept of Physics, Kiln Works, Graz, Austria"))],
        reviewers=[
            {"name": "here", "affiliation": "Kiln Works, Austria"},
            {"name": "there", "affiliation": "Dept of Physics, Kiln Works, Peru"},
        ],
    )
    assert {pair[0]: conflict.certain for pair, conflict in flagged().items()} == {
        "here": True,
        "there": False,
    }


@pytest.mark.parametrize("published", [False, True])
def test_ones_own_paper_under_another_surname(load, flagged, published):
    bylines = {
        "doubled": ("Ana Vega", "Ana Vega-Soto"),
        "prefixed": ("Bea Roca", "Mar-Roca, Bea"),
        "cut": ("Cora Lind Ekdal", "Cora Lind"),
        "halved": ("Dora Quill-Thorley", "Dora M. Thorley"),
        "changed": ("Edda Sorley", {"name": "Edda Renn", "email": "edda.sorley@example.org"}),
        "other half": ("Fern Vega-Pryce", "Fern Vega-Oakes"),
        "sister": ("Gita Tarn", "Hana Tarn-Ulric"),
    }
    papers = [paper(key, 2010, person(key) | {"name": own}) for key, (own, _) in bylines.items()]
    load(
        "C",
        2024,
        submissions=[submission(key, byline) for key, (_, byline) in bylines.items()],
        reviewers=[
            {"id": key, "name": own, "author_id": key if published else None}
            for key, (own, _) in bylines.items()
        ],
        **({"papers": papers} if published else {}),
    )
    assert {pair: (conflict.rule, conflict.certain) for pair, conflict in flagged().items()} == {
        (key, key): ("own_paper", False) for key in ("doubled", "prefixed", "cut", "halved", "changed")
    }


def test_a_declared_collaborator_under_another_surname(load, flagged):
    declared = {"short": "Ana Soto", "long": "Bea Roca-Mar (Anywhere)", "other": "Ana Vega-Pryce"}
    load(
        "C",
        2024,
        submissions=[submission("s", "Ana Vega-Soto", "Bea Roca")],
        reviewers=[{"name": name, "collaborators": entry} for name, entry in declared.items()],
    )
    assert {pair[0]: conflict.certain for pair, conflict in flagged().items()} == {
        "short": False,
        "long": False,
    }
