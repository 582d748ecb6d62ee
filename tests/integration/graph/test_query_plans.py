"""No query on a serving path scans a label, but for those named here. Every root query field is asked."""

import re

import neo4j
import pytest
from graphql import is_required_argument

from collegium import limits
from collegium.access import Caller
from collegium.answers.reviewers.affinity import AffinitySettings
from collegium.answers.reviewers.assignments import RunSettings
from collegium.answers.reviewers.solving import Quotas
from collegium.gql.http import guards
from collegium.service.admin import database
from collegium.service.browse.browsing import pack
from collegium.service.editors import editing, pools
from collegium.service.queries import library
from collegium.service.reviewers.assignment import assigning

from support.api import Api
from support.documents import SCHEMA, ask, blank, selection

FIELDS = SCHEMA.query_type.fields
LISTS = [name for name, field in FIELDS.items() if "orderBy" in field.args]
FEW = {"Conference", "Load", "Decision", "Erasure", "WAIVED", "CLEARED"}  # a person asks for each
# What a field may scan, and why. docs/integrate/graphql.md says the same.
SCANS = {
    "quality": {"Paper", "Author", "Venue", "Lab", "Demand", "Reviewer"},  # a report on every node
    "doubts": {"MAY_DUPLICATE", "Author"},  # it ranks them all
    "demandMatches": {"Demand"},  # it ranks them all
    "storedDemand": {"Demand"},  # it compares their words with a text
    "careerBreaks": {"Author"},  # through an index that holds just the answer
    "libraryRows experts": {"Paper"},  # an index of abstracts would slow every load
}
# Of these labels a caller can see a part, so for all but an administrator each node is checked to count it.
PARTLY_SEEN = {"Author", "Institution", "Demand", "WaitingConflict"}
# The filters and the descending orders of whole lists that have an index. Any other reads its label.
INDEXED = {
    "authors": "text orcid firstYear minCitations CITATIONS FIRST_YEAR",
    "papers": "text doi since until minCitations CITATIONS YEAR",
    **dict.fromkeys(("venues", "institutions", "labs", "outputs", "demands"), "text"),
    **dict.fromkeys(("submissions", "reviewers"), "text conference"),
}
NO_GRAPH = {"venueFigures", "library", "job", "jobs", "viewer", "changes", "manuscript", "affinity", "solve"}
NO_GRAPH |= {"venueLists", "conflictRules", "conflictPresets"}
BRACES = r"{(?:[^{}]|{[^{}]*})*}"
TEXT, PERSON = "silicon anodes", "Ulfen Kelnorren"


def scans(plan, limited=False):
    """What is read whole. An index that is read in its order until a page is full is not."""
    operator = plan["operatorType"].partition("@")[0]
    in_order = operator in ("NodeIndexScan", "NodeUniqueIndexSeekByRange")  # the latter from an id onwards
    if (in_order or "Scan" in operator) and not (in_order and limited):
        yield plan["args"]["Details"]
    if operator in ("Limit", "PartialTop", "Top", "Sort", "Eager", "EagerAggregation", "Expand(All)"):
        limited = operator in ("Limit", "PartialTop")
    for child in plan.get("children", ()):
        yield from scans(child, limited)


@pytest.fixture(scope="module")
def api(sample):
    by_words = RunSettings(Quotas(per_paper=3, max_load=4), affinity=AffinitySettings("tfidf"))
    assigning.assign(sample, "SampleConf", by_words)
    editing.create(sample, "Sample journal")
    editing.invite(sample, "Sample journal", "1", [PERSON])
    database.cypher(sample, "CALL db.prepareForReplanning()")  # or plans would depend on when it last sampled
    yield Api.of(sample)
    for change in pools.changes(sample, "Sample journal"):
        editing.undo(sample, "Sample journal", change.id)


@pytest.fixture(scope="module")
def plans():
    """The plan of each query so far. Most fields share most of their queries."""
    return {}


@pytest.fixture
def scanned(sample, api, plans, monkeypatch):
    """Ask a root field, and give the labels and types that the plans of its queries scan."""
    for limit in ("COST", "TOKENS", "ALIASES", "REPEATS"):
        monkeypatch.setattr(limits, f"QUERY_{limit}", 10**12)

    def run(name, arguments, selected):
        asked, original = {}, neo4j.ManagedTransaction.run

        def noted(transaction, query, parameters):
            asked[query] = parameters
            return original(transaction, query, parameters)

        with monkeypatch.context() as patch:
            patch.setattr(neo4j.ManagedTransaction, "run", noted)
            answer = ask(api, SCHEMA.query_type, name, arguments, selected)
        assert "errors" not in answer
        assert answer["data"][name] is not None
        assert asked
        for query in asked.keys() - plans.keys():
            plans[query] = sample.graph.driver.execute_query(f"EXPLAIN {query}", asked[query]).summary.plan
        return {re.search(r":(\w+)|$", scan)[1] for query in asked for scan in scans(plans[query])} - FEW

    return run


@pytest.fixture(scope="module")
def known(api):
    """The id of a node of each list, and a demand's description."""
    pages = {name[:-1]: api(f"{{ {name}(first: 1) {{ nodes {{ id }} }} }}") for name in LISTS}
    (demand,) = api("{ demands(first: 1) { nodes { description } } }")["nodes"]
    return {name: page["nodes"][0]["id"] for name, page in pages.items()} | demand


def questions(name, known):
    """Those of a new field are filled in by the names of its required arguments."""
    usual = {"conference": "SampleConf", "name": "SampleConf", "id": known.get(name), "first": 1, "second": 1}
    usual |= {"text": TEXT, "title": TEXT, "author": PERSON, "key": PERSON, "reviewer": known["reviewer"]}
    usual["pool"] = "Sample journal"
    usual["nodeId"] = pack("Lab", known["lab"])
    manuscript = {"title": TEXT, "authors": {"name": PERSON}}
    manuscript["references"] = ["10.5555/sample.3", "Lee, A. A title that is written out in full. 2020"]
    stored = {"conference": "SampleConf", "submission": known["submission"]}
    special = {
        **dict.fromkeys(("journals", "journalAdvice"), (manuscript, stored)),
        **dict.fromkeys(("labMatches", "labTeam"), ({"text": TEXT}, {"demand": known["demand"]})),
        "demandSentences": [{"demand": known["demand"]}],
        "storedDemand": [{"text": known["description"]}, {"demand": known["demand"]}],
        "experts": [manuscript, manuscript | {"search": {"pool": "Sample journal", "exclude": PERSON}}],
        "search": [{}, {"text": "silic"}],
        "demandMatches": [{"lab": known["lab"]}, {"output": known["output"]}],
        "outcomes": [{"demand": known["demand"]}],
    }
    required = {
        argument: usual[argument] for argument, it in FIELDS[name].args.items() if is_required_argument(it)
    }
    return [required | given for given in special.get(name, [{}])]


@pytest.mark.parametrize("name", sorted(FIELDS.keys() - NO_GRAPH - {"libraryRows"}))
def test_a_field_and_the_walks_from_it(name, scanned, known):
    # A list gives the walks from its type of node, so no other field has to.
    selected = selection(FIELDS[name].type, int(name in LISTS), set())
    selected = re.sub(r"(upload|exportPreview): \1[^{]*" + BRACES, "", selected)  # they seek conflicts again
    for arguments in questions(name, known):
        assert scanned(name, arguments, selected) <= SCANS.get(name, set())


@pytest.mark.parametrize("query", library(), ids=lambda query: query.name)
def test_a_query_of_the_library(query, scanned, known):
    values = known | {"text": TEXT, "author": PERSON, "conference": "SampleConf"}
    parameters = {
        parameter.name: values[parameter.kind] for parameter in query.parameters if parameter.required
    }
    found = scanned("libraryRows", {"name": query.name, "parameters": parameters}, "")
    assert found == SCANS.get(f"libraryRows {query.name}", set())


@pytest.mark.parametrize(("name", "way"), [(name, way) for name in LISTS for way in INDEXED[name].split()])
def test_a_list_by_an_index(name, way, api, scanned):
    if way.isupper():
        arguments = {"orderBy": way, "descending": True, "first": 1}
        cursor = ask(api, SCHEMA.query_type, name, arguments, "{ pageInfo { endCursor } }")["data"][name]
        after = {"after": cursor["pageInfo"]["endCursor"]}
        assert scanned(name, arguments, "{ totalCount }") == set()
        assert scanned(name, arguments | after, "{ totalCount }") == set()
    else:
        value = blank(FIELDS[name].args["filter"].type.fields[way].type)
        assert scanned(name, {"filter": {way: value}}, "{ totalCount }") == set()


@pytest.mark.parametrize("name", ["search", "stats", "authors", "submissions", "reviewers"])
def test_a_caller_who_sees_a_part(name, scanned, known, monkeypatch):
    monkeypatch.setattr(guards.Admission, "_identify", lambda _: Caller("chair", "chair", ("SampleConf",)))
    selected = "{ nodes { id } }" if name in LISTS else selection(FIELDS[name].type, 0, set())
    assert scanned(name, questions(name, known)[0], selected) == (PARTLY_SEEN if name == "stats" else set())


def test_a_later_page_of_a_walk_starts_from_its_node(api, scanned, known):
    page = api("query ($id: ID!) { venue(id: $id) { papers { pageInfo { endCursor } } } }", id=known["venue"])
    later = f'{{ papers(after: "{page["papers"]["pageInfo"]["endCursor"]}") {{ nodes {{ id }} }} }}'
    assert scanned("venue", {"id": known["venue"]}, later) == set()


def test_a_scan_is_noticed(scanned):
    assert scanned("papers", {"orderBy": "TITLE"}, "{ nodes { id } }") == {"Paper"}
    assert scanned("papers", {"filter": {"retracted": True}}, "{ totalCount }") == {"Paper"}
