"""Show a name that came in capitals, or in lower case, as it is usually written."""

import re
from collections.abc import Collection

from collegium.etl.resolve.venues.names import MEETING
from collegium.text import fold, has_han, word_lists

_WORDS = word_lists(__file__, "casing.toml")
_SMALL = set(_WORDS["small"].split())
_AS_WRITTEN: dict[str, str] = {word.lower(): word for word in _WORDS["as_written"].split()}
_WORD = re.compile(r"[^\W_]+(?:['’][sS]\b)?")
_ACRONYM = re.compile(
    r"[^aeiouy]+|.*\d.*|i[cj][^aeiouhty].{,4}|x{0,3}(?:ix|iv|v?i{0,3})|sig(?!n|h|l|ma\b|ur)[a-z]{2,}"
)
_ABBREVIATION = re.compile(r"(?:st|mt|ltd)$")
_SERIES = re.compile(r"(?i)\b(?:part|section|series?|reihe) $")


def ordinary_case(name: str, acronyms: Collection[str] = (), *, periodical: bool = False) -> str:
    """`acronyms` are its own, in lower case. A short word alone is one too, unless it names a periodical."""
    meeting = MEETING.search(name)
    if has_han(name) or not (name.isupper() or (meeting and meeting[0].islower())):
        return name
    if " " not in name and not periodical and (len(name) < 8 or not name.isalpha()):
        return name

    def cased(match: re.Match[str]) -> str:
        word, before, after = match[0], name[: match.start()], name[match.end() :]
        lower, plain = word.lower(), fold(word)
        if not name.isupper() and not word.islower():
            return word
        if lower in _AS_WRITTEN:
            return _AS_WRITTEN[lower]
        opens = not before or before.rstrip()[-1:] in ("-", ":", "(", "/", "–", ".")
        if len(word) == 1 and (not re.match(r"[ '’]\w", after) or _SERIES.search(before)):
            return word.upper()
        if lower in _SMALL and not opens and re.match(r"[ '’]", after):
            return lower
        bracketed = before.endswith("(") and after.startswith(")") and len(word) < 6
        # In "Conference on Cloud Computing (CLOUD)" the word is no acronym, but in "CHI Conference" it is.
        own = lower in acronyms and (not after or not meeting or match.end() < meeting.start())
        unspoken = _ACRONYM.fullmatch(plain) and word.isascii() and not _ABBREVIATION.match(lower)
        return word.upper() if own or bracketed or unspoken else word.capitalize()

    return _WORD.sub(cased, name)
