"""What is read from a conference system's export, and what is rejected."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from collegium.errors import InputError
from collegium.etl.readers.conference_systems import recognise
from collegium.etl.readers.source import Source
from collegium.tables.records import Reviewer

from support.conference_exports import (
    ANN,
    BO,
    CMT,
    CY,
    EASYCHAIR,
    EXPORTS,
    HOTCRP,
    OPENREVIEW,
    places,
    read,
    save,
)


@pytest.fixture(scope="module")
def scratch(tmp_path_factory):
    return tmp_path_factory.mktemp("exports")


def test_bylines_keep_addresses_and_affiliations(tmp_path):
    def byline(files, paper):
        authors = read(save(tmp_path, files))[0]["submissions"][paper].authors
        return [(author.name, author.email, author.affiliations) for author in authors]

    assert byline(HOTCRP, "1") == [("Di Roy", None, ["East Labs"]), ("Cy Orr", CY, [])]
    assert byline(CMT, "1") == [("Di Roy", "di@e.example", ["East (UK)", "Hub"]), ("Ed Fox", CY, [])]
    assert byline(EASYCHAIR, "10") == [
        ("Di Roy", "di@east.example", ["East Labs"]),
        ("Ann Lee", ANN, ["North University"]),
    ]


@pytest.mark.parametrize(
    ("files", "name", "more", "cause"),
    [
        (HOTCRP, "meet-allprefs.csv", f"2,T,Cy,Orr,{CY},,keen", "'keen' is not one such as -5"),
        (HOTCRP, "meet-allprefs.csv", f"#N/A,T,Cy,Orr,{CY},conflict,", "is not a whole number"),
        (HOTCRP, "meet-allprefs.csv", f"#REF!,T,Cy,Orr,{CY},conflict,", "is not a whole number"),
        (HOTCRP, "meet-pcinfo.csv", "No,Address,,,,pc", "email is missing"),
        (EASYCHAIR, "bidding.csv", "2,Bo Wu,10,perhaps", "'perhaps' is not a number, nor one of: yes"),
        (EASYCHAIR, "bidding.csv", "1,Ann Lee,11,no", "line 2 already gives"),
        (EASYCHAIR, "submission_topic.csv", "99,Networks", "no submissions known as '99'"),
        (EASYCHAIR, "submission.csv", "13,,Ed Fox", "title is missing"),
        (CMT, "ReviewerConflicts.txt", f"first\t{ANN}", "'first' is not a whole number"),
        (CMT, "Quotas.txt", f"{ANN}\tfew", "'few' is not a whole number"),
        (OPENREVIEW, "constraints.csv", "aB1,~Ann_Lee1,-2", "is not -1, 0 or 1"),
        (OPENREVIEW, "archives/~Bo_Wu2.jsonl", '{"id": "p2"}', 'no "content"'),
    ],
)
def test_a_bad_row_is_reported_and_changes_nothing(tmp_path, files, name, more, cause):
    expected, _ = read(save(tmp_path, files))
    records, [problem] = read(save(tmp_path, files | {name: files[name] + more}))
    assert (problem.file, problem.line) == (str(tmp_path / name), files[name].count("\n") + 1)
    assert cause in problem.cause
    assert records == expected


def test_the_topics_of_people_who_are_no_members_get_one_warning(tmp_path, caplog):
    topics = EASYCHAIR["committee_topic.csv"] + "9,Who,Networks\n8,Else,Networks\n9,Who,Storage\n"
    expected = read(save(tmp_path, EASYCHAIR))
    assert read(save(tmp_path, EASYCHAIR | {"committee_topic.csv": topics})) == expected
    assert caplog.text.count("committee_topic.csv: left out as not on the committee (2): 9, 8") == 1


def test_an_unknown_submission_is_rejected_once_for_all_its_rows(tmp_path):
    topics = EASYCHAIR["submission_topic.csv"]
    more = "99,Networks\n98,Networks\n99,Storage\n99,Kilns\n"
    _, (one, other) = read(save(tmp_path, EASYCHAIR | {"submission_topic.csv": topics + more}))
    line, unknown = topics.count("\n") + 1, "the conference has no submissions known as"
    assert (one.line, one.cause) == (line, f"{unknown} '99' (also on these lines: {line + 2}, {line + 3})")
    assert (other.line, other.cause) == (line + 1, f"{unknown} '98'")


def test_a_whole_hotcrp_site_gives_its_committee_and_each_faults_line(tmp_path):
    site = (
        f'{{"contacts": [{{"name": "Ann Lee", "email": "{ANN}", "roles": {{"pc": true}}}},\n'
        f'  {{"name": "Bo Wu", "email": "{BO}"}}],\n'
        ' "papers": [{"_id_": 1, "title": "Soft state"},\n'
        '  {"_id_": 2}]}'
    )
    records, rejected = read(save(tmp_path, {"site.json": site}))
    assert (list(records["submissions"]), list(records["reviewers"])) == (["1"], [ANN])
    assert places(rejected) == {("site.json", 4)}


def test_cmt_conflicts_that_are_only_counted_are_asked_for(tmp_path, caplog):
    read(save(tmp_path, {"Papers.xls": CMT["Papers.xls"]}))
    assert "conflicts that no file of this load names; load those too (1): 1" in caplog.text


@pytest.mark.parametrize(("none", "some"), [("0.0", "2.0"), ("0e+00", "2E+00")])
def test_a_count_of_conflicts_that_a_spreadsheet_respelled_is_no_reviewer(tmp_path, caplog, none, some):
    text = f"Paper ID\tPaper Title\tAbstract\tConflicts\n1\tSoft\t\t{none}\n2\tHard\t\t{some}\n"
    assert read(save(tmp_path, {"Papers.txt": text}))[0]["conflicts"] == {}
    assert "load those too (1): 2" in caplog.text


@pytest.mark.parametrize("paper", ['"1,002"', "1 002", "1\xa0002", "1'002"])
def test_a_number_may_have_a_mark_between_its_thousands(tmp_path, paper):
    records, rejected = read(save(tmp_path, {"conflict.csv": f"11,{paper}", "bid.csv": f"12,{paper},yes"}))
    assert ([*records["conflicts"]], [*records["bids"]], rejected) == (
        ["1002 / 11 / None"],
        ["1002 / 12"],
        [],
    )


def test_a_title_in_unquoted_tsv_can_begin_with_a_quotation(tmp_path):
    text = 'Paper ID\tPaper Title\tAbstract\n1\t"Who, me?" A study\tWe ask.\n2\tNext\t\n'
    records, rejected = read(save(tmp_path, {"Papers.txt": text}))
    assert [paper.title for paper in records["submissions"].values()] == ['"Who, me?" A study', "Next"]
    assert rejected == []


@pytest.mark.parametrize("row", ["11.0,10.0", "1.1E+01,1E+01", "１１,１０", "011;10"])
def test_numbers_that_a_spreadsheet_respelled_are_still_the_systems_own(tmp_path, row):
    assert list(read(save(tmp_path, {"conflict.csv": row}))[0]["conflicts"]) == ["10 / 11 / None"]


def test_an_empty_conflicts_file_and_an_unreadable_interest_are_named(tmp_path, caplog):
    committee = f"first,last,email,roles,topic: Law\nAnn,Lee,{ANN},pc,#REF!\n"
    records, _ = read(save(tmp_path, {"conflict.csv": "", "pcinfo.csv": committee}))
    assert records["reviewers"][ANN].areas == []
    assert "conflict.csv holds no rows" in caplog.text
    assert f"'#REF!' of {ANN}" in caplog.text


def test_a_damaged_xml_workbook_is_refused(tmp_path):
    with pytest.raises(InputError, match="not a sound XML workbook"):
        read(save(tmp_path, {"Papers.xls": CMT["Papers.xls"][:-30]}))


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("scored papers.csv", "title,venue,year\nSoft state,Nets,2020\n"),
        ("conflicts.csv", "paper,reviewer\n1,2\n"),
        ("reviewers.csv", f"id,name,email\n1,Ann Lee,{ANN}\n"),
        ("papers.json", '[{"id": "a", "pid": 1, "title": "Soft state"}]'),
        ("papers.jsonl", '{"title": "Soft state", "content": {"pages": 3}}'),
    ],
)
def test_the_products_own_tables_are_not_taken_for_a_systems(tmp_path, name, text):
    assert recognise(Source(*save(tmp_path, {name: text}))) == []


@settings(max_examples=20)
@given(st.data())
def test_the_order_of_files_makes_no_difference(scratch, data):
    def unordered(records):
        return {
            (kind, key, name): sorted(map(str, value)) if isinstance(value, list) else value
            for kind, some in records.items()
            for key, record in some.items()
            for name, value in record
        }

    paths = save(scratch, data.draw(st.sampled_from(EXPORTS)))
    assert unordered(read(data.draw(st.permutations(paths)))[0]) == unordered(read(paths)[0])


@given(st.integers(-99, 999), st.sampled_from(["", "X", "y", " Z"]), st.sampled_from(["{}", "{:+}", " {} "]))
def test_a_hotcrp_preference_is_a_plain_number(scratch, number, expertise, form):
    text = f"paper,email,preference\n1,{ANN},{form.format(number).rstrip()}{expertise}\n"
    [bid] = read(save(scratch, {"prefs.csv": text}))[0]["bids"].values()
    assert bid.bid == str(number)


@given(
    st.lists(st.text("ab9-", max_size=4).map("u{}.ac.example".format), unique=True),
    st.sampled_from(["{}", "@{}", "*.{}", "me@{}", "https://www.{}/staff", "{}."]),
    st.sampled_from([";", ", ", " ", "\n"]),
)
def test_domains_are_bare_and_in_lower_case(domains, form, separator):
    cell = separator.join(form.format(domain).upper() for domain in domains)
    assert Reviewer.parse({"name": "Ann", "domains": cell}).domains == domains


@settings(max_examples=40)
@given(st.data())
def test_a_damaged_file_is_read_or_refused_with_its_place(scratch, data):
    files = data.draw(st.sampled_from(EXPORTS))
    text = files[name := data.draw(st.sampled_from(list(files)))]
    start = data.draw(st.integers(0, len(text)))
    damage = data.draw(st.text('\t\n ",;:[]{}<>()@#-01a'))
    paths = save(scratch, files | {name: text[:start] + damage + text[start + len(damage) :]})
    try:
        _, rejected = read(paths)
    except InputError:
        return
    assert all(
        problem.line and problem.cause and problem.file.startswith(str(scratch)) for problem in rejected
    )


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from(["email", "value"]), inner),
    max_leaves=3,
)


@settings(max_examples=50)
@given(st.dictionaries(st.sampled_from("title authors authorids contacts topics pc_conflicts".split()), JSON))
def test_a_submission_of_any_shape_is_loaded_or_reported(scratch, fields):
    fields = {"title": "Soft state"} | fields
    for paper in ({"pid": 1, **fields}, {"id": "1", "content": fields}):
        records, rejected = read(save(scratch, {"papers.json": json.dumps([paper])}))
        assert list(records["submissions"]) == ["1"] or places(rejected) == {("papers.json", 1)}
