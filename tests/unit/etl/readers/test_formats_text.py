import contextlib
import csv
import gzip
import io
import time

import openpyxl
import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from collegium import limits
from collegium.errors import InputError
from collegium.etl.readers.formats import read_tables
from collegium.etl.readers.source import UTF8, Source
from collegium.etl.readers.tagged.parts import latex
from collegium.etl.readers.tagged.parts.people import Byline
from collegium.etl.readers.tagged.parts.scopus_references import references
from collegium.service.data import loading
from collegium.tables.cells import Reference
from collegium.tables.declarations import TABLES
from collegium.tables.records import Paper, Patent

WOS = """FN Clarivate Analytics Web of Science
VR 1.0
PT J
AU Oakes, M
   Tull, C
AF Oakes, Mira
   Tull, Cy
TI RETRACTED: Glazes & kilns (Retracted article. See vol. 9,
   pg. 1, 2012)
SO JOURNAL OF EXAMPLES
DT Article; Retracted Publication
DE glaze; kiln
C1 [Oakes, Mira; Tull, Cy] Univ North, Dept Hist, Northtown, England.
   [Tull, Cy] South Inst, Southtown, Netherlands.
EM lab7@example.org; c.tull@example.org
OI Oakes, Mira/0000-0002-1825-0097
CR Reed, A, 2001, J EXAMPLES, V3, P10
   Stone B, 2002, J EXAMPLES, V9, P99, DOI 10.5555/(x)1<2::a>3.0.co;2-b
PY 2010
VL 7
BP 21
DI 10.5555/g_k
UT WOS:000000000000001
ER
"""
WOS_CELLS = {
    ("PT", "Publication Type"): "J",
    ("AF", "Author Full Names"): "Oakes, Mira; Tull, Cy",
    ("TI", "Article Title"): "RETRACTED: Glazes & kilns (Retracted article. See vol. 9, pg. 1, 2012)",
    ("SO", "Source Title"): "JOURNAL OF EXAMPLES",
    ("DT", "Document Type"): "Article; Retracted Publication",
    ("DE", "Author Keywords"): "glaze; kiln",
    ("C1", "Addresses"): "[Oakes, Mira; Tull, Cy] Univ North, Dept Hist, Northtown, England; "
    "[Tull, Cy] South Inst, Southtown, Netherlands",
    ("EM", "Email Addresses"): "lab7@example.org; c.tull@example.org",
    ("OI", "ORCIDs"): "Oakes, Mira/0000-0002-1825-0097",
    ("CR", "Cited References"): "Reed A, 2001, J EXAMPLES, V3, P10; "
    "Stone B, 2002, J EXAMPLES, V9, P99, DOI 10.5555/(x)1<2::a>3.0.co;2-b",
    ("PY", "Publication Year"): "2010",
    ("VL", "Volume"): "7",
    ("BP", "Start Page"): "21",
    ("DI", "DOI"): "10.5555/g_k",
    ("UT", "UT (Unique WOS ID)"): "WOS:000000000000001",
}
WOS_TAB = "\t".join(tag for tag, _ in WOS_CELLS) + "\n" + "\t".join(WOS_CELLS.values()) + "\t\n"
WOS_BIBTEX = r"""@article{ ISI:000000000000001,
Author = {Oakes, Mira and Tull, Cy},
Title = {{RETRACTED: Glazes \& kilns (Retracted article. See vol. 9,
   pg. 1, 2012)}},
Journal = {{JOURNAL OF EXAMPLES}},
Year = {{2010}}, Volume = {{7}}, Pages = {{21-30}},
Type = {{Article; Retracted Publication}},
Affiliation = {{Oakes, Mira; Tull, Cy, Univ North, Dept Hist, Northtown, England.
   Tull, Cy, South Inst, Southtown, Netherlands.}},
DOI = {{10.5555/g\_k}},
Keywords = {{glaze; kiln}},
Author-Email = {{lab7@example.org
   c.tull@example.org}},
ORCID-Numbers = {{Oakes, Mira/0000-0002-1825-0097}},
Cited-References = {{Reed A, 2001, J EXAMPLES, V3, P10.
   Stone B, 2002, J EXAMPLES, V9, P99, DOI {[}10.5555/(x)1<2::a>3.0.co;2-b].}},
}
"""
BIBTEX = r"""% Encoding: UTF-8
@preamble{"\newcommand{\noopsort}[1]{}"}
@String{je = "Journal of"}
@comment{not an entry}
% @article{old,
%   title = {Commented out},
% }
@Article{oakes,
  Author = "M{\"u}ller, J{\'e}r{\^o}me and van der Berg, Jr., Jan and {Kiln and Glaze Group}
            and Cy~Tull and others",
  title = {The {DNA} of $\alpha$-glazes: 50% at \emph{\$5} \& up}, % checked, twice
  journaltitle = je # { Ex} # "amples",
  date = {2019-03-01}, month = mar, pages = {21--30}, volume = 7,
  doi = {https://doi.org/10.5555/A\_B},
  keywords = {glaze, kiln},
}
@inproceedings(oakes, title = {A talk}, crossref = {Conf}, doi = {n/a}, year = {in press})
@proceedings{conf, title = {Proceedings of Kilns}, editor = {Ed Itor}, doi = {10.5555/all}, volume = {2}}
@misc{title = {No key}, author = {Reed AB}, eprint = {2101.00001v2}, archivePrefix = {arXiv}}
"""
RIS = """Provider: A publisher
Content: text/plain

1.
TY  - JOUR
T1  - Glazes &amp; <i>kilns</i>
A1  - Oakes, Mira
AD  - North University, Leeds, United Kingdom
A1  - Tull, Cy
AD  - South Institute, Delft, Netherlands
A2  - Itor, Ed
Y1  - 2019/03/01/
JO  - Journal of Examples
SP  - 21-30
KW  - glaze
kiln
N2  - Two
lines
SN  - 0305-4403 (Print)
UR  - https://doi.org/10.5555/AB
AN  - 123
DB  - PubMed
ER  -
"""
MEDLINE = """PMID- 11
STAT- MEDLINE
DP  - 2019 Dec-2020 Jan
TI  - [Glazes and
      kilns].
LID - S1 [pii]
LID - 10.5555/a [doi]
FAU - Oakes, Mira
AU  - Oakes M
AUID- ORCID: 0000000218250097
AD  - North University, Leeds, UK. Electronic address:
      m@example.org.
FAU - Tull, Cy
AU  - Tull C
AUID- ORCID: 12
CN  - Kiln Group
FIR - Reed, Ann
AD  - Elsewhere, France.
PT  - Journal Article
MH  - *Ceramics/history
RIN - J Ex. 2021;9:1. PMID: 12
PMC - PMC5
SO  - J Ex. 2019;7:21.

PMID- 12
STAT- MEDLINE
TI  - Retraction.
PT  - Retraction Notice
ROF - J Ex. 2019;7:21. doi: 10.5555/a. PMID:
      11
SO  - J Ex. 2021;9:1.

PMID- 13
STAT- MEDLINE
TI  - Correction.
PT  - Published Erratum
SO  - J Ex. 2021;9:2.
"""
NORTH, SOUTH = "Dept of History, North University, Leeds, United Kingdom", "South Institute, Netherlands"
SCOPUS = {
    "Title": "Glazes",
    "Year": "2,019",
    "Volume": "7.0",
    "Source title": "Journal of Examples",
    "ISSN": "3054403",
    "Affiliations": f"{NORTH}; {SOUTH}",
    "Abstract": "[No abstract available]",
    "Document Type": "Retracted",
    "EID": "2-s2.0-007",
}
CNKI = {
    "RefWorks": "RT Journal Article\nA1王伟;李娜;\nAD 北方大学化学学院;北方大学物理学院;\nT1 青瓷釉\n"
    "JF 示例学报\nYR 2019\nvo 7\nOP 21-30+45\nK1 青瓷;釉\nAB 摘\n要\nDS CNKI\n",
    "EndNote": "%0 Journal Article\n%A 王伟\n%A 李娜\n%+ 北方大学化学学院;北方大学物理学院;\n%T 青瓷釉\n"
    "%J 示例学报\n%D 2019\n%V 7\n%P 21-30\n%K 青瓷;釉\n%X <正>摘要\n%W CNKI\n",
    "NoteExpress": "{Reference Type}: Journal Article\n{Title}: 青瓷釉\n{Author}: 王伟,李娜\n"
    "{Author Address}: 1.北方大学 化学学院；2.北方大学 物理学院\n{Journal}: 示例学报\n{Year}: 2019\n"
    "{Volume}: 7\n{Pages}: 21-30\n{Keywords}: 青瓷;;釉\n{Abstract}: 摘要\n{Database Provider}: CNKI\n",
    "E-Study": "DataType: 1\nTitle-题名: 青瓷釉\nAuthor-作者: 王伟;李娜;\nSource-刊名: 示例学报\n"
    "PubTime-出版时间: 2019-01-15 16:54\nKeyword-关键词: 青瓷;釉\nSummary-摘要: 摘要\nRoll-卷: 7\n"
    "PageCount-页数: 10\nPage-页码: 21-30\nSrcDatabase-来源库: 期刊\nOrgan-机构: 北方大学;\nLink-链接: x\n",
    "custom table": "SrcDatabase-来源库,Title-题名,Author-作者,Organ-单位,Source-文献来源,Keyword-关键词,"
    "Summary-摘要,Year-年,Volume-卷,PageCount-页码\n期刊,青瓷釉,王伟;李娜,北方大学,示例学报,青瓷;;釉,摘要,2019,7,21-30\n",
}
AMINER = "#index 1\n#* Glazes\n#@ Mira Oakes;Cy Tull\n#o -;South Institute\n#t 2019\n#% 2\n#% \n#! Text\n"


def as_csv(*rows, delimiter=","):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter, lineterminator="\n").writerows(rows)
    return text.getvalue()


SAMPLES = {"WoS": WOS, "WoS tab": WOS_TAB, "WoS BibTeX": WOS_BIBTEX, "BibTeX": BIBTEX, "RIS": RIS} | CNKI
SAMPLES |= {"MEDLINE": MEDLINE, "AMiner": AMINER, "Scopus": as_csv(SCOPUS, SCOPUS.values())}


def records_of(path, encoding=UTF8):
    """Each record, or the cause for which there is none."""
    return [
        row.error or TABLES.get(table.name, TABLES["papers"]).record.parse(row.values)
        for table in read_tables(Source(path, encoding))
        for row in table.rows
    ]


@pytest.fixture
def read(tmp_path):
    def read(text, name="export.dat", encoding="utf-8"):
        (tmp_path / name).write_bytes(text.encode(encoding))
        return records_of(tmp_path / name, encoding)

    return read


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
        f"abstract={{Up 5%. © 2019 A press}},\nnote={{a}},\nnote={{b}},\nreferences={{{cited}}},\n"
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
    byline.share(addresses)
    assert [author["affiliations"] for author in byline.authors] == [shared, shared]


def test_an_e_mail_that_could_be_another_author_s_is_left_out():
    byline = Byline(["Martin, Jo", "Oakes, Martin", "Li, Na"])
    byline.deliver("martin@example.org; julia@example.org")
    assert not any("email" in author for author in byline.authors)


@pytest.mark.parametrize("name", sorted(SAMPLES.keys() - {"custom table", "AMiner"}))
def test_a_file_that_is_cut_short_says_so_and_keeps_its_whole_records(read, name):
    whole = read(text := SAMPLES[name])
    *kept, cut = read(text + text[: -min(len(text) // 3, 40)].rstrip())
    assert kept[: len(whole)] == whole
    assert "cut short" in cut


@pytest.mark.parametrize("name", ["WoS", "RIS", "WoS BibTeX", "RefWorks"])
def test_a_record_past_the_limit_is_refused_alone(read, monkeypatch, name):
    text = SAMPLES[name]
    lines = text.splitlines(keepends=True)
    monkeypatch.setattr(limits, "RECORD_CHARACTERS", 2_000)
    refused, kept = read("".join([*lines[:-2], "   more\n" * 500, *lines[-2:], text]))
    assert refused == "the record is over 2,000 characters"
    assert isinstance(kept, Paper)


@pytest.mark.parametrize("text", [RIS[RIS.index("TY") :], WOS_BIBTEX])
def test_exports_that_were_joined_without_a_line_break(read, text):
    assert read(text.rstrip() * 2) == read(text) * 2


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


def test_strings_that_double_cannot_fill_the_memory(read):
    doubling = "".join(f"@string{{s{n + 1} = s{n} # s{n}}}\n" for n in range(60))
    [paper] = read(f'@string{{s0 = "ab"}}\n{doubling}@book{{a, title = s60}}')
    assert len(paper.title) <= 10_000


def test_a_table_that_quotes_a_record_stays_a_table(read):
    [paper] = read('title,abstract\nGlazes,"Cite as\n@article{a, title={B}}"\n', "papers.csv")
    assert paper.title == "Glazes"


def test_a_byline_of_five_thousand_is_read_in_seconds(read):
    names = [f"N{''.join(chr(97 + int(digit)) for digit in str(n))}, A." for n in range(5_000)]
    cells = {
        "Authors": "; ".join(names),
        "Authors with affiliations": "; ".join(f"{n}, {SOUTH}" for n in names),
    }
    started = time.process_time()
    for text in (
        as_csv(cells | SCOPUS, (cells | SCOPUS).values()),
        f"@article{{a, title = {{A}}, author = {{{' and '.join(names)}}}}}",
        "TY  - JOUR\nTI  - A\n" + "".join(f"AU  - {name}\nAD  - {SOUTH}\n" for name in names) + "ER  -\n",
    ):
        assert len(read(text)[0].authors) == 5_000
    assert time.process_time() - started < 10


@seed(7)
@settings(max_examples=600, deadline=None)
@given(st.sampled_from(sorted(SAMPLES)), st.data())
def test_a_damaged_export_gives_records_and_causes_and_nothing_else(tmp_path_factory, name, data):
    text = SAMPLES[name]
    for _ in range(data.draw(st.integers(1, 4))):
        at = data.draw(st.integers(0, len(text)))
        put = data.draw(st.text('{}"\\%#@$;,.()[]<>&=-\n\t aA1王', max_size=4))
        text = text[:at] + put + text[at + data.draw(st.integers(0, 30)) :]
    (path := tmp_path_factory.getbasetemp() / "damaged.dat").write_text(text, encoding="utf-8")
    with contextlib.suppress(InputError):
        records_of(path)


@seed(7)
@settings(deadline=None)
@given(
    st.lists(st.text('abcé王 ,;=@#%"', min_size=1, max_size=30).map(lambda text: f"A {text}Z"), min_size=1)
)
def test_every_title_comes_back_as_it_was_written(tmp_path_factory, titles):
    path = tmp_path_factory.getbasetemp() / "titles.dat"
    for record in (
        "PT J\nTI {}\nER\n",
        "TY  - JOUR\nTI  - {}\nER  -\n",
        "@book{{k,\ntitle = {{{}}}}}\n",
        "PMID- 1\nTI  - {}\n",
        "#*{}\n#index1\n",
    ):
        path.write_text("".join(map(record.format, titles)), encoding="utf-8")
        assert [paper.title for paper in records_of(path)] == [" ".join(title.split()) for title in titles]


def test_references_link_papers_of_different_databases(workspace, found, tmp_path):
    cells = SCOPUS | {"References": "Oakes M., Tull C., Glazes and kilns, J Ex, 7, 2, pp. 21-30, (2010)"}
    cells["Document Type"] = "Article"  # a retracted paper cites nothing
    (tmp_path / "scopus.csv").write_text(as_csv(cells, cells.values()), encoding="utf-8")
    (tmp_path / "savedrecs.txt").write_text(WOS_TAB, encoding="utf-8")
    (tmp_path / "kiln.ris").write_text("TY  - PAT\nTI  - Kiln\nER  -\n", encoding="utf-8")
    loading.load(workspace, [tmp_path / name for name in ("scopus.csv", "savedrecs.txt", "kiln.ris")])
    assert found("MATCH (a)-[:CITES]->(b) RETURN a.title, b.title") == {("Glazes", "Glazes & kilns")}
    assert found("MATCH (p:Patent) RETURN p.title, p.year") == {("Kiln", None)}


@pytest.mark.parametrize(
    "folder", ["aminer-text", "bibtex", "cnki", "medline", "ris", "scopus-csv", "wos-plain", "wos-tab"]
)
def test_real_samples_give_every_record_or_its_cause(real_data, folder):
    with (real_data / "formats/SOURCES.tsv").open(encoding="utf-8") as file:
        samples = [row for row in csv.DictReader(file, delimiter="\t") if row["file"].startswith(folder)]
    assert samples
    for sample in samples:
        path = real_data / "formats/papers" / sample["file"]
        records = records_of(path, "utf-16" if "utf16" in path.name else UTF8)
        assert len(records) == int(sample["records"])
        assert sum(not isinstance(record, str) for record in records) >= int(sample["at_least"])


def test_real_web_of_science_samples_agree(real_data):
    papers = real_data / "formats/papers"
    tab = records_of(papers / "wos-tab/wos_tab_delimited_win_utf8.txt")
    assert records_of(papers / "wos-plain/wos_plaintext.txt") == tab
