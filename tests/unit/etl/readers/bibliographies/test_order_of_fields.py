"""Fields come in any order within a record."""

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from support.bibliographies import records_of

# Each format's fields, with a bar between them, and what stands before and after those of a record.
FORMATS = {
    "EndNote": (
        "",
        "%0 Journal Article|%T {title}|%A {one}\n%A {two}|%J {venue}|%D {year}|%X One\ntwo|%W CNKI",
        "",
    ),
    "RefWorks": (
        "",
        "RT Journal Article|T1 {title}|A1 {one};{two}|JF {venue}|YR {year}|AB One two|DS CNKI",
        "",
    ),
    "NoteExpress": (
        "",
        "{{Reference Type}}: Journal Article|{{Title}}: {title}|{{Author}}: {one}\n{{Author}}: {two}"
        "|{{Journal}}: {venue}|{{Year}}: {year}|{{Abstract}}: One two",
        "",
    ),
    "E-Study": (
        "",
        "DataType: 1|Title-题名: {title}|Author-作者: {one};{two}|Source-刊名: {venue}"
        "|Year-年: {year}|SrcDatabase-来源库: 期刊",
        "",
    ),
    "CSSCI": (
        "",
        "【来源篇名】{title}|【来源作者】{one}/{two}|【期  刊】{venue}|【年代卷期】{year},(010):1-9",
        "-" * 30 + "\n",
    ),
    "MEDLINE": (
        "",
        "PMID- {year}|TI  - {title}|FAU - {one}\nFAU - {two}|JT  - {venue}|DP  - {year}|OWN - NLM",
        "",
    ),
    "ERIC": (
        "",
        "OWN - ERIC|TI  - {title}|AU  - {one}\nAU  - {two}|JT  - {venue}|DP  - {year}|OID - EJ{year}",
        "",
    ),
    "AMiner": ("", "#*{title}|#@{one};{two}|#c{venue}|#t{year}|#index{year}|#!One two", ""),
    "RIS": (
        "",
        "TY  - JOUR|TI  - {title}|AU  - {one}\nAU  - {two}|JO  - {venue}|PY  - {year}|AD  - {two}: North",
        "ER  -\n",
    ),
    "Web of Science": (
        "",
        "PT J|TI {title}|AF {one}\n   {two}|SO {venue}|PY {year}|C1 [{two}] North|TC 3",
        "ER\n",
    ),
    "BibTeX": (
        "@article{{k,\n",
        "title={{{title}}},|author={{{one} and {two}}},|journal={{{venue}}},|year={year},",
        "}}\n",
    ),
    "Scopus": (
        "Reed A.\nAUTHOR FULL NAMES: {one} (1000001); {two} (1000002)\n{title}\n({year}) {venue}, 3\n\n",
        "ABSTRACT: One two|AFFILIATIONS: North|DOI: 10.5555/{year}|DOCUMENT TYPE: Article|SOURCE: Scopus",
        "",
    ),
}
PAPERS = [
    {"title": "Glazes", "one": "Oakes, Mira", "two": "Tull, Cy", "venue": "Pottery", "year": 2001},
    {"title": "Kilns", "one": "Reed, Ann", "two": "Stone, Bo", "venue": "Firing", "year": 2002},
    {"title": "Clays", "one": "Dunn, Di", "two": "Eck, Ed", "venue": "Earth", "year": 2003},
]


def written(name, orders, between="\n"):
    before, _, after = FORMATS[name]
    records = (before + "\n".join(fields) + "\n" + after for fields in orders)
    return between.join(record.format(**paper) for record, paper in zip(records, PAPERS, strict=True))


@pytest.mark.parametrize("name", FORMATS)
@seed(19)
@settings(max_examples=25, deadline=None)
@given(data=st.data())
def test_each_record_can_have_its_own_order(tmp_path_factory, name, data):
    def read(text):
        (path := tmp_path_factory.getbasetemp() / "ordered.txt").write_text(text, encoding="utf-8")
        return records_of(path)

    fields = FORMATS[name][1].split("|")
    expected = read(written(name, [fields] * 3))
    found = [(one.title, *(author.name for author in one.authors), one.venue, one.year) for one in expected]
    assert found == [tuple(paper.values()) for paper in PAPERS]
    orders = [data.draw(st.permutations(fields)) for _ in PAPERS]
    assert read(written(name, orders)) == expected
    if name != "Scopus":  # without blank lines, records that start alike can still be told apart
        assert read(written(name, orders[:1] * 3, between="")) == expected


def test_a_blank_line_inside_a_record_does_not_end_it(read):
    record = "%0 Journal Article\n%T {}\n%X One\n\ntwo\n\n%A Oakes, Mira\n\n"
    text = record.format("Glazes") + record.format("Kilns")
    for spaced in (text, text.replace("\n", "\n\n")):
        found = [(paper.title, paper.abstract, len(paper.authors)) for paper in read(spaced)]
        assert found == [("Glazes", "One two", 1), ("Kilns", "One two", 1)]


def test_the_end_of_a_lost_record_joins_no_other(read):
    lost, paper = read("%A Reed, Ann\n%D 2001\n\n%T Kilns\n%0 Book\n%A Tull, Cy\n")
    assert lost == "the record has no %0 line"
    assert ([author.name for author in paper.authors], paper.year) == (["Tull, Cy"], None)


def test_a_cut_before_the_type_is_reported(read):
    paper, cut = read("TI  - Glazes\nTY  - JOUR\nER  -\nTI  - Kilns\n")
    assert paper.title == "Glazes"
    assert "cut short" in cut
