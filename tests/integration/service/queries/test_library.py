"""Each query of the library, on a graph that is small enough to work out on paper."""

from math import log

import pytest

from collegium.bibliometrics import LONGEST_BYLINE
from collegium.errors import InputError, NotFoundError
from collegium.reports.queries import NodeSummary
from collegium.service import queries
from collegium.service.admin import database
from collegium.service.build import building

from support.rows import committee, paper, person, submission

RETRACTED = {"retracted": True}


@pytest.fixture
def built(workspace, load):
    def run(*conference, **tables):
        report = load(*conference, **tables)
        assert not report.rejected
        building.build(workspace, ["citations", "authors", "conflicts"])

    return run


@pytest.fixture
def ask(workspace):
    """A query's rows as tuples, with author node as its id."""

    def plain(value):
        if isinstance(value, list):
            return [*map(plain, value)]
        return value.id if isinstance(value, NodeSummary) else value

    def run(name, **parameters):
        return [tuple(map(plain, row.values())) for row in queries.run(workspace, name, parameters).rows]

    return run


def joint(title, year, names):
    return paper(title, year, *map(person, names.split()))


def test_conflicts_come_with_their_paths(built, ask):
    built(
        "2025",
        2025,
        papers=[
            joint("Older", 2023, "writer coauthor"),
            joint("Joint", 2024, "writer coauthor") | RETRACTED,
            joint("Start", 1990, "advisor"),
            joint("Thesis 1", 2000, "writer advisor"),
            joint("Thesis 2", 2001, "writer advisor"),
        ],
        labs=[{"id": "lab", "name": "Lab", "members": [person("writer"), person("labmate")]}],
        submissions=[
            submission("1", person("writer", "North") | {"email": "w@north.edu"}, person("partner")),
            submission("2", person("partner"), person("rival")),
        ],
        reviewers=[
            *committee("writer", "coauthor", "advisor", "labmate", "friend", "rival"),
            {"id": "hire", "name": "New Hire", "affiliation": "North"},
            {"id": "mail", "name": "Same Mail", "email": "m@north.edu"},
        ],
        conflicts=[{"paper": "1", "reviewer": "friend", "reason": "a friend"}],
    )
    rows = ask("conflicts", conference=2025, paper=1)
    assert [(reviewer, rule, path[1:-1]) for _, reviewer, rule, _, _, path in rows] == [
        ("advisor", "advisor", ["advisor", "Thesis 2", "writer"]),
        ("coauthor", "coauthor", ["coauthor", "Joint", "writer"]),
        ("friend", "declared", []),
        ("hire", "institution", ["north", "writer"]),
        ("labmate", "lab", ["labmate", "lab", "writer"]),
        ("mail", "email_domain", ["writer"]),
        ("rival", "coauthor", ["rival", "2", "partner"]),
        ("writer", "own_paper", ["writer"]),
    ]
    assert ask("conflicts", conference="2025", reviewer="friend") == [
        ("1", "friend", "declared", True, "a friend", ["friend", "1"])
    ]
    assert [row[1] for row in ask("conflicts", conference="2025", reviewer="new hire")] == ["hire"]
    with pytest.raises(NotFoundError, match="2025 has no submissions known as '9'"):
        ask("conflicts", conference="2025", paper=9)


def test_the_strongest_of_the_shortest_chains_goes_first(built, ask):
    built(
        papers=[
            joint("ab", 2020, "a b"),
            joint("bd", 2020, "b d"),
            joint("ac old", 2018, "a c"),
            joint("ac", 2019, "a c"),
            joint("ac retracted", 2022, "a c") | RETRACTED,
            joint("cd old", 2018, "c d"),
            joint("cd", 2021, "c d"),
            joint("ad retracted", 2022, "a d") | RETRACTED,
            joint("alone", 2020, "e"),
        ]
    )
    chains = [(2, [2, 2], ["a", "ac", "c", "cd", "d"]), (2, [1, 1], ["a", "ab", "b", "bd", "d"])]
    assert ask("collaboration_distance", author="a", other="d") == chains
    assert ask("collaboration_distance", author="a", other="d", top=1) == chains[:1]
    assert ask("collaboration_distance", author="a", other="a") == [(0, [], ["a"])]
    assert ask("collaboration_distance", author="a", other="e") == []


def test_likely_collaborators_share_coauthors(workspace, built, ask):
    built(
        papers=[
            paper("Mine", 2020, person("me", "North"), person("b"), person("c")),
            paper("Both", 2021, person("b"), person("c"), person("x", "North")) | {"references": ["Mine"]},
            joint("One", 2010, "c y"),
            joint("Retracted", 2021, "b z") | RETRACTED,
        ]
    )
    x = ("x", "x", round(1 / log(3) + 1 / log(4), 3), 2, 1, ["North"], ["b", "c"])
    y = ("y", "y", round(1 / log(4), 3), 1, 0, [], ["c"])
    assert ask("likely_collaborators", author="me") == [x, y]
    assert ask("likely_collaborators", author="me", since=2011) == [x]
    doubt = "MATCH (a:Author {id: 'x'}), (b:Author {id: 'me'}) CREATE (a)-[:MAY_DUPLICATE]->(b)"
    database.cypher(workspace, doubt, write=True)
    assert ask("likely_collaborators", author="me") == [y]


def test_institutions_are_tied_by_the_bylines_of_their_day(built, ask):
    built(
        institutions=[{"name": "Annex", "parent": "North"}, {"name": "Outpost", "parent": "South"}],
        papers=[
            paper("First", 2018, person("a", "North"), person("s", "South"), person("t", "South")),
            paper("By a part", 2021, person("b", "Annex"), person("t", "South")),
            paper("To a part", 2022, person("a", "North"), person("o", "Outpost")),
            paper("Inside", 2020, person("a", "North"), person("b", "Annex")),
            paper("Two hats", 2020, person("a", "North", "West")),
            paper("Moved", 2023, person("a", "East"), person("s", "South")),
            paper("Retracted", 2020, person("a", "North"), person("s", "South")) | RETRACTED,
        ],
    )
    outpost = ("outpost", "Outpost", 1, 2022, 2022, ["o"], ["To a part"])
    assert ask("institution_ties", institution="NORTH") == [
        ("south", "South", 2, 2018, 2021, ["t", "s"], ["By a part", "First"]),
        outpost,
    ]
    assert ask("institution_ties", institution="north", since=2022) == [outpost]
    assert ask("institution_ties", institution="north", other="South") == [
        ("south", "South", 3, 2018, 2022, ["t", "o", "s"], ["To a part", "By a part", "First"])
    ]


def test_experts_in_english_and_chinese(built, ask):
    crowd = (person(f"crowd {number}") for number in range(LONGEST_BYLINE + 1))
    built(
        papers=[
            paper("Rice genome", 2019, person("a", "North")),
            paper("Yields", 2021, person("a", "South"), person("b"))
            | {"abstract": "Of (rice) genomes.", "references": ["Rice genome"]},
            joint("Wild rice", 2015, "c") | {"keywords": ["Genome editing"]},
            joint("The price of a genome", 2020, "d"),
            joint("Rice genome, retracted", 2020, "d") | RETRACTED,
            paper("Rice genome consortium", 2020, *crowd),
            joint("DNA测序与水稻基因组", 2020, "e"),
            joint("Notes on C++ (.*)", 2020, "f"),
        ]
    )
    assert ask("experts", topic="RICE, genomes") == [
        ("a", "a", "South", 1.5, 2, 1, 2021, ["Rice genome", "Yields"]),
        ("c", "c", None, 1.0, 1, 0, 2015, ["Wild rice"]),
        ("b", "b", None, 0.5, 1, 0, 2021, ["Yields"]),
    ]
    assert [row[0] for row in ask("experts", topic="rice genome", since=2021, top=1)] == ["a"]
    assert ask("experts", topic="水稻　测序") == [("e", "e", None, 1.0, 1, 0, 2020, ["DNA测序与水稻基因组"])]
    for topic, who in {"c++": ["f"], ".*": ["f"], "rice OR \\E'\"": [], ",": []}.items():
        assert [row[0] for row in ask("experts", topic=topic)] == who


def test_a_portfolio_holds_what_is_listed_and_what_members_made(built, ask):
    built(
        papers=[
            joint("Both", 2020, "a b outsider"),
            joint("Listed", 2018, "a"),
            joint("Theirs", 2021, "outsider") | {"references": ["Both"]},
            joint("Retracted", 2021, "a") | RETRACTED,
        ],
        labs=[{"id": "123", "name": "Soil Lab", "members": [person("a"), person("b")]}],
        outputs=[
            {"id": "pump", "lab": "123", "kind": "patent", "title": "A pump", "year": 2022},
            {"id": "Listed", "lab": "123", "kind": "paper", "title": "Listed"},
        ],
    )
    works = [
        ("patent", "pump", "A pump", 2022, None, True, []),
        ("paper", "Both", "Both", 2020, 1, False, ["a", "b"]),
        ("paper", "Listed", "Listed", 2018, 0, True, ["a"]),
    ]
    assert ask("lab_portfolio", lab=123) == works
    assert ask("lab_portfolio", lab="soil lab", since="2020") == works[:2]


def test_things_go_by_id_or_by_name(workspace, load):
    people = [
        {"id": "1", "name": "Lee, Ann", "orcid": "0000-0002-1825-0097", "email": "ann@north.edu"},
        {"id": "2", "name": "Bo Roy", "affiliations": ["Univ Oxford"]},
        {"id": "3", "name": "Bo Roy"},
        {"id": "4", "name": "王伟"},
        {"id": "5", "name": "王薇"},
    ]
    load(
        "C",
        2025,
        papers=[paper(f"P{author['id']}", 2020, author) for author in people],
        submissions=[submission("s", person("Secret Writer"))],
        labs=[{"id": key, "name": "Twin Lab", "institution": key} for key in ("East", "West")],
    )

    def found(kind, text):
        query = queries.parse(f"// $x ({kind})\nRETURN $x AS x")
        return queries.run_own(workspace, query, {"x": text}).rows[0]["x"]

    assert [found("author", text) for text in (1, "ann lee", "0000-0002-1825-0097", "王薇")] == [*"1115"]
    assert (
        found("institution", "University of Oxford") == found("institution", "univ-oxford") == "ror:052gg0110"
    )
    for kind, text, message in [
        ("author", "Bo Roy", r"could be 2 \(papers: 1\), 3 "),
        ("author", "A. Lee", "Close to it: Lee, Ann"),
        ("author", "Secret Writer", r"known as 'Secret Writer'\.$"),
        ("author", "ann@north.edu", "No author"),
        ("author", '*" OR \\', "No author"),
        ("lab", "Twin Lab", r"could be East \(East\), West \(West\)"),
        ("institution", "None", "No institution"),
        ("reviewer", "r", "needs a parameter for its conference"),
    ]:
        with pytest.raises((InputError, NotFoundError), match=message):
            found(kind, text)


def test_a_query_says_when_it_lacks_a_build(workspace, load, ask, caplog):
    load(papers=[joint("Rice", 2020, "a")])
    assert ask("experts", topic="rice") == []
    assert "has not built authors" in caplog.text
    building.build(workspace, ["citations", "authors"])
    load(papers=[joint("More rice", 2020, "b")])
    ask("experts", topic="rice")
    assert "authors is stale" in caplog.text
