"""Walk the whole schema, and every tool for assistants, as each role.

The queries are made from the schema, so a new field is asked without anyone remembering to. What a role is
told must not change when data that it is not entitled to arrives: that covers counts and errors too.
"""

import json

import graphql
import pytest

from collegium import limits
from collegium.access import Caller
from collegium.gql.access import Allowed
from collegium.gql.assistants.tools import tools_of
from collegium.gql.schema import schema
from collegium.service import workspace as workspaces
from collegium.service.admin import database
from collegium.service.browse.browsing import pack
from collegium.service.build import building
from collegium.service.data import demo, loading
from collegium.service.editors import editing
from collegium.service.queries import library
from collegium.service.reviewers.committee.reviewer_harvest import harvest_reviewers
from collegium.service.stars import ask as stars
from collegium.service.stars import breaks, starts
from collegium.service.stars import evaluate as star_evaluation
from collegium.settings import Settings

from support.api import Api
from support.assistants import call_tool, offered_tools
from support.documents import SCHEMA, ask, blank, selection
from support.homes import emptied
from support.openalex import profile, serving, work_by

OURS, THEIRS, DEMANDED, ADDRESS = "quokka", "zorilla", "dugong", "@"  # words that only those data hold
POOLED = "pangolin"
OPEN_QUERIES = """job jobs viewer stats stale node search lookup author authors paper papers venue venues
    institution institutions lab labs output outputs labMatches labTeam stars star cohorts cohortSummaries
    demandSentences starBacktest journals journalAdvice manuscript conflictPresets cancelJob library
    libraryRows builtAnswers venueFigures venueLists"""
ALLOWED = {
    "reader": OPEN_QUERIES,
    "chair": f"""{OPEN_QUERIES} submission submissions reviewer reviewers assignments conferences conference
        pins links conflicts conflictRules cycles runs run compare experts affinity solve startLoad withdraw
        findConflicts undeclareConflict declareConflict setBid setPins settleLinks assign startAssign repair
        startRepair rerun startRerun exportRun cutLoads unmatchedAffiliations
        waivers waiveConflict unwaiveConflict nearDuplicates reviewerProfile leaveOutPapers
        startReviewerHarvest""",
    "editor": f"""{OPEN_QUERIES} experts pools poolMembers invitations poolChanges createPool loadPool
        addPoolMember recordInvitations doNotInvite undoPoolChange""",
    "officer": f"""{OPEN_QUERIES} demand demands demandMatches outcomes startLoad startBuild startGroups
        startLabEvaluation addDemand deleteDemand recordOutcome saveLab deleteLab cutLoads
        storedDemand keepNeed""",
}


def conference(word):
    people = [
        {
            "name": f"{given} {word.title()}",
            "email": f"{given}@{given}{word}.org",
            "affiliation": f"{word} {given}ton University",
        }
        for given in ("Ann", "Bo", "Cy", "Di")
    ]
    return {
        "submissions": [
            {"id": key, "title": f"Silicon anodes {word}", "abstract": word, "areas": word, "authors": [who]}
            | {"track": word}
            for key, who in zip("12", people, strict=False)
        ],
        "reviewers": [{"id": key, "labels": word, **who} for key, who in zip("abcd", people, strict=True)],
        "bids": [
            {"paper": "1", "reviewer": "b", "bid": "yes"},
            {"paper": "2", "reviewer": "a", "bid": "yes"},
        ],
        "conflicts": [{"paper": paper, "reviewer": "c", "reason": word} for paper in ("1", "unknown")],
    }


def harvest(workspace, name, word, patch):
    """Fetch a committee's papers as its chair. They also speak of a public paper, author and institution."""
    (public,) = database.cypher(
        workspace,
        "MATCH (a:Author)-[b:AUTHORED]->(p:Paper) WHERE size(b.affiliations) > 0 AND p.doi IS NOT NULL "
        "RETURN a.name AS name, p.doi AS doi, b.affiliations[0] AS place "
        "ORDER BY doi LIMIT 1",
    )
    ann, cy, namesake = (
        profile(number, f"{given} {word.title()}") for number, given in enumerate(("Ann", "Cy", "Cy"), 1)
    )
    known = profile(4, public["name"])
    known["affiliations"][0]["institution"] = {
        "display_name": public["place"],
        "ror": "https://ror.org/012abcd60",
    }
    for server in serving(patch):
        server.authors = [ann, cy, namesake]
        server.works = [
            work_by(1, f"Silicon anodes of {word}", ann, known)
            | {"doi": public["doi"], "is_retracted": True},
            work_by(2, f"Silicon anodes and {word}", cy, known),
            work_by(3, f"Kilns of {word}", namesake, ann),
        ]
        settings = Settings(**dict(workspace.settings) | {"openalex_url": server.url})
        with workspaces.Workspace(settings, Caller("chair", "chair", (name,))) as theirs:
            assert harvest_reviewers(theirs, name).loaded == 3


def questions(name, field, known):
    """The arguments with which to ask a root field: as each entitled caller might."""
    usual = {"first": 1 if name == "compare" else 8, "top": 2}
    usual |= {"paper": "1", "reviewer": "c", "perPaper": 1, "maxLoad": 2, "second": 1, "number": 1}
    special = {
        **{
            each: [{"id": key} for key in known[each]]
            for each in ("author", "institution", "job", "cancelJob")
        },
        **{each: [{"id": known[each]}] for each in ("paper", "venue", "lab", "output", "demand")},
        **{
            each: [{"id": key, "conference": c} for c in ("Ours", "Theirs")] for each, key in known["members"]
        },
        "conference": [{"name": "Ours"}, {"name": "Theirs"}],
        "node": [{"nodeId": pack(*key)} for key in known["nodes"]],
        "search": [{"text": word} for word in (OURS, THEIRS, DEMANDED)],
        "lookup": [{"key": key} for word in (OURS, THEIRS) for key in (f"Ann {word}", f"name:{word},ann")],
        "labMatches": [{"text": "silicon anodes"}, {"demand": "d"}],
        "demandSentences": [{"text": "silicon anodes"}, {"demand": "d"}],
        "storedDemand": [{"text": "silicon anodes"}, {"demand": "d"}],
        "labTeam": [{"text": "silicon anodes; heavy metals in waste water"}, {"demand": "d"}],
        "libraryRows": [
            *(
                {"name": each.name, "parameters": parameters(each, known, word)}
                for each in library()
                for word in (OURS, THEIRS)
            )
        ],
        "demandMatches": [{"lab": known["lab"]}],
        "star": [{"author": known["star"]}, {"author": f"Ann {THEIRS}"}],
        "experts": [{"title": "silicon anodes", "authors": {"name": "Ann Lee"}}],
        "affinity": [
            {
                "submissions": (work := {"id": 1, "title": "kilns"}),
                "archives": {"reviewer": 1, "papers": work},
            }
        ],
        "solve": [{"scores": {"paper": 1, "reviewer": 1, "score": 1}}],
        **dict.fromkeys(
            ("journals", "journalAdvice"),
            [{"title": "silicon anodes", "authors": {"name": f"Ann {THEIRS}"}}]
            + [{"conference": each, "submission": "1"} for each in ("Ours", "Theirs")],
        ),
    }
    by_conference = [{"conference": "Ours"}, {"conference": "Theirs"}] if "conference" in field.args else [{}]
    by_conference = [{"pool": "Our pool"}, {"pool": "Their pool"}] if "pool" in field.args else by_conference
    for given in special.get(name, by_conference):
        values = {each: value for each, value in (usual | given).items() if each in field.args}
        yield {
            each: blank(argument.type)
            for each, argument in field.args.items()
            if graphql.is_required_argument(argument)
        } | values


def parameters(query, known, word):
    ours = word == OURS
    values = {"conference": "Ours" if ours else "Theirs", "text": word, "lab": known["lab"]}
    values |= {
        "author": known["star"] if ours else known["author"][1],
        "institution": known["institution"][not ours],
    }
    return {each.name: values[each.kind] for each in query.parameters if each.required}


def tool_calls(known):
    """The arguments with which to call each tool. One that is missing here fails the walk."""
    words, both = (OURS, THEIRS, DEMANDED), [{"conference": name} for name in ("Ours", "Theirs")]
    ids = [known[name] for name in ("paper", "venue", "lab", "output", "demand", "star")]
    manuscript = {"title": "silicon anodes", "authors": [{"name": f"Ann {THEIRS}"}]}
    return {
        "describe_graph": [{}],
        "search": [{"text": word} for word in words],
        "get_node": [{"id": key} for key in (*ids, *known["author"], *known["institution"])]
        + [{"id": key} | conference for _, key in known["members"] for conference in both],
        "find_reviewers": [
            {"title": "silicon anodes", "authors": [{"name": "Ann Lee"}], "search": {"pool": pool}}
            for pool in (None, "Our pool", "Their pool")
        ],
        "get_assignments": both,
        "get_conflicts": both,
        "find_journals": [manuscript],
        "find_stars": [{}],
        "get_star": [{"author": known["star"]}, {"author": f"Ann {THEIRS}"}],
        "find_labs": [{"text": "silicon anodes"}],
        "list_queries": [{}],
        "run_query": [*questions("libraryRows", SCHEMA.query_type.fields["libraryRows"], known)],
    }


def walk(api, known, reached=None):
    calls = tool_calls(known)
    answers = {
        (f"tool {name}", number): call_tool(api, name, arguments)
        for name in tools_of("administrator")
        for number, arguments in enumerate(calls[name])
    }
    for name, field in SCHEMA.query_type.fields.items():
        selected = selection(field.type, 1, set() if reached is None else reached)
        for number, arguments in enumerate(questions(name, field, known)):
            answers[name, number] = ask(api, SCHEMA.query_type, name, arguments, selected)
    return answers


def codes(answer):
    return {each["extensions"]["code"] for each in answer.get("errors", ())}


@pytest.fixture(scope="module")
def world(shared_home, tmp_path_factory):
    """What each role was told before the data of the others arrived, and after."""
    folder = tmp_path_factory.mktemp("roles")

    def load(tables, **options):
        for kind, rows in tables.items():
            (folder / f"{kind}.jsonl").write_text("\n".join(map(json.dumps, rows)))
        loading.load(workspace, [folder / f"{kind}.jsonl" for kind in tables], **options)

    def fill(pool, word):
        (members := folder / "reviewers.csv").write_text(f"name,areas\nGil {word},silicon anodes\n")
        editing.load(workspace, pool, [members])
        editing.invite(workspace, pool, word, [f"Flo {word} <flo@{word}.org> ({word} Institute)"])

    def assign(name):
        started = apis["administrator"](
            "mutation ($c: String!) { startAssign(conference: $c, perPaper: 1, maxLoad: 2) { id } }", c=name
        )
        assert apis["administrator"].ended(started)["error"] is None
        return started["id"]

    with emptied(shared_home) as workspace:
        demo.generate(folder / "sample", 200)
        loading.load(workspace, [folder / f"sample/{each}.jsonl" for each in ("papers", "venues", "outputs")])
        apis = {role: Api.of(workspace, role) for role in ("reader", "officer", "administrator")}
        apis["chair"], admin = Api.of(workspace, "chair", "Ours"), apis["administrator"]
        apis["editor"] = Api.of(workspace, "editor", "Our pool")
        member = {"name": "Eve Open", "email": "eve@lab.org"}
        load({"labs": [{"id": "L", "name": "Anodes", "description": "silicon anodes", "members": [member]}]})
        load(conference(OURS), conference="Ours", year=2025)
        with pytest.MonkeyPatch.context() as patch:
            harvest(workspace, "Ours", OURS, patch)
        fill("Our pool", POOLED)
        building.build(workspace)
        # Otherwise the first role to ask would get a job of its own, which trains it.
        star_evaluation.track_record(workspace)
        one = {
            each: admin(f"{{ {each}s(first: 1) {{ nodes {{ id }} }} }}")
            for each in ("paper", "venue", "output")
        }
        place = admin(f'{{ institutions(filter: {{text: "{OURS}"}}) {{ nodes {{ id }} }} }}')["nodes"][0][
            "id"
        ]
        known = {name: found["nodes"][0]["id"] for name, found in one.items()} | {
            "lab": "L",
            "demand": "d",
            "star": admin("{ stars(top: 1) { id } }")[0]["id"],
            "author": [f"name:{word},ann" for word in (OURS, THEIRS)],
            "institution": [place.replace(OURS, word) for word in (OURS, THEIRS)],
            "members": [("submission", "1"), ("reviewer", "a")],
            "nodes": [("Demand", "d"), ("Submission", "Theirs", "1"), ("Reviewer", "Ours", "a")],
            "job": [assign("Ours")],
            "cancelJob": [],
        }
        with pytest.MonkeyPatch.context() as patch:
            for limit in ("COST", "TOKENS", "ALIASES", "REPEATS"):
                patch.setattr(limits, f"QUERY_{limit}", 10**12)
            patch.setattr(workspaces, "WAIT_SECONDS", 300)  # a query's uploads take turns
            before = {role: walk(apis[role], known) for role in ("reader", "chair", "editor")}
            demand = {
                "id": "d",
                "title": DEMANDED,
                "description": f"silicon anodes {DEMANDED}",
                "company": DEMANDED,
            }
            load(
                {
                    "demands": [demand],
                    "outcomes": [{"demand": "d", "lab": "L", "status": "signed", "note": DEMANDED}],
                }
            )
            building.build(workspace)
            before["officer"] = walk(apis["officer"], known)
            load(conference(THEIRS), conference="Theirs", year=2025)
            harvest(workspace, "Theirs", THEIRS, patch)
            fill("Their pool", THEIRS)
            first_year = stars.star(workspace, known["star"]).first_year
            breaks.set_career_breaks(workspace, known["star"], [first_year + 1])
            starts.set_career_start(workspace, known["star"], first_year - 10)
            unbuilt = apis["reader"].post("{ stale { step changed } }")
            building.build(workspace)
            known["job"].append(job := assign("Theirs"))
            known["cancelJob"].append(job)
            reached = set()
            after = {role: walk(api, known, reached) for role, api in apis.items()}
        yield {
            "apis": apis,
            "known": known,
            "before": before,
            "after": after,
            "reached": reached,
            "unbuilt": unbuilt,
        }


def test_every_root_field_says_who_may_ask_it():
    for root in (schema.query, schema.mutation, schema.subscription):
        for field in root.__strawberry_definition__.fields:
            assert any(isinstance(each, Allowed) for each in field.extensions), field.python_name


def test_the_walk_asks_every_field_and_finds_every_secret(world):
    objects = [each for each in SCHEMA.type_map.values() if graphql.is_object_type(each)]
    roots = ("Query", "Mutation", "Subscription", "__")
    every = {f"{each}.{name}" for each in objects if not each.name.startswith(roots) for name in each.fields}
    assert every - world["reached"] == set()
    answers = world["after"]["administrator"]
    failed = {name: answer["errors"][0] for (name, _), answer in answers.items() if codes(answer)}
    assert failed.keys() == {
        "manuscript",
        "star",
        "libraryRows",
        "tool get_star",
        "tool run_query",
    }, str(failed)
    for name in ("search", "lookup", "node", "author", "institution", "job", "journals", "assignments"):
        assert all(any(answer["data"].values()) for (each, _), answer in answers.items() if each == name), (
            name
        )
    assert all(word in str([*answers.values()]) for word in (OURS, THEIRS, DEMANDED, ADDRESS))
    of_tools = str([answer.get("data") for (name, _), answer in answers.items() if name.startswith("tool ")])
    assert [word for word in (OURS, THEIRS, DEMANDED, POOLED, ADDRESS) if word not in of_tools.lower()] == []


@pytest.mark.parametrize("role", ALLOWED)
def test_the_data_of_others_changes_no_answer(world, role):
    before, after = world["before"][role], world["after"][role]
    assert [key for key in before if before[key] != after[key]] == []
    assert [codes(after[key]) for key in after.keys() - before.keys()] == [{"NOT_FOUND"}]  # their job
    assert world["unbuilt"] == {"data": {"stale": []}}


@pytest.mark.parametrize(
    ("role", "seen"),
    [
        ("reader", set()),
        ("chair", {OURS, ADDRESS}),
        ("officer", {DEMANDED, ADDRESS}),
        ("editor", {POOLED, ADDRESS}),
    ],
)
def test_each_role_sees_only_its_own(world, role, seen):
    text = str([answer.get("data") for answer in world["after"][role].values()]).lower()
    # A message can repeat a name that was asked for.
    repeating = ("star", "libraryRows", "tool get_star", "tool run_query")
    text += str(
        [answer for (name, _), answer in world["after"][role].items() if name not in repeating]
    ).lower()
    assert {word for word in (OURS, THEIRS, DEMANDED, POOLED, ADDRESS) if word in text} == seen


@pytest.mark.parametrize("role", ALLOWED)
def test_a_role_is_refused_every_other_field(world, role):
    answers = world["after"][role]
    for name in SCHEMA.query_type.fields.keys() - ALLOWED[role].split():
        assert codes(answers[name, 0]) == {"FORBIDDEN"}, name
    for name, field in SCHEMA.mutation_type.fields.items():
        *_, aimed = questions(name, field, world["known"])
        if name not in ALLOWED[role].split() or {"conference", "pool"} & aimed.keys() or name == "cancelJob":
            selected = "{ __typename }" * graphql.is_composite_type(graphql.get_named_type(field.type))
            answer = ask(world["apis"][role], SCHEMA.mutation_type, name, aimed, selected)
            expected = "NOT_FOUND" if name in ALLOWED[role].split() and name != "startLoad" else "FORBIDDEN"
            assert (name, codes(answer), THEIRS in str(answer)) == (name, {expected}, False)


@pytest.mark.parametrize(
    ("role", "refused"),
    [
        ("reader", {"find_reviewers", "get_assignments", "get_conflicts"}),
        ("officer", {"find_reviewers", "get_assignments", "get_conflicts"}),
        ("editor", {"get_assignments", "get_conflicts"}),
        ("chair", set()),
    ],
)
def test_a_role_is_neither_offered_nor_answered_the_tools_of_others(world, role, refused):
    tools, answers = tools_of(role).keys(), world["after"][role]
    assert tools - offered_tools(world["apis"][role]) == refused
    assert {name for name in tools if codes(answers[f"tool {name}", 0]) == {"FORBIDDEN"}} == refused
