"""Small exports in each text format, and the records that a file gives."""

import csv
import io

from collegium.etl.readers.formats import read_tables
from collegium.etl.readers.source import Source
from collegium.runtime.decoding import UTF8
from collegium.tables.declarations import TABLES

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


CITING = """\ufeffFN Clarivate Analytics Web of Science
VR 1.0
PT J
AU Oakes, M
   van der Berg, JP
AF Oakes, Mira
   van der Berg, Jan P.
TI A title that runs
   over two lines
SO JOURNAL OF EXAMPLES
C1 [Oakes, Mira; van der Berg, Jan P.] Univ North, Dept Hist, Northtown, England.
   [van der Berg, Jan P.] South Inst, Southtown, Netherlands.
OI Oakes, Mira/0000-0002-1825-0097
CR Reed A, 2001, J EXAMPLES, V3, P10
   Stone B., 2002, J EXAMPLES, V9, P99, DOI [10.5555/B, 10.5555/b]
   Tull C, 1990, A BOOK
PY 2010
UT WOS:1
ER

EF
"""
CITED = """PT J
AU REED, A
TI By volume and page
PY 2001
VL 3
BP 10
UT WOS:2
ER
PT J
AU [Anonymous]
TI By DOI
DI 10.5555/B
UT WOS:3
ER
"""
