"""Find a grid's header, and name its columns as the product's tables do."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain, compress, islice

from collegium.errors import InputError
from collegium.etl.export.csv_files import unguarded
from collegium.etl.readers.source import Row, squeeze
from collegium.etl.readers.tables.headers import count_usual
from collegium.notices import Notice
from collegium.tables.declarations import TABLES
from collegium.tables.records import Record, Settlement, is_blank

Cells = Sequence[object]
Grid = Iterator[tuple[int, Cells] | Row]  # numbered cells, or a row that could not be split

HEADER_WITHIN = 30
_NO_RECORD = re.compile(r"(?:(?:grand )?totals?|合计|总计):?|```", re.I)
_FIGURE = re.compile(r"[\d., ]+")
_OTHER_NAMES = {
    "id": "编号",
    "title": "标题 题目 题名 篇名 论文题目 论文名称",
    "abstract": "摘要",
    "year": "年份 年 发表年份 出版年 publicationyear",
    "venue": "期刊 期刊名称 刊名 文献来源 journal",
    "keywords": "关键词 关键字",
    "authors": "作者 完成人 author",
    "references": "参考文献",
    "volume": "卷 卷号",
    "page": "起始页 firstpage",
    "type": "类型 文献类型 documenttype",
    "retracted": "撤稿 已撤稿 是否撤稿 isretracted",
    "retracts": "撤回文献",
    "published_as": "正式发表版本 publisheddoi",
    "other_ids": "其他编号",
    "source": "来源数据库 来源库",
    "name": "名称 姓名",
    "institution": "机构",
    "region": "地区",
    "description": "描述 简介",
    "members": "成员",
    "lab": "实验室 labid",
    "kind": "类别",
    "company": "企业 公司",
    "country": "国家",
    "citations_by_year": "历年被引 countsbyyear",
    "demand": "需求",
    "status": "状态",
    "note": "备注",
    "email": "邮箱",
    "affiliation": "单位 affiliations",
}
_RECORDS: list[type[Record]] = [*(table.record for table in TABLES.values()), Settlement]
_COLUMNS = {squeeze(name): name for table in _RECORDS for name in table.model_fields} | {
    other: name for name, others in _OTHER_NAMES.items() for other in others.split()
}


def column_name(header: object) -> str:
    return "" if is_blank(header) else _COLUMNS.get(squeeze(header), str(header).strip())


def cell_text(cell: object) -> str:
    # Spreadsheets hold every number as a float.
    whole = int(cell) if isinstance(cell, float) and cell.is_integer() else cell
    return "" if is_blank(cell) else str(whole).strip()


def known_columns(cells: Cells) -> int:
    return len({squeeze(cell) for cell in cells} & _COLUMNS.keys())


def likeness(cells: Cells) -> tuple[int, int]:
    """How much a row looks like a header, to compare with others."""
    known = known_columns(cells)
    return known + count_usual({cell for cell in cells if squeeze(cell) not in _COLUMNS}), known


def without_empty_rows(grid: Grid) -> Grid:
    return (row for row in grid if isinstance(row, Row) or not all(map(is_blank, row[1])))


def without_header(grid: Grid, header: Cells) -> Grid:
    """Drop the header wherever it stands, since exports that were joined repeat it."""
    return (row for row in grid if isinstance(row, Row) or row[1] != header)


def read_grid(grid: Grid) -> tuple[list[str], Iterator[Row]]:
    """The columns and the rows under them. Empty rows, and titles above the header, are passed over."""
    filled = without_empty_rows(grid)
    top = list(islice(filled, HEADER_WITHIN))
    known = [(0, 0) if isinstance(row, Row) else likeness(row[1]) for row in top]
    if not top:
        return [], iter(())
    if max(known) == (0, 0):
        raise InputError(Notice("formats.no_header"))
    start = known.index(max(known))
    header = top[start]
    assert not isinstance(header, Row)
    columns = [column_name(cell) for cell in header[1]]
    if twice := [name for name, count in Counter(columns).items() if count > 1 and name in _COLUMNS.values()]:
        raise InputError(Notice("formats.column_twice", line=header[0], column=twice[0]))
    body = without_header(chain(top[start + 1 :], filled), header[1])
    # No cell may take another's place, or a rejected row would not be whole.
    distinct = [
        f"{name or 'column'} ({position})" if not name or name in columns[: position - 1] else name
        for position, name in enumerate(columns, 1)
    ]
    return list(compress(distinct, columns)), (named_row(row, distinct) for row in body)


def named_row(row: tuple[int, Cells] | Row, columns: list[str]) -> Row:
    if isinstance(row, Row):
        return row
    line, cells = row
    if not all(map(is_blank, cells[len(columns) :])):
        cause = Notice("formats.many_cells")
        return Row(line, error=cause, text=_as_csv(cells))
    label, *figures = (str(cell).strip() for cell in cells if not is_blank(cell))
    if _NO_RECORD.fullmatch(label) and all(_FIGURE.fullmatch(figure) for figure in figures):
        cause = Notice("formats.total", label=label)
        return Row(line, error=cause, text=_as_csv(cells))
    return Row(line, dict(zip(columns, map(unguarded, cells), strict=False)))


def _as_csv(cells: Cells) -> str:
    csv.writer(text := io.StringIO()).writerow(cells)
    return text.getvalue().removesuffix("\r\n")
