import csv
import json
from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support.rows import paper, person, submission

from collegium.etl.readers.formats import read_tables
from collegium.etl.readers.source import Source
from collegium.etl.resolve.institutions import places
from collegium.etl.write.institutions import reset_hierarchy, write_hierarchy, write_institutions
from collegium.service.data import loading
from collegium.service.reviewers.committee import conflicts
from collegium.tables.records import Institution

NORTH, SOUTH, STATE = (f"https://ror.org/0aaaaaa0{digit}" for digit in "123")
REGISTRY = [
    {"name": "North University", "ror": NORTH, "other_names": ["Universität Norden"], "abbreviations": ["NU"]}
    | {"parent": [STATE], "country": "DE"},
    {"name": "North University", "ror": SOUTH, "abbreviations": ["NU", "NUP"], "country": "PE"},
    {"name": "State System", "ror": STATE, "country": "DE"},
]
BYLINES = "MATCH (a)-[w:AUTHORED]->() UNWIND w.institutions AS id RETURN a.id, id"


@pytest.mark.parametrize(
    "spellings",
    [
        "Dept. of Physics, Univ. of Oxford, Parks Rd, Oxford OX1, UK|Univ Oxford|Oxford University"
        "|UNIV OXFORD,RES LAB ARCHAEOL,OXFORD,ENGLAND.|Department of Physics University of Oxford"
        "|b Medical School , The University of Oxford , Oxford , UK. Electronic address: a@example.org."
        "|University of Oxford <https://ror.org/052gg0110>|Univ Museum, Univ Oxford, 1 University Ave",
        "北京大学物理学院, 北京 100871|Peking Univ|北京大學|Peking University Third Hospital",
        "华中农业大学动物医学院|Huazhong Agr Univ, Wuhan, Peoples R China|Huazhong Agricultural University",
        "西安交通大学|Xi'an Jiao Tong University|Xian Jiaotong Univ",
        "中国科学院自动化研究所|Chinese Acad Sci, Inst Automat"
        "|Institute of Physics, Chinese Academy of Sciences",
        "中国地质大学（武汉）地球科学学院|China Univ Geosci, Sch Earth Sci, Wuhan 430074, Peoples R China",
        "Univ Calif Davis|University of California, Dept of Physics, Davis, 95616, CA, USA|UC Davis",
        "Technische Universität München|Tech Univ Munich|Technical University of Munich (TUM)",
        "Acme|Acme, Inc., Leeds, UK|Dept of Chemistry, Acme Ltd, 1 Long Road, Leeds LS2 9JT, UK",
        "Stanford Univ|Stanford University School of Medicine, Stanford, CA 94304, USA",
        "British Museum, Dept Sci, London, England.|Department of Science, The British Museum, London, UK",
        "Inst Archaeol, Tirana, Albania|Institute of Archaeology, 1000 Tirana, Albania",
    ],
)
def test_spellings_of_one_institution(spellings):
    (keys,) = {tuple(places(each)) for each in spellings.split("|")}
    assert len(keys) == 1


def test_institutions_that_stay_apart():
    names = """University of Washington|Washington University|Univ Miami|Miami Univ|Univ York|York Univ
    |Univ Calif Berkeley|University of California, Davis|Univ Wisconsin, Madison|Univ Wisconsin, Milwaukee
    |Inst Archaeol, Tirana, Albania|Inst Archaeol, Zagreb, Croatia|Natl Museum, Poland|Natl Museum, Denmark
    |MIT|MIT, Pune, India|Northeastern Univ, Boston, MA USA|Northeastern Univ, Shenyang, Peoples R China
    |山西大学|陕西师范大学|山西师范大学|北京理工大学|北京工业大学|中国科学院|中国科学院大学
    |Univ London|Univ Coll London|3M, St Paul, MN|HP, Palo Alto, CA
    |Oxford Brookes Univ|Univ Oxford|Univ Paris 01|Univ Paris 10""".split("|")
    assert len({key for name in names for key in places(name)}) == len(names)


@pytest.mark.parametrize(
    "text",
    ["", "N/A", "Department of Physics", "物理系", "Beijing, China", "12 High St, Leeds, UK", "a@b.org"],
)
def test_what_names_no_institution(text):
    assert places(text) == []


def test_an_address_can_name_several():
    assert places("Univ Bordeaux, CNRS, UMR 5199, Pessac, France") == places("Univ Bordeaux; CNRS")


@given(
    st.text()
    | st.lists(st.sampled_from([*"Univ Dept Inst of a UK 1 大学 系 & - ( ) , ; / .".split(), " "])).map(
        "".join
    )
)
def test_any_text_gives_keys_or_none(text):
    assert all(places(text))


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
        {"papers": [paper("a", 2020, *(person(*each) for each in places.items()))]},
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
            *((who, "ror:0aaaaaa01") for who in ("de", "translated", "id")),
            *((who, "ror:0aaaaaa02") for who in ("pe", "short")),
            ("either", "univ-north"),
            ("firm", "acme-works"),
        }
    assert all(graph == graphs[0] for graph in graphs)
    assert graphs[0]["acme-works"][1] == [["ror:0aaaaaa02", False]]
    assert graphs[0]["acme-works"][0]["other_ids"] == ["aw"]


def test_two_ror_ids_on_bylines_never_merge(load, found):
    load(
        papers=[paper("a", 2020, person("plain", "Univ North"), person("one", f"North University <{NORTH}>"))]
    )
    assert found(BYLINES) == {("plain", "ror:0aaaaaa01"), ("one", "ror:0aaaaaa01")}
    load(papers=[paper("b", 2020, person("two", f"North University <{SOUTH}>"))])
    assert found(BYLINES) == {("plain", "univ-north"), ("one", "ror:0aaaaaa01"), ("two", "ror:0aaaaaa02")}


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

    assert write_hierarchy(graph, [Institution.parse(REGISTRY[0])]) == ["ror:0aaaaaa01", "ror:0aaaaaa03"]
    assert pointed_at() == {(kind, "ror:0aaaaaa01") for kind in kinds}
    assert found(
        "MATCH (i {ror: '" + NORTH + "'}) UNWIND i.other_ids AS id RETURN i.name, i.country, id"
    ) == {
        ("North University", "DE", "univ-norden"),
        ("North University", "DE", "univ-north"),
    }
    assert found("MATCH (a:Author {stale: true}) RETURN a.id") == {("ann",), ("bo",)}
    assert {each.reviewer for each in conflicts.conflicts(workspace, "C")} == {"Cy", "Di"}

    reset_hierarchy(graph)
    assert pointed_at() == {(kind, "univ-norden") for kind in kinds}
    assert found("MATCH (i:Institution) RETURN i.id, i.ror") == {("univ-norden", None), ("univ-north", None)}
    assert not conflicts.conflicts(workspace, "C")


def ror_files(folder):
    ties = [{"type": "Parent", "id": STATE, "label": "State System"}, {"type": "Related", "id": SOUTH}]
    shown, others = "North University, Leeds", ["North College, Leeds", "Universität Norden"]
    first = {"id": NORTH, "name": shown, "aliases": others[:1], "acronyms": ["NU", "NUL"], "status": "active"}
    first |= {"labels": [{"label": others[1], "iso639": "de"}], "country": {"country_code": "DE"}}
    names = [(shown, ["ror_display", "label"]), ("NU", ["acronym"]), ("NUL", ["acronym"])]
    names += [(name, ["alias"]) for name in others]
    second = {"id": NORTH, "locations": [{"geonames_details": {"country_code": "DE"}}]}
    second["names"] = [{"value": value, "types": types} for value, types in names]
    flat = {"id": NORTH, "relationships": f"Related: {SOUTH}; Parent: {STATE}"}
    tables = {
        "v1.csv": {"name": shown, "aliases": others[0], "labels": f"de: {others[1]}", "acronyms": "NU; NUL"}
        | {"country.country_code": "DE"},
        "v2.csv": {"names.types.ror_display": shown, "names.types.acronym": "no_lang_code: NU, NUL"}
        | {
            "names.types.label": f"en: {shown}, {', '.join(others)}",
            "locations.geonames_details.country_code": "DE",
        },
    }
    (folder / "v1.json").write_text(json.dumps([first | {"relationships": ties}], indent=4))
    (folder / "v2.json").write_text(json.dumps([second | {"relationships": ties}]))
    for name, cells in tables.items():
        with (folder / name).open("w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows(zip(*(flat | cells).items(), strict=True))
    return sorted(folder.glob("v?.*"))


def test_ror_reads_alike_in_both_schemas_and_formats(tmp_path):
    for path in ror_files(tmp_path):
        ((row,),) = (table.rows for table in read_tables(Source(path)))
        assert Institution.parse(row.values) == Institution.parse(
            {"name": "North University, Leeds", "ror": NORTH, "parent": STATE, "country": "DE"}
            | {"other_names": "North College, Leeds; Universität Norden", "abbreviations": "NU; NUL"}
        )


def test_a_dump_gives_ids_and_parents(workspace, found, tmp_path):
    report = loading.load(workspace, ror_files(tmp_path))
    assert (report.rejected, report.unreadable) == ([], [])
    assert found("MATCH (i)-[:PART_OF]->(p) RETURN i.name, i.ror, p.ror") == {
        ("North University, Leeds", NORTH, STATE)
    }
