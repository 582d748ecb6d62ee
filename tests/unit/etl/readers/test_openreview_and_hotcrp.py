"""The forms in which HotCRP and OpenReview write their exports."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from collegium.errors import InputError
from collegium.etl.readers.solver_inputs import expertise

from support.conference_exports import ANN, BO, DATA_SET, PROFILES, edge, json_lines, places, read, save

ORCID = "0000-0002-1825-0097"
PAPER = {
    "object": "paper",
    "pid": 7,
    "title": "Soft state",
    "authors": [
        {"given_name": "Di", "family_name": "Roy", "orcid": f"{ORCID}?"},
        {"affiliation": "East Labs"},
    ],
    "contacts": [{"email": BO}],
}


@pytest.fixture
def load(tmp_path):
    def run(files, earlier=None):
        texts = {name: text if isinstance(text, str) else json.dumps(text) for name, text in files.items()}
        records, rejected = read(save(tmp_path, texts), earlier)
        assert rejected == []
        return records

    return run


@pytest.mark.parametrize(
    "form", [[PAPER], PAPER, {"ok": True, "paper": PAPER}, {"ok": True, "papers": [PAPER]}]
)
def test_hotcrp_papers_with_an_author_who_has_only_an_affiliation(load, form):
    [paper] = load({"meet-data.json": form})["submissions"].values()
    assert [(author.email, author.orcid) for author in paper.authors] == [(None, ORCID), (BO, None)]
    assert paper.other_affiliations == ["East Labs"]


@pytest.mark.parametrize("role", ["unlistedpc", "erc"])
def test_an_unlisted_or_external_member_with_an_unconfirmed_orcid_serves(load, role):
    text = f"given_name,family_name,email,orcid,roles\nAnn,Lee,{ANN},{ORCID}?,{role}\n"
    [member] = load({"meet-pcinfo.csv": text})["reviewers"].values()
    assert (member.orcid, member.seniority) == (ORCID, "PC member")


def test_one_members_preferences_have_conflicts_among_their_notes(load):
    text = f"paper,title,email,preference,notes\n1,A,{ANN},0,conflict\n# About B\n2,B,{ANN},5Y,\n"
    records = load({"meet-revprefs-ann.csv": text})
    assert (list(records["conflicts"]), list(records["bids"])) == ([f"1 / {ANN} / None"], [f"2 / {ANN}"])
    with pytest.raises(InputError, match="add a column email"):
        load({"meet-revprefs.csv": "paper,title,preference\n1,A,5\n"})


def test_the_expertise_data_set_has_reviewers_without_publications(load, tmp_path, caplog):
    job = {"config.json": {"dataset": {}, "model_params": {}}, "job.csv": "s1,~Ann_Lee1,0.4172\n"}
    assert set(load(DATA_SET | job)["reviewers"]) == {"~Ann_Lee1", "~Bo_Wu2"}
    assert "without a profile (1): new@east.example" in caplog.text
    archives = expertise.read_archives(tmp_path / "archives")
    assert {key: len(papers) for key, papers in archives.items()} == {"~Ann_Lee1": 1, "~Bo_Wu2": 0}


def test_affinity_reads_a_folder_of_submissions(tmp_path):
    save(tmp_path, {f"{key}.jsonl": json_lines({"id": key, "content": {"title": "T"}}) for key in "ab"})
    assert [note.id for note in expertise.read_submissions(tmp_path)] == ["a", "b"]


def test_what_an_archive_holds_under_review_is_no_paper(load):
    notes = [{"id": "s1"}, {"id": "x", "readers": ["Other/Chairs"]}, {"id": "p", "cdate": 1583404916}]
    archive = json_lines(*(note | {"content": {"title": "Soft state"}} for note in notes))
    records = load(DATA_SET | {"archives/~Ann_Lee1.jsonl": archive})
    assert {key: paper.year for key, paper in records["reviewer_archives"].items()} == {"p": 2020}
    assert list(records["conflicts"]) == ["s1 / ~Ann_Lee1 / declared: author"]


@pytest.mark.parametrize("wrap", [list, lambda groups: {"groupedEdges": groups}])
@pytest.mark.parametrize(
    ("name", "shared", "values"),
    [
        ("edges.json", {"head": "s1"}, edge("Bid", "s1", "~Bo_Wu2", label="High")),
        ("edges.json", {"head": "s1"}, {"tail": "~Bo_Wu2", "label": "High"}),
        ("Reviewers_Bid.json", {"tail": "~Bo_Wu2"}, {"head": "s1", "label": "High", "weight": None}),
    ],
)
def test_grouped_edges_need_not_repeat_what_they_share(load, wrap, name, shared, values):
    [bid] = load({name: wrap([{"id": shared, "values": [values]}])})["bids"].values()
    assert (bid.paper, bid.reviewer, bid.bid) == ("s1", "~Bo_Wu2", "high")


def test_an_edge_of_no_known_kind_is_not_guessed(tmp_path):
    text = json.dumps([{"id": {"head": "s1"}, "values": [{"tail": "~Bo_Wu2", "weight": 1}]}])
    [problem] = read(save(tmp_path, {"edges.json": text}))[1]
    assert "name the file bids, conflicts" in problem.cause
    assert list(read(save(tmp_path, {"conflicts.json": text}))[0]["pins"]) == ["s1 / ~Bo_Wu2"]


def test_the_weight_of_a_conflict_edge_forbids_forces_or_says_nothing(load):
    weights = {"a": -1, "b": 0, "c": 1, "d": None, "e": -1.0}
    records = load({"e.json": [edge("Conflict", key, "~Bo_Wu2", weight=it) for key, it in weights.items()]})
    assert [conflict.paper for conflict in records["conflicts"].values()] == ["a", "d", "e"]
    assert list(records["pins"]) == ["c / ~Bo_Wu2"]


def test_demands_and_quotas_can_come_in_a_later_load(load, tmp_path):
    edges = [
        edge("Custom_User_Demands", "s1", "Meet/Reviewers", weight=5),
        edge("Custom_Max_Papers", "Meet/Reviewers", "~Bo_Wu2", weight=-1),
    ]
    for records in (load(DATA_SET | {"e.json": edges}), load({"e.json": edges}, load(DATA_SET))):
        paper, reviewer = records["submissions"]["s1"], records["reviewers"]["~Bo_Wu2"]
        assert (paper.title, paper.reviews_needed) == ("Soft state", 5)
        assert (reviewer.name, reviewer.max_load) == ("Bo Wu", 0)
    assert places(read([tmp_path / "e.json"])[1]) == {("e.json", 1)}


@pytest.mark.parametrize(
    "form", [PROFILES, {"profiles": PROFILES}, {f"{n}@x.example": it for n, it in enumerate(PROFILES)}]
)
@pytest.mark.parametrize("later", [False, True])
def test_profiles_complete_reviewers_and_authors(load, form, later):
    files = {"profiles.json": form}
    records = load(files, load(DATA_SET)) if later else load(DATA_SET | files)
    assert set(records["reviewers"]) == {"~Ann_Lee1", "~Bo_Wu2"}
    ann, bo = (records["reviewers"][key] for key in ("~Ann_Lee1", "~Bo_Wu2"))
    assert (ann.name, ann.email, ann.affiliation) == ("Ann B. Lee", None, ["North University"])
    assert (ann.domains, ann.other_affiliations) == (["north.edu"], ["Hub Works <hubworks.io> (until 2015)"])
    assert (bo.email, bo.affiliation, bo.domains, bo.collaborators) == (BO, [], [], ["E. Fox", "Ed Fox"])
    [di] = records["submissions"]["s1"].authors
    assert (di.id, di.affiliations, records["submissions"]["s1"].domains) == (
        "~Di_Roy1",
        ["Hub"],
        ["hubworks.io"],
    )


def test_a_committee_is_a_group_or_a_file_of_profiles_that_is_named_so(load, caplog):
    group = {"id": "Meet/Reviewers", "members": [BO, "Meet/Reviewers/Invited"]}
    bids = [edge("Bid", "s1", "~Bo_Wu2", label="High")]
    records = load({"group.json": group, "profiles.json": PROFILES, "edges.json": bids})
    assert [(key, it.name, it.author_id) for key, it in records["reviewers"].items()] == [
        (BO, "Bo Wu", "~Bo_Wu2")
    ]
    assert list(records["bids"]) == [f"s1 / {BO}"]
    assert "name the file reviewers.json (2)" in caplog.text
    assert len(load({"reviewers.json": PROFILES})["reviewers"]) == len(PROFILES)


KEYS = "institution name domain end username fullname email keywords head tail weight".split()
JSON = st.recursive(
    st.none() | st.integers() | st.floats() | st.text("~@*.a1 ", max_size=4),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from(KEYS), inner, max_size=3),
    max_leaves=5,
)


@settings(max_examples=60)
@given(st.dictionaries(st.sampled_from("names history relations expertise orcid".split()), JSON), JSON)
def test_a_profile_or_an_edge_of_any_shape_is_loaded_or_reported(tmp_path_factory, content, values):
    files = {
        "reviewers.json": json.dumps([{"id": "~Ann_Lee1", "content": {"emails": values} | content}]),
        "conflicts.json": json.dumps([{"id": {"head": "s1"}, "values": [values]}]),
    }
    records, rejected = read(save(tmp_path_factory.getbasetemp() / "shapes", files))
    assert list(records["reviewers"]) == ["~Ann_Lee1"] or ("reviewers.json", 1) in places(rejected)
