import json
from xml.etree import ElementTree

import pytest

from collegium.answers.reviewers.run_exports import Removal
from collegium.answers.reviewers.solving import ScoredPair
from collegium.errors import InputError
from collegium.etl.export.upload_files import SYSTEMS, write_upload

PAIRS = [ScoredPair("10", "1", 0.5), ScoredPair("11", "1", 0.25), ScoredPair("10", "2", -1)]
ALTERNATES = [ScoredPair("11", "2", 0.125)]
EMAILS = {"1": "ann@north.example", "2": "o'neil&co@south.example"}
REMOVED = [Removal("12", "=Kilns", "2", "Bo")]


@pytest.fixture
def out(tmp_path):
    return tmp_path / "upload"


def test_hotcrp_gets_primary_reviews_under_a_bare_header(out):
    assert write_upload(out, "hotcrp", PAIRS, ALTERNATES, EMAILS) == [out]
    assert out.read_bytes().splitlines() == [
        b"paper,action,email,round",
        b"10,primary,ann@north.example,",
        b"11,primary,ann@north.example,",
        b"10,primary,o'neil&co@south.example,",
    ]


def test_easychair_gets_the_reviewer_first_and_no_header(out):
    assert write_upload(out, "easychair", PAIRS, ALTERNATES, {}) == [out]
    assert out.read_bytes().splitlines() == [b"1,10", b"1,11", b"2,10"]


def test_cmt_gets_each_submission_once_with_its_users(out):
    assert write_upload(out, "cmt", PAIRS, ALTERNATES, EMAILS) == [out]
    root = ElementTree.parse(out).getroot()
    assert [element.tag for element in root.iter()][:3] == ["assignments", "submission", "user"]
    panels = [(paper.get("submissionId"), [user.get("email") for user in paper]) for paper in root]
    assert panels == [("10", [EMAILS["1"], EMAILS["2"]]), ("11", [EMAILS["1"]])]


def test_openreview_gets_profiles_and_the_alternates_beside_them(out):
    pairs = [ScoredPair("-xY", "~Ann_Lee1", 0.5), ScoredPair("-xY", "1", 0.25)]
    written = write_upload(out, "openreview", pairs, ALTERNATES, {"1": "~Bo_Wu1", "2": "~Cy_Orr1"})
    assert written == [out, out.with_name("alternates.json")]
    assigned, alternates = (json.loads(path.read_text()) for path in written)
    assert assigned == {
        "-xY": [{"user": "~Ann_Lee1", "aggregate_score": 0.5}, {"user": "~Bo_Wu1", "aggregate_score": 0.25}]
    }
    assert alternates == {"11": [{"user": "~Cy_Orr1", "aggregate_score": 0.125}]}


def test_an_id_that_is_an_address_needs_no_other(out):
    write_upload(out, "hotcrp", [ScoredPair("1", "bo@south.example", 1)], [], {"bo@south.example": None})
    assert out.read_text().splitlines()[1] == "1,primary,bo@south.example,"


@pytest.mark.parametrize(
    ("system", "pairs", "emails", "message"),
    [
        ("hotcrp", PAIRS, {"1": EMAILS["1"]}, "e-mail address .* '2'"),
        ("hotcrp", PAIRS, EMAILS | {"2": "=1+1@south.example"}, "e-mail address .* '2'"),
        ("cmt", PAIRS, EMAILS | {"2": "bo\x07@south.example"}, "e-mail address .* '2'"),
        ("openreview", PAIRS, EMAILS | {"1": "~Ann_Lee1"}, "profile id .* none: '2'"),
        ("cmt", PAIRS, EMAILS | {"2": "Ann@North.example"}, "share an address.* ann@north.example on 10"),
        # HotCRP would take this id as a search, and assign every paper that it finds.
        ("hotcrp", [ScoredPair("graphs", "1", 1)], EMAILS, "submissions by number.* 'graphs'"),
        ("cmt", [ScoredPair("s1", "1", 1)], EMAILS, "submissions by number.* 's1'"),
        ("easychair", [ScoredPair("1", "Ann", 1)], EMAILS, "reviewers by number.* 'Ann'"),
        ("start", PAIRS, EMAILS, ", ".join(SYSTEMS)),
    ],
)
def test_a_file_that_the_system_would_refuse_is_not_written(out, system, pairs, emails, message):
    out.write_text("earlier")
    with pytest.raises(InputError, match=message):
        write_upload(out, system, pairs, [], emails)
    assert [path.read_text() for path in out.parent.iterdir()] == ["earlier"]


def test_the_alternates_never_replace_the_assignments(tmp_path):
    with pytest.raises(InputError, match="another name"):
        write_upload(tmp_path / "alternates.json", "openreview", PAIRS, ALTERNATES, EMAILS)


def test_hotcrp_clears_first_and_gives_an_area_chair_a_metareview(out):
    assert write_upload(out, "hotcrp", PAIRS[:1], [], EMAILS, REMOVED, "area chair") == [out]
    assert out.read_text().splitlines()[1:] == [
        "12,clearreview,o'neil&co@south.example,",
        "10,metareview,ann@north.example,",
    ]


@pytest.mark.parametrize("system", ["easychair", "cmt", "openreview"])
def test_other_systems_get_the_removals_in_a_list_that_never_goes_stale(out, system):
    accounts = {"1": "~Ann_Lee1", "2": "~Bo_Wu1"} if system == "openreview" else EMAILS
    *_, beside = write_upload(out, system, PAIRS, [], accounts, REMOVED)
    assert (beside.name, "12" in out.read_text()) == ("upload.removals.csv", False)
    assert beside.read_text().splitlines()[1:] == [f"12,2,{accounts['2']},Bo,'=Kilns"]
    write_upload(out, system, PAIRS, [], accounts)
    assert beside.read_text().splitlines()[1:] == []
