"""Read a demand: drop what is about the deal and not the problem, and split the rest into its needs."""

import re
import unicodedata
from collections.abc import Mapping
from itertools import pairwise
from typing import Any

from collegium.ml.terms import terms, text_of
from collegium.text import HAN, fold, tidy

_CHINESE = re.compile(f"[{HAN}]+")

# A word such as "contact" or "budget" is science too, so each goes only beside a colon, a sum or a date.
_FIGURE = r"\d[\d,.]{0,15}(?<![,.])"
_MONEY = (
    rf"(?:(?:[$£€¥]|\b(?:usd|eur|gbp|rmb|cny) ?){_FIGURE}(?: ?(?:k|m|million|thousand)\b)?"
    rf"|{_FIGURE} ?(?:k |m |million |thousand )?(?:usd|eur|gbp|rmb|cny|dollars|euros|pounds|yuan)\b)"
)
_MONTH = r"\b(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(?:uary|ruary|ch|il|e|y|ust|t?ember|ober)?\b"
_DATE = (
    rf"(?:\d{{1,4}}[-/.]\d\d?[-/.]\d{{1,4}}|(?:the )?(?:end of )?(?:(?:\d\d?(?:st|nd|rd|th)? )?{_MONTH}"
    r"(?: \d\d?(?:st|nd|rd|th)?\b)?(?:,? 20\d\d)?|(?:q[1-4] )?20\d\d\b|(?:this|next|the) year))"
)
_PERIOD = r"(?:\d\d?|six|twelve|one|two|three) (?:weeks?|months?|years?)"
_LABELS = (
    r"(?:(?:total|project|estimated|available) )?(?:budget|funding)|(?:submission |project )?deadline"
    r"|due date|time ?(?:line|frame)|(?:point of )?contact(?: person| name| details)?|(?:tele)?phone|tel"
    r"|mobile|fax|e-?mail"
)
_WORDS_OF_A_VALUE = "negotiable|tbd|to be (?:discussed|agreed)|up to|about|around|within|to|at|or|ext|million"
_NAME = r"(?:(?:dr|mr|ms|mrs|prof)\.? )?(?-i:[A-Z][a-z]+(?: (?!We\b|The\b|Our\b)[A-Z][a-z]+\b(?!:))?)"
_VALUE = rf"(?:[ ,-]{{0,3}}(?:{_MONEY}|{_DATE}|{_PERIOD}|{_FIGURE}k?|(?:{_WORDS_OF_A_VALUE})\b))"
_YUAN = (
    r"(?:人民币)?[\d.,一二两三四五六七八九十百千~至到-]{1,15} ?(?:[万亿]元?|元)(?:人民币|以内|以上|左右){0,2}"
)
_DAY = r"(?:(?:\d{4}|今|明)年(?:\d\d?月(?:\d\d?日)?)?|\d\d?月(?:\d\d?日)?|年(?=底))(?:年?底|末)?"
_CHINESE_LABELS = (
    "(?:项目|研发|经费|合作)?(?:总?预算|经费)(?:金额)?|拟?(?:投入|投资)(?:资金|金额|总额|经费)?|截止(?:日期|时间)?"
    "|(?:完成|交付|需求|项目|合作|解决)(?:期限|时间|周期)|有效期|联系(?:人|方式|电话|地址|邮箱)|电话|手机|传真"
    "|(?:电子)?邮箱|微信|地址|合作方式"
)
_BOILERPLATE = re.compile(
    "|".join(
        [
            r"(?<![a-z0-9._+-])[a-z0-9._+-]{1,64}@[a-z0-9-]{1,63}(?:\.[a-z0-9-]{1,63}){1,5}",
            r"(?:https?://|www\.)[!-~]{1,300}(?<![.,;])",
            r"(?<![\d.])(?:1[3-9]\d{9}|0\d{2,3}-\d{7,8}"
            r"|\+\d[\d ()-]{7,17}\d|\(?\d{3}\)?[ -]\d{3}-\d{4})(?!\d)",
            rf"\b(?:point of )?contact(?: person| name)? ?: ?{_NAME}",
            rf"\b(?:{_LABELS}) ?:{_VALUE}{{0,6}}",
            rf"\b(?:{_LABELS})(?: for (?:this|the) \w{{1,20}})?(?: is| of| will be)?"
            rf"(?: up to| about| around)? {_MONEY}{_VALUE}{{0,3}}|{_MONEY} budget|budget (?:is )?negotiable",
            rf"\b(?:deadline(?: for \w{{1,20}})?(?: is)?|(?:proposals|responses|replies|bids) (?:are )?due)"
            rf"(?: by| on)? {_DATE}",
            rf"\b(?:completed?|delivere?d?|delivery|finished|submit(?:ted)?(?: proposals)?|needed|reply"
            rf"|respond) (?:by|before|within|no later than) (?:{_DATE}|{_PERIOD})",
            rf"\b(?:for (?:more |further )?(?:information|details),? )?please "
            rf"(?:contact|call|e-?mail|write to)(?: us| {_NAME})?"
            rf"|(?:^|(?<=[.;!] ))(?:contact|call) {_NAME} (?:at|on|by)\b",
            r"\b(?:we are |is )?(?:looking for|seeking)\b|\bwe (?:need|seek|want|require|would like)\b"
            r"|\bour (?:company|firm)\b",
            rf"(?:{_CHINESE_LABELS}) ?: ?(?:{_YUAN}|[^\s,;。:]{{0,30}}(?=[\s,;。]|$))?",
            rf"(?:{_CHINESE_LABELS})(?:为|是|约|大约|在|不超过|不低于| ){{0,3}}"
            rf"(?:{_YUAN}|{_DAY}|面议|[\d -]{{7,18}})",
            rf"联系人[{HAN}]{{2,4}}(?=[\s,;。\d]|$)|(?:有意者?|详情)?(?:请|欢迎)(?:联系|致电|咨询)[^\s,;。]{{0,12}}",
            rf"(?:要求|希望|须|需)?(?:于|在)?(?:{_DAY}(?:之|以)?前|[\d半一两三六]{{1,2}}(?:个月|年)之?内)(?:完成|交付|结题)",
            "[我本](?:公司|企业|单位)|我[司厂]|[现急亟]需|希望|寻求|(?:与|和)?高校(?:或|及|和|、)?(?:科研)?院所|合作开发",
        ]
    ),
    re.I,
)
_STRAY_PUNCTUATION = re.compile(r"(?<=[,;.。]) ?[,;.。][ ,;.。]*")
_ORDINALS = {
    word: place for words in ("一二三四五六七八九十", "abcdefghij") for place, word in enumerate(words, 1)
}
_NUMBERED = re.compile(
    r"(?:^|(?<=[\s:;,。]))(?:需求|问题|难题)?"
    r"(?:\(?(\d\d?|[a-j一二三四五六七八九十])(?:\)|[、:](?!\d)|\.(?!\d))|([一二三四五六])是)"
)
_SPECIFIED = re.compile(
    r"(?:\b(?:specifications?|specs|criteria)|指标|参数"
    r"|(?:\b(?:need|seek|want|looking for)|需要|[急亟]需|寻求|希望).{0,300}(?:\brequirements|要求))"
    r"(?:如下| are| as follows){0,2} ?:",
    re.I,
)
_BETWEEN_NEEDS = re.compile(
    r";|(?<=[,;.。]) ?(?:(?:另外|此外|其次|同时(?=[还也])),?(?:[还也]?需要?|[还也])?|[还另]需要?)"
    r"|(?:[,.] (?:and )?| and )(?:we also (?:need|want|seek|require)"
    r"|in addition,|additionally,|separately,|secondly,)|\. also\b,?",
    re.I,
)


def plain(text: str) -> str:
    """The text for an encoder: in simplified characters of normal width, and otherwise unchanged."""
    return _CHINESE.sub(lambda run: fold(run[0]), unicodedata.normalize("NFKC", text))


def problem_of(demand: Mapping[str, Any]) -> str:
    return _without_boilerplate(plain(text_of(demand)))


def needs_of(description: str) -> list[str]:
    """Split a demand at the items of a list, or else at semicolons and at words such as "in addition"."""
    circled = re.sub(
        "[①-⑳]", lambda mark: f" ({unicodedata.digit(mark[0], ord(mark[0]) - 0x245F)})", description
    )
    text = tidy(plain(circled))
    # What follows a label such as "specifications:" describes the need before it.
    cut = found.end() if (found := _SPECIFIED.search(text)) else len(text)
    for *parts, last in (_listed(text[:cut]) or [""], _BETWEEN_NEEDS.split(text[:cut])):
        parts.append(last + text[cut:])
        needs = [need for part in parts if terms(need := _without_boilerplate(part))]
        if len(needs := list(dict.fromkeys(needs))) > 1:
            return needs
    return [_without_boilerplate(text)]


def _listed(text: str) -> list[str]:
    """What stands before the first item introduces the company, and is no need."""
    marks: list[re.Match[str]] = []
    for mark in _NUMBERED.finditer(text):
        sign = mark[1] or mark[2]
        if (int(sign) if sign.isdigit() else _ORDINALS[sign]) == len(marks) + 1:
            marks.append(mark)
    if len(marks) < 2:
        marks = list(re.finditer(r"[•●▪]" if re.search("[•●▪]", text) else r"(?:^| )[-*] (?!\d)", text))
        if marks and text[: marks[0].start()].rstrip()[-1:] not in ("", ":"):
            return []
    edges = pairwise([*marks, None])
    return [text[mark.end() : after.start() if after else None] for mark, after in edges if mark]


def _without_boilerplate(text: str) -> str:
    kept, found = _BOILERPLATE.subn(" ", text)
    return (_STRAY_PUNCTUATION.sub(" ", tidy(kept)) if found else kept).lstrip(" ,;:.。、").rstrip(" ,;:、")
