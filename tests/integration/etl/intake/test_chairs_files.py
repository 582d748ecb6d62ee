"""A chair's files, from the load to the conflicts that they must give."""

import json

import pytest

from collegium.errors import InputError
from collegium.service.data import loading
from collegium.service.reviewers.committee import conflicts

PAIRS = "MATCH (r:Reviewer)-[:CONFLICTS_WITH]->(s) RETURN r.name, s.id"


@pytest.fixture
def load_files(workspace, tmp_path):
    def run(files, **how):
        for name, text in files.items():
            (tmp_path / name).write_text(text, encoding="utf-8")
        paths = [tmp_path / name for name in files]
        return loading.load(workspace, paths, conference="Meet", year=2025, **how)

    return run


def test_a_chairs_spreadsheets_publish_nothing_and_give_their_conflicts(workspace, load_files, found):
    load_files(
        {
            "papers.csv": "Paper ID,Title,Authors,Institution\nA1,Soft state,Di Roy,North University\n",
            "PC.csv": "Name,E-mail address,Institution\nAnn Lee,ann@n.example,North University\nBo Wu,,\n",
        }
    )
    conflicts.conflicts(workspace, "Meet")
    assert found(PAIRS) == {("Ann Lee", "A1")}
    assert found("MATCH (n:Paper|Lab) RETURN n.id") == set()


def test_a_table_in_doubt_writes_nothing_until_its_kind_is_named(workspace, load_files, found):
    files = {"reviewers.csv": "name\nAnn Lee\n", "papers.csv": "id,title,doi\n1,Soft state,10.5555/s\n"}
    with pytest.raises(InputError, match="--kind submissions"):
        load_files(files)
    assert found("MATCH (n:Paper|Reviewer|Conference) RETURN n.name") == set()
    assert loading.past_loads(workspace) == []
    assert load_files(files, kind="submissions").loaded == {"submissions": 1, "reviewers": 1}


def test_authors_as_objects_and_collaborators_with_notes_give_conflicts(workspace, load_files, found):
    author = {
        "fullname": "Di Roy",
        "username": "~Di_Roy1",
        "institutions": [{"name": "Acme", "domain": "acme.example"}],
    }
    note = {"id": "a", "content": {"title": {"value": "Soft state"}, "authors": {"value": [author]}}}
    committee = (
        "name,email,collaborators\nDi Roy,,\nEd Fox,,\n"
        'Bo Wu,,"Flo Ng (West) - student\nDi Roy (East Labs) - advisor"\nCy Orr,,All (Acme) - intern\n'
    )
    load_files({"notes.jsonl": json.dumps(note), "reviewers.csv": committee})
    conflicts.conflicts(workspace, "Meet")
    assert found(PAIRS) == {(name, "a") for name in ("Di Roy", "Bo Wu", "Cy Orr")}
    assert found("MATCH (s:Submission) UNWIND s.domains AS domain RETURN domain") == {("acme.example",)}
