"""A small export of each conference system."""

import json
from collections import defaultdict
from xml.sax.saxutils import escape

from collegium.etl.readers.conference_systems import recognise
from collegium.etl.readers.conference_systems.export import SystemExport
from collegium.etl.readers.source import Source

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
DATA_SET = {
    "submissions.json": json.dumps(
        {
            "s1": {"content": {"title": "Soft state", "authors": ["Di Roy"], "authorids": ["~Diana_Roy3"]}},
            "s2": {"content": {"title": "Hard state", "authors": ["Ed Fox"], "authorids": ["~Ed_Fox1"]}},
        }
    ),
    "archives/~Ann_Lee1.jsonl": json_lines({"id": "p1", "cdate": 1.6e12, "content": {"title": "Timers"}}),
    "metadata.json": json.dumps(
        {"submission_count": 2, "no_publications": ["~Bo_Wu2"], "no_profile": ["new@east.example"]}
    ),
}


def post(name, domain, end=None):
    return {
        "position": "Researcher",
        "start": 2010,
        "end": end,
        "institution": {"name": name, "domain": domain},
    }


PROFILES = [
    {
        "id": "~Ann_Lee1",
        "content": {
            "names": [{"first": "Ann", "last": "Lee"}, {"fullname": "Ann B. Lee", "preferred": True}],
            "emails": ["****@north.edu", "****@hubworks.io", "****@gmail.com"],
            "history": [post("North University", "north.edu"), post("Hub Works", "hubworks.io", 2015)],
        },
    },
    {
        "id": "~Bo_Wu2",
        "content": {
            "preferredEmail": BO,
            "history": [post("Independent Researcher", "independent.org")],
            "relations": [{"relation": "PhD Advisor", "name": "E. Fox", "username": "~Ed_Fox1"}],
        },
    },
    {
        "id": "~Di_Roy1",
        "content": {
            "names": [{"fullname": "Di Roy"}, {"fullname": "Diana Roy", "username": "~Diana_Roy3"}],
            "history": [post("Hub", "hubworks.io")],
        },
    },
]
EXPORTS = [HOTCRP, EASYCHAIR, EASYCHAIR_ASSIGNMENT, CMT, OPENREVIEW]


def save(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    return [folder / name for name in files]


def read(paths, earlier=None):
    """Each kind's records by key, and the rejected rows, with no graph. `earlier` is a former result."""
    export, entries = SystemExport(), defaultdict(list)
    for path in paths:
        for part in recognise(Source(path)):
            export.read(part)
    export.join(entries)
    export.complete(entries, lambda kind: (earlier or {}).get(kind, {}).values())
    entries["pins"] = export.pins
    return {kind: {e.record.key: e.record for e in some} for kind, some in entries.items()}, export.rejected


def places(problems):
    return {(problem.file.rpartition("/")[2], problem.line) for problem in problems}
