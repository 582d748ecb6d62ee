"""A name is certainly someone only with evidence. Without it, it gives a possible conflict and no more."""

from itertools import permutations

import pytest

from collegium.answers.reviewers.committee import UnmatchedAffiliation
from collegium.service.data import identity, loading
from collegium.service.reviewers.committee import affiliations, conflicts, links

from support.api import Api
from support.rows import paper, submission

ORCID = "0000-0002-1825-0097"
NORTH, SOUTH, EAST = "Norvale University", "Sudmere University", "Estholm University"
MEMBERS = "MATCH (a)-[m:MEMBER_OF]->(lab) RETURN lab.name, m.certain, COUNT { (a)-[:AUTHORED]->() }"


def at(name, *places, **more):
    return {"name": name, "affiliations": list(places), **more}


def reviewer(key, name, *places, **more):
    return {"id": key, "name": name, "affiliation": list(places), **more}


JARS = paper("Jars", 2023, at("Min Zhao", NORTH), at("Tove Askeland", NORTH))


@pytest.fixture
def flagged(workspace):
    def find():
        pairs = {}
        for conflict in conflicts.conflicts(workspace, "C"):
            pairs[conflict.reviewer, conflict.paper] = pairs.get(conflict.pair[::-1]) or conflict.certain
        return pairs

    return find


@pytest.mark.parametrize("papers", [[JARS], [paper("Jars", 2023, "Min Zhao")], []])
def test_a_namesake_passes_no_institution_on(load, flagged, papers):
    load(
        "C",
        2024,
        submissions=[
            submission("namesake", at("Min Zhao", SOUTH)),
            submission("next door", at("Ru Shen", SOUTH)),
        ],
        reviewers=[reviewer("zhao", "Min Zhao", NORTH), reviewer("south", "Ivo Brandt", SOUTH)],
        **({"papers": papers} if papers else {}),
    )
    assert flagged() == {
        ("zhao", "namesake"): False,
        ("south", "namesake"): True,
        ("south", "next door"): True,
    }


def test_each_kind_of_evidence_makes_a_name_certain(load, flagged):
    zhao = at("Min Zhao", NORTH, orcid=ORCID, email="zhao@norvale.test")
    load(
        "C",
        2024,
        papers=[paper("Jars", 2023, zhao, "Tove Askeland", "Orla Quill")],
        submissions=[
            submission("institution", at("Min Zhao", f"Dept of Physics, {NORTH}")),
            submission("orcid", at("M. Zhao", EAST, orcid=ORCID)),
            submission("address", at("Min Zhao", EAST, email=zhao["email"])),
            submission("co-author", at("Min Zhao", EAST), "Tove Askeland"),
            submission("bare", "Min Zhao"),
            submission("elsewhere", at("Min Zhao", SOUTH)),
        ],
        reviewers=[reviewer("quill", "Orla Quill", author_id="name:quill,orla")],
    )
    certain = {key: sure for (_, key), sure in flagged().items()}
    assert certain == dict.fromkeys(["institution", "orcid", "address", "co-author"], True) | {
        "bare": False,
        "elsewhere": False,
    }


def test_a_second_institution_passes_on_with_evidence_or_where_none_is_known(load, flagged):
    load(
        "C",
        2024,
        submissions=[
            submission("own", at("Min Zhao", NORTH, EAST), at("Orla Quill", SOUTH)),
            submission("east", at("Ru Shen", EAST)),
            submission("south", at("Ivo Brandt", SOUTH)),
        ],
        reviewers=[reviewer("zhao", "Min Zhao", NORTH), reviewer("quill", "Orla Quill")],
    )
    assert flagged() == {
        ("zhao", "own"): True,
        ("zhao", "east"): True,
        ("quill", "own"): False,
        ("quill", "south"): False,
    }


def test_namesakes_on_two_submissions_are_two_people(load, flagged, found):
    load(
        "C",
        2024,
        submissions=[submission(key, at("Min Zhao", place)) for key, place in (("n", NORTH), ("s", SOUTH))],
        reviewers=[reviewer("north", "Ivo Brandt", NORTH), reviewer("zhao", "Min Zhao", SOUTH)],
    )
    assert flagged() == {("north", "n"): True, ("zhao", "s"): True, ("zhao", "n"): False}
    assert found("MATCH (a:Author) RETURN count(a)") == {(2,)}


@pytest.mark.parametrize("order", list(permutations(range(3)))[::2])
def test_the_order_of_loads_does_not_say_who_is_who(workspace, load, found, order):
    loads = [
        lambda: load(papers=[paper("Jars", 2023, at("Min Zhao", NORTH, id="north"))]),
        lambda: load(papers=[paper("Loess", 2023, at("Min Zhao", SOUTH, id="south"))]),
        lambda: load(
            "C",
            2024,
            submissions=[submission("s", at("Min Zhao", SOUTH))],
            labs=[{"id": "L", "name": "Loess Lab", "institution": SOUTH, "members": "Min Zhao"}],
        ),
    ]
    for number in order:
        loads[number]()
    links.links(workspace, "C")
    assert found(
        "MATCH (a:Author) RETURN a.id, [(a)-[t:WROTE|MEMBER_OF]->() | t.certain] = [true, true]"
    ) == {
        ("south", True),
        ("north", False),
    }


def test_a_lab_gets_no_papers_or_patents_of_a_members_namesake(workspace, load, found, flagged, caplog):
    member = {"name": "Min Zhao", "email": "zhao@sudmere.test"}
    jars = load(papers=[JARS])
    load(
        labs=[
            {"name": "Loess Lab", "institution": SOUTH, "members": [member, "Ru Shen"]},
            {"name": "Jar Lab", "institution": NORTH, "members": "Min Zhao"},
        ],
        patents=[
            {"number": f"CN10000{n}A", "title": place, "inventors": "Min Zhao", "applicants": place}
            for n, place in enumerate((NORTH, SOUTH))
        ],
    )
    assert found(MEMBERS) == {("Loess Lab", True, 0), ("Jar Lab", True, 1)}
    assert "do not count for the lab: Min Zhao" in caplog.text
    assert found("MATCH (a:Author {email: 'zhao@sudmere.test'}) RETURN COUNT { (a)-[:AUTHORED]->() }") == {
        (0,)
    }
    assert found("MATCH (lab)-[:PRODUCED]->(p:Patent) RETURN lab.name, p.title") == {
        ("Loess Lab", SOUTH),
        ("Jar Lab", NORTH),
    }
    load("C", 2024, submissions=[submission("s", "Ru Shen")], reviewers=[reviewer("zhao", "Min Zhao", NORTH)])
    assert flagged() == {("zhao", "s"): False}
    loading.undo(workspace, jars.id)
    assert found("MATCH (a)-[:MEMBER_OF]->(lab) RETURN count(DISTINCT a)") == {(3,)}


def test_a_namesake_whom_the_user_merges_stays_merged(workspace, load, found):
    labs = [{"name": "Loess Lab", "institution": SOUTH, "members": "Min Zhao"}]
    load(papers=[JARS], labs=labs)
    identity.merge(workspace, [key for (key,) in found("MATCH (a:Author {name: 'Min Zhao'}) RETURN a.id")])
    load(papers=[paper("Pots", 2024, at("Min Zhao", NORTH), at("Tove Askeland", NORTH))])
    assert found(MEMBERS) == {("Loess Lab", True, 2)}


def test_any_spelling_finds_an_author_and_none_renames_them(workspace, load, found):
    names = ["Askeland, T.", "Askeland, T.", "Askeland, Tove", "Rydell, Tove"]
    load(papers=[paper(f"P{n}", 2020, at(name, NORTH, id="tove")) for n, name in enumerate(names)])
    shown = found("MATCH (a {id: 'tove'}) RETURN a.name")
    for number, name in enumerate(["Tove Marie Askeland", "Tove Rydell", "Tor Askeland"]):
        load(
            f"C{number}",
            2024,
            labs=[{"name": name, "members": name}],
            submissions=[submission("s", name)],
            reviewers=[reviewer("r", name, NORTH)],
        )
        links.links(workspace, f"C{number}")
    assert found(
        "MATCH ({id: 'tove'})-[t:WROTE|MEMBER_OF|IS]-(n) RETURN type(t), coalesce(t.name, n.name)"
    ) == {
        (kind, name)
        for kind in ("WROTE", "MEMBER_OF", "IS")
        for name in ("Tove Marie Askeland", "Tove Rydell")
    }
    assert found("MATCH (a {id: 'tove'}) RETURN a.name") == shown


def test_a_reviewer_is_linked_where_name_and_institution_show_one_author(workspace, load):
    names = ["Thorley, William F.", "Quill, O.", "Wang, Y.", "Brandt, Ivo", "Brandt, I."]
    load(papers=[paper(name, 2020, at(name, NORTH, id=name)) for name in names])
    load(
        "C",
        2024,
        reviewers=[
            reviewer(name, name, NORTH) for name in ("Bill Thorley", "Orla Quill", "Yan Wang", "Ivo Brandt")
        ],
    )
    assert {link.name: (link.status, *link.author_id) for link in links.links(workspace, "C")} == {
        "Bill Thorley": ("linked", "Thorley, William F."),
        "Orla Quill": ("linked", "Quill, O."),
        "Yan Wang": ("ambiguous",),
        "Ivo Brandt": ("linked", "Brandt, Ivo"),
    }


@pytest.mark.parametrize(
    ("name", "place", "status"),
    [
        ("Ana Vega Soto", "Kiln Glaze Works", "linked"),
        ("Ana Vega Soto", "Kiln Glaze", "linked"),
        ("Ana Vega-Soto", "KGW", "unconfirmed"),
        ("Ana Vega-Soto", SOUTH, "ambiguous"),
        ("Alba Vega Soto", SOUTH, "missing"),
    ],
)
def test_an_institution_fits_in_fewer_words_and_an_unknown_one_says_nothing(
    workspace, load, name, place, status
):
    names = ["Vega Soto, Ana Luisa", "Vega Soto, A. Luisa"]
    load(papers=[paper(spelled, 2020, at(spelled, "Kiln Glaze Works", id="ana")) for spelled in names])
    load("C", 2024, reviewers=[reviewer("r", name, place)])
    assert [link.status for link in links.links(workspace, "C")] == [status]


def test_a_loose_match_is_not_certain(workspace, load, flagged):
    load(
        "C",
        2024,
        papers=[paper("Jars", 2023, "Orla Quill", at("Ru Shen", id="shen"))],
        submissions=[submission("s", at("Ru Shen", "Kiln Glaze Works", id="shen"))],
        reviewers=[
            reviewer("same", "A Aa", "Kiln Glaze Works"),
            reviewer("like", "B Bb", "Glaze Kiln Works"),
            reviewer("was there", "C Cc", other_affiliations="Kiln Glaze Works (until 2023)"),
            reviewer("was at a like", "D Dd", other_affiliations="Glaze Kiln Works (until 2023)"),
            reviewer("declared it", "E Ee", collaborators="All (Kiln Glaze Works)"),
            reviewer("declared a like", "F Ff", collaborators="All (Glaze Kiln Works)"),
            reviewer("declared her", "G Gg", collaborators="Ru Shen (Kiln Glaze Works)"),
            reviewer("declared a name", "H Hh", collaborators=f"Ru Shen ({EAST})"),
            reviewer("by name", "Orla Quill"),
        ],
    )
    certain = {key for (key, _), sure in flagged().items() if sure}
    assert (certain, len(flagged())) == ({"same", "was there", "declared it", "declared her"}, 9)
    reasons = {conflict.reviewer: conflict.reason for conflict in conflicts.conflicts(workspace, "C")}
    assert reasons["like"].endswith("though these may be two places")
    assert reasons["by name"].endswith("matched by name alone")


def test_campuses_are_two_places_and_their_system_may_be_either(load, flagged):
    load(
        "C",
        2024,
        submissions=[submission("s", at("Ru Shen", "University of California, Davis"))],
        reviewers=[
            reviewer("same", "A Aa", "UC Davis"),
            reviewer("unit", "G Gg", "Dept of Physics, University of California, Davis"),
            reviewer("other", "B Bb", "University of California, Irvine"),
            reviewer("system", "C Cc", "University of California System"),
            reviewer("was there", "D Dd", other_affiliations="UC Davis (until 2023)"),
            reviewer("was at another", "E Ee", other_affiliations="UC Irvine (until 2023)"),
            reviewer("declared", "F Ff", collaborators="All (UC Davis)"),
        ],
    )
    certain = {key: sure for (key, _), sure in flagged().items()}
    assert certain == {"same": True, "unit": True, "system": False, "was there": True, "declared": True}


def test_affiliations_that_match_nothing_are_listed(workspace, load, caplog):
    load(
        "C",
        2024,
        papers=[JARS],
        institutions=[{"name": EAST}],
        submissions=[submission("s", at("Ru Shen", NORTH, "Qorvex Institute"), at("Al Fenn", EAST))],
        reviewers=[
            reviewer("unit", "Min Zhao", f"Dept of Physics, {NORTH}"),
            reviewer("free", "Orla Quill", "Independent Researcher"),
            reviewer("slip", "Ivo Brandt", "Nrovlae"),
        ],
    )
    assert "nearly alike: Nrovlae, Qorvex Institute" in caplog.text
    assert affiliations.unmatched_affiliations(workspace, "C") == [
        UnmatchedAffiliation("Ivo Brandt", "slip", None, "Nrovlae"),
        UnmatchedAffiliation("Ru Shen", None, "s", "Qorvex Institute"),
    ]
    load(institutions=[{"name": NORTH, "other_names": "Nrovlae"}])
    query = '{ unmatchedAffiliations(conference: "C") { name } }'
    assert Api.of(workspace, "chair", "C")(query) == [{"name": "Ru Shen"}]
