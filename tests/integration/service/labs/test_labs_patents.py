"""Patent exports: their layouts, their families, and whose they are."""

import openpyxl

from collegium.etl.resolve.patents import number_key
from collegium.service.build import building
from collegium.service.data import loading
from collegium.service.labs.demands import suiting_demands

LENS = """\
#,Kind,Display Key,Lens ID,Earliest Priority Date,Title,Abstract,Applicants,Inventors,Simple Family Members
1,A1,US 2020/0102577 A1,001,2015-07-13,KILN LINING,A lining.,UNIV NORTH,DE LA ROSA MARA;;LEE ANN B,001;;002
2,B1,EP 3000001 B1,002,2015-07-13,Ofenauskleidung,,UNIV NORTH,DE LA ROSA MARA,001;;002
3,B2,US 9000001 B2,003,2015-07-13,KILN LINING,Another lining.,ACME INC,LEE ANN B,003
"""
GOOGLE = """\
search URL:,https://patents.example.org/?q=kiln
id,title,assignee,inventor/author,priority date,filing/creation date,publication date
US-2020102577-A1,Kiln lining ,"Acme Co., Ltd., University of North","Mara de la Rosa, Cy Dunn",2015-07-13,,
JP-6000001-B2,Firing glazed tiles at low heat,東北窯業,"宮下　徳彦, 徳彦 宮下",2014-05-15,,2016
KR-1000001-B1,Firing glazed tiles at low heat,도호쿠,미야시타,2014-05-15,,2016
,No number,,,,,
CN-110000001-B,Tile,松下,甲,2018-01-05,,2021
CN-110000002-B,Tile,松下,甲,2018-01-05,,2021
"""
CHINESE = [
    ["申请号", "公开（公告）号", "申请日", "名称", "申请（专利权）人", "发明（设计）人", "摘要"],
    ["CN201210000001.1", "CN102000001A", "2012.05.31", "一种轨枕", "西安交通大学", "王伟;李娜", "混凝土轨枕"],
    ["CN201220000002.X", "CN202000002U", "2012.05.31", "一种轨枕", "西安交通大学", "王伟;李娜", None],
    ["CN201220000003.1", "CN202000003U", "2012.05.31", "一种轨枕", "某某公司", "王伟", None],
    ["CN201220000004.1", "CN202000004U", "2012.06.01", "道岔", "某某公司", "王伟、赵敏", None],
]


def test_a_family_counts_once_across_files_and_loads(workspace, load, found, tmp_path):
    (tmp_path / "lens.csv").write_text(LENS, encoding="utf-8-sig")
    (tmp_path / "gp-search.csv").write_text(GOOGLE, encoding="utf-8")
    load(outputs=[{"id": "EP3000001", "lab": "kilns", "kind": "patent", "title": "Ofenauskleidung"}])
    report = loading.load(workspace, [tmp_path / "gp-search.csv"])
    assert [(problem.line, problem.cause) for problem in report.rejected] == [(6, "number is missing")]
    assert found("MATCH (p:Patent {id: 'US2020102577A1'}) RETURN p.applicants[0]") == {("Acme Co., Ltd.",)}
    everything = "MATCH (p:Patent) RETURN p.id, p.year, size(p.numbers), size(p.inventors), p.abstract"
    for _ in range(2):
        loading.load(workspace, [tmp_path / "lens.csv", tmp_path / "gp-search.csv"])
        assert found(everything) == {
            ("EP3000001", 2015, 3, 3, "A lining."),
            ("US9000001B2", 2015, 1, 1, "Another lining."),
            ("JP6000001B2", 2014, 2, 2, None),
            ("CN110000001B", 2018, 1, 1, None),
            ("CN110000002B", 2018, 1, 1, None),
        }
    assert found("MATCH (l)-[:PRODUCED]->(p) RETURN l.id, p.id") == {("kilns", "EP3000001")}
    load(
        demands=[
            {"id": "tiles", "description": "Firing glazed tiles"},
            {"id": "other", "description": "Lining"},
        ]
    )
    building.build(workspace, ["labs"])
    assert suiting_demands(workspace, output="kr 1000001 b1")[0].id == "tiles"


def test_chinese_tables_with_bare_application_numbers(workspace, found, tmp_path):
    rows = ["202110012345.6", "ZL202110012346.X"]
    (tmp_path / "专利.csv").write_text(
        "申请号,名称,申请日,申请人,发明人\n"
        + "".join(f"{number},一种电池,2021.01.05,某某公司、某某大学,张三 李四\n" for number in rows)
    )
    (tmp_path / "outputs.csv").write_text("实验室,类别,标题,申请号\nL1,论文,电池研究,\n")
    assert loading.load(workspace, [tmp_path]).loaded == {"patents": 2, "outputs": 1}
    assert found("MATCH (p:Patent) RETURN count(p), size(p.applicants), size(p.inventors)") == {(2, 2, 2)}
    assert number_key(rows[0]) == number_key("CN202110012345.6") != number_key(rows[1])


def test_inventors_are_linked_only_on_evidence(workspace, load, found, tmp_path):
    book = openpyxl.Workbook()
    for row in CHINESE:
        book.active.append(row)
    book.create_sheet("demands").append(["description"])
    book["demands"].append(["轨枕"])
    for row in (["Journal", "预警原因（2025）"], ["Glaze Letters", "论文工厂"]):
        (book["warned"] if "warned" in book else book.create_sheet("warned")).append(row)
    book.save(tmp_path / "专利.xlsx")
    (tmp_path / "lens.csv").write_text(LENS)
    assert loading.load(workspace, [tmp_path]).loaded == {"patents": 7, "demands": 1, "venues": 1}

    def author(key, name, place):
        return {"id": key, "name": name, "affiliations": [place]}

    load(
        papers=[
            {"title": "A", "authors": [author("mara", "Mara de la Rosa", "North University")]},
            {
                "title": "B",
                "authors": [author("ann", "Ann B. Lee", "Elsewhere"), author("na", "李纳", "西安交通大学")],
            },
            {
                "title": "C",
                "authors": [author("wei2", "王伟", "北京大学"), author("min", "Zhao, Min", "北京大学")],
            },
        ],
        labs=[
            {
                "id": "rail",
                "name": "轨道实验室",
                "institution": "西安交通大学",
                "members": [{"id": "wei", "name": "王偉"}],
            },
            {"id": "acme", "name": "Acme"},
        ],
    )
    assert found("MATCH (a)-[i:INVENTED]->(p) RETURN a.id, i.basis, p.id") == {
        ("mara", "applicant", "US20200102577A1"),
        ("wei", "applicant", "CN102000001A"),
        ("wei2", "co-inventor", "CN202000004U"),
        ("min", "co-inventor", "CN202000004U"),
    }
    assert found("MATCH (l)-[r:PRODUCED]->(p) RETURN l.id, r.basis, p.id") == {
        ("rail", "inventor", "CN102000001A"),
        ("acme", "applicant", "US9000001B2"),
    }
    assert found("MATCH (i)-[:APPLIED_FOR]->(p) RETURN i.name, p.id") == {
        ("North University", "US20200102577A1"),
        ("西安交通大学", "CN102000001A"),
    }


def test_an_outputs_table_can_be_called_patents(load):
    assert load(patents=[{"lab": "a", "kind": "patent", "title": "Kiln"}]).loaded == {"outputs": 1}


def test_real_exports_load_whole(workspace, found, real_data):
    report = loading.load(workspace, [real_data / "formats/patents"])
    assert (report.loaded, report.rejected, report.unreadable) == ({"patents": 439}, [], [])
    ((count, documents),) = found("MATCH (p:Patent) RETURN count(p), sum(size(p.numbers))")
    assert 420 < count < documents == 439
