"""The HTML that CNKI and other sites save under the name `.xls`. Each of its tables is a sheet."""

import codecs
import re
from dataclasses import replace
from typing import Any

from lxml import etree

from collegium.etl.readers.source import Row, Source
from collegium.etl.readers.tables.columns import Grid, GridRow
from collegium.etl.readers.tables.workbooks.merged_cells import WIDEST, Merge, filled_down
from collegium.notices import Notice
from collegium.runtime.decoding import UTF8

_FOR_EXCEL = re.compile(r"<html[^<>]*schemas-microsoft-com:office:excel", re.I)
_OF_A_SITE = re.compile(r"<(?:form|frameset|script)\b", re.I)
_TABLE = re.compile(r"<table\b", re.I)
_CHARSET = re.compile(rb"""<meta[^<>]*charset=["']?(?!utf|unicode)([\w-]+)""", re.I)
_WIDER = {"gb2312": "gb18030", "gbk": "gb18030", "iso-8859-1": "cp1252"}  # as browsers read these names
_NO_TAG = re.compile(r"<(?![^<>]*>)")
_END = re.compile(r"</(?:body|html)>", re.I)  # after which another export can have been joined on


def accepts(source: Source) -> bool:
    if not (top := source.top()).lstrip().startswith("<") or _OF_A_SITE.search(top):
        return False
    return bool(_FOR_EXCEL.search(top) or (source.suffix.startswith(".xls") and _TABLE.search(top)))


def sheets(source: Source) -> list[tuple[str, Grid]]:
    text = _NO_TAG.sub("&lt;", _END.sub("", _as_declared(source).text()))
    parser = etree.HTMLParser(remove_comments=True, huge_tree=True)
    parser.feed(text)
    if (page := parser.close()) is None:
        return []
    for line_break in page.iter("br", "p", "div"):
        line_break.tail = f"\n{line_break.tail or ''}"
    tables = [table for table in page.iter("table") if table.find(".//table") is None]
    lower = text.lower()
    cut = lower.rfind("</table") < lower.rfind("<table")
    return [(str(at), _rows(table, cut and at == len(tables))) for at, table in enumerate(tables, 1)]


def _as_declared(source: Source) -> Source:
    head = source.head()
    if source.encoding != UTF8 or head.startswith(codecs.BOM_UTF8) or not (declared := _CHARSET.search(head)):
        return source
    name = declared[1].decode().lower()
    return replace(source, encoding=_WIDER.get(name, name))


def _rows(table: Any, cut: bool) -> Grid:
    rows, grid, merges = list(table.iter("tr")), [], []
    covered: dict[int, int] = {}  # the last line to which a merged cell reaches, by column
    for line, row in enumerate(rows, 1):
        cells: list[str] = []
        for cell in row.iterchildren("td", "th"):
            while covered.get(len(cells), 0) >= line:
                cells.append("")
            merged = range(len(cells), min(len(cells) + _span(cell, "colspan"), WIDEST))
            covered |= dict.fromkeys(merged, last_line := line + _span(cell, "rowspan") - 1)
            if last_line > line or len(merged) > 1:
                merges.append(Merge(line, last_line, len(cells)))
            cells += ["".join(cell.itertext()).strip(), *[""] * (len(merged) - 1)]
        if cut and line == len(rows):
            grid.append(
                GridRow(line, (), Row(line, error=Notice("sources.table_cut"), text="\t".join(cells)))
            )
        else:
            grid.append(GridRow(line, cells))
    return filled_down(iter(grid), merges)


def _span(cell: Any, name: str) -> int:
    number = cell.get(name, "")[:7]
    return max(int(number), 1) if number.isdecimal() else 1
