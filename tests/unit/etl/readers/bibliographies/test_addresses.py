"""Whose an address is, and what an export says beside the byline."""

import time

import pytest

from collegium.etl.readers.formats import read_tables
from collegium.etl.readers.source import Source

from support.bibliographies import NORTH, SOUTH


def ris(*lines):
    return "TY  - JOUR\nTI  - Kilns\n" + "".join(f"{line[:2]}  - {line[3:]}\n" for line in lines) + "ER  -\n"


def places(paper):
    return [author.affiliations for author in paper.authors]


@pytest.mark.parametrize(
    "address",
    ["Tull, Cy A.: {}", "Tull, Cy A., {}", "Tull, Cy A. {}", "C.A. Tull, {}", "(Tull) {}", "[Tull, C] {}"],
)
def test_an_address_goes_to_the_author_whom_it_names(read, address):
    signed = address.format(f"{SOUTH}. c@example.org")
    for text in (
        ris("AU Oakes, Mira", "AU Tull, Cy A", f"AD {signed}"),
        ris("AU Oakes, Mira", f"AD {signed}", "AU Tull, Cy A"),
        f"%0 Journal Article\n%T Kilns\n%A Oakes, Mira\n%A Tull, Cy A\n%+ {signed}\n",
    ):
        [paper] = read(text)
        assert places(paper) == [[], [SOUTH]]
        assert [author.email for author in paper.authors] == [None, "c@example.org"]


@pytest.mark.parametrize(
    "address", [f"Tull, C.: {SOUTH}", f"(Tull) {SOUTH}", f"Reed, Ann: {SOUTH}", f"{NORTH}; {SOUTH}"]
)
def test_an_address_goes_to_nobody_if_it_is_unclear_whose_it_is(read, address):
    [paper] = read(ris("AU Tull, Cy", "AU Tull, Cleo", f"AD {address}"))
    assert places(paper) == [[], []]


def test_the_one_named_author_of_a_cut_byline_does_not_get_every_address(read):
    [paper] = read(ris("AU Tull, Cy", "AU et al.", f"AD {NORTH}", f"AD {SOUTH}"))
    assert (places(paper), paper.byline_cut) == ([[]], True)


def test_wanfang_has_an_address_for_each_author_in_turn(read):
    record = (
        "{Reference Type}: Journal Article\n{Title}: 釉\n{Author}: 王伟\n{Author}: 李娜\n"
        "{Author Address}: 100001,北方市 北方医院\n{Author Address}: 南方学院,江南 南城,200002;东方大学\n"
    )
    [paper] = read(record + "{Database Provider}: 北京万方数据股份有限公司\n")
    assert (paper.source, places(paper)) == ("Wanfang", [["北方医院"], ["南方学院", "东方大学"]])
    assert places(read(record)[0]) == [[], []]


@pytest.mark.parametrize(
    ("byline", "names"),
    [
        ("Oakes Mira;Reed Ann B.;de Vries Jo", ["Oakes, Mira", "Reed, Ann B.", "de Vries, Jo"]),
        ("Du Wei;O'Tull Cy;Kiln Study Group", ["Du, Wei", "O'Tull, Cy", "Kiln Study Group"]),
        ("Reed Ann B.", ["Reed, Ann B."]),
        (
            "Oakes Mira;Reed A. B.;Tull C.;Vega Ortiz C.",
            ["Oakes, Mira", "Reed A. B.", "Tull C.", "Vega Ortiz C."],
        ),
        ("Mira Oakes;;Cy Tull", ["Mira Oakes", "Cy Tull"]),
        ("Mira Oakes;Cy Tull;", ["Mira Oakes", "Cy Tull"]),
        ("Mira Oakes;Ann B. Reed", ["Mira Oakes", "Ann B. Reed"]),
        ("Mira Oakes;A.B. Reed", ["Mira Oakes", "A.B. Reed"]),
        ("Mira Oakes", ["Mira Oakes"]),
    ],
)
def test_cnki_s_foreign_authors_are_read_in_either_order(read, byline, names):
    [paper] = read(f"SrcDatabase-来源库: 外文期刊\nTitle-题名: Kilns\nAuthor-作者: {byline}\n")
    assert [author.name for author in paper.authors] == names


@pytest.mark.parametrize(
    ("byline", "names"),
    [
        ("本刊讯;", []),
        ("王伟  李娜  编译", ["王伟", "李娜"]),
        ("特邀专栏作者 王伟", ["王伟"]),
        ("青瓷事业部副总裁  王伟", ["王伟"]),
        ("中央编译局课题组", ["中央编译局课题组"]),
    ],
)
def test_a_credit_is_not_an_author(read, byline, names):
    [paper] = read(f"SrcDatabase-来源库: 期刊\nTitle-题名: 釉\nAuthor-作者: {byline}\n")
    assert [author.name for author in paper.authors] == names


def test_a_newspaper_s_byline_holds_only_names(read):
    [paper] = read(
        "SrcDatabase-来源库: 报纸\nTitle-题名: 釉\nAuthor-作者: 北方大学教授 王伟 特约记者李娜等\n"
    )
    assert [author.name for author in paper.authors] == ["王伟", "李娜"]
    assert (places(paper), paper.byline_cut, paper.type) == ([["北方大学"], []], True, "news")


@pytest.mark.parametrize(
    "text",
    [
        "@book{k, title={Kilns}, author={Tull, Cy and others}}",
        "PT J\nTI Kilns\nAU Tull, Cy\n   et al.\nER\n",
        "PMID- 1\nTI  - Kilns\nFAU - Tull, Cy\nCN  - et al.\n",
        ris("AU Tull, Cy", "AU et al.", "DB Scopus"),
        '{"DOI": "10.5555/a", "type": "book", "title": ["Kilns"],'
        '"author": [{"family": "Tull", "given": "Cy"}, {"family": "et al."}]}',
    ],
)
def test_a_cut_byline_is_marked(read, text):
    [paper] = read(text)
    assert ([author.name for author in paper.authors], paper.byline_cut) == (["Tull, Cy"], True)


@pytest.mark.parametrize(
    ("text", "is_open"),
    [
        ("PT J\nTI Kilns\nTC 12\nZ9 14\nOA Green Published\nER\n", True),
        ("@article{WOS:1, Title={Kilns}, Times-Cited={12}, OA={gold}}", True),
        (
            ris("AN WOS:1", "N1 Times Cited in Web of Science Core Collection:  12\nTotal Times Cited:  14"),
            None,
        ),
        (ris("DB Scopus", "N1 Cited By :12", "N1 Export Date: 1 May 2020"), None),
        (
            "@article{k, title={Kilns}, source={Scopus}, note={Cited by: 12; All Open Access}}",
            True,
        ),
        ("@article{k, title={Kilns}, note={12 cites: https://example.org}}", None),
        ("#*Kilns\n#citation12\n#index7\n", None),
    ],
)
def test_the_source_s_count_and_its_mark_of_open_access_are_kept(read, text, is_open):
    [paper] = read(text)
    assert (paper.source_citations, paper.open_access) == (12, is_open)


@pytest.mark.parametrize("run", [" ", "A. ", "("])
def test_a_long_field_of_people_is_read_at_once(tmp_path, run):
    field = f"A{run * 20_000}B"
    started = time.process_time()
    for text in (
        ris(f"AU {field}", f"AD {field}"),
        ris(f"AU {field}", f"AD {field}", "DB Scopus"),
        f"%0 Book\n%T Kilns\n%A {field}\n%+ {field}\n",
        f"PT J\nTI Kilns\nAU {field}\nC1 {field}\nRP {field}\nER\n",
    ):
        (tmp_path / "long.txt").write_text(text, encoding="utf-8")
        [row] = next(read_tables(Source(tmp_path / "long.txt"))).rows
        assert row.values["title"] == "Kilns"
    assert time.process_time() - started < 5
