"""What a caller asks most must not grow with the graph, so none of its queries may scan it."""

import neo4j
import pytest
from api import Api

from collegium.service import database, demo

FEW = ":Conference"
QUESTIONS = [
    'assignments(conference: "SampleConf", paper: "S1") { barred evidence { paper { title } } }',
    """journalAdvice(title: "silicon anodes", authors: [{name: "Ulfen Kelnorren"}],
        references: ["10.5555/sample.3", "Lee, A. A title that is written out in full. 2020"]) {
        matches { venue { name } } }""",
    'journals(conference: "SampleConf", submission: "S1") { name }',
    "stars { flags { kind } author { name } }",
    'star(author: "sample-author-86") { name }',
    'labMatches(text: "silicon anodes") { contacts { email } lab { name } }',
    'labTeam(text: "silicon anodes; zeolite membranes") { labs }',
    'experts(title: "silicon anodes", authors: [{name: "Ulfen Kelnorren"}]) { experts { name } }',
    'search(text: "silic", types: [AUTHOR, PAPER, VENUE, INSTITUTION, LAB, OUTPUT]) { caption }',
    'lookup(key: "Ulfen Kelnorren") { caption }',
    'author(id: "sample-author-86") { papers(orderBy: CITATIONS) { nodes { citedBy { totalCount } } } }',
    "stats { nodes { count } }",
]


def scans(plan):
    if "Scan" in plan["operatorType"] and not plan["args"]["Details"].endswith(FEW):
        yield plan["args"]["Details"]
    for child in plan.get("children", ()):
        yield from scans(child)


@pytest.fixture(scope="module")
def api(sample):
    demo.tour(sample)  # for an assignment
    return Api.of(sample)


@pytest.mark.parametrize("question", QUESTIONS, ids=lambda question: question.split()[0])
def test_no_query_of_an_answer_scans_a_label(sample, api, question, monkeypatch):
    asked, run = {}, neo4j.ManagedTransaction.run

    def noted(transaction, query, parameters):
        asked[query] = parameters
        return run(transaction, query, parameters)

    with monkeypatch.context() as patch:
        patch.setattr(neo4j.ManagedTransaction, "run", noted)
        assert api(f"{{ {question} }}")
    assert asked
    for query, parameters in asked.items():
        plan = sample.graph.driver.execute_query(f"EXPLAIN {query}", parameters).summary.plan
        assert list(scans(plan)) == [], query


def test_counts_take_any_name_and_leave_out_the_ledger(workspace, load):
    load(papers=[{"title": "Kilns"}])
    odd = r"a` b\u0060 {c}"
    database.cypher(workspace, "CREATE (n:$($odd))-[:$($odd)]->(n)", {"odd": odd}, write=True)
    counted = database.stats(workspace)
    assert (counted.nodes, counted.relationships) == ({"Paper": 1, odd: 1}, {odd: 1})
