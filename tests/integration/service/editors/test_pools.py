from datetime import date, timedelta

import pytest

from collegium.answers.reviewers.pools import Pool, ReviewHistory
from collegium.errors import InputError, NotFoundError
from collegium.service.admin import backups, database
from collegium.service.api.pools import JournalPool
from collegium.service.data import loading
from collegium.service.data.erase.erasure import erase
from collegium.service.editors import editing, pools
from collegium.service.export.whole_graph import export_tables

from support import ojs
from support.api import Api

LATELY = str(date.today() - timedelta(20))
REVIEWS = [
    ("Edda Sorley", 1, "2020-05-01", "declined"),
    ("Edda Sorley", 2, LATELY, "accepted"),
    ("Wyn Abbot", 2, LATELY, "invited"),
]


@pytest.fixture
def report(workspace, search, file):
    return editing.load(workspace, "Kilns", [file(ojs.review_report(REVIEWS), "reviews.csv")])


@pytest.fixture
def pool(workspace, report):
    return JournalPool(workspace, "Kilns")


def names(people):
    return [person.name for person in people]


def ledger(workspace):
    return str(database.cypher(workspace, "MATCH (rows:Rows {kind: 'pool'}) RETURN rows.data"))


def test_the_pool_stands_beside_everyone_else(search, report):
    assert report.loaded == {"members": 2, "invitations": 3}
    found = search(pool="kilns", top=2)
    assert {member.name: member.history for member in found.pool} == {
        "Edda Sorley": ReviewHistory(1, LATELY, 2, 1, 0),
        "Wyn Abbot": ReviewHistory(1, LATELY, 1, 0, 0),
    }
    assert [work.kind for one in found.pool if not one.papers for work in one.evidence] == ["areas"]
    assert names(found.experts) == ["Tobin Oakes", "Hollis Vance"]
    assert [names(one.teammates) for one in found.pool if one.papers] == [["Caspar Renn", "Fenwick Tarn"]]
    with pytest.raises(NotFoundError, match="no pool"):
        search(pool="Kiln")


def test_an_invitation_is_recorded_answered_and_undone(workspace, search, pool, file):
    before = database.stats(workspace)
    (sent,) = pool.invite("M1", "oakes")
    assert (sent.name, sent.status, sent.invited) == ("Tobin Oakes", "invited", str(date.today()))
    pool.invite("m1", "Tobin Oakes", status="declined")
    pool.invite("2", "wyn", status="declined")
    pool.load(file(ojs.review_report([*REVIEWS, ("Tobin Oakes", 3, LATELY, "completed")]), "later.csv"))
    (first,) = (one for one in search(pool="Kilns").pool if one.name == "Tobin Oakes")
    assert (first.id, first.invitation, first.history) == (
        "oakes",
        "declined",
        ReviewHistory(0, sent.invited, 2, 1, 1),
    )
    assert {each.member: each.status for each in pool.invitations("2")} == {
        "edda": "accepted",
        "wyn": "declined",
    }
    assert database.stats(workspace) == before

    *later, first_load = pools.changes(workspace, "Kilns")
    assert [change.action for change in later] == ["load", "invite", "invite", "invite"]
    editing.undo(workspace, "Kilns", later[2].id)
    assert [each.status for each in pool.invitations("M1")] == ["invited"]
    for change in (first_load, later[0], later[1], later[3]):
        assert loading.undo(workspace, change.id).pool == "Kilns"
    assert (pools.list_pools(workspace), ledger(workspace)) == ([], "[]")


def test_the_do_not_invite_list_lasts_and_holds_outside_the_pool(workspace, search, pool, file):
    pool.do_not_invite("edda", "on leave")
    pool.do_not_invite("Tobin Oakes")
    pool.load(file("name,email,do not invite\nEdda Sorley,edda@sorley.example,no\n"))
    found = search(pool="Kilns")
    assert {person.id: person.reason for person in found.left_out}.keys() == {"sorley", "oakes"}
    assert found.left_out[0].reason == "on the do-not-invite list: on leave"
    assert pools.summary(workspace, "Kilns") == Pool("Kilns", 2, 3, 2, 2)
    with pytest.raises(InputError, match="do-not-invite"):
        pool.invite("M1", "sorley")
    pool.do_not_invite("edda", lift=True)
    assert "Edda Sorley" in names(search(pool="Kilns").pool)


def test_an_editor_says_which_author_a_member_is(workspace, search, pool):
    assert [(member.name, member.link) for member in pool.members()] == [
        ("Edda Sorley", "linked"),
        ("Wyn Abbot", "missing"),
    ]
    editing.add_member(workspace, "Kilns", "wyn", "vance")
    editing.add_member(workspace, "Kilns", "edda", "nobody")
    assert {one.name: one.papers for one in search(pool="Kilns").pool} == {"Edda Sorley": 0, "Wyn Abbot": 1}
    with pytest.raises(NotFoundError, match="For someone new"):
        pool.invite("M1", "Wynn Abot")


@pytest.mark.parametrize(
    ("who", "gone", "kept"), [("sorley", "edda", "wyn"), ("wyn@abbot.example", "wyn", "edda")]
)
def test_an_erasure_reaches_the_pool_and_its_backup(workspace, pool, file, tmp_path, who, gone, kept):
    pool.invite("M1", gone, kept)
    pool.do_not_invite(kept, f"quarrelled with {gone}@{'sorley' if gone == 'edda' else 'abbot'}.example")
    backups.back_up(workspace, tmp_path / "before.backup")
    erase(workspace, [who])
    assert gone not in ledger(workspace).lower()
    again = pool.load(file(ojs.review_report(REVIEWS), "again.csv"))
    assert {problem.cause.code for problem in again.rejected} == {"intake.erased"}
    backups.restore(workspace, tmp_path / "before.backup", force=True)
    assert gone not in ledger(workspace).lower()
    assert [(member.id, member.do_not_invite) for member in pool.members()] == [(kept, True)]
    assert [each.member for each in pool.invitations("M1")] == [kept]


def test_an_erasure_takes_all_of_a_members_rows_and_none_of_a_namesakes(workspace, file):
    ours, theirs = JournalPool(workspace, "Kilns"), JournalPool(workspace, "Herds")
    ours.load(file("name,affiliation\nWei Wang,Delta University\n", "first.csv"))
    ours.load(file("name,email\nWei Wang,ww@delta.example\n", "addresses.csv"))
    ours.load(invited := file("name,manuscript,status\nWei Wang,7,declined\n", "invited.csv"))
    theirs.load(file("name,affiliation\nWei Wang,Moor University\n", "theirs.csv"))
    theirs.invite("8", "Wei Wang")
    editing.create(workspace, "Empty")
    erase(workspace, ["ww@delta.example"])
    ours.load(invited)
    assert pools.list_pools(workspace) == [
        Pool("Empty", 0, 0, 0, 0),
        Pool("Herds", 1, 1, 1, 0),
        Pool("Kilns", 0, 0, 0, 0),
    ]


@pytest.mark.parametrize("format", ["jsonl", "xlsx"])
def test_an_exported_pool_loads_back_and_never_as_public_data(workspace, pool, tmp_path, format):
    pool.do_not_invite("Tobin Oakes", "rude")
    (table,) = (each for each in export_tables(workspace, tmp_path / "out", format) if each.pool)
    (copy := JournalPool(workspace, "Copy")).load(table.file)
    assert (copy.members(), copy.invitations()) == (pool.members(), pool.invitations())
    (tmp_path / "out/pools/reviews.csv").write_text(ojs.review_report(REVIEWS, "zh"), "utf-8")
    (tmp_path / "out/pools/users.xml").write_text(ojs.users_xml(), "utf-8")
    refused = loading.load(workspace, [tmp_path / "out/pools"])
    assert [problem.cause.code for problem in refused.unreadable] == ["pools.needs_pool"] * 3


def test_the_commands(workspace, search, command, file):
    def run(*arguments):
        return command(*arguments, home=workspace).stdout

    assert "members 2, invitations 3" in run("load", file(ojs.review_report(REVIEWS)), "--pool", "Kilns")
    run("pool", "invite", "Kilns", "M1", "edda", "Zed New <zed@new.example>", "--date", "2024-03-09")
    run("pool", "do-not-invite", "Kilns", "oakes", "--reason", "rude")
    shown = run("experts", "--title", "Wood-fired pottery kilns", "--pool", "Kilns", "--id", "M1")
    assert all(text in shown for text in ("For this manuscript: invited", "declined 1 of 3", "list: rude"))
    run("pool", "members", "Kilns", "--out", "members.csv")
    run("load", "members.csv", "--pool", "Kilns")
    assert command("pool", "list", "--json", home=workspace) == [vars(Pool("Kilns", 3, 5, 2, 1))]


def test_a_members_author_is_shown_without_an_institution_that_is_not_known(workspace, load, command, file):
    load(papers=[{"title": "Herds", "year": 2022, "authors": [{"id": "abbot", "name": "Wyn Abbot"}]}])
    editing.load(workspace, "Kilns", [file(ojs.review_report(REVIEWS))])
    assert "abbot (papers: 1)" in command("pool", "members", "Kilns", home=workspace).stdout
    command("pool", "members", "Kilns", "--out", written := file("", "members.csv"), home=workspace)
    assert "abbot = Wyn Abbot (papers: 1)" in written.read_text(encoding="utf-8")


def test_a_token_finds_its_pool_in_any_letter_case(workspace, report):
    assert Api.of(workspace, "editor", "KILNS")("{ pools { name } }") == [{"name": "Kilns"}]


def test_a_pool_exists_only_for_its_editors(workspace, report):
    ours, theirs = (Api.of(workspace, "editor", name) for name in ("Kilns", "Herds"))
    chair = Api.of(workspace, "chair", "Kilns")
    search = '{ experts(title: "kilns", search: {pool: "Kilns"}) { csv pool { history { declines } } } }'
    assert "edda@sorley.example" in ours(search)["csv"]
    assert (theirs("{ pools { name members } }"), ours("{ viewer { conferences pools } }")) == (
        [{"name": "Herds", "members": 0}],
        {"conferences": [], "pools": ["Kilns"]},
    )
    asked = [
        search,
        *(
            f'{{ {field}(pool: "Kilns") {{ __typename }} }}'
            for field in ("poolMembers", "invitations", "poolChanges")
        ),
        *(
            f"mutation {{ {field} {{ __typename }} }}"
            for field in (
                'createPool(pool: "Kilns")',
                'addPoolMember(pool: "Kilns", who: "edda")',
                'doNotInvite(pool: "Kilns", who: "edda")',
                'recordInvitations(pool: "Kilns", manuscript: "1", who: "edda")',
                *(f'undoPoolChange(pool: "{name}", id: "{report.id}")' for name in ("Kilns", "Herds")),
            )
        ),
    ]
    assert {theirs.refusal(query)[0] for query in asked} == {"NOT_FOUND"}
    assert [chair.refusal(query)[0] for query in asked] == ["NOT_FOUND", *["FORBIDDEN"] * (len(asked) - 1)]
    upload = (
        'mutation ($files: [Upload!]!) { loadPool(pool: "Herds", files: $files) { rejected { file line } } }'
    )
    answer = theirs.upload(upload, {"a.csv": "name,manuscript,invited\nAnn Lee,1,soon\nBo Chen,1,\n"})
    assert answer["data"]["loadPool"]["rejected"] == [{"file": "a.csv", "line": 2}]
    assert theirs('{ poolMembers(pool: "Herds") { name } }') == [{"name": "Bo Chen"}]
