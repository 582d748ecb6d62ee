import gzip

import openpyxl
import pytest

from collegium.etl.readers.cleaning import latex
from collegium.etl.readers.cleaning.people import Byline
from collegium.etl.readers.parsing.scopus_references import references
from collegium.tables.cells import Reference
from collegium.tables.records import Paper, Patent

from support.bibliographies import (
    AMINER,
    BIBTEX,
    CNKI,
    MEDLINE,
    NORTH,
    RIS,
    SAMPLES,
    SCOPUS,
    SOUTH,
    WOS,
    WOS_BIBTEX,
    WOS_CELLS,
    WOS_TAB,
    as_csv,
    records_of,
)


def people(paper, *fields):
    return [(author.name, *(getattr(author, field) for field in fields)) for author in paper.authors]


@pytest.mark.parametrize("name", SAMPLES)
def test_a_format_is_read_alike_however_it_was_saved(read, tmp_path, name):
    expected = read(text := SAMPLES[name])
    assert all(isinstance(record, Paper) for record in expected)
    assert read("\ufeff" + text.replace("\n", "\r\n"), "export.csv" if name != "RIS" else "a.txt") == expected
    assert read("My export\n\n" + text.replace("\n", "\r").rstrip("\r"), encoding="utf-16") == expected
    assert read(f"{text}\ufeff{text}") == expected * 2
    (tmp_path / "export.gz").write_bytes(gzip.compress(text.encode()))
    assert records_of(tmp_path / "export.gz") == expected


def test_web_of_science_gives_one_paper_in_all_its_formats(read, tmp_path):
    [paper] = read(WOS)
    assert (paper.id, paper.title, paper.type) == ("WOS:000000000000001", "Glazes & kilns", "article")
    assert paper.retracted
    assert people(paper, "email", "affiliations") == [
        ("Oakes, Mira", None, ["Univ North"]),
        ("Tull, Cy", "c.tull@example.org", ["Univ North", "South Inst"]),
    ]
    assert paper.references[0] == Reference("reed|2001|3|10")
    book = openpyxl.Workbook()
    book.active.append([header for _, header in WOS_CELLS])
    book.active.append([float(cell) if cell.isdigit() else cell for cell in WOS_CELLS.values()])
    book.save(tmp_path / "savedrecs.xlsx")
    assert read(WOS_TAB) == read(WOS_BIBTEX) == records_of(tmp_path / "savedrecs.xlsx") == [paper]
    assert read(WOS_TAB.replace(", 2001, ", ",\xa02001,\xa0")) == [paper]


def test_a_notice_of_web_of_science_names_what_it_withdraws(read):
    [notice] = read("PT J\nAU Oakes, M\nTI RETRACTED: A (Retraction of Vol 7, Pg 21, 2010)\nPM 5\nER\n")
    assert (notice.type, notice.retracted, notice.other_ids) == ("retraction", None, ["pmid:5"])
    assert notice.retracts == [Reference("oakes|2010|7|21")]


def test_an_open_quotation_mark_costs_no_row_of_a_tab_export(read):
    papers = read('PT\tTI\tUT\nJ\t"Open\tWOS:1\nJ\t"A" or "B"\tMEDLINE:2\nJ\t"Said ""no"""\tWOS:3\n')
    assert [(paper.title, paper.id) for paper in papers] == [
        ('"Open', "WOS:1"),
        ('"A" or "B"', "pmid:2"),
        ('Said "no"', "WOS:3"),
    ]


def test_bibtex_as_people_keep_it(read):
    article, talk, proceedings, preprint = read(BIBTEX)
    assert article.title == "The DNA of α-glazes: 50% at $5 & up"
    assert [author.name for author in article.authors] == [
        "Müller, Jérôme",
        "van der Berg, Jan, Jr.",
        "Kiln and Glaze Group",
        "Cy Tull",
    ]
    assert (article.id, article.doi, article.venue) == (None, "10.5555/a_b", "Journal of Examples")
    assert (article.year, article.volume, article.page) == (2019, "7", "21")
    assert article.keywords == ["glaze", "kiln"]
    assert (talk.venue, talk.volume, talk.doi, talk.year) == ("Proceedings of Kilns", "2", None, None)
    assert proceedings.authors == []
    assert (preprint.type, preprint.other_ids) == ("preprint", ["arxiv:2101.00001"])
    assert people(preprint) == [("Reed AB",)]


@pytest.mark.parametrize(
    ("value", "text"),
    [
        ("from $5 to $6, ~100 R&D #1", "from $5 to $6, ∼100 R&D #1"),
        (r"\texttt{a_b} in \LaTeX{} \textless 3", "a_b in LaTeX < 3"),
        ("``{A}''---Fig.~1", "“A”—Fig. 1"),
        (r"{\noopsort{a}}\v{S}koda \frac", "Škoda"),
    ],
)
def test_latex_becomes_text(value, text):
    assert latex.plain(value).startswith(text)


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        ("@article{a, title = {A {b}, year = 2019}", "a brace is not closed"),
        ("@article{a, title = {A} b}, year = 2019}", "a comma is missing, or a brace misplaced"),
        ("@article{a, title = {A}}, year = 2019}", "a closing brace too many"),
        ("@article{a, title = {A}\n year = 2019}", "a comma is missing"),
        ("@standard{a, title = {A}}", "is a standard"),
    ],
)
def test_a_faulty_entry_costs_no_other(read, entry, cause):
    fault, good = read(f"{entry}\n@book{{b, title = {{B}}}}\n")
    assert cause in fault
    assert good.title == "B"


def test_ris_of_a_publisher(read):
    [paper] = read(RIS)
    assert read(RIS.replace("AB  -", "AB  \u2013")) == [paper]
    assert (paper.title, paper.abstract, paper.year) == ("Glazes & kilns", "Two lines", 2019)
    assert (paper.venue, paper.issn, paper.page) == ("Journal of Examples", "0305-4403", "21")
    assert (paper.doi, paper.other_ids, paper.keywords) == ("10.5555/ab", ["pmid:123"], ["glaze", "kiln"])
    assert people(paper, "countries") == [("Oakes, Mira", ["GB"]), ("Tull, Cy", ["NL"])]


def test_ris_of_web_of_science_and_embase(read):
    byline = "TY  - JOUR\nTI  - A\nAU  - Oakes, M\nAU  - Tull, C\n"
    first, second = read(
        f"{byline}AD  - Univ North, Dept A, England\nAD  - Univ North, Dept B, England\nAN  - WOS:1\nER  -\n"
        f"{byline}AD  - C. Tull, {SOUTH}\nM3  - Erratum\nER  - \n"
    )
    assert first.id == "WOS:1"
    assert people(first, "affiliations") == [("Oakes, M", ["Univ North"]), ("Tull, C", ["Univ North"])]
    assert second.type == "erratum"
    assert people(second, "affiliations") == [("Oakes, M", []), ("Tull, C", [SOUTH])]


@pytest.mark.parametrize(
    ("names", "ids", "placed"),
    [
        ("Oakes, M., de Tull, C.-Y.", "1000001;1000002;", "Oakes, M., {0}, {1}; de Tull, C.-Y., {1}"),
        ("Oakes M., de Tull C.-Y.", "1000001;1000002;", "Oakes, M., {0}, {1}; de Tull, C.-Y., {1}"),
        ("Oakes M.; de Tull C.-Y.", "1000001; 1000002", "Oakes M., {0}, {1}; de Tull C.-Y., {1}"),
        ("Oakes, M.; de Tull, C.-Y.", "1000001; 1000002", "Oakes M. ({0}; {1}); de Tull C.-Y. ({1})"),
    ],
)
@pytest.mark.parametrize("delimiter", ",;")
def test_each_layout_of_scopus(read, names, ids, placed, delimiter):
    cells = {"Authors": names, "Author(s) ID": ids, "Authors with affiliations": placed.format(NORTH, SOUTH)}
    [paper] = read(as_csv(cells | SCOPUS, (cells | SCOPUS).values(), delimiter=delimiter))
    assert people(paper, "other_ids", "affiliations", "countries") == [
        ("Oakes, M.", ["scopus:1000001"], [NORTH, SOUTH], ["GB", "NL"]),
        ("de Tull, C.-Y.", ["scopus:1000002"], [SOUTH], ["NL"]),
    ]
    assert (paper.id, paper.year, paper.issn) == ("scopus:2-s2.0-007", 2019, "0305-4403")
    assert (paper.volume, paper.abstract, paper.retracted) == ("7", None, True)


def test_scopus_gives_one_paper_as_ris_and_bibtex(read):
    link = "https://www.scopus.com/inward/record.uri?eid=2-s2.0-007&doi=10.5555%2fa"
    cited = "Reed, A., Kilns (2001) J Ex, 3, pp. 10-19"
    writer = "Tull, C.; South Institute; email: c@example.org"
    [paper] = read(
        f"Scopus\nEXPORT DATE: 1 May 2020\n\n@ARTICLE{{Oakes,Jr.2019,\nauthor={{Oakes, M. and Tull, C.}},\n"
        f"title={{Glazes}},\nurl={{{link}}},\naffiliation={{{NORTH}; {SOUTH}}},\nfunding_text 1={{a}},\n"
        f"abstract={{Up 5%. © 2019 A press}},\nnote={{cited By 2}},\nnote={{b}},\nreferences={{{cited}}},\n"
        f"correspondence_address1={{{writer}}},\ndocument_type={{Article}},\n}}\n"
    )
    assert (paper.abstract, paper.references) == ("Up 5%.", [Reference("reed|2001|3|10")])
    assert people(paper, "affiliations", "email") == [
        ("Oakes, M.", [], None),
        ("Tull, C.", [SOUTH], "c@example.org"),
    ]
    assert [paper] == read(
        f"TY  - JOUR\nAU  - Oakes, M.\nAU  - Tull, C.\nTI  - Glazes\nUR  - {link}\nAD  - {NORTH}\n"
        f"AD  - {SOUTH}\nAB  - Up 5%.\nN1  - Cited By: 2; Correspondence Address: {writer}; CODEN: JEXAA\n"
        f"N1  - References: {cited}\nER  -\n"
    )


@pytest.mark.parametrize(
    "text",
    [
        "de Reed, A.B., Tull, C., Kilns (1900) and glazes (2001) J Ex, 3 (1), pp. 10-19. , Leeds",
        "De Reed, A., (2001) J. Ex., 3, p. 10",
        "de Reed A.B., Et al., Kilns; a history, J Ex, 3, 1-2, pp. 10-19, (2001)",
        "de Reed A B, Tull C, J Ex, 3, pp. 10-19, (2001)",
        "de Reed A.; Tull C.; Oakes M., Kilns, J Ex, 3, 1, pp. 10-19, (2001)",
        "de Reed, Ann; Tull, Cy, Kilns, J Ex, 3, 1, pp. 10-19, (2001)",
    ],
)
def test_a_reference_of_scopus_gets_the_key_of_the_paper_it_cites(text):
    linked = "Tull, C., (2002) J Ex, 4, p. 5. , https://doi.org/10.5555/A(1)"
    assert references(f"Oakes M., Undated, J Ex, 2; {text}; {linked}; Tull C., A book, (1990)") == [
        Reference("dereed|2001|3|10"),
        Reference("10.5555/a(1)", "tull|2002|4|5"),
        Reference("tull|1990|abook"),
    ]


def test_medline(read):
    paper, notice, erratum = read(MEDLINE)
    assert (paper.id, paper.other_ids, paper.doi) == ("pmid:11", ["pmc:PMC5"], "10.5555/a")
    assert (paper.title, paper.year, paper.keywords) == ("Glazes and kilns", 2019, ["Ceramics"])
    assert people(paper, "orcid", "email", "affiliations", "countries") == [
        ("Oakes, Mira", "0000-0002-1825-0097", "m@example.org", ["North University, Leeds, UK"], ["GB"]),
        ("Tull, Cy", None, None, [], []),
    ]
    assert (paper.retracted, notice.retracted, notice.retracts) == (True, None, [Reference("pmid:11")])
    assert [paper.type, notice.type, erratum.type] == ["article", "retraction", "erratum"]


@pytest.mark.parametrize("name", CNKI)
def test_cnki_gives_one_paper_in_all_its_formats(read, name):
    [paper] = read(CNKI[name], encoding="gb18030")
    assert (paper.source, paper.title, paper.abstract, paper.venue) == ("CNKI", "青瓷釉", "摘要", "示例学报")
    assert (paper.year, paper.volume, paper.page, paper.keywords) == (2019, "7", "21", ["青瓷", "釉"])
    assert people(paper, "affiliations") == [("王伟", ["北方大学"]), ("李娜", ["北方大学"])]


def test_cnki_theses_standards_and_older_addresses(read):
    thesis, standard, old = read(
        "RT Dissertation/Thesis\nA1 王伟\nA3 李娜\nPB 北方大学\nT1 釉\nLK http://cnki.net/d?filename=10.nh\n"
        "RT Standard\nT1 釉的标准\nDB 国家标准\n"
        "RT Journal Article\nA1 王伟,李娜\nAD 北方大学!长春130024,南方学院!宁波315101\nT1 窑\n"
    )
    assert (thesis.id, thesis.type, thesis.venue) == ("cnki:10.NH", "thesis", None)
    assert people(thesis, "affiliations") == [("王伟", ["北方大学"])]
    assert standard == "'釉的标准' is a standard, and neither a paper nor a patent"
    assert people(old, "affiliations") == [("王伟", ["北方大学"]), ("李娜", ["南方学院"])]


def test_aminer_in_both_versions(read):
    [new] = read(AMINER)
    assert (new.id, new.references) == ("aminer:1", [Reference("aminer:2")])
    assert people(new, "affiliations") == [("Mira Oakes", []), ("Cy Tull", ["South Institute"])]
    first, second = read(
        "2\n#*A\n#@Mira Oakes,Cy Tull\n#year2019\n#confKDD\n#citation4\n#index7\n\n#*B\n#index8\n"
    )
    assert (first.id, first.year, first.venue, len(first.authors)) == ("aminer:7", 2019, "KDD", 2)
    assert (second.id, second.title) == ("aminer:8", "B")


@pytest.mark.parametrize(
    ("text", "number"),
    [
        ("@patent{k, title = {Kiln}, author = {Tull, Cy}, number = {EP1234567}}", "EP1234567"),
        ("@misc{k, title = {Kiln}, author = {Tull, Cy}, note = {US Patent 1,234,567}}", "US1234567"),
        ("TY  - PAT\nTI  - Kiln\nAU  - Tull, Cy\nSN  - US1234567B2\nER  -", "US1234567B2"),
        ("TY  - PAT\nTI  - Kiln\nAU  - Tull, Cy\nSN  - pending\nER  -", "unnumbered-"),
        ("%0 Patent\n%T Kiln\n%A Tull, Cy\n%D soon", "unnumbered-"),
        ("SrcDatabase-来源库: 中国专利\nTitle-题名: Kiln\nAuthor-作者: Tull, Cy\nPubNo-公开号: CN1A", "CN1A"),
        ("PT P\nPN CN1-A; CN1-B\nTI Kiln\nAU Tull, Cy\nER", "CN1-A"),
    ],
)
def test_a_patent_in_an_export_is_a_patent(read, text, number):
    [patent] = read(text)
    assert isinstance(patent, Patent)
    assert (patent.title, patent.inventors) == ("Kiln", ["Tull, Cy"])
    assert patent.number.startswith(number)


@pytest.mark.parametrize(
    ("addresses", "shared"),
    [
        ([NORTH], [NORTH]),
        ([NORTH, NORTH.replace("History", "Art")], ["North University, United Kingdom"]),
        ([NORTH, SOUTH], []),
        (["A Lab, University Park, USA", "B Lab, University Park, USA"], []),
        (["中国科学院物理研究所", "中国科学院化学研究所"], ["中国科学院"]),
    ],
)
def test_addresses_without_names_are_used_only_where_there_is_no_doubt(addresses, shared):
    byline = Byline(["Oakes, Mira", "Tull, Cy", "et al."])
    byline.add_addresses(addresses)
    assert [author["affiliations"] for author in byline.authors] == [shared, shared]


def test_an_e_mail_that_could_be_another_author_s_is_left_out():
    byline = Byline(["Martin, Jo", "Oakes, Martin", "Li, Na"])
    byline.add_emails("martin@example.org; julia@example.org")
    assert not any("email" in author for author in byline.authors)


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("王, 伟", ["王, 伟"]),
        ("王伟,李娜 欧阳明", ["王伟", "李娜", "欧阳明"]),
        ("de la Rosa, Ann Marie", ["de la Rosa, Ann Marie"]),
        ("Mira Oakes, Cy Tull, Ann Reed", ["Mira Oakes", "Cy Tull", "Ann Reed"]),
        ("Oakes, M.; Tull, C.;", ["Oakes, M.", "Tull, C."]),
    ],
)
def test_several_names_in_the_field_of_one(read, text, names):
    for record in (
        f"@book{{a, title={{A}}, author={{{text}}}}}",
        f"TY  - BOOK\nTI  - A\nAU  - {text}\nER  -",
    ):
        assert [author.name for author in read(record)[0].authors] == names


def test_a_table_that_quotes_a_record_stays_a_table(read):
    [paper] = read('title,abstract\nGlazes,"Cite as\n@article{a, title={B}}"\n', "papers.csv")
    assert paper.title == "Glazes"
