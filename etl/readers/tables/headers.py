"""The headers of chairs' own spreadsheets, in English and Chinese, and the columns that they stand for.

A header's meaning depends on its table: "Institution" is a reviewer's affiliation, and a lab's parent.
"""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from collegium.tables.declarations import TABLES
from collegium.text import HAN, words

_LONGEST = 100
_ASIDE = re.compile(r"[(（\[][^()（）\[\]]*[)）\]]|['’]s\b|^\s*your\b|^您的", re.I)

_WORK = "(?:paper|submission|abstract|manuscript|contribution|article|proposal|talk|poster|presentation|ms)"
_WORK_ZH = "(?:论文|稿件|投稿|文章|摘要|报告)"
_NUMBER = "(?:id|no|nr|num|number|code|ref|reference|identifier)"
_WORK_ID = f"{_WORK}{_NUMBER}|{_WORK_ZH}(?:编号|序号|号|id)|稿号"
_MEMBER = "(?:reviewer|referee|(?:t?pc|committee)?member|expert|审稿人|审稿专家|评审人|评审专家|专家|委员)"
_AREAS = (
    "(?:primary|secondary|main|research|subject|conference)*"
    "(?:areas?|topics?|fields?|themes?|subjects?|keywords?|interests?|expertise|special(?:i?ty|i?ties|isms?))"
    "(?:of(?:expertise|interest|research))?\\d?|(?:研究|专业|学科|擅长)?(?:方向|领域|专长)|主题|专题|议题|关键[词字]"
)
_DOMAINS = "(?:conflict)?domains|domainconflicts|冲突域名"
_COLLABORATORS = "(?:recent|other)?collaborators?|合作者"
_PARTS = {
    "first": "(?:first|given|fore)names?|first|名",
    "middle": "middle(?:name|initial)?",
    "last": "(?:last|family|sur)name|last|姓|姓氏",
    "email": (
        "(?:work|contact|primary)?e?mails?(?:address(?:es)?|id)?|(?:电子|联系|常用)?(?:邮箱|邮件)(?:地址)?"
    ),
    "affiliation": (
        "(?:current|primary|home)?(?:affiliation|institution|institute|organi[sz]ation|university|company|"
        "employer)s?(?:name)?|(?:工作|所在|所属)?(?:单位|机构|院校|学校|高校)(?:名称)?"
    ),
    "name": "(?:full)?names?|姓名|名字",
}
_PAIR = {
    "paper": [_WORK_ID, "submission|manuscript|论文|稿件"],
    "reviewer": [
        f"{_MEMBER}(?:{_NUMBER}|编号)",
        f"{_MEMBER}?(?:{_PARTS['email']})",
        f"{_MEMBER}(?:name|姓名)?",
        "name",
    ],
}
# The patterns of a column are in the order of preference.
_USUAL = {
    "submissions": {
        "id": [_WORK_ID, f"(?:tracking|ref|reference)?{_NUMBER}|编号", "paper|submission|序号"],
        "title": [
            f"(?:{_WORK}|full)?title(?:of(?:the|your)?{_WORK})?|{_WORK}name|{_WORK_ZH}?(?:题目|标题|题名)|{_WORK_ZH}名称",
            "(?:中文|英文)(?:题目|标题)",
        ],
        "abstract": [
            f"{_WORK}?(?:abstract|summary)(?:text|body)?|(?:论文|内容|中文|英文)?摘要(?:内容|正文)?",
            "description|synopsis",
        ],
        "areas": [_AREAS],
        "reviews_needed": ["(?:reviews|reviewers)(?:needed|required)|所需审稿人数|审稿人数"],
        "status": [f"{_WORK}?status|{_WORK_ZH}?状态"],  # no column, but it tells what was withdrawn
        "domains": [_DOMAINS],
        "collaborators": [_COLLABORATORS],
    },
    "reviewers": {
        # A row's number is no id: the next list of reviewers would start from 1 again, and replace these.
        "id": [f"{_MEMBER}(?:{_NUMBER}|编号)"],
        **{part: [f"{_MEMBER}?(?:{pattern})"] for part, pattern in _PARTS.items()},
        "name": [f"{_MEMBER}?(?:{_PARTS['name']})|nameof{_MEMBER}", f"{_MEMBER}|members|person"],
        "orcid": ["orcid(?:id)?"],
        "areas": [_AREAS],
        "seniority": ["(?:academic)?(?:rank|position)|jobtitle|职称"],
        "country": ["country(?:or)?region|国家(?:或)?地区|国别"],
        "min_load": ["min(?:imum)?(?:no|number)?(?:of)?(?:load|papers|reviews)|最少审稿[数量]+"],
        "max_load": [
            "max(?:imum)?(?:no|number)?(?:of)?(?:load|papers|reviews|submissions|abstracts|assignments)?|"
            "(?:review)?(?:quota|capacity)|最[多大]审稿篇?[数量]+|审稿上限"
        ],
        "domains": [_DOMAINS],
        "collaborators": [_COLLABORATORS],
    },
    "bids": _PAIR | {"bid": ["bids|bidding|preference|(?:审稿)?(?:意向|意愿)"]},
    "conflicts": _PAIR | {"reason": ["conflict(?:type|reason)|(?:冲突|回避)?(?:原因|理由)"]},
}
_LISTS = ("areas", "affiliation")  # which several columns can fill
_ORDINALS = {"first": "1", "second": "2", "third": "3", "第一": "1", "第二": "2", "第三": "3"}
_BYLINE = re.compile(
    r"(?:(?P<role>(?:primary)?contact|corresponding|presenting|submitting|lead|main|first|second|third|"
    r"co|other|additional|通[讯信]|第[一二三]|其他|合)(?=author|作者)|all|全部|所有)?"
    r"(?P<who>authors?(?:list)?|作者|(?:primary)?contact(?:person)?|presenters?|speakers?|submitter|联系人|"
    r"报告人|投稿人)?(?P<before>\d\d?)?"
    f"(?:{'|'.join(f'(?P<{part}>{pattern})' for part, pattern in _PARTS.items())})?"
    r"(?P<after>\d\d?)?"
)


class BylinePart(NamedTuple):
    """What a column says of a submission's authors."""

    whose: str  # such as "2" or "contact", and empty for all of them
    part: str


def usual_columns(headers: Sequence[str], kind: str) -> dict[str, str]:
    """The column that each header stands for in this kind of table. A column's own name comes first."""
    own = TABLES[kind].record.model_fields
    found: dict[str, str] = {}
    for column, patterns in _USUAL.get(kind, {}).items():
        if column in headers:
            continue
        free = [header for header in headers if header not in own and header not in found]
        fitting = [header for pattern in patterns for header in free if _fits(pattern, header)]
        found |= dict.fromkeys(fitting if column in _LISTS else fitting[:1], column)
    return found


def byline_part(header: str) -> BylinePart | None:
    """Read a header such as "Authors", "Author 2 e-mail", "Presenter" or "Institution"."""
    for spelling in _spellings(header):
        if match := _BYLINE.fullmatch(spelling):
            part = next((part for part in _PARTS if match[part]), "name" if match["who"] else None)
            who = "" if re.match("author|作者|$", match["who"] or "") else "contact"
            role = _ORDINALS.get(match["role"], match["role"] or "")
            if part:
                return BylinePart(f"{role}{who}{match['before'] or match['after'] or ''}", part)
    return None


def count_usual(cells: Iterable[object]) -> int:
    return sum(_is_usual(cell) for cell in cells if isinstance(cell, str) and len(cell) <= _LONGEST)


@lru_cache(maxsize=10_000)
def _is_usual(header: str) -> bool:
    patterns = (pattern for table in _USUAL.values() for column in table.values() for pattern in column)
    own = (name.replace("_", "") for kind in _USUAL for name in TABLES[kind].record.model_fields)
    return any(_fits(pattern, header) for pattern in (*patterns, *own)) or bool(byline_part(header))


def _fits(pattern: str, header: str) -> bool:
    return any(re.fullmatch(pattern, spelling) for spelling in _spellings(header))


@lru_cache(maxsize=10_000)
def _spellings(header: str) -> list[str]:
    """Without spaces and asides. "姓名 Name" is in two languages, and "Topic / Theme" gives two words."""
    text = _ASIDE.sub("", re.sub(r"#\W*$", " no", header[:_LONGEST]))
    whole = "".join(words(text))
    halves = [re.sub(f"[^{HAN}]", "", whole), *("".join(words(half)) for half in text.split("/"))]
    return list(dict.fromkeys(filter(None, [whole, *halves])))
