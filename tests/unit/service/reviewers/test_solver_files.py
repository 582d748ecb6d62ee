"""The files of scores, constraints and quotas that `solve` reads."""

import numpy as np
import pytest

from collegium.answers.reviewers.solving import Constraints
from collegium.errors import InputError
from collegium.service.reviewers.assignment import solving


@pytest.mark.parametrize(
    "text",
    [
        "p,ann,-1\nq,bob,1\nq,ann,0\n",
        "Our conflicts\n\nPaper ID;Reviewer;Constraint\np;ann;−1\n;;\nq;bob;1,0\np;ann;-1\n",
        '\ufeff"p"\t"ann"\t-1.0\t\r\nq\tbob\t+1',
    ],
)
def test_constraints_are_read_as_people_save_them(file, text):
    assert solving.read_constraints(file(text), "pq", ["ann", "bob"]) == Constraints(
        (("p", "ann"),), (("q", "bob"),)
    )


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("p,ann,-1\np,Bob,-1\n", "line 2: there is no reviewer 'Bob'; the closest is 'bob'"),
        ("z,ann,0\n", "line 1: there is no paper 'z'"),
        ("p,ann,2\n", "line 1: a constraint is -1"),
        ("p,ann,conflict\n", "line 1: the constraint 'conflict'"),
        ("p,ann\n", "line 1: expected 3 cells"),
        ("p ann -1\nq,bob,-1\n", "line 1: expected 3 cells"),
        ("p,ann,1\n\np,ann,-1\n", "lines 1 and 3: .* both forbidden and forced"),
    ],
)
def test_a_bad_constraint_is_refused_by_file_and_line(file, text, message):
    with pytest.raises(InputError, match=rf"f\.csv: {message}"):
        solving.read_constraints(file(text), "pq", ["ann", "bob"])


def test_an_id_matches_however_its_accents_are_encoded(file):
    assert solving.read_max_loads(file("Jose\u0301\u200b,1\n"), ["Jos\u00e9"]) == {"Jos\u00e9": 1}


def test_a_file_without_rows_does_not_pass_in_silence(file, caplog):
    assert solving.read_max_loads(file("\n"), ["ann"]) == {}
    assert "f.csv is empty" in caplog.text
    for text in (",1\n,2\n", "anne\n"):
        with pytest.raises(InputError, match="line 1: expected 2 cells"):
            solving.read_max_loads(file(text), ["ann"])


@pytest.mark.parametrize("text", ["ann, 0\nbob,2\n", "# Email\tQuota\nann\t0\nbob\t2.0\n"])
def test_quotas_are_read_with_or_without_a_header(file, text):
    assert solving.read_max_loads(file(text), ["ann", "bob"]) == {"ann": 0, "bob": 2}


@pytest.mark.parametrize("text", ["cy,1", "bob,-1", "bob,1.5", "bob,", "bob,two", "ann,2"])
def test_a_bad_quota_is_refused_by_file_and_line(file, text):
    with pytest.raises(InputError, match=r"f\.csv: line 2: "):
        solving.read_max_loads(file(f"ann,1\n{text}\n"), ["ann", "bob"])


def test_files_of_scores_are_joined_by_id_and_doubtful_ids_are_named(file, caplog):
    paths = [file("p,ann,1\np,bob,2\n", "a.csv"), file("p,Bob,4\np,bob,8\n", "b.csv")]
    joined = solving.read_weighted_scores(paths, [2, 0.5])
    assert list(joined.pairs()) == [("p", "ann", 2), ("p", "bob", 8), ("p", "Bob", 2)]
    assert "differ only in case" in caplog.text
    assert "a.csv lacks: Bob" in caplog.text
    with pytest.raises(InputError, match="one finite weight for each"):
        solving.read_weighted_scores(paths, [1])


@pytest.mark.parametrize(
    ("values", "message"), [([[0, np.nan]], "paper 0 and reviewer 1 is not"), ([1, 2], "expected a matrix")]
)
def test_a_bad_array_is_refused(tmp_path, values, message):
    np.save(tmp_path / "s.npy", values)
    with pytest.raises(InputError, match=rf"s\.npy: .*{message}"):
        solving.read_scores(tmp_path / "s.npy")
