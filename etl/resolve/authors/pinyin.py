"""Chinese names, in characters and in pinyin."""

import re

from anyascii import anyascii

# The commonest first. These cover about nine people in ten.
SURNAMES = (
    "wang li zhang liu chen yang huang zhao wu zhou xu sun ma zhu hu guo he lin gao luo zheng liang xie "
    "song tang han feng deng cao peng zeng xiao tian dong pan yuan cai jiang yu du ye cheng wei su lu ding "
    "ren yao shen zhong cui tan fan liao shi jin jia xia fu fang zou xiong bai meng qin qiu hou yin xue yan "
    "duan lei long tao mao hao gu gong shao wan qian dai mo kong xiang chang wen kang yi qiao lai pang ge "
    "ni niu hong xing qi mei zhuang guan zhai geng ji tong qu shan zhan ou ouyang sima zhuge shangguan situ"
).split()
_RANK = {surname: rank for rank, surname in enumerate(SURNAMES)}
_NEVER_GIVEN = 10  # the first ten are far likelier to be the surname than the given name
_DOUBLE_SURNAMES = tuple("欧阳 司马 诸葛 上官 司徒 皇甫 夏侯 东方 慕容 令狐 端木 尉迟 公孙 申屠".split())
# As surnames, these characters have another sound than usual.
_READINGS = dict(
    zip(
        "曾单解仇朴查区翟缪乐沈覃盖尉",
        "zeng shan xie qiu piao zha ou zhai miao yue shen qin ge yu".split(),
        strict=True,
    )
)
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
