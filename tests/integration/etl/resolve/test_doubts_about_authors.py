"""What is in doubt about authors, and how a user settles it."""

import pytest

from collegium.errors import InputError
from collegium.service.admin import database
from collegium.service.build import building
from collegium.service.data import identity, loading
from collegium.service.data.erase.erasure import erase
from collegium.service.stars.breaks import find_author

from support.graphs import HISTORY, assert_equal, empty, snapshot
from support.rows import paper

ORCID = "0000-0002-1825-0097"
KILNS = [paper(key, 2018, "Oakes, Mira", "Tull, Cy") | {"title": f"Celadon kilns of {key}"} for key in "ABC"]
STRAY = paper("D", 2026, "Oakes, M.", "Reed, Di", "Voss, Al") | {
    "title": "Charcoal, slag and ore from bloomery furnaces, forges and kilns in Wales"
}


def pairs(workspace):
    found = identity.doubts(workspace, "author")
    return [
        {identity.find(workspace, key).papers[0] for key in (doubt.id, doubt.other_id)} for doubt in found
    ]


def merges(workspace):
    return [doubt for doubt in identity.doubts(workspace) if doubt.merged]


def test_a_doubtful_merge_is_listed_until_it_is_confirmed_or_split(workspace, load, command):
    load(papers=[*KILNS, STRAY])
    (doubt,) = identity.doubts(workspace)
    assert (doubt.merged, doubt.papers, doubt.name, doubt.other_name) == (
        True,
        ["D"],
        "Oakes, M.",
        "Oakes, Mira",
    )
    assert 0.5 < doubt.probability < 0.9
    assert doubt.reason == "taken for one person on little evidence; shared: words (1)"
    assert "merged" in command("doubts", home=workspace).stdout
    assert len(command("confirm", doubt.id, "D", "--json", home=workspace)["papers"]) == 4
    load(papers=[KILNS[0] | {"id": "E", "title": "Celadon of the south"}])
    assert identity.doubts(workspace) == []
    identity.withdraw(workspace, 1)
    assert [doubt.papers for doubt in merges(workspace)] == [["D"]]
    identity.split(workspace, doubt.id, ["D"])
    assert identity.doubts(workspace) == []
    with pytest.raises(InputError, match="does not have A"):
        identity.confirm(workspace, "Di Reed", ["A"])


def test_a_doubtful_merge_outlasts_a_decision_about_another_pair(workspace, load):
    load(papers=[*KILNS, STRAY, paper("Quasars", 2020, "Oakes, Mira")])
    apart = next(doubt for doubt in identity.doubts(workspace) if not doubt.merged)
    identity.keep_apart(workspace, [apart.id, apart.other_id])
    assert [(doubt.merged, doubt.papers) for doubt in identity.doubts(workspace)] == [(True, ["D"])]


def test_a_decision_settles_only_its_own_pair(workspace, load):
    load(papers=[paper(key, 2018, "Wang, Wei") for key in "ABC"])
    who = {author.papers[0]: author.id for author in identity.look_up(workspace, "Wei Wang")}
    identity.keep_apart(workspace, [who["A"], who["B"]])
    identity.keep_apart(workspace, [who["A"], who["C"]])
    assert pairs(workspace) == [{"B", "C"}]


def test_the_doubt_with_most_at_stake_comes_first(workspace, load):
    others = [paper(key, 2018, "Abel, Ro") for key in ("Moss", "Tides")]
    load(papers=[*others, *KILNS, paper("Quasars", 2020, "Oakes, Mira")])
    assert pairs(workspace) == [{"A", "Quasars"}, {"Moss", "Tides"}]


def test_a_slip_is_a_doubt_in_any_order_of_loads_and_goes_with_its_load(workspace, load):
    slip = paper("D", 2019, "Oaks, Mira", "Tull, Cy") | {"title": "Celadon glazes"}
    load(papers=[*KILNS, slip])
    assert [(doubt.name, doubt.other_name) for doubt in identity.doubts(workspace)] == [
        ("Oaks, Mira", "Oakes, Mira")
    ]
    together = snapshot(workspace, but={*HISTORY, "loads"})
    for first, second in (([slip], KILNS), (KILNS, [slip])):
        empty(workspace)
        load(papers=first)
        last = load(papers=second)
        assert_equal(snapshot(workspace, but={*HISTORY, "loads"}), together)
    loading.undo(workspace, last.id)
    assert identity.doubts(workspace) == []


def test_a_changed_surname_is_one_person_who_is_found_by_either(workspace, file):
    def record(number, name, *lines):
        fields = "PT J", f"AF {name}", f"TI Glazes, part {number}", "SO KILNS", "PY 2019", *lines
        return "\n".join([*fields, f"UT WOS:{number}", "ER", ""])

    records = (
        record(1, "Oakes, Mira", f"OI Pellow, Mira/{ORCID}"),
        record(2, "Pellow, Mira"),
        record(3, "Oakes, Mira"),
    )
    for number, text in enumerate(records):
        loading.load(workspace, [file(text, f"{number}.txt")])
    for name in ("Mira Oakes", "Pellow, Mira"):
        author = identity.find(workspace, name)
        assert (author.name, len(author.papers)) == ("Oakes, Mira", 3)
        assert find_author(workspace, name)["id"] == author.id == f"orcid:{ORCID}"


def test_a_full_build_decides_anew_who_is_who(workspace, load):
    load(papers=[*KILNS, STRAY])
    before = identity.doubts(workspace)
    database.cypher(workspace, "MATCH (a:Author) REMOVE a.doubtful_merges", write=True)
    building.build(workspace, force=True)
    assert identity.doubts(workspace) == before != []


def test_an_erasure_names_those_who_may_be_the_same_and_stay(workspace, load, caplog):
    load(papers=[*KILNS, paper("Quasars", 2020, "Oakes, Mira")])
    (doubt,) = identity.doubts(workspace)
    erase(workspace, [doubt.other_id])
    assert f"are left: {identity.find(workspace, 'Mira Oakes').id}." in caplog.text
