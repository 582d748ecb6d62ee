"""Springer's search results, whose authors have nothing between them: "Ann ReedCy Tull".

They are parted at the capital. A single word between two capitals is an author with one name, unless it is
the start of a name, as in "McReed", "JoAnn" or "XiaoMing". A warning lists the bylines that can be either.
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from collegium.etl.readers.database_tables import papers
from collegium.etl.readers.database_tables.layout import Fields, Layout
from collegium.etl.readers.source import Row
from collegium.etl.resolve.authors.pinyin import is_syllable
from collegium.notices import Notice, some, warn

_TITLES = re.compile(r"\b(?:(?:Assoc|Asst|Prof|Dr|Ing|Dipl|Mr|Mrs|Ms|habil|med|rer|nat)\.[ -]?|Professor )+")
_ALWAYS_BEGINS = re.compile(r"Mc|Mac|Fitz")
_CAN_BEGIN = re.compile(r"Al|Da|De|Del|Des|Di|Du|El|La|Le|Lo|St\.?|Van|Vander|Von")
# Few people have only a name that is so short, of one syllable, or the first half of many double names.
_HALF_A_NAME = re.compile(r"\w{1,3}|[^aeiouy]*[aeiouy]+[^aeiouy]*|ann[ae]|mar(?:y|ie)|rose", re.I)
_GUESSED = "guessed"


def row(layout: Layout, line: int, fields: Fields) -> Row:
    if ";" in fields["authors"]:  # someone has parted them
        fields["authors"] = _TITLES.sub("", fields["authors"])
        return papers.row(layout, line, fields)
    read = [_names(_pieces(part)) for part in re.split(r", (?=[^\s,]+ )", fields["authors"])]
    fields["authors"] = ";".join(name for names, _ in read for name in names)
    found = papers.row(layout, line, fields)
    guessed = [name for _, names in read for name in names]
    return replace(found, values=found.values | {_GUESSED: guessed}) if guessed and found.values else found


def reporting_guesses(rows: Iterator[Row]) -> Iterator[Row]:
    guesses = []
    for found in rows:
        if names := found.values.pop(_GUESSED, None):
            guesses.append(Notice("intake.at_line", line=found.line, cause=" / ".join(names)))
        yield found
    if guesses:
        warn(Notice("sources.guessed_names", count=len(guesses), names=some(guesses)))


def _pieces(text: str) -> list[str]:
    """Cut before each capital that can start a name."""
    cuts = [0, *(at for at in range(1, len(text)) if _is_seam(text, at)), len(text)]
    return [piece for start, end in pairwise(cuts) if (piece := _TITLES.sub("", text[start:end]).strip())]


def _names(pieces: list[str]) -> tuple[list[str], list[str]]:
    """The names, and those of them that are a guess."""
    names, guessed = pieces[:1], set[int]()
    for piece, following in pairwise([*pieces[1:], ""]):
        before, start = names[-1].rpartition(" ")[2], piece.partition(" ")[0]
        alone, single = " " not in names[-1], " " not in piece
        if _ALWAYS_BEGINS.fullmatch(before) or ((alone or single) and _CAN_BEGIN.fullmatch(before)):
            joins, sure = True, True
        elif alone:
            sure = is_syllable(before) and is_syllable(start)
            joins = sure or bool(_HALF_A_NAME.fullmatch(before))
        elif single and not following:
            sure = is_syllable(before) and is_syllable(start)
            joins = sure or bool(_HALF_A_NAME.fullmatch(piece))
        else:
            joins, sure = False, True
        if joins:
            names[-1] += piece
        else:
            names.append(piece)
        if not sure:
            guessed.add(len(names) - 1 - (alone and not joins))
    return names, [names[at] for at in sorted(guessed)]


def _is_seam(text: str, at: int) -> bool:
    last, first, second = text[at - 1], text[at], text[at + 1 : at + 2]
    # A name can also end in an initial, or in "Jr.".
    return first.isupper() and (last.islower() or ((last.isupper() or last in ".)") and second.islower()))
