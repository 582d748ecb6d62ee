"""Tables that put journals on lists, in the layouts in which people keep them."""

from functools import reduce

import openpyxl
import pytest

from collegium.etl.readers.formats import read_tables
from collegium.etl.readers.source import Source
from collegium.tables.listings import current_values, with_load, with_row
from collegium.tables.records import Venue

CLARIVATE = """"Journal Data Filtered By:  Selected Editions: SCIE;SSCI Selected JCR Year: 2024"

Journal name,JCR Abbreviation,ISSN,eISSN,Category,Edition,Total Citations,2024 JIF,JIF Quartile
"KILN STUDIES","KILN STUD",1234-5679,N/A,"CERAMICS",SCIE,"1,234",3.4,Q2,
"KILN STUDIES","KILN STUD",1234-5679,N/A,"HISTORY",SSCI,"1,234",3.4,Q3,

Copyright (c) 2025 Clarivate
By exporting the selected data; you agree to the data usage policy
"""
BY_COLUMN = """\
Journal,ISSN,Web of Science,IF(2024),Category_1,IF Quartile(2024)_1,Category_2,IF Quartile(2024)_2
KILN STUDIES,1234-5679,"SCIE, SSCI",3.4,CERAMICS,Q3,HISTORY,Q2
"""
IN_ONE_CELL = """Journal,ISSN,eISSN,Category,IF(2024),IF Quartile(2024),IF Rank(2024)
KILN STUDIES,N/A,1234-5679,CERAMICS(SCIE);HISTORY(SSCI),3.4,Q2,9/31
"""
CNKI = """期刊名称,收录信息,收录信息详细,目前状态,ISSN,专题名称,复合影响因子
窑炉学报(社会科学版),北大核心;CSSCI扩展版;AMI核心,"CSSCI 索引(2021-2022)(扩展版);\
《中文核心期刊要目总览》：2017年版,2020年版;《AMI报告》：2018版扩展,2022版核心",,1234-5679,考古,1.5
窑炉学报(自然科学版),,《中文核心期刊要目总览》：1992年(第一版),,1234-5679,材料,0.4
釉料,北大核心,,,0305-4403,材料,
釉料(下半月),,,停刊,0305-4403,材料,
"""


@pytest.fixture
def tables(tmp_path):
    def run(text, name="table.csv"):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return list(read_tables(Source(tmp_path / name)))

    return run


@pytest.fixture
def read(tables):
    return lambda *file: [Venue.parse(row.values) for table in tables(*file) for row in table.rows]


def listings(venues):
    return [venue.model_dump(exclude_defaults=True) for venue in venues]


@pytest.mark.parametrize("text", [CLARIVATE, BY_COLUMN, IN_ONE_CELL])
def test_jcr_gives_the_best_quartile_in_every_layout(read, text):
    values = current_values([reduce(with_row, listings(read(text)))])
    assert (values["impact_factor"], values["quartile"], values["scope"]) == (3.4, "Q2", "CERAMICS; HISTORY")
    assert values["lists"] == ["JCR 2024: Q2", "SCIE 2024", "SSCI 2024"]


def test_a_later_load_adds_a_category_and_corrects_a_list_without_erasing_another(read):
    ceramics, history = listings(read(CLARIVATE))
    assert "JCR 2024: Q2" in with_load(ceramics, history)["lists"]
    corrected = with_load(ceramics, ceramics | {"lists": ["JCR 2024: Q4"]})
    assert corrected["lists"] == ["JCR 2024: Q4", "SCIE 2024"]


@pytest.mark.parametrize(
    ("name", "text", "lists"),
    [
        (
            "a.csv",
            "Journal,年份,大类分区,Top,小类1分区,小类2分区\nKilns,2025,2 [68/495],是,3 [9/40],1 [1/9]",
            ["CAS 2025: 2", "CAS Top 2025", "CAS subject 2025: 1"],
        ),
        ("中科院分区2023.csv", "序号,刊名,ISSN,分区\n1,Kilns,1234-5679,二区", ["CAS 2023: 2"]),
        (
            "a.csv",
            "中文刊名,Journal,CCF推荐类别,T分区\n窑炉（英文）,Kilns,分级目录（2025）,T1",
            ["CCF Chinese 2025: T1"],
        ),
        ("ccf-2019.csv", "Journal,主办单位,CCF推荐类型\n窑炉学报,某学会,A类", ["CCF Chinese 2019: A"]),
        (
            "a.csv",
            '"Selected JCR Year: 2017",,\nRank,Full Journal Title,Journal Impact Factor\n1,Kilns,2',
            ["JCR 2017"],
        ),
        ("a.csv", "期刊名称,影响因子,分区\nKilns,3.4,2区", ["分区: 2"]),
        (
            "中科院.csv",
            "Journal,IF(2023),分区,Top\nKilns,3.4,1,是",
            ["JCR 2023", "CAS 2023: 1", "CAS Top 2023"],
        ),
        ("North_University 2024.csv", "journal,grade\nKilns,A+", ["North University 2024: A+"]),
        ("北方大学目录（2021版）.csv", "序号,期刊名称,级别\n1,窑炉学报,权威", ["北方大学目录 2021: 权威"]),
        ("ours 2020.csv", "name,list,year,grade\nKilns,South,2022,gold", ["South 2022: gold"]),
        ("北大核心期刊目录2023.csv", "序号,刊名\n1,窑炉学报", ["北大核心 2023"]),
        ("CSSCI 2023-2024.csv", "刊名,类别\n窑炉学报,扩展版", ["CSSCI扩展版 2023"]),
        ("a.csv", "刊名,北大核心,CSSCI,CSCD(2023)\n窑炉学报,是,否,扩展库", ["北大核心", "CSCD扩展版 2023"]),
    ],
)
def test_a_list_is_never_a_quartile_or_an_international_rank(read, name, text, lists):
    (venue,) = read(text, name)
    assert (venue.lists, venue.quartile, venue.ccf_rank) == (lists, None, None)


def test_an_own_table_keeps_its_figures_beside_its_lists(read):
    (venue,) = read("name,impact_factor,apc,JCR分区(2024),中科院分区(2023)\nKilns,3.4,900,Q1,3区")
    assert (venue.source, venue.impact_factor, venue.apc, venue.quartile) == (None, 3.4, 900, "Q1")
    assert venue.lists == ["JCR 2024: Q1", "CAS 2023: 3"]


def test_an_own_table_keeps_its_figures_beside_cnkis_marks(read):
    (venue,) = read("期刊名称,收录情况,版面费\n窑炉学报,北大核心、CSSCI,900")
    assert (venue.source, venue.apc, venue.lists) == (None, 900, ["北大核心", "CSSCI"])


def test_partitions_warn_only_of_the_journals_with_a_warning(read):
    venues = read("Journal,预警等级（2021）,大类分区\nKilns,,1\nMills,高,4")
    assert [bool(venue.warning) for venue in venues] == [False, True]


def test_a_workbook_can_have_a_sheet_for_each_grade(tmp_path):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for grade, name in (("A类", "窑炉学报"), ("B类", "釉料")):
        sheet = book.create_sheet(grade)
        for row in (["序号", "刊名"], [1, name]):
            sheet.append(row)
    book.save(path := tmp_path / "北方目录2024.xlsx")
    found = [row.values["lists"] for table in read_tables(Source(path)) for row in table.rows]
    assert found == [["北方目录 2024: A类"], ["北方目录 2024: B类"]]


def test_cnki_dates_each_mark_and_keeps_sister_editions_apart(read):
    assert [(venue.lists, venue.issn, venue.ceased) for venue in read(CNKI)] == [
        (["北大核心 2020", "CSSCI扩展版 2021", "AMI 2022: 核心"], None, None),
        ([], None, None),
        (["北大核心 2020"], "0305-4403", None),
        ([], None, True),
    ]


@pytest.mark.parametrize(
    "text",
    [
        "title,journal,JCR分区\nOn kilns,Kilns,Q1",
        "论文题目,第一作者,期刊名称,级别,收录情况\n论窑炉,王一,窑炉学报,A,CSSCI",
        "name,type,quartile,source\nKilns,journal,Q1,JCR",
        "期刊名称,影响因子,分区\nKilns,3.4,Q1",
        "name,email,grade\nAnn Lee,ann@example.org,A",
    ],
)
def test_other_tables_are_not_taken_for_lists(tables, text):
    assert [table.plain for table in tables(text)] == [True]
