"""What the marks of an erased person take out of cells and free text, and what they leave."""

import pytest

from collegium.etl.ledger.erase.marks import Erasure
from collegium.etl.ledger.erase.people_in_cells import listed
from collegium.etl.ledger.erase.scrubbing import Erasures
from collegium.tables.fields import Person
from collegium.tables.records import Reviewer

PEOPLE = [
    {"name": "Mira Oakes", "email": "mo@north.test", "orcid": "0000-0002-1825-0097"},
    {"name": "Wei Wang", "affiliations": "North University"},
    {"name": "Jürgen van der Möller"},
    {"name": "欧阳翀"},
]
ERASURES = Erasures([Erasure.of(listed([Person.parse(someone)], []), namesakes=False) for someone in PEOPLE])


@pytest.mark.parametrize(
    ("text", "left"),
    [
        ("Ask Mira Oakes, or Mark Oakes.", "Ask [erased], or Mark Oakes."),
        ("OAKES, MIRA <MO@north.test>", "[erased] <[erased]>"),
        ("archives/~Mira_Oakes1.jsonl", "archives/~[erased]1.jsonl"),
        ("orcid:0000-0002-1825-0097", "orcid:[erased]"),
        ("with Jurgen van der Moeller today", "with [erased] today"),
        ("已联系欧阳翀老师", "已联系[erased]老师"),
        ("Wei Wang, M. Oakes and demo@north.test", "Wei Wang, M. Oakes and demo@north.test"),
        ("clay " * 100 + "by Mira Oakes", "clay " * 100 + "by [erased]"),
    ],
)
def test_free_text_loses_only_what_can_mean_nobody_else(text, left):
    assert ERASURES.redact({"note": [text, 1]}) == {"note": [left, 1]}


@pytest.mark.parametrize(
    ("entry", "left"),
    [
        ("Wei Wang (North University)", []),
        ("Wei Wang (North University) - my student", []),
        ("Advisor: Wei Wang (North University)", []),
        ("Mira Oakes - advisor", []),
        ("Wei Wang (North University), Di Reed (South College)", ["Di Reed (South College)"]),
        ("Di Reed and Mira Oakes", ["Di Reed"]),
        ("Wei Wang (South College)", ["Wei Wang (South College)"]),
        ("All (North University)", ["All (North University)"]),
        ("(nobody)", ["(nobody)"]),
    ],
)
def test_the_other_collaborators_stay_declared(entry, left):
    reviewer = Reviewer.parse({"name": "Ivo Brandt", "collaborators": [entry]})
    assert ERASURES.scrub(reviewer, "C").collaborators == left
