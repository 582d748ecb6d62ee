"""Take a name out of what was typed with it: an address, a job title, or a marker of truncation."""

import re
from functools import lru_cache
from typing import NamedTuple

from collegium import limits
from collegium.text import HAN, fingerprint, has_han, word_lists

_LISTS = word_lists(__file__, "typed_names.toml")
_EN, _ZH = (
    {name: f"(?:{'|'.join(listed)})" for name, listed in _LISTS[language].items()}
    for language in ("english", "chinese")
)

EMAIL = re.compile(r"(?<![\w.+'-])[\w.+'-]+@[\w-]+(?:\.[\w-]+)+")
_SIGNATURE = re.compile(
    r"(?:\b(?:e-?mail|mailto) ?:? ?)?(?<![a-z\d._+'-])([a-z\d._+'-]+@[\w-]+(?:\.[\w-]+)+)", re.I
)
_EMPTY_BRACKETS = re.compile(r"[(（<\[] ?[)）>\]]")
# 等 after one character is part of a name, and so is the given name 平等.
_AND_SO_ON = rf"(?:(?<![{HAN}])(?<!^[{HAN}], )|(?<=[{HAN}]{{3}})|(?<=[{HAN}]{{2}})(?<!平))等人?(?![{HAN}])"
_CUT = re.compile("|".join([*_LISTS["cut"], _AND_SO_ON]))
_PLACE = re.compile(rf"\b{_EN['places']}\b|{_ZH['places']}")
_GROUP = re.compile(rf"\b{_EN['groups']}\b")
_JOB = re.compile(rf"\b{_EN['jobs']}(?=$|[,)]| (?:of|in|at|and)\b)")
_BEFORE = re.compile(rf"(?:^|(?<=, ))(?:{_EN['before']}(?:\. ?| ))+(?=\w)")
_DEGREE = re.compile(
    rf"(?:,? {_EN['like_initials']}\.?)*(?:,? {_EN['degrees']}\b\.?)+(?:,? {_EN['like_initials']}\b\.?)*"
)
_THIRD_PART = re.compile(rf"^([^,]+,[^,]+)(?:, {_EN['like_initials']}\.?)+$")
_PART = re.compile(r", ?| [-–—] |: | ?[(（]")
_CHINESE_JOB = re.compile(rf"({_ZH['press']})|(?:{_ZH['ranks']}*{_ZH['jobs']})+")
_CHINESE_NAME = re.compile(rf"[{HAN}]{{2,4}}|[{HAN}]+·[{HAN}·]+")
_BETWEEN_CHINESE = re.compile(rf"(?<=[{HAN}]{{2}})\s+(?=[{HAN}]{{2}})")


class TypedName(NamedTuple):
    name: str  # empty if the text names nobody
    email: str = ""
    address: str = ""


def is_cut(byline: str) -> bool:
    return bool(_CUT.search(byline))


def without_cut(byline: str) -> str:
    return _EMPTY_BRACKETS.sub("", _CUT.sub("", byline)).strip(" ,，") if is_cut(byline) else byline


def is_place(text: str) -> bool:
    return bool(_PLACE.search(text))


def is_organisation(text: str) -> bool:
    return is_place(text) or bool(_GROUP.search(text))


def is_job(text: str) -> bool:
    return bool(_JOB.fullmatch(text) or _CHINESE_JOB.fullmatch(text))


def is_about_a_person(text: str) -> bool:
    """Whether a piece of a byline is an address or a job title, and so belongs to the name before it."""
    return is_place(text) or bool(_JOB.search(text) or _SIGNATURE.fullmatch(text.strip()))


@lru_cache(maxsize=100_000)
def read_name(text: str) -> TypedName:
    name, email = without_cut(" ".join(text.split())), ""
    if len(name) > 3 * limits.NAME_CHARACTERS:
        return TypedName(name)  # for the record to refuse
    if "@" in name and (signed := _SIGNATURE.search(name)):
        name, email = _EMPTY_BRACKETS.sub("", _SIGNATURE.sub("", name)).strip(" ,，:：-"), signed[1]
    name, address = _without_address(name)
    name, employer = _without_chinese_job(name) if has_han(name) else (_without_title(name), "")
    return TypedName(name or (email and unnamed(email)), email, address or employer)


def unnamed(email: str) -> str:
    """What stands in a byline for one who is known only by an e-mail address, without showing it."""
    return f"Unnamed {fingerprint(email.lower())[:8]}"


def split_chinese(text: str) -> list[str]:
    """Split at the spaces between Chinese names. A job title or an address stays with its name."""
    pieces = _BETWEEN_CHINESE.split(text)
    named = [bool(name := read_name(piece).name) and not is_place(name) for piece in pieces]
    if len(pieces) == 1 or not any(named):
        return pieces
    if named[0] and named[-1]:  # what stands between two names could be either's
        return [piece for piece, is_name in zip(pieces, named, strict=True) if is_name]
    people: list[list[str]] = [[]]
    for at, piece in enumerate(pieces):
        if at and (named[at] if named[0] else named[at - 1]):
            people.append([])
        people[-1].append(piece)
    return [" ".join(person) for person in people]


def _without_address(text: str) -> tuple[str, str]:
    """Read "Reed, Ann, Lecturer, North University". A name that starts as an organisation's stays whole."""
    if not is_about_a_person(text):
        return text, ""
    marks = list(_PART.finditer(text))
    for mark, end in zip(marks, [*(mark.start() for mark in marks[1:]), len(text)], strict=False):
        if is_about_a_person(text[mark.end() : end]) or _JOB.match(text, mark.end()):
            name, rest = text[: mark.start()], text[mark.end() :].rstrip(")）")
            if is_organisation(name) or not (" " in name or has_han(name)):
                break
            parts = [part for part in rest.split(",") if is_place(part) or not _JOB.search(part)]
            return name, ",".join(parts).strip() if is_place(rest) else ""
    return text, ""


def _without_title(name: str) -> str:
    name = _THIRD_PART.sub(r"\1", _BEFORE.sub("", name))
    # In "Dupont, Ph.D." they are initials.
    return bare if " " in (bare := _DEGREE.sub("", name)) else name


def _without_chinese_job(text: str) -> tuple[str, str]:
    """Read 北方大学教授王伟, 王伟 北方大学, 王伟教授 and 本报记者王伟."""
    names, places, titled = [], [], False
    for word in text.split():
        jobs = list(_CHINESE_JOB.finditer(word))
        before, after = (
            (word[: jobs[0].start()], word[jobs[-1].end() :].lstrip("/:：")) if jobs else (word, "")
        )
        if jobs and (len(after) == 1 or is_place(after) or (len(before) == 1 and not after)):
            jobs, before, after = [], word, ""  # the word only looks as if it held a title
        titled = titled or bool(jobs)
        if is_place(before):
            places.append(before)
        elif not jobs or (not after and not jobs[0][1] and _CHINESE_NAME.fullmatch(before)):
            names.append(before)
        names += [after] if after else []
    if titled or (places and _CHINESE_NAME.fullmatch("".join(names))):
        return " ".join(names), " ".join(places)
    return text, ""
