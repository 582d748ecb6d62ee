"""The spellings of a venue's name."""

import re
from functools import lru_cache

from collegium.text import words

MEETING = re.compile(
    r"\b(?:(?:conference|workshop|meeting|convention)s?|conf|symposi(?:um|a)|symp|congress|colloquium)\b"
    r"|会议|年会|研讨会|大会",
    re.I,
)
JOURNAL = re.compile(r"\b(?:journal|transactions|letters|revista|revue|zeitschrift)\b|学报|杂志", re.I)
SMALL_WORDS = set("the of on and in for a an de des du la le et und fur der y".split())
_SPONSOR = re.compile(r"acm|ieee|cvf|rsj|usenix|annual|international|intl?|sig(?!n)[a-z]+")
_SUBTITLE = re.compile(
    r"(?<=\w) ?[-:–] ?(?:an? |the )?(?:international )?(?:journal|revue|revista) \b.*", re.I
)
_DESCRIPTION = re.compile(r"(?<=\w) ?[-:–] ?(?:an|the) international journal$", re.I)
_BRITISH = re.compile(r"(?<=arch|pala)a(?=e)|(?<=\w{3}o)u(?=r)|(?<=model)l(?=ing)")


def apparent_type(name: str) -> str | None:
    return "journal" if JOURNAL.search(name) else "conference" if MEETING.search(name) else None


@lru_cache(maxsize=500_000)
def name_words(name: str) -> tuple[str, ...]:
    """The words that tell a venue from others. A name and its slug have the same."""
    found = words(name)
    if len(found) > 2 and MEETING.search(" ".join(found)):
        rest = [word for word in found if not _SPONSOR.fullmatch(word)]
        # In "ACM SIGIR Conference" the sponsor is the name.
        if all(word in SMALL_WORDS or MEETING.fullmatch(word) for word in rest):
            rest = [word for word in found if word not in ("annual", "international")]
        found = rest
    # A closing "A" is a series, as in Physical Review A.
    kept = [word for word in found[:-1] if word not in SMALL_WORDS] + found[-1:]
    return tuple(_BRITISH.sub("", word).replace("isation", "ization") for word in kept) or (name,)


def name_key(name: str) -> str:
    return "".join(name_words(name))


def without_subtitle(name: str) -> str:
    """ "Tel Aviv-Journal of the Institute..." as "Tel Aviv". One with "-Reports" is another journal."""
    return _SUBTITLE.sub("", _DESCRIPTION.sub("", name))


def looks_abbreviated(name: str) -> bool:
    acronym = name.isupper() and len(name) < 7
    return acronym or bool(re.search(r"\w\.(?: |$)|\b(?:J|Int|Proc|Trans)\b", name, re.I))


def abbreviates(short: str, full: str) -> bool:
    """Whether each word begins the other's, as in "J. Archaeol. Sci."."""
    first, second = name_words(short), name_words(full)
    if len(first) != len(second) or len(first) < 2 or not all(map(str.startswith, second, first)):
        return False
    cut = sum(len(word) + 1 < len(whole) for word, whole in zip(first, second, strict=True))
    return cut >= (1 if looks_abbreviated(short) else 2)
