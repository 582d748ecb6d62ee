"""What a submission says of its authors is its conference's alone."""

import json
import zipfile
from io import BytesIO

from collegium.service.admin import database
from collegium.service.reviewers.committee import conflicts

from support.api import Api
from support.rows import committee, paper, submission

ORCID = "0000-0002-1825-0097"
VERA = {"name": "Vera Wick", "orcid": ORCID, "email": "vera@south.test"}
WYN = {"name": "Wyn Xander", "email": "wyn@east.test"}
AUTHORS = "{ authors { nodes { id name orcid email } } }"


def test_nobody_else_learns_an_address_or_an_orcid(workspace, load):
    load(
        "C",
        2024,
        submissions=[submission("s", VERA, WYN, {"id": "u", "name": "Uma Yu", "email": "uma@west.test"})],
    )
    names = ["Vera Wick", "Wyn Xander", {"id": "u", "name": "Uma Yu"}]
    load("Other", 2024, submissions=[submission("s", *names)])
    load(labs=[{"name": "Clay", "members": names}])
    load(papers=[paper("A", 2020, *names)])
    for role in (["chair", "Other"], ["officer"], ["reader"]):
        seen = json.dumps(Api.of(workspace, *role).post(AUTHORS)["data"])
        assert "Vera Wick" in seen or role == ["reader"]
        assert (ORCID in seen, "@" in seen) == (False, False)
    assert (
        database.cypher(
            workspace, "MATCH (a:Author) WHERE a.email IS NOT NULL OR a.orcid IS NOT NULL RETURN a"
        )
        == []
    )


def test_its_own_chair_sees_them_and_gets_their_conflicts(workspace, load):
    reviewers = [
        {"id": "v", "name": "V. Maiden", "orcid": ORCID},
        {"id": "w", "name": "W", "email": WYN["email"]},
    ]
    namesake = {"id": "n", "name": "Vera Wick", "orcid": "0000-0001-5109-3700"}
    load("C", 2024, submissions=[submission("s", VERA, WYN)], reviewers=[*reviewers, namesake])
    assert {(conflict.reviewer, conflict.certain) for conflict in conflicts.conflicts(workspace, "C")} == {
        ("v", True),
        ("w", True),
    }
    byline = '{ submission(conference: "C", id: "s") { authors { edges { tie { orcid emails } } } } }'
    assert [edge["tie"] for edge in Api.of(workspace, "chair", "C")(byline)["authors"]["edges"]] == [
        {"orcid": ORCID, "emails": [VERA["email"]]},
        {"orcid": None, "emails": [WYN["email"]]},
    ]


def test_a_later_paper_with_that_orcid_is_theirs(load, found):
    load("C", 2024, submissions=[submission("s", VERA)], reviewers=committee("r"))
    load(papers=[paper("A", 2020, {"name": "Wick, V.", "orcid": ORCID})])
    assert found("MATCH (a)-[:WROTE]->() RETURN a.id, a.email") == {(f"orcid:{ORCID}", None)}


def test_a_chairs_upload_never_changes_a_public_paper(workspace, load, found):
    load(papers=[paper("pub1", 2020, "Eda Marsh")])
    files = {
        "submissions/s1.jsonl": {"id": "s1", "content": {"title": "Kilns", "abstract": "Heat"}},
        "archives/~Gil_Renn1.jsonl": {"id": "pub1", "content": {"title": "Overwritten", "abstract": "Other"}},
    }
    with zipfile.ZipFile(export := BytesIO(), "w") as archive:
        for name, row in files.items():
            archive.writestr(name, json.dumps(row))
    job = Api.of(workspace, "chair", "C").load(
        {"export.zip": export.getvalue()}, 'conference: "C", year: 2024'
    )
    assert job["errorCode"] is None
    assert found("MATCH (a:Author)-[:AUTHORED]->(p) RETURN a.name, p.title") == {("Eda Marsh", "pub1")}
    assert found("MATCH (:Reviewer)-[:IS]->()-[:AUTHORED]->(p) RETURN p.title") == {("Overwritten",)}
