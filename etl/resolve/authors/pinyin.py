"""Chinese names, in characters and in pinyin."""

import re

from anyascii import anyascii

from collegium.etl.resolve.authors.names import SURNAMES

_RANK = {surname: rank for rank, surname in enumerate(SURNAMES["chinese"]["pinyin"].split())}
_NEVER_GIVEN = 10  # the first ten are far likelier to be the surname than the given name
_DOUBLE_SURNAMES = tuple(SURNAMES["chinese"]["double"].split())
_READINGS: dict[str, str] = SURNAMES["chinese"]["readings"]
_SYLLABLE = (
    "(?:(?:[zcs]h|[bpmfdtnlgkhrzcsyw])(?:[aeio]ng|uang|iang|iao|ian|uai|uan|a[ion]|e[in]|i[aenu]|ou|u[aeino]|[aeiou])"
    "|[jqx](?:i[ao]ng|ing|iao|ian|uan|i[aenu]|u[en]|[iu])|a(?:ng|[ino])|e[nr])"
)
_GIVEN = re.compile(f"({_SYLLABLE})({_SYLLABLE})?")


def romanised(characters: str) -> tuple[str, tuple[str, ...]]:
    """The surname, and the syllables of the given name."""
    sounds = [anyascii(character).lower() for character in characters]
    sounds[0] = _READINGS.get(characters[0], sounds[0])
    length = 2 if len(characters) > 2 and characters.startswith(_DOUBLE_SURNAMES) else 1
    return "".join(sounds[:length]), tuple(sounds[length:])


def as_chinese(surname: str, given: list[str]) -> tuple[str, tuple[str, ...]] | None:
    """A name in pinyin as `romanised` gives it, whichever way round it was written."""
    first, second = (re.sub(r"^l(?:v|yu)$", "lu", part) for part in (surname, "".join(given)))
    rank, other = (_RANK.get(part, len(_RANK)) for part in (first, second))
    if (rank == len(_RANK) > other or other < _NEVER_GIVEN <= rank) and _GIVEN.fullmatch(first):
        first, second, given = second, first, [first]
    if first not in _RANK:
        return None
    if all(len(word) == 1 for word in given):
        return first, tuple(given)
    if not (match := _GIVEN.fullmatch(second)):
        return None
    # "Xi-an" says where it divides, and "Xian" is one syllable.
    return first, tuple(given) if len(given) == 2 else tuple(filter(None, match.groups()))


def is_common(surname: str) -> bool:
    return _RANK.get(surname, len(_RANK)) < 30


def is_syllable(word: str) -> bool:
    return bool(re.fullmatch(_SYLLABLE, word.lower()))
