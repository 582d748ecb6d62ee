"""A database's malformed value costs only itself, and the user is told."""

import json

import pytest

from collegium.notices import listener

MISTYPED = "0000-0002-1825-0098"
CROSSREF = {"DOI": "10.5555/a", "type": "journal-article", "title": ["Kilns"]}
CROSSREF["author"] = [{"given": "Ann", "family": "Lee", "ORCID": MISTYPED}]
RIS = "TY  - JOUR\nTI  - Kilns\nAU  - Lee, Ann\n{}\nER  - \n"


@pytest.mark.parametrize(
    ("name", "text", "bad"),
    [
        ("a.ris", RIS.format("DO  - 10,5555/a"), "10,5555/a"),
        ("a.ris", RIS.format("PY  - 20l9"), "20l9"),
        ("a.ris", RIS.format("SN  - 0317-8472"), "0317-8472"),
        (
            "a.txt",
            f"PT J\nAF Lee, Ann\nTI Kilns\nOI Lee, Ann/{MISTYPED}\nUT WOS:1\nER\n",
            MISTYPED,
        ),
        ("a.nbib", f"PMID- 1\nTI  - Kilns\nFAU - Lee, Ann\nAUID- ORCID: {MISTYPED}\n", MISTYPED),
        ("a.json", json.dumps(CROSSREF), MISTYPED),
    ],
)
def test_a_malformed_value_is_left_out_with_a_warning(read, name, text, bad):
    token = listener.set((warnings := []).append)
    try:
        (paper,) = read({name: text}, conference=None)["papers"]
    finally:
        listener.reset(token)
    assert (paper.title, [author.name for author in paper.authors]) == ("Kilns", ["Lee, Ann"])
    assert bad not in paper.model_dump_json()
    assert [name in warning and bad in warning for warning in warnings] == [True]
