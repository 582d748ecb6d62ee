import re
from collections import Counter

import pytest

from collegium.answers.reviewers.affinity import AffinitySettings, Weights
from collegium.answers.reviewers.assignments import RunSettings
from collegium.answers.reviewers.policy import Policy
from collegium.answers.reviewers.solving import SOLVERS, Constraints, Quotas, SolverSettings
from collegium.errors import InfeasibleError, InputError, NotFoundError, NotReadyError
from collegium.notices import Wording, worded
from collegium.service.data import loading
from collegium.service.reviewers.assignment import assigning, publishing, repairing, runs
from collegium.service.reviewers.committee import conferences, conflicts

from support.rows import committee, paper, person, submission


@pytest.fixture
def conference(load):
    load(
        "C",
        2024,
        papers=[
            paper("Glazed pottery kilns", 2010, person("potter")),
            paper("Firing pottery in kilns", 2011, person("rival")),
            paper("青铜器铸造工艺", 2022, person("caster")),
        ],
        submissions=[
            {"id": "1", "title": "Firing pottery in kilns again", "authors": [person("rival")]},
            {"id": "2", "title": "商代青銅器的鑄造", "authors": [person("student")]},
        ],
        reviewers=[
            member | {"email": f"{member['id']}@example.org"}
            for member in committee("potter", "rival", "caster")
        ],
    )


@pytest.fixture
def assign(workspace):
    """The pairs of a new run."""

    def run(per_paper=1, max_load=1, min_load=0, **settings):
        asked = RunSettings(Quotas(per_paper, max_load, min_load), **settings)
        return runs.assignments(workspace, assigning.assign(workspace, "C", asked))

    return run


def ids(pairs):
    return {(pair.paper, pair.reviewer) for pair in pairs}


def test_a_reviewer_of_whom_nothing_is_known_is_not_said_to_be_scored(conference, load, assign, caplog):
    strangers = [{"name": "Ada Blank"}, {"name": "Bo Keen"}, {"name": "Cy Field", "areas": "kilns"}]
    load("C", reviewers=strangers, bids=[{"paper": "1", "reviewer": "Bo Keen", "bid": "yes"}])
    assign()
    warned = dict(message.split(": ", 1) for message in caplog.messages if message.startswith("These rev"))
    assert {cause.split()[-1]: set(names.split(", ")) for cause, names in warned.items()} == {
        "bids": {"Bo Keen", "Cy Field"},
        "arbitrary": {"Ada Blank"},
    }


def test_experts_are_assigned_around_conflicts_with_evidence(workspace, conference, assign, found, caplog):
    with pytest.raises(NotReadyError):
        runs.find_run(workspace, "C")
    pots, bronze = assign()
    assert (pots.reviewer, pots.terms) == ("potter", ["pottery", "kilns"])
    assert (bronze.reviewer, bronze.evidence[0].title) == ("caster", "青铜器铸造工艺")
    assert bronze.terms == ["青铜器", "铸造"]
    assert found("MATCH (r)-[a:ASSIGNED]->(s) RETURN r.id, s.id, a.run, a.score") == {
        ("potter", "1", 1, pots.score),
        ("caster", "2", 1, bronze.score),
    }
    assert "Matching by words alone" in caplog.text
    assert runs.find_run(workspace, "C").settings.affinity.method == "tfidf"


def test_runs_are_kept_and_a_failed_one_stores_nothing(workspace, conference, assign):
    first, second = assign(), assign(2, 2)
    with pytest.raises(InfeasibleError):
        assign(3, 9, policy=Policy(rules=()))
    stored = runs.list_runs(workspace, "C")
    assert [runs.assignments(workspace, run) for run in stored] == [first, second]
    assert (stored[1].weak, conferences.find_conference(workspace, "C").policy) == (2, Policy())
    changes = runs.compare(workspace, *stored)
    assert (changes.kept, changes.removed, ids(changes.added)) == (2, [], ids(second) - ids(first))
    with pytest.raises(NotFoundError, match="There are: C"):
        runs.find_run(workspace, "D")


def test_own_quotas_override_the_general_ones(conference, load, assign):
    load(
        "C",
        submissions=[{"id": "2", "title": "Bronze casting", "reviews_needed": 2}],
        reviewers=[*committee("potter", max_load=0), {"name": "novice", "areas": "bronze; casting"}],
    )
    pairs = assign(min_load=1)
    assert ids(pairs) == {("1", "caster"), ("2", "novice"), ("2", "rival")}
    assert [pair.flags() for pair in pairs if pair.reviewer == "novice"] == [["no papers"]]


def test_bids_areas_citations_and_recency_count_by_their_weights(load, assign):
    names = ("plain", "bidder", "specialist", "cited", "recent")
    load(
        "C",
        2024,
        papers=[
            paper("Kilns", 2020 if name == "recent" else 2000, person(name)) | {"id": name} for name in names
        ],
        submissions=[submission("Kilns", areas="Ceramics", references=["cited"])],
        reviewers=[
            member | {"areas": "ceramics" if member["id"] == "specialist" else None}
            for member in committee(*names)
        ],
        bids=[
            {"paper": "Kilns", "reviewer": who, "bid": bid} for who, bid in (("bidder", 20), ("plain", "no"))
        ],
    )
    nothing = dict.fromkeys(("bids", "areas", "citations", "recency"), 0)
    for weight, winner, reason in (
        ("bids", "bidder", "Bid: 20"),
        ("areas", "specialist", "Covers: Ceramics"),
        ("citations", "cited", "Papers that it cites: 1"),
        ("recency", "recent", "Shares: kilns"),
    ):
        best, *rest = assign(5, affinity=AffinitySettings("tfidf", Weights(**nothing | {weight: 0.5})))
        assert (best.reviewer, reason in best.reasons()) == (winner, True)
        assert best.score > rest[0].score
    assert assign(5)[-1].reviewer == "plain"


def test_the_faults_of_other_matchers(workspace, load, assign, tmp_path):
    twice = [{"id": key, "name": "Ann Lee", "email": f"{key}@{key}.test"} for key in ("work", "home")]
    load(
        "C",
        2024,
        submissions=[
            submission("own", {"name": "A. Smith", "email": "home@home.test"}),
            *(submission(f"kilns {number}", person("writer")) for number in range(3)),
        ],
        reviewers=[
            *(listing | {"areas": "own; kilns"} for listing in twice),
            *committee("away", max_load=0, areas="own; kilns"),
            *committee("friend", areas="kilns"),
            *committee("a", "b", "c", "d"),
        ],
    )
    (tmp_path / "conflicts.csv").write_text("paper, reviewer\nkilns 0, friend\nkilns 1, nobody\n")
    assert "nobody" in loading.load(workspace, [tmp_path / "conflicts.csv"], conference="C").rejected[0].cause
    for solver in SOLVERS:
        pairs = assign(
            solver=SolverSettings(solver, alternates=9), constraints=Constraints(forced=(("kilns 2", "a"),))
        )
        offered = ids([*pairs, *runs.alternates(workspace, runs.find_run(workspace, "C"))])
        assert len(pairs) == len({pair.reviewer for pair in pairs}) == 4
        assert [(pair.paper, pair.reviewer) for pair in pairs if pair.forced] == [("kilns 2", "a")]
        assert {who for _, who in offered} == {"home", "friend", "a", "b", "c", "d"}
        assert not offered & {("own", "home"), ("kilns 0", "friend")}


def test_a_forced_pair_needs_known_people_and_no_conflict(conference, assign):
    with pytest.raises(InputError, match=r"rival on 1 \(wrote this submission\)"):
        assign(constraints=Constraints(forced=(("1", "Rival@example.org"),)))
    with pytest.raises(NotFoundError, match="no reviewers known as 'nobody'"):
        assign(constraints=Constraints(forbidden=(("1", "nobody"),)))


def test_panel_rules_read_the_committee(load, assign):
    load(
        "C",
        2024,
        papers=[paper("Bones", 2001, person("veteran", "South"))],
        submissions=[submission("Kilns")],
        reviewers=[
            *committee("a", areas="Kilns", affiliation="Dept of Clay, North University"),
            *committee("b", areas="Kilns; Glazes", affiliation="Univ North"),
            *committee("c", areas="Kilns; Glazes; Seeds"),
            *committee("veteran"),
        ],
    )
    panels = [
        {pair.reviewer for pair in assign(2, solver=SolverSettings(rules=rules))}
        for rules in ((), ("institutions",), ("senior",))
    ]
    assert panels == [{"a", "b"}, {"a", "c"}, {"a", "veteran"}]


def test_a_stale_run_is_not_exported_until_it_is_repaired(workspace, conference, load, assign):
    assign()
    first = runs.find_run(workspace, "C")
    assert (
        "1,primary,potter@example.org,"
        in publishing.upload_files(workspace, first, "HotCRP")["assignments.csv"]
    )
    load(
        "C",
        submissions=[submission("3")],
        reviewers=[{"name": "late", "email": "late@example.org", "areas": "pottery"}],
        conflicts=[{"paper": "1", "reviewer": "potter", "reason": "cousin"}],
    )
    with pytest.raises(InputError, match=r"no longer holds: potter has a conflict with paper 1 \(cousin\)"):
        publishing.upload_files(workspace, first, "hotcrp")
    changes = repairing.repair(workspace, first, drop=["rival"])
    assert (changes.kept, ids(changes.added)) == (1, {("1", "late@example.org"), ("3", "potter")})
    assert publishing.upload_files(workspace, changes.second, "cmt")["assignments.xml"].count("<user") == 3

    with pytest.raises(InfeasibleError):
        repairing.repair(workspace, changes.second, drop=["caster"])
    assert repairing.repair(workspace, changes.second).kept == 3
    partial = repairing.repair(workspace, changes.second, drop=["caster"], allow_partial=True)
    assert partial.second.unfilled == 1
    conferences.withdraw(workspace, "C", reviewers=["caster"], undo=True)
    assert repairing.repair(workspace, changes.second).kept == 3


def test_what_came_to_light_bars_stored_pairs_alternates_and_reruns(workspace, conference, load, assign):
    load(papers=[paper("Old", 1990, person("potter"), person("rival"), person("student"))])
    assign(
        max_load=2, solver=SolverSettings(alternates=3), constraints=Constraints(forced=(("2", "caster"),))
    )
    run = runs.find_run(workspace, "C")
    conflicts.conflicts(workspace, "C", Policy(coauthor_years=100))
    assert [pair.barred for pair in runs.assignments(workspace, run)] == [
        "wrote with rival: Old (1990)",
        None,
    ]
    barred = runs.assignments(workspace, run)[0].barred
    assert worded(barred, Wording("zh")) == "与 rival 合著：Old（1990）"
    assert ids(runs.alternates(workspace, run)) == {("1", "caster")}
    assert ids(repairing.rerun(workspace, run).added) == {("1", "caster")}

    load("C", reviewers=committee("caster", max_load=1) + committee("new"))
    with pytest.raises(InputError, match="caster takes only 1"):
        publishing.upload_files(workspace, runs.find_run(workspace, "C"), "cmt")
    load("C", conflicts=[{"paper": "2", "reviewer": "caster"}])
    assert ids(repairing.repair(workspace, runs.find_run(workspace, "C")).added) == {("2", "new")}


def test_the_report_keeps_text_as_text_and_shows_cycles(workspace, load, assign):
    load(
        "C",
        2024,
        submissions=[
            submission("a", person("ann"), title="Kilns"),
            submission("b", person("bo"), title="<script>"),
        ],
        reviewers=committee("ann", "bo", areas="kilns"),
    )
    assign()
    page = publishing.report(workspace, runs.find_run(workspace, "C"))
    assert re.findall(r"<h3>(.*)</h3>", page) == ["b. &lt;script&gt;", "a. Kilns"]
    assert (page.count("<svg"), re.findall(r"<script|src=|href=", page)) == (3, [])
    (cycle,) = conflicts.cycles(workspace, "C")
    assert str(cycle) == "ann reviews b by bo, who reviews a by ann."
    assert str(cycle) in page


@pytest.mark.parametrize(("solver", "method"), [("fair", "lda"), ("randomized", "tfidf"), ("ardc", None)])
def test_a_run_reproduces_from_its_settings(sample, solver, method):
    asked = RunSettings(Quotas(3, 4), SolverSettings(solver, seed=7), AffinitySettings(method))
    run = assigning.assign(sample, "SampleConf", asked)
    again = repairing.rerun(sample, run)
    assert (again.kept, again.added, again.second.inputs) == (3 * 36, [], run.inputs)
    assert max(Counter(pair.reviewer for pair in runs.assignments(sample, run)).values()) <= 4
    assert run.settings.affinity.method == (method or "tpms")
    assert ("competitive" in run.settings.policy.rules) == (solver == "ardc")
