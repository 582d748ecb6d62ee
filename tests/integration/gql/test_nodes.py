import graphql
import pytest
from hypothesis import given
from hypothesis import strategies as st

from collegium import limits
from collegium.answers.reviewers.assignments import RunSettings
from collegium.answers.reviewers.solving import Quotas
from collegium.errors import InputError
from collegium.gql.bounds import excess
from collegium.gql.nodes.filters import FILTERS
from collegium.gql.schema import schema
from collegium.graph.browse import walks
from collegium.graph.browse.walks import NodeSelection
from collegium.graph.client import Graph
from collegium.graph.model.kinds import KINDS, SEARCHABLE
from collegium.service.admin import database
from collegium.service.browse import browsing
from collegium.service.build import building
from collegium.service.reviewers.assignment import assigning

from support.api import Api


@pytest.fixture
def ask(sample):
    return Api.of(sample)


def test_every_type_and_field_is_described():
    own = [each for name, each in schema._schema.type_map.items() if name[0] != "_"]
    parts = {
        f"{kind}.{name}": part
        for kind in own
        for name, part in (getattr(kind, "fields", None) or getattr(kind, "values", {})).items()
    }
    assert [
        name for name, part in (parts | {each.name: each for each in own}).items() if not part.description
    ] == []


def test_a_walk_gives_what_the_graph_holds(workspace, load):
    ann, bo = ({"id": key, "name": name, "affiliations": ["North University"]} for key, name in ("aA", "bB"))
    load(
        papers=[
            {"id": "1", "title": "Kilns", "year": 2001, "venue": "Clay", "authors": [bo, ann]},
            {"id": "2", "title": "Bones", "year": 2003, "authors": [ann], "references": ["1"]},
        ],
        venues=[
            {"name": "Clay", "issn": "0305-4403", "impact_factor": 2.5, "quartile": "Q1", "languages": "en"}
        ],
    )
    building.build(workspace, ["citations", "authors"])
    found = Api.of(workspace)("""{ author(id: "a") { paperCount citationCount otherNames
        papers(orderBy: YEAR, descending: true) { totalCount edges { tie { position } node { title
            venue { issn impactFactor quartile listings { nodes { source impactFactor } } }
            citedBy { nodes { id } } } } }
        coauthors { edges { tie { papers firstYear } node { caption } } }
        institutions { nodes { name } } } }""")
    listings = {"nodes": [{"source": "your table", "impactFactor": 2.5}]}
    clay = {"issn": "0305-4403", "impactFactor": 2.5, "quartile": "Q1", "listings": listings}
    assert found == {
        "paperCount": 2,
        "citationCount": 1,
        "otherNames": [],
        "papers": {
            "totalCount": 2,
            "edges": [
                {"tie": {"position": 1}, "node": {"title": "Bones", "venue": None, "citedBy": {"nodes": []}}},
                {
                    "tie": {"position": 2},
                    "node": {"title": "Kilns", "venue": clay, "citedBy": {"nodes": [{"id": "2"}]}},
                },
            ],
        },
        "coauthors": {"edges": [{"tie": {"papers": 1, "firstYear": 2001}, "node": {"caption": "B"}}]},
        "institutions": {"nodes": [{"name": "North University"}]},
    }


@pytest.mark.parametrize(("order", "descending"), [(None, False), ("YEAR", True), ("TITLE", False)])
def test_pages_in_both_directions_make_up_the_list(sample, ask, order, descending):
    query = """query ($first: Int, $after: String, $last: Int, $before: String,
        $order: PaperOrder, $down: Boolean!) {
        papers(filter: {since: 2022}, first: $first, after: $after, last: $last, before: $before,
               orderBy: $order, descending: $down) {
            totalCount nodes { id } pageInfo { hasNextPage hasPreviousPage startCursor endCursor } } }"""

    def pages(size, cursor, edge, more):
        where = {more: True, edge: None}
        while where[more]:
            page = ask(query, order=order, down=descending, **{size: 97, cursor: where[edge]})
            where = page["pageInfo"]
            assert page["totalCount"] == len(expected)
            yield [each["id"] for each in page["nodes"]]

    first = {None: "p.id", "YEAR": "p.year DESC", "TITLE": "toLower(p.title)"}[order]
    ordered = f"MATCH (p:Paper) WHERE p.year >= 2022 RETURN p.id ORDER BY {first}, p.id {'DESC' * descending}"
    expected = [row["p.id"] for row in database.cypher(sample, ordered)]
    assert len(expected) > 200
    assert [key for page in pages("first", "after", "endCursor", "hasNextPage") for key in page] == expected
    backwards = list(pages("last", "before", "startCursor", "hasPreviousPage"))
    assert [key for page in reversed(backwards) for key in page] == expected


@pytest.mark.parametrize("label", FILTERS)
def test_every_filter_and_order_runs_and_narrows(sample, label):
    fields = {each.name for each in FILTERS[label].__strawberry_definition__.fields}
    names = [declared.name for declared in KINDS[label].filters]
    assert fields == {"text", *names}
    nobody = {
        "since": 9999,
        "until": 0,
        "active_since": 9999,
        "retracted": True,
        "withdrawn": True,
        "inferred": True,
    }
    for name in names:
        value = nobody.get(name, 10**9 if name.startswith("min_") else "no such")
        assert browsing.count(sample, [()], NodeSelection(label, filters=((name, value),))) == [0]
    for order in KINDS[label].orders:
        (page,) = browsing.pages(sample, [()], NodeSelection(label), browsing.Paging(order=order))
        assert (places := [row["place"] for row in page.rows]) == sorted(places)


def test_search_finds_english_chinese_and_beginnings(workspace, load):
    load(
        "C",
        2024,
        papers=[
            {"id": "1", "title": "The kilns of Jingdezhen", "authors": ["José García", "O'Neil, Kim"]},
            {"id": "2", "title": "景德镇窑址调查"},
            {"id": "3", "title": "德景镇"},
        ],
        submissions=[{"id": "s", "title": "Roman Kilns"}],
    )
    ask = Api.of(workspace)

    def search(text):
        return [
            each["caption"] for each in ask("query ($t: String!) { search(text: $t) { caption } }", t=text)
        ]

    assert search("KILNS") == ["The kilns of Jingdezhen", "Roman Kilns"]
    assert search("the kilns of jingde") == search('kilns") AND -jingdezhen~') == ["The kilns of Jingdezhen"]
    assert (search("garcia jose"), search("o'neil")) == (["José García"], ["O'Neil, Kim"])
    assert search("景德镇") == search("窑") == ["景德镇窑址调查"]
    assert search("* /") == search("kilns bones") == []
    (found,) = ask('{ search(text: "kilns", types: SUBMISSION) { nodeId } }')
    assert ask("query ($n: ID!) { node(nodeId: $n) { caption } }", n=found["nodeId"]) == {
        "caption": "Roman Kilns"
    }
    assert ask('{ papers(filter: {text: "JING kiln"}) { nodes { id } } }') == {"nodes": [{"id": "1"}]}


def test_search_looks_past_better_matches_of_another_type(workspace, load, monkeypatch):
    monkeypatch.setattr(walks, "SPARE_MATCHES", 1)
    people = [{"id": str(number), "name": "Clay"} for number in range(30)]
    load(papers=[{"title": "Kilns", "authors": people, "venue": "Journal of Clay Studies"}])
    (found,) = browsing.search(workspace, "clay", ["Venue"], 1)
    assert found["node"]["name"] == "Journal of Clay Studies"


def test_the_text_filter_finds_any_part_of_a_word(workspace, load):
    texts = {"1": "The kilns of Jingdezhen", "2": "景德镇DNA", "3": "García's C++ (x.y)", "4": "Керамика"}
    load(papers=[{"id": key, "title": text, "keywords": [f"Clay{key}"]} for key, text in texts.items()])
    for text in ("the", "he of", "dezh", "LAY", "lay2 德镇d", "ía's", "garcia", "c++ x.y)", "рами", '" \\ *'):
        words = browsing.words_of(text)
        expected = [key for key in texts if all(each in f"{texts[key]} clay{key}".lower() for each in words)]
        (page,) = browsing.pages(workspace, [()], NodeSelection("Paper", words=words), browsing.Paging())
        assert [row["node"]["id"] for row in page.rows] == expected, text


def test_every_text_is_in_its_index(workspace):
    indexes = database.cypher(workspace, "SHOW FULLTEXT INDEXES WHERE name ENDS WITH 'texts'")
    held = {label: {*index["properties"]} for index in indexes for label in index["labelsOrTypes"]}
    assert held.keys() == {*SEARCHABLE}
    assert [label for label in held if not held[label] >= {*KINDS[label].text}] == []


def test_nodes_without_a_value_end_a_descending_list(workspace, load):
    years = {"a": None, "b": 2001, "c": 2003, "d": 2001, "e": None, "f": 2002}
    load(papers=[{"id": key, "title": f"Paper {key}", "year": year} for key, year in years.items()])
    seen, after = "", None
    for _ in range(3):
        paging = browsing.Paging(2, after, order="year", descending=True)
        (page,) = browsing.pages(workspace, [()], NodeSelection("Paper"), paging)
        seen, after = seen + "".join(row["node"]["id"] for row in page.rows), page.rows[-1]["cursor"]
    assert (seen, page.has_next) == ("cfdbea", False)


@pytest.mark.parametrize(
    "query",  # one at a time, since whether two branches share a batch depends on timing
    [
        """authors(first: $n, orderBy: PAPERS, descending: true) { found: nodes {
            coauthors(first: 3) { totalCount } papers(first: 4) { nodes { venue { name }
                authors(first: 3) { nodes { institutions { totalCount } } } } } } }""",
        "found: stars(top: $n) { author { name } evidence { paper { venue { name } } } }",
    ],
    ids=["authors", "stars"],
)
def test_round_trips_do_not_grow_with_the_result(ask, monkeypatch, query):
    trips, run = [], Graph._run
    monkeypatch.setattr(Graph, "_run", lambda *arguments, **how: trips.append(1) or run(*arguments, **how))

    def counted(size):
        trips.clear()
        answer = ask.post(f"query ($n: Int!) {{ {query} }}", n=size)["data"]
        found = answer.get("authors", answer)["found"]
        assert len(found) == size
        assert all(value for each in found for value in each.values())
        return len(trips)

    assert counted(1) == counted(5) == counted(30) < 10


def test_runs_are_read_together(workspace, load, monkeypatch):
    trips, session, seen = [], Graph._session, []
    monkeypatch.setattr(Graph, "_session", lambda *arguments: trips.append(1) or session(*arguments))
    for name in "AB":
        load(name, 2024, submissions=[{"id": name, "title": "Kilns"}], reviewers=[{"name": "Ann"}])
        for _ in range(2):
            assigning.assign(workspace, name, RunSettings(Quotas(1, 1)))
            trips.clear()
            found = Api.of(workspace)(
                "{ conferences { storedRuns { assignments { paper run } loads { papers } } } }"
            )
            seen.append(len(trips))
    assert seen == [5] * 4
    assert [run["assignments"] for each in found for run in each["storedRuns"]] == [
        [{"paper": name, "run": number}] for name in "AB" for number in (1, 2)
    ]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (f"first: {limits.PAGE + 1}", "between 0 and 1,000"),
        ("first: -1", "between 0"),
        ("first: 1, last: 1", "not both"),
        ('after: "nonsense"', "not one that the server gave"),
        (f'after: "{browsing.pack("Author None None", "a")}"', "another list"),
    ],
)
def test_a_wrong_page_is_refused(ask, arguments, message):
    code, told = ask.refusal(f"{{ papers({arguments}) {{ totalCount }} }}")
    assert (code, message in told) == ("BAD_INPUT", True)


@given(
    st.lists(st.text() | st.integers(-(10**9), 10**9) | st.floats(allow_nan=False, allow_infinity=False)),
    st.text(),
)
def test_a_cursor_gives_back_its_values_and_other_text_is_refused(values, text):
    assert browsing.unpack(browsing.pack(*values), "cursor") == values
    with pytest.raises(InputError):
        browsing.unpack(f"AAAA{text}", "cursor")


def measured(query, **variables):
    return excess(schema._schema, graphql.parse(query), variables) or "allowed"


def test_cost_counts_variables_defaults_and_fragments():
    wide = (
        "papers(first: $n) { nodes { ...F } } } fragment F on Paper { authors(last: $n) { nodes { name } } }"
    )
    assert measured("query ($n: Int) { " + wide, n=100) == "allowed"
    assert "cost" in measured("query ($n: Int) { " + wide, n=1000)
    assert "cost" in measured("query ($n: Int) { " + wide, n=1000.0)
    assert "cost" in measured("query ($n: Int = 1000) { " + wide)
    assert "cost" in measured("{ papers { nodes { " + "references { nodes { " * 4 + "id" + " } }" * 5 + "}")
    assert "cost" in measured("{ stars(top: 100000) { name evidence { title } } }")


def test_documents_that_would_be_slow_to_check_are_refused():
    doubling = " ".join(f"fragment F{n} on Query {{ ...F{n + 1} ...F{n + 1} }}" for n in range(60))
    assert "aliases" in measured(f"{{ ...F0 }} {doubling} fragment F60 on Query {{ a: cohorts }}")
    assert "named 1,000 times" in measured("{ viewer { " + "name " * 1000 + "} }")
    assert "levels deep" in measured("{ paper(id: 1) { " + "publishedAs { " * 20 + "id" + " }" * 22)
    assert (
        measured("{ ...A } fragment A on Query { ...A ...Unknown nothing { x } }") == "allowed"
    )  # validation's
