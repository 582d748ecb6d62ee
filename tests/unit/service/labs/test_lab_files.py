"""The files that labs take beside the graph: a judgement matrix, and labelled pairs."""

import pytest

from collegium.answers.labs.pairs import TextPair
from collegium.errors import InputError
from collegium.etl.readers.lab_inputs.text_pairs import read_pairs
from collegium.etl.readers.source import Source
from collegium.ml.labs.weights.ahp import ahp_weights
from collegium.service.labs.read import judgement_matrix


@pytest.mark.parametrize(
    "text",
    [
        ",patent,paper,project\npatent,1,2,6\npaper,1/2,1,3\nproject,1/6,1/3,1\n",
        "Our judgements\n\n类别;专利;论文;项目\n项目;0,17;0,33;1\n专利;1;2;6\n论文;0,5;1;3\n",
        "\tPatents\tPapers\tProjects\nPatents\t1\t2\t6\nPapers\t\t1\t3\nProjects\t\t\t1\n",
    ],
)
def test_a_matrix_is_read_as_people_type_it(tmp_path, text):
    (tmp_path / "m.csv").write_text(text, encoding="utf-8")
    assert ahp_weights(judgement_matrix(tmp_path / "m.csv"))[:3] == pytest.approx([0.3, 0.6, 0.1])


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ("patent,1,3,1/3\npaper,,1,3\nproject,,,1", "consistency ratio is 1.149"),
        ("patent,1,3,3\npaper,3,1,1\nproject,,,1", "the reverse must be 0.333"),
        ("patent,1,12,3\npaper,,1,1\nproject,,,1", "between 1/9 and 9"),
        ("patent,1,nan,3\npaper,,1,1\nproject,,,1", "between 1/9 and 9"),
        ("patent,1,,3\npaper,,1,1\nproject,,,1", "patent against paper is missing"),
        ("patent,1,3-Jan,3", "line 2: '3-Jan' is not a number"),
        ("patent,1,3,3\npaper,,1,1", "no row for project"),
    ],
)
def test_a_bad_matrix_is_refused_with_its_cause(tmp_path, rows, cause):
    (tmp_path / "m.csv").write_text(f",patent,paper,project\n{rows}\n")
    with pytest.raises(InputError, match=f"m.csv: .*{cause}"):
        judgement_matrix(tmp_path / "m.csv")


@pytest.mark.parametrize(
    ("name", "text", "grade"),
    [
        ("p.tsv", '"Wet" kiln, red, hot\tclay\t1\nbone\t骨头\t0\n', None),
        ("p.csv", 'Pairs\nid;Level;text_a;text_b\n1;4;"""Wet"" kiln, red, hot";clay\n\n2;2,0;bone;骨头\n', 3),
        (
            "p.jsonl",
            '{"sentence1": "\\"Wet\\" kiln, red, hot", "sentence2": "clay", "label": true}\n'
            '{"sentence1": "bone", "sentence2": "骨头", "label": "0"}',
            None,
        ),
    ],
)
def test_pairs_are_read_with_or_without_a_header(tmp_path, name, text, grade):
    (tmp_path / name).write_text(text, encoding="utf-8")
    expected = [TextPair('"Wet" kiln, red, hot', "clay", 1), TextPair("bone", "骨头", 0)]
    assert read_pairs(Source(tmp_path / name), grade) == expected


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("a\tb\t1\na\tb\t3\n", "line 2: .*--positive-from"),
        ("a\tb\t1\na\tb\n", "line 2: label is missing"),
        ("", "no pairs"),
    ],
)
def test_bad_pairs_are_refused_with_their_line(tmp_path, text, cause):
    (tmp_path / "p.tsv").write_text(text)
    with pytest.raises(InputError, match=cause):
        read_pairs(Source(tmp_path / "p.tsv"))
