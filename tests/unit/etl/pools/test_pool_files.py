from datetime import date, timedelta
from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from collegium.answers.reviewers.pools import ReviewHistory
from collegium.errors import InputError
from collegium.etl.ledger.erase.scrubbing import Erasures
from collegium.etl.pools.days import Days
from collegium.etl.pools.intake import PoolIntake
from collegium.etl.pools.roster import Roster, history_of
from collegium.etl.readers.source import Source
from collegium.tables.pools import PoolRow

from support import ojs

STATUSES = ("invited", "accepted", "completed", "declined", "cancelled")


@pytest.fixture
def read(file):
    def run(columns=(), **texts):
        sources = [Source(file(text, ".".join(name.rsplit("_", 1)))) for name, text in texts.items()]
        intake, roster = PoolIntake(sources, columns), Roster()
        intake.rows = intake.records(roster, Erasures([]))
        return intake, roster.members

    return run


def asked(member):
    return [(each.manuscript, each.status, each.invited) for each in member.invitations]


@pytest.mark.parametrize("language", ["en", "zh"])
def test_the_review_report_gives_people_and_invitations_and_no_text(read, language):
    reviews = [("Ann Lee", number, "2024-03-09", status) for number, status in enumerate(STATUSES, 1)]
    intake, members = read(reviews_csv=ojs.review_report(reviews, language))
    assert (intake.rejected, intake.unreadable, [*members]) == ([], [], ["ann"])
    person = members["ann"].person
    assert (person.name, person.email, person.areas) == ("Ann Lee", "ann@lee.example", ["kilns", "glazes"])
    assert asked(members["ann"]) == [(str(at), status, "2024-03-09") for at, status in enumerate(STATUSES, 1)]
    assert {each.due for each in members["ann"].invitations} == {"2024-03-09"}
    assert "secret" not in str(intake.rows)


def test_a_quote_that_php_leaves_single_loses_no_review(read):
    report = ojs.review_report([("Ann Lee", 1, "2024-03-09", "completed")])
    _, members = read(reviews_csv=report.replace("in two lines", r"M\"oller"))
    assert asked(members["ann"]) == [("1", "completed", "2024-03-09")]


@pytest.mark.parametrize("language", ["en", "zh"])
def test_of_the_users_only_reviewers_join_and_are_those_of_the_report(read, language):
    report = ojs.review_report([("Ann Lee", 1, "2024-03-09", "declined")], language)
    _, members = read(a_csv=report, b_csv=ojs.users_csv(["Ann Lee", "Bo Chen"], ["Cy Diaz"], language))
    assert {member.name: len(member.asked) for member in members.values()} == {"Ann Lee": 1, "Bo Chen": 0}


def test_the_users_xml_gives_those_who_have_a_reviewers_role_today(read):
    peer, author = "<user_group_ref>Peer</user_group_ref>", "<user_group_ref>Author</user_group_ref>"
    users = [
        ("Ann Lee", author + peer),
        ("Bo Chen", f"<user_user_group>{peer}</user_user_group>"),
        ("Cy Diaz", f"<user_user_group>{peer}<date_end>2020-01-01 00:00:00</date_end></user_user_group>"),
        ("Di Evans", author),
        ("Ed Fox", peer, "true"),
    ]
    intake, members = read(users_xml=ojs.users_xml(*users))
    assert [member.name for member in members.values()] == ["Ann Lee", "Bo Chen"]
    assert members["ann"].person.affiliation == ["North University"]
    assert "secret" not in str(intake.rows)


def test_invitations_name_members_by_id_address_or_name_in_a_file_of_their_own(read):
    intake, members = read(
        a_csv="ID;MS No.;Reviewer;Date invited;Outcome\n1;12.0;r1;25/03/2024;Agreed\n"
        "2;13;bo@b.org;09/03/2024;\n"
        "3;13;Ann Lee;01/04/2024;No response\n4;14;cy@c.org;01/04/2024;Declined\n5;15;r1;soon;\n",
        b_csv="Reviewer ID,First name,Last name,E-mail,Status,Declined\n"
        "r1,Ann,Lee,,active,3\nr2,Bo,Chen,bo@b.org,,\n",
    )
    assert asked(members["r1"]) == [("12", "accepted", "2024-03-25"), ("13", "unanswered", "2024-04-01")]
    assert asked(members["r2"]) == [("13", "invited", "2024-03-09")]
    assert [(problem.line, problem.cause.code) for problem in intake.rejected] == [
        (5, "pools.no_such_member"),
        (6, "pools.not_day"),
    ]


def test_one_chinese_table_gives_people_invitations_and_bars(read):
    _, members = read(
        a_csv="姓名,单位,稿号,送审日期,审回日期,黑名单\n张三,北方大学,A1,2024年3月9日,2024/4/1,\n"
        "张三,南方大学,A2,2024.3.10,,已退休\n"
    )
    north, south = members.values()
    assert (asked(north), north.barred) == ([("A1", "completed", "2024-03-09")], False)
    assert (asked(south), south.barred, south.note) == ([("A2", "invited", "2024-03-10")], True, "已退休")


def test_a_file_named_as_a_do_not_invite_list_makes_no_members(read):
    _, members = read(do_not_invite_csv="Name,Reason\nAnn Lee,rude\n")
    assert [(one.barred, one.listed, one.note) for one in members.values()] == [(True, False, "rude")]


def test_a_header_can_be_chosen_and_a_table_without_people_is_refused(read):
    text = "Wer,Manuscript,Wann\nAnn Lee,7,2024-03-09\n"
    assert [problem.cause.code for problem in read(a_csv=text)[0].unreadable] == ["pools.no_people"]
    _, members = read([("name", "Wer"), ("invited", "Wann")], a_csv=text)
    assert asked(members["Ann Lee"]) == [("7", "unrecorded", "2024-03-09")]


def test_colleagues_who_share_an_address_stay_two(read):
    _, members = read(a_csv="name,email\nAnn Lee,office@a.org\nBo Chen,office@a.org\nA. Lee,OFFICE@a.org\n")
    assert len(members) == 2


@given(
    st.dates(date(1990, 1, 1), date(2026, 1, 1)),
    st.sampled_from(
        ["%Y-%m-%d %H:%M:%S", "%Y/%m/%d", "%Y%m%d", "%d.%m.%Y", "%d/%m/%Y", "%m/%d/%y", "%d %b %Y"]
    ),
)
def test_a_day_is_read_as_its_table_writes_days(day, form):
    text = day.strftime(form)
    assert Days([text, date(2024, 3, 25).strftime(form)]).read(text) == day.isoformat()


def test_a_day_that_can_be_two_is_refused():
    with pytest.raises(InputError, match="either of two days"):
        Days(["03/09/2024"]).read("03/09/2024")


def row(**cells):
    return PoolRow.parse({"name": "Ann Lee", "manuscript": "7", "invited": "2024-03-09", **cells})


@pytest.mark.parametrize("order", [*permutations(["invited", "accepted", "completed"])])
def test_exports_of_several_days_give_the_latest_state_in_any_order(order):
    roster = Roster()
    for status in order:
        member = roster.add(row(status=status))
    assert asked(member) == [("7", "completed", "2024-03-09")]


def test_a_file_lifts_its_own_bar_and_not_the_editors():
    roster = Roster()
    roster.add(row(do_not_invite=True))
    assert not roster.add(row(do_not_invite=False)).barred
    roster.add(row(do_not_invite=True), by_hand=True)
    assert roster.add(row(do_not_invite=False)).barred


def test_an_invitation_of_years_ago_is_not_open():
    roster, lately = Roster(), str(date.today() - timedelta(30))
    roster.add(row(status="accepted", invited="2015-01-01"))
    roster.add(row(manuscript="8", status="declined"))
    member = roster.add(row(manuscript="9", status="invited", invited=lately))
    assert history_of([member]) == ReviewHistory(1, lately, 3, 1, 0)


def test_an_address_that_a_crowd_shares_is_no_longer_searched(monkeypatch):
    monkeypatch.setattr("collegium.etl.pools.roster.CROWD", 2)
    names = ["Ann Lee", "Bo Chen", "Cleo Jarrow", "Dag Moor", "Edda Sorley"]
    roster = Roster()
    for name in names * 2:
        roster.add(PoolRow.parse({"name": name, "email": "office@kilns.example"}))
    assert [member.name for member in roster.members.values()] == names
    assert len(roster.called("Office@kilns.example")) == 3
