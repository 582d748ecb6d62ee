import csv
import json
from collections import defaultdict
from xml.sax.saxutils import escape

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from collegium.errors import InputError
from collegium.etl.readers.conference_systems import recognise
from collegium.etl.readers.conference_systems.export import Export
from collegium.etl.readers.source import Source
from collegium.service.data import loading
from collegium.tables.records import Reviewer

BIDS = "MATCH (r)-[b:BID_ON]->(s) RETURN s.id, r.id, b.bid"
CONFLICTS = "MATCH (r)-[c:CONFLICTS_WITH]->(s) RETURN s.id, r.id, c.reason"
ANN, BO, CY = "ann@north.example", "bo@south.example", "cy@west.example"


def xml_workbook(**sheets):
    def row(cells):
        return "<Row>" + "".join(f"<Cell><Data>{escape(cell)}</Data></Cell>" for cell in cells) + "</Row>"

    space = "urn:schemas-microsoft-com:office:spreadsheet"
    body = "".join(
        f'<Worksheet ss:Name="{name}"><Table>{"".join(map(row, rows))}</Table></Worksheet>'
        for name, rows in sheets.items()
    )
    return f'<?xml version="1.0"?><Workbook xmlns="{space}" xmlns:ss="{space}">{body}</Workbook>'


def json_lines(*rows):
    return "".join(json.dumps(row) + "\n" for row in rows)


def edge(kind, head, tail, **more):
    return {"invitation": f"Meet/Reviewers/-/{kind}", "head": head, "tail": tail, **more}


HOTCRP = {
    "meet-data.json": json.dumps(
        [
            {
                "pid": 1,
                "title": "Soft state",
                "status": "submitted",
                "authors": [{"given_name": "Di", "family_name": "Roy", "affiliation": "East Labs"}],
                "contacts": [{"email": CY}],
                "topics": ["Networks"],
                "collaborators": "All (South Labs)\nEd Fox (West College)",
                "pc_conflicts": {"Ann@north.example": "advisor", BO: False},
            },
            {"pid": 2, "title": "Hard state", "topics": {"Storage": True}, "pc_conflicts": []},
            {"pid": 3, "title": "No state", "status": "withdrawn"},
            {"pid": 4, "title": "Some state", "status": "draft"},
        ],
        indent=1,
    ),
    "meet-pcinfo.csv": (
        "given_name,family_name,email,affiliation,orcid,roles,collaborators,topic: Networks,topic: Storage\n"
        f'Ann,Lee,{ANN},North University,0000-0002-1825-0097,chair pc,"Di Roy (East; Labs)\nAll (Hub)",2,-2\n'
        f"Bo,Wu,{BO},South Labs,,pc,None,,4\n"
        f"Cy,Orr,{CY},West College,,pc,,,\n"
        "Root,Admin,root@north.example,,,sysadmin,,,\n"
    ),
    "meet-allprefs.csv": (
        "paper,title,given_name,family_name,email,conflict,preference\n"
        f"1,Soft state,Ann,Lee,{ANN},conflict,\n"
        f"1,Soft state,Bo,Wu,{BO},,10X\n"
        f"2,Hard state,Ann,Lee,{ANN},,-5\n"
        f"2,Hard state,Bo,Wu,{BO},,-100\n"
        f"2,Hard state,Cy,Orr,{CY},,\n"
        f"3,No state,Bo,Wu,{BO},,20\n"
    ),
    "meet-pcconflicts.csv": f"paper,title,first,last,email,conflicttype\n1,Soft,Ann,Lee,{ANN},Conflict\n",
}
EASYCHAIR = {
    "submission.csv": (
        "#,title,authors,submitted,keywords,decision,abstract,deleted?\n"
        '10,Soft state,Di Roy and Ann Lee,2024-01-01,"timers\nrefresh",,On timers.,no\n'
        '11,Hard state,"Ed Fox, Flo Ng and Gil Oz",2024-01-01,,,On disks.,no\n'
        "12,No state,Ed Fox,2024-01-01,,,,yes\n"
    ),
    "author.csv": (
        "submission #,first name,last name,email,country,affiliation,person #\n"
        "10,Di,Roy,di@east.example,Peru,East Labs,70\n"
        f"10,Ann,Lee,{ANN},Chile,North University,71\n"
        "12,Ed,Fox,ed@west.example,Mali,West College,72\n"
    ),
    "committee.csv": (
        "#,person #,first name,last name,email,country,affiliation,role,max\n"
        f"1,71,Ann,Lee,{ANN},Chile,North University,senior PC member,\n"
        f"2,73,Bo,Wu,{BO},Fiji,South Labs,PC member,0\n"
    ),
    "committee_topic.csv": 'member #,member name,topic\n1,Ann Lee,"Law, Ethics"\n1,Ann Lee,Networks\n',
    "submission_topic.csv": "submission #,topic\n10,Networks\n",
    "bidding.csv": "member #,member name,submission #,bid\n1,Ann Lee,11,yes\n2,Bo Wu,11,conflict\n",
}
EASYCHAIR_ASSIGNMENT = {
    "submission.csv": EASYCHAIR["submission.csv"],
    "reviewer.csv": f'10,"Ann Lee",{ANN},pc\n11,"Bo Wu",{BO},chair\n',
    "reviewer_topic.csv": '10,"Law, Ethics"\n',
    "bid.csv": "10,11,maybe\n",
    "conflict.csv": "11, 10\n",
}
CMT_PERSON = "First Name\tMiddle Initial (optional)\tLast Name\tE-mail\tOrganization"
CMT_PAPER = ["Paper ID", "Paper Title", "Abstract", "Authors", "Author Emails", "Primary Subject Area"]
CMT = {
    "Papers.xls": xml_workbook(
        Main=[
            ["Meet"],
            [],
            [*CMT_PAPER, "Conflicts", "Domains"],
            [
                "1",
                "A & B",
                "",
                "Di Roy (East (UK); Hub)*; Ed Fox",
                f"di@e.example*; {CY}",
                "ML",
                "1",
                "E.example",
            ],
        ],
        Demos=[
            ["Meet"],
            [],
            [*CMT_PAPER, "Status"],
            ["2", "Demo"],
            ["3", "Gone", "", "", "", "", "Withdrawn"],
        ],
    ),
    "Reviewers-1.txt": (
        f"{CMT_PERSON}\tPrimary Subject Area\tSecondary Subject Areas\n"
        f"Ann\tB\tLee\t{ANN.title()}\tNorth University\tML\tLaw, Ethics;Vision\n"
    ),
    "MetaReviewers-1.txt": f"{CMT_PERSON}\nBo\t \tWu\t{BO}\tSouth Labs\n",
    "MetaReviewerSubjectAreas-1.txt": f"Meta-Reviewer Email\tSubject Area\tIs Primary\n{BO}\tVision\tYes\n",
    "Users.txt": (
        f"# {CMT_PERSON}\tCountry\tDomain Conflicts\n"
        f"Ann\tB\tLee\t{ANN}\tNorth University\tChile\tNorth.example; @hub.example\n"
        f"Ed\t\tFox\t{CY}\tWest College\tMali\twest.example\n"
    ),
    "Quotas.txt": f"# Email\tQuota\n{ANN}\t0\n{BO}\t4\n",
    "ReviewerConflicts.txt": f"# Submission ID\tReviewer Email\n1\t{BO}\n",
    "Bids.txt": f"Paper ID\tReviewer Email\tBid\n1\t{ANN}\tIn A Pinch\n2\t{ANN}\tNot Entered\n",
}
OPENREVIEW = {
    "submissions.json": json.dumps(
        {
            "aB1": {"content": {"title": "Soft state", "authors": ["Ann Lee"], "authorids": ["~Ann_Lee1"]}},
            "-c2": {"content": {"title": {"value": "Hard state"}, "keywords": {"value": ["disks"]}}},
            "dE3": {"content": {"title": "No state", "venueid": "Meet/Withdrawn_Submission"}},
        },
        indent=1,
    ),
    "archives/~Ann_Lee1.jsonl": json_lines({"id": "p1", "pdate": 1.6e12, "content": {"title": "Timers"}}),
    "archives/~Bo_Wu2.jsonl": json_lines({"id": "p1", "content": {"title": "Timers"}}),
    f"archives/{CY}.jsonl": "",
    "bids/aB1.jsonl": json_lines({"forum": "aB1", "signature": CY, "tag": "Very Low"}),
    "constraints.csv": "aB1, ~Bo_Wu2, -1\n-c2,~Bo_Wu2,0\n-c2,~Ann_Lee1,1\n",
    "max_papers.csv": "~Bo_Wu2, 0\n",
    "metadata.json": json.dumps({"submission_count": 3, "archive_counts": {}}),
    "edges.json": json.dumps(
        {
            "edges": [
                edge("Bid", "-c2", "~Ann_Lee1", label="Very High"),
                edge("Conflict", "-c2", CY, weight=-1),
                edge("Conflict", "-c2", "~Bo_Wu2", weight=-1, ddate=1),
                edge("Custom_Max_Papers", "Meet/Reviewers", "~Ann_Lee1", weight=0),
            ],
            "count": 4,
        }
    ),
}
EXPORTS = [HOTCRP, EASYCHAIR, EASYCHAIR_ASSIGNMENT, CMT, OPENREVIEW]


def save(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    return [folder / name for name in files]


def read(paths):
    """Each kind's records by key, and the rejected rows, with no graph."""
    export, entries = Export(), defaultdict(list)
    for path in paths:
        for part in recognise(Source(path)):
            export.read(part)
    export.join(entries)
    return {kind: {e.record.key: e.record for e in some} for kind, some in entries.items()}, export.rejected


def places(problems):
    return {(problem.file.rpartition("/")[2], problem.line) for problem in problems}


@pytest.fixture
def load_export(workspace, tmp_path):
    def run(files, conference="Meet"):
        save(tmp_path / "export", files)
        return loading.load(workspace, [tmp_path / "export"], conference=conference, year=conference and 2024)

    return run


@pytest.fixture
def values(workspace):
    """Some properties of each node with a label, by its id."""

    def run(label, *names):
        rows = workspace.graph.run_as_typed(f"MATCH (n:{label}) RETURN properties(n) AS n", {}, write=False)
        return {row["n"]["id"]: tuple(row["n"].get(name) for name in names) for row in rows}

    return run


@pytest.fixture(scope="module")
def scratch(tmp_path_factory):
    return tmp_path_factory.mktemp("exports")


def test_hotcrp(load_export, found, values, caplog):
    report = load_export(HOTCRP)
    assert (report.rejected, report.unreadable) == ([], [])
    assert values("Submission", "areas", "collaborators") == {
        "1": (["Networks"], ["All (South Labs)", "Ed Fox (West College)"]),
        "2": (["Storage"], None),
    }
    assert values("Reviewer", "seniority", "areas", "collaborators", "orcid") == {
        ANN: ("chair", ["Networks"], ["Di Roy (East; Labs)", "All (Hub)"], "0000-0002-1825-0097"),
        BO: ("PC member", ["Storage"], None, None),
        CY: ("PC member", None, None, None),
    }
    assert found("MATCH (r:Reviewer)-[:IS]->()-[:WROTE]->(s) RETURN r.id, s.id") == {(CY, "1")}
    assert found(BIDS) == {("1", BO, "10"), ("2", ANN, "-5")}
    assert found(CONFLICTS) == {("1", ANN, "declared: advisor"), ("2", BO, "preference -100")}
    for said in ("withdrawn (1): 3", "not submitted (1): 4", "committee (1): root@", "bids left out"):
        assert said in caplog.text


def test_easychair_data_download(load_export, found, values):
    report = load_export(EASYCHAIR)
    assert (report.rejected, report.unreadable) == ([], [])
    assert values("Submission", "areas") == {"10": (["timers", "refresh", "Networks"],), "11": (None,)}
    assert values("Reviewer", "email", "seniority", "areas", "max_load") == {
        "1": (ANN, "senior PC member", ["Law, Ethics", "Networks"], None),
        "2": (BO, "PC member", None, 0),
    }
    assert found("MATCH (a)-[w:WROTE]->(s {id: '11'}) RETURN w.position, a.name") == {
        (1, "Ed Fox"),
        (2, "Flo Ng"),
        (3, "Gil Oz"),
    }
    assert found("MATCH (r:Reviewer)-[:IS]->()-[:WROTE]->(s) RETURN r.id, s.id") == {("1", "10")}
    assert found(BIDS) == {("11", "1", "yes")}
    assert found(CONFLICTS) == {("11", "2", "declared")}


def test_easychair_assignment_download_has_the_reviewer_first(load_export, found, values):
    assert load_export(EASYCHAIR_ASSIGNMENT).rejected == []
    assert values("Reviewer", "name", "seniority", "areas") == {
        "10": ("Ann Lee", "PC member", ["Law, Ethics"]),
        "11": ("Bo Wu", "chair", None),
    }
    assert found(BIDS) == {("11", "10", "maybe")}
    assert found(CONFLICTS) == {("10", "11", "declared")}


def test_a_workbook_can_hold_a_systems_sheets_beside_the_products_own(workspace, tmp_path, found):
    book = openpyxl.Workbook()
    sheets = {name[:-4]: text for name, text in EASYCHAIR.items()} | {"conflicts": f"paper,reviewer\n10,{BO}"}
    for name, text in sheets.items():
        sheet = book.create_sheet(name)
        for row in csv.reader(text.splitlines(keepends=True)):
            sheet.append([float(cell) if cell.isdecimal() else cell for cell in row])
    book.save(tmp_path / "meet.xlsx")
    report = loading.load(workspace, [tmp_path / "meet.xlsx"], conference="Meet", year=2024)
    assert report.loaded == {"submissions": 2, "reviewers": 2, "bids": 1, "conflicts": 2}
    assert found(CONFLICTS) == {("11", "2", "declared"), ("10", "2", "declared")}


def test_cmt(load_export, found, values, caplog):
    report = load_export(CMT)
    assert (report.rejected, report.unreadable) == ([], [])
    assert values("Submission", "title", "domains") == {"1": ("A & B", ["e.example"]), "2": ("Demo", None)}
    assert values("Reviewer", "name", "seniority", "areas", "domains", "max_load") == {
        ANN: ("Ann B Lee", None, ["ML", "Law, Ethics", "Vision"], ["north.example", "hub.example"], 0),
        BO: ("Bo Wu", "meta-reviewer", ["Vision"], None, 4),
    }
    assert found(BIDS) == {("1", ANN, "in a pinch")}
    assert found(CONFLICTS) == {("1", BO, "declared")}
    assert "no file of this load names" not in caplog.text


def test_openreview(load_export, found, values, caplog):
    report = load_export(OPENREVIEW)
    assert (report.rejected, report.unreadable) == ([], [])
    assert values("Submission", "title", "areas") == {
        "aB1": ("Soft state", None),
        "-c2": ("Hard state", ["disks"]),
    }
    assert values("Reviewer", "max_load") == {"~Ann_Lee1": (0,), "~Bo_Wu2": (0,), CY: (None,)}
    assert found("MATCH (r:Reviewer)-[:IS]->()-[:AUTHORED|WROTE]->(p) RETURN r.name, p.id, p.year") == {
        ("Ann Lee", "p1", 2020),
        ("Bo Wu", "p1", 2020),
        ("Ann Lee", "aB1", None),
    }
    assert found(BIDS) == {("-c2", "~Ann_Lee1", "very high"), ("aB1", CY, "very low")}
    assert found(CONFLICTS) == {("aB1", "~Bo_Wu2", "declared"), ("-c2", CY, "declared")}
    assert "forced pairs" in caplog.text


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


def test_a_conflict_that_matches_nobody_is_reported_and_the_rest_load(load_export, found, caplog):
    report = load_export(EASYCHAIR_ASSIGNMENT | {"conflict.csv": "99,10\n11,98\n11\n 10 , 10 \n"})
    assert {(problem.line, problem.cause) for problem in report.rejected} == {
        (1, "Meet has no reviewers known as '99'"),
        (2, "Meet has no submission '98'"),
        (3, "submission# is missing"),
    }
    assert found(CONFLICTS) == {("10", "10", "declared")}
    assert "Conflicts that wait for their paper or reviewer (2)" in caplog.text


def test_a_file_under_an_unknown_header_is_not_read_by_position(load_export, found):
    report = load_export(EASYCHAIR_ASSIGNMENT | {"conflict.csv": "entry,judge\n11,10\n"})
    assert places(report.unreadable) == {("conflict.csv", None)}
    assert found(CONFLICTS) == set()


def test_the_products_own_tables_join_an_export(load_export, found, values):
    own = {
        "reviewers.csv": f"name,email,domains\nAnn Lee,{ANN},WWW.North.example\n",
        "bids.csv": f"paper,reviewer,bid\n10, {ANN}, Conflict\n11, Ann Lee, yes\n",
    }
    load_export(
        own | {"submission.csv": EASYCHAIR["submission.csv"], "Quotas.txt": f"Email\tQuota\n{ANN}\t0"}
    )
    assert values("Reviewer", "domains", "max_load") == {ANN: (["north.example"], 0)}
    assert found(BIDS) == {("11", ANN, "yes")}
    assert found(CONFLICTS) == {("10", ANN, "declared")}


def test_a_reviewers_table_completes_the_archives(load_export, found, values):
    table = f"id,author_id,name,email,affiliation\n~Ann_Lee1,~Ann_Lee1,Ann B. Lee,{ANN},North University\n"
    assert load_export(OPENREVIEW | {"reviewers.csv": table}).rejected == []
    assert values("Reviewer", "name", "email", "max_load")["~Ann_Lee1"] == ("Ann B. Lee", ANN, 0)
    assert found("MATCH (:Reviewer {id: '~Ann_Lee1'})-[:IS]->()-[:AUTHORED]->(p) RETURN p.id") == {("p1",)}


def test_a_paper_withdrawn_since_the_last_load_is_withdrawn(load_export, found):
    load_export({"submissions.json": OPENREVIEW["submissions.json"].replace("Withdrawn_", "")})
    load_export({"submissions.json": OPENREVIEW["submissions.json"]})
    assert found("MATCH (s:Submission {withdrawn: true}) RETURN s.id") == {("dE3",)}


def test_an_export_needs_a_conference(load_export):
    report = load_export(HOTCRP, conference=None)
    assert report.loaded == {}
    assert ["add --conference" in problem.cause for problem in report.unreadable] == [True] * len(HOTCRP)


@pytest.mark.parametrize(
    ("files", "name", "more", "cause"),
    [
        (HOTCRP, "meet-allprefs.csv", f"2,T,Cy,Orr,{CY},,keen", "'keen' is not one such as -5"),
        (HOTCRP, "meet-pcinfo.csv", "No,Address,,,,pc", "email is missing"),
        (EASYCHAIR, "bidding.csv", "2,Bo Wu,10,perhaps", "'perhaps' is not a number, nor one of: yes"),
        (EASYCHAIR, "bidding.csv", "1,Ann Lee,11,no", "line 2 already gives"),
        (EASYCHAIR, "committee_topic.csv", "9,Who,Networks", "no reviewers known as '9'"),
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


@settings(max_examples=40)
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


@given(st.dictionaries(st.sampled_from("title authors authorids contacts topics pc_conflicts".split()), JSON))
def test_a_submission_of_any_shape_is_loaded_or_reported(scratch, fields):
    fields = {"title": "Soft state"} | fields
    for paper in ({"pid": 1, **fields}, {"id": "1", "content": fields}):
        records, rejected = read(save(scratch, {"papers.json": json.dumps([paper])}))
        assert list(records["submissions"]) == ["1"] or places(rejected) == {("papers.json", 1)}


@pytest.mark.parametrize(
    ("folder", "loaded"),
    [
        ("hotcrp", {"submissions": 30, "reviewers": 19, "conflicts": 4}),
        ("easychair-assignment", {"submissions": 3, "reviewers": 3, "bids": 5, "conflicts": 1}),
        ("cmt", {"reviewers": 1}),
    ],
)
def test_public_samples_load(workspace, real_data, folder, loaded):
    report = loading.load(
        workspace, [real_data / "formats/conferences" / folder], conference="Meet", year=2024
    )
    assert (report.loaded, report.rejected, report.unreadable) == (loaded, [], [])


def test_a_large_public_easychair_sample_is_read(real_data):
    records, rejected = read(sorted((real_data / "formats/conferences/easychair-export").iterdir()))
    assert [len(records[kind]) for kind in ("submissions", "reviewers", "bids")] == [865, 2663, 46064]
    # The sample gives topics to member numbers that its committee lacks.
    assert {file for file, _ in places(rejected)} == {"committee_topic.csv"}
