"""The China Computer Federation's list of recommended journals and conferences."""

import re
from typing import Any

from collegium.etl.readers.parsing.catalogue_row import CatalogueRow

HEADER = ("journal", "ccf推荐类型")
_SHORT_NAME = "刊物(名称|简称)"
_FIELDS = {
    "人工智能": "artificial intelligence",
    "计算机体系结构/并行与分布计算/存储系统": "computer architecture, parallel computing, storage",
    "软件工程/系统软件/程序设计语言": "software engineering, system software, programming languages",
    "数据库/数据挖掘/内容检索": "databases, data mining, information retrieval",
    "网络与信息安全": "network and information security",
    "计算机图形学与多媒体": "computer graphics and multimedia",
    "交叉/综合/新兴": "interdisciplinary computing",
    "计算机网络": "computer networks",
    "计算机科学理论": "theoretical computer science",
    "人机交互与普适计算": "human-computer interaction and ubiquitous computing",
}


def venue(cells: CatalogueRow) -> dict[str, Any]:
    return {
        "source": "CCF",
        "year": cells["年份"],
        "name": cells["journal"] or cells[_SHORT_NAME],
        # It spells journals as Web of Science does, with a subtitle after a hyphen.
        "abbreviations": [cells[_SHORT_NAME], *re.findall(r"^([^-]+ [^-]+)-[A-Z]", cells["journal"])],
        "type": cells["ccf推荐类别.*"],
        "ccf_rank": cells["ccf推荐类型"],
        "scope": "; ".join(filter(None, (_FIELDS.get(cells["领域"]), cells["领域"]))),
        # Most of its addresses are DBLP's, and not the venue's.
        "url": None if "dblp" in cells["网址"].lower() else cells["网址"],
    }
