"""One row of each database's table, and the ways in which a table can be saved."""

import html
import io

import openpyxl
import xlwt

from support.bibliographies import as_csv

NORTH, SOUTH = "North University, Norway", "South Institute, Chile"
TITLE, ABSTRACT, VENUE, DOI = "Glazes of old kilns", 'They are "thin",\nand even.', "Kiln Notes", "10.5555/a"
PAPERS = {
    "IEEE Xplore": {
        "Document Title": TITLE,
        "Authors": "A. Reed; C. Tull",
        "Author Affiliations": f"{NORTH}; {SOUTH}",
        "Publication Title": VENUE,
        "Publication Year": 2019,
        "Volume": 7,
        "Start Page": 21,
        "Abstract": ABSTRACT,
        "DOI": DOI,
        "PDF Link": "https://example.org/stamp.jsp?arnumber=77&tag=1",
        "Article Citation Count": 12,
        "License": "CCBY",
        "Document Identifier": "IEEE Conferences",
    },
    "Springer": {
        "Item Title": TITLE,
        "Publication Title": VENUE,
        "Journal Volume": 7,
        "Item DOI": DOI,
        "Authors": "Prof. Dr. Ann ReedCy Tull",
        "Publication Year": 2019,
        "Content Type": "Article",
    },
    "Dimensions": {
        "Publication ID": "pub.77",
        "DOI": DOI,
        "Title": TITLE,
        "Abstract": ABSTRACT,
        "Source title": VENUE,
        "PubYear": 2019,
        "Pagination": "21-30",
        "Open Access": "Closed",
        "Publication Type": "Article",
        "Document Type": "Book Review",
        "Authors": "Reed, Ann; Tull, Cy",
        "Authors (Raw Affiliation)": f"Reed, Ann ({NORTH}); Tull, Cy (Kiln Unit (KU); {SOUTH})",
        "Times cited": 12,
        "Cited references": "[Oakes, M]|[ur.1]|J Ex|2001|3|1|10|10.5555/b|pub.5|4;[]|[]|Pots||||||pub.6|0",
    },
    "Lens": {
        "Lens ID": "000-111-222-333-44X",
        "Title": TITLE,
        "Publication Year": 2019,
        "Publication Type": "conference proceedings article",
        "Source Title": VENUE,
        "ISSNs": 3054403,
        "Author/s": "Ann Reed; Cy Tull",
        "PMID": 77,
        "DOI": DOI,
        "References": "000-111-222-333-555; 000-111-222-333-666",
        "Citing Works Count": 12,
        "Is Open Access": True,
    },
    "OpenAlex": {
        "id": "https://openalex.org/W77",
        "display_name": TITLE,
        "doi": f"https://doi.org/{DOI}",
        "publication_year": 2019,
        "authorships.author.display_name": "Ann Reed|Cy Tull",
        "authorships.author.id": "https://openalex.org/A1|https://openalex.org/A2",
        "authorships.author.orcid": "None|https://orcid.org/0000-0002-1825-0097",
        "authorships.institutions.display_name": "|South Institute",
        "primary_location.source.display_name": VENUE,
        "referenced_works": "https://openalex.org/W5|https://openalex.org/W6",
        "counts_by_year.year": "2021|2020",
        "counts_by_year.cited_by_count": "9|3",
        "cited_by_count": 12,
        "open_access.is_oa": False,
        "is_retracted": True,
    },
    "PubMed": {
        "PMID": 77,
        "Title": TITLE,
        "Authors": "Reed AE, Tull C Jr, et al; Kiln Study Group.",
        "Citation": "Kiln Notes. 2019 Mar 4;7(2):21-30. doi: 10.5555/a. Epub 2018 Oct 1.",
        "Journal/Book": VENUE,
        "Publication Year": 2019,
        "PMCID": "PMC5",
        "DOI": DOI,
    },
    "Zotero": {
        "Key": "AB12CD34",
        "Item Type": "bookSection",
        "Publication Year": 2019,
        "Author": "Reed, Ann; Tull, Cy",
        "Title": TITLE,
        "Publication Title": VENUE,
        "Abstract Note": ABSTRACT,
        "Pages": "21–30",
        "Extra": f"DOI: {DOI}",
        "Manual Tags": "glaze",
        "Automatic Tags": "kiln",
        "Editor": "Itor, Ed",
    },
    "Publish or Perish": {
        "Cites": 12,
        "Authors": "AEM Reed, C Tull, ...",
        "Title": TITLE,
        "Year": 2019,
        "Source": VENUE,
        "GSRank": 1,
        "Type": "PDF",
        "DOI": "10.5555%2Fa.short",
    },
    "Scopus": {
        "Authors": "Reed A.; Tull C.",
        "Title": TITLE,
        "Year": 2019,
        "Source title": VENUE,
        "Cited by": 12,
        "DOI": DOI,
        "Open Access": "All Open Access; Green Open Access",
        "EID": "2-s2.0-77",
    },
    "Web of Science": {
        "Publication Type": "J",
        "Authors": "Reed, A; Tull, C",
        "Article Title": TITLE,
        "Source Title": VENUE,
        "Times Cited, WoS Core": 12,
        "Publication Year": 2019,
        "DOI": DOI,
        "Open Access Designations": "gold",
        "UT (Unique WOS ID)": "WOS:77",
    },
}
PATENTS = {
    "Espacenet": {
        "Title": "KILN DOOR",
        "Publication number": "EP9000001 (A1); EP9000001 (B1)",
        "Publication date": "14/03/2002",
        "Inventor(s)": "REED ANN\u2002[NO]; DE LA TULL CY\u2002[CL]; REED, ANN",
        "Applicant(s)": "NORTH KILNS AB\u2002[NO]",
        "Application number": "EP20019000001",
        "Date of application": 20010902,
        "Priority number(s)": "EP20019000001 20010902; NO20000000007 20001130",
    },
    "Google Patents": {
        "id": "US-9000001-B2",
        "title": "Kiln door",
        "assignee": "North Kilns, Inc.",
        "inventor/author": "Ann Reed, Cy Tull",
        "priority date": "11/30/00",
        "publication date": "3/14/02",
    },
}


def as_xlsx(*rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(list(row))
    book.save(content := io.BytesIO())
    return content.getvalue()


def as_xls(*rows):
    book = xlwt.Workbook()
    sheet = book.add_sheet("Sheet")
    for line, row in enumerate(rows):
        for column, cell in enumerate(row):
            day = hasattr(cell, "year") and xlwt.easyxf(num_format_str="M/D/YY")
            sheet.write(line, column, cell, day or xlwt.Style.default_style)
    book.save(content := io.BytesIO())
    return content.getvalue()


def as_html(*rows):
    lines = ("".join(f"<td>{html.escape(str(cell))}</td>" for cell in row) for row in rows)
    table = "".join(f"<tr>{line}</tr>" for line in lines)
    return f"<html><meta charset='gb2312'><body><table>{table}</table></body></html>".encode("gb18030")


SAVED = {
    "commas.csv": lambda *rows: as_csv(*rows).encode(),
    "semicolons.csv": lambda *rows: as_csv(*rows, delimiter=";").encode("utf-8-sig"),
    "tabs.xls": lambda *rows: as_csv(*rows, delimiter="\t").encode(),
    "book.xlsx": as_xlsx,
    "binary.xls": as_xls,
    "page.xls": as_html,
}
