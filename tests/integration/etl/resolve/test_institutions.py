from itertools import permutations

import pytest

from collegium.etl.write.institutions import (
    match_again,
    reset_hierarchy,
    write_hierarchy,
    write_institutions,
)
from collegium.service.data import loading
from collegium.service.queries.finders import FINDERS
from collegium.service.reviewers.committee import conflicts
from collegium.tables.records import Institution

from support.catalogues import NORTH, SOUTH, STATE, ror_files
from support.rows import paper, person, submission

REGISTRY = [
    {"name": "North University", "ror": NORTH, "other_names": ["Universität Norden"], "abbreviations": ["NU"]}
    | {"parent": [STATE], "country": "DE"},
    {"name": "North University", "ror": SOUTH, "abbreviations": ["NU", "NUP"], "country": "PE"},
    {"name": "State System", "ror": STATE, "country": "DE"},
]
BYLINES = "MATCH (a)-[w:AUTHORED]->() UNWIND w.institutions AS id RETURN a.id, id"


def test_a_unit_has_a_node_except_on_a_paper(workspace, found):
    unit = "Dept of Physics, UNIV NORTH, Leeds, UK"
    assert write_institutions(workspace.graph, [unit, "None"], whole=True) == {
        unit: ["univ-north"],
        "None": [],
    }
    write_institutions(workspace.graph, [unit, "North University", "Univ North"])
    assert found("MATCH (i:Institution) OPTIONAL MATCH (i)-[:PART_OF]->(p) RETURN i.name, p.name") == {
        ("North University", None),
        ("Dept of Physics, UNIV NORTH", "North University"),
    }


def test_the_order_of_loading_makes_no_difference(workspace, load, found):
    places = {
        "de": "Univ North, Dept Hist, Bremen, Germany",
        "pe": "NU, Lima, Peru",
        "either": "Univ North",
        "translated": "Universität Norden",
        "short": "NUP",
        "firm": "AW",
    }
    loads = [
        {"papers": [paper("a", 2020, *(person(*pair) for pair in places.items()))]},
        {"papers": [paper("b", 2020, person("id", {"name": "Univ Norden", "ror": NORTH}))]},
        {"institutions": [*REGISTRY, {"name": "Acme Works", "abbreviations": "AW", "parent": "NUP"}]},
    ]
    graphs = []
    for order in permutations(loads):
        workspace.graph.run_as_typed("MATCH (n:Institution|Paper|Author) DETACH DELETE n", {}, write=True)
        for tables in order:
            load(**tables)
        rows = workspace.graph.read("write/institutions/all")
        graphs.append(
            {row["properties"]["id"]: (row["properties"] | {"loads": None}, row["parents"]) for row in rows}
        )
        assert found(BYLINES) == {
            *((who, "ror:0aaaaa169") for who in ("de", "translated", "id")),
            *((who, "ror:0aaaaa266") for who in ("pe", "short")),
            ("either", "univ-north"),
            ("firm", "acme-works"),
        }
    assert all(graph == graphs[0] for graph in graphs)
    assert graphs[0]["acme-works"][1] == [["ror:0aaaaa266", False, False]]
    assert graphs[0]["acme-works"][0]["other_ids"] == ["aw"]


def test_two_ror_ids_on_bylines_never_merge(load, found):
    load(
        papers=[paper("a", 2020, person("plain", "Univ North"), person("one", f"North University <{NORTH}>"))]
    )
    assert found(BYLINES) == {("plain", "ror:0aaaaa169"), ("one", "ror:0aaaaa169")}
    load(papers=[paper("b", 2020, person("two", f"North University <{SOUTH}>"))])
    assert found(BYLINES) == {("plain", "univ-north"), ("one", "ror:0aaaaa169"), ("two", "ror:0aaaaa266")}


def test_all_that_points_to_an_institution_follows_a_merge_and_a_reset(workspace, load, found):
    load(
        "C",
        2024,
        papers=[paper("a", 2023, person("ann", "Universität Norden"))],
        labs=[{"name": "Kiln Lab", "institution": "Univ Norden"}],
        patents=[{"number": "US1", "title": "Kiln", "applicants": "Universität Norden"}],
        submissions=[submission("s", person("bo", "Norden University"))],
        reviewers=[
            {"name": "Cy", "affiliation": "Univ North, Bremen, Germany"},
            {"name": "Di", "collaborators": "All (North University)"},
        ],
    )
    graph = workspace.graph
    graph.write("analytics/derived/affiliations", rows=["ann"])
    graph.run_as_typed("MATCH (a:Author) REMOVE a.stale", {}, write=True)

    def pointed_at():
        return found(
            "MATCH (i:Institution)-[r]-(:Lab|Patent|Author) RETURN type(r) AS kind, i.id AS id UNION "
            "MATCH ()-[r:AUTHORED|WROTE]->() RETURN type(r) AS kind, r.institutions[0] AS id"
        )

    kinds = ("PART_OF", "APPLIED_FOR", "AFFILIATED_WITH", "AUTHORED", "WROTE")
    assert pointed_at() == {(kind, "univ-norden") for kind in kinds}
    assert not conflicts.conflicts(workspace, "C")

    assert write_hierarchy(graph, [Institution.parse(REGISTRY[0])]) == ["ror:0aaaaa169", "ror:0aaaaa363"]
    assert pointed_at() == {(kind, "ror:0aaaaa169") for kind in kinds}
    assert found(
        "MATCH (i {ror: '" + NORTH + "'}) UNWIND i.other_ids AS id RETURN i.name, i.country, id"
    ) == {
        ("North University", "DE", "univ-norden"),
        ("North University", "DE", "univ-north"),
    }
    assert found("MATCH (a:Author {stale: true}) RETURN a.id") == {("ann",), ("bo",)}
    assert {conflict.reviewer for conflict in conflicts.conflicts(workspace, "C")} == {"Cy", "Di"}

    reset_hierarchy(graph)
    assert pointed_at() == {(kind, "univ-norden") for kind in kinds}
    assert found("MATCH (i:Institution) RETURN i.id, i.ror") == {("univ-norden", None), ("univ-north", None)}
    assert not conflicts.conflicts(workspace, "C")


def test_a_dump_gives_ids_and_parents(workspace, found, tmp_path):
    report = loading.load(workspace, ror_files(tmp_path))
    assert (report.rejected, report.unreadable) == ([], [])
    assert found("MATCH (i)-[:PART_OF]->(p) RETURN i.name, i.ror, p.ror") == {
        ("North University, Leeds", NORTH, STATE)
    }


def test_only_the_shipped_organisations_in_use_become_nodes(load, found):
    people = (person("ann", "Univ York") | {"countries": ["Canada"]}, person("bo", "York University, UK"))
    load(papers=[paper("a", 2020, *people, person("cy", "UC Santa Cruz"))])
    assert found("MATCH (i:Institution) WHERE i.ror IS NOT NULL RETURN i.name, i.country") == {
        ("York University", "CA"),
        ("University of York", "GB"),
        ("University of California, Santa Cruz", "US"),
        ("University of California System", "US"),
    }
    assert found("MATCH (i)-[tie:PART_OF]->() RETURN i.name, tie.autonomous") == {
        ("University of California, Santa Cruz", True)
    }


def test_a_listed_institution_is_in_the_country_of_most_bylines_and_a_common_name_in_each(load, found):
    def at(number, name, country):
        return paper(f"p{number}", 2020, person(f"a{number}", name) | {"countries": [country]})

    load(institutions=[{"name": "Kiln Works"}])
    load(papers=[at(1, "Kiln Works", "AT"), at(2, "Inst Archaeol", "AL")])
    load(papers=[at(3, "Kiln Works", "NZ"), at(4, "Kiln Works", "NZ"), at(5, "Inst Archaeol", "MN")])
    assert found("MATCH (i:Institution) RETURN i.name, i.country") == {
        ("Kiln Works", "NZ"),
        ("Inst Archaeol (Albania)", "AL"),
        ("Inst Archaeol (Mongolia)", "MN"),
    }


@pytest.mark.parametrize("conference_first", [False, True])
def test_a_conference_changes_no_public_institution(load, found, conference_first):
    printed = ["北京大学", "Kiln Works, Graz, Austria", "Univ Jarburg"]
    stated = ["Peking University", "Kiln Works, Lima, Peru", "University of Jarburg, Norway", "清华大学"]
    loads = [
        {"papers": [paper("a", 2020, *(person(f"a{at}", name) for at, name in enumerate(printed)))]},
        {
            "conference": "C",
            "year": 2024,
            "reviewers": [
                {"name": "Di Eck" + "s" * at, "affiliation": name} for at, name in enumerate(stated)
            ],
        },
    ]
    for tables in reversed(loads) if conference_first else loads:
        load(**tables)
    public = "MATCH ()-[w:AUTHORED]->(), (i:Institution) WHERE i.id IN w.institutions"
    assert found(f"{public} RETURN i.id, i.name, i.country") == {
        ("ror:02v51f717", "北京大学", "CN"),
        ("kiln-works", "Kiln Works", "AT"),
        ("univ-jarburg", "Univ Jarburg", None),
    }
    own = "MATCH (r:Reviewer), (i:Institution) WHERE i.id IN r.institutions RETURN i.name"
    assert found(own) == {("北京大学",), ("Kiln Works (Peru)",), ("Univ Jarburg",), ("清华大学",)}


def test_a_namesake_elsewhere_parts_a_node_in_any_order_and_an_undo_joins_it(workspace, load, found):
    loads = [
        {"papers": [paper("a", 2020, person("ann", "Kiln Works, Graz, Austria", "Univ Oxford"))]},
        {"labs": [{"name": "Jar Lab", "institution": "Dept of Physics, Kiln Works, Austria"}]},
        {"papers": [paper("b", 2020, person("bo", "Kiln Works") | {"countries": ["Peru"]})]},
    ]
    graphs = []
    for order in permutations(loads):
        workspace.graph.run_as_typed("MATCH (n:Institution|Paper|Author|Lab) DETACH DELETE n", {}, write=True)
        made = [load(**tables) for tables in order]
        rows = workspace.graph.read("write/institutions/all")
        graphs.append(
            {row["properties"]["id"]: (row["properties"] | {"loads": None}, row["parents"]) for row in rows}
        )
        assert found(BYLINES) == {
            ("ann", "kiln-works-austria"),
            ("ann", "ror:052gg0110"),
            ("bo", "kiln-works-peru"),
        }
    assert all(graph == graphs[0] for graph in graphs)
    whole = "MATCH (:Lab)-[:PART_OF*2]->(whole) RETURN whole.name"
    assert found(whole) == {("Kiln Works (Austria)",)}

    loading.undo(workspace, made[0].id)
    assert found(whole) == {("Kiln Works",)}


def test_a_later_load_finds_a_loaded_organisation_inside_an_address(load, found):
    load(institutions=[{"name": "Tavcor University", "ror": NORTH, "town": "Bremen", "country": "DE"}])
    load(papers=[paper("a", 2020, person("ann", "Dept of Physics Tavcor Univ Bremen Germany"))])
    assert found(BYLINES) == {("ann", "ror:0aaaaa169")}


def test_a_released_id_still_finds_its_institution(workspace, load, found):
    load(papers=[paper("a", 2020, person("ann", "Univ Oxford"))])
    workspace.graph.run_as_typed(
        "MATCH (i:Institution), ()-[w:AUTHORED]->() "
        "SET i = {id: 'oxford-as-released', name: 'Univ Oxford', loads: i.loads} "
        "SET w.institutions = ['oxford-as-released'] CREATE (i)-[:APPLIED_FOR]->(:Output {id: 'US1'})",
        {},
        write=True,
    )
    match_again(workspace.graph)
    assert found(BYLINES) == {("ann", "ror:052gg0110")}
    assert found("MATCH (i:Institution)-[:APPLIED_FOR]->(p) RETURN i.id, p.id") == {("ror:052gg0110", "US1")}
    for text in ("oxford-as-released", "univ-oxford", "Oxford"):
        assert FINDERS["institution"](workspace, text) == "ror:052gg0110"
