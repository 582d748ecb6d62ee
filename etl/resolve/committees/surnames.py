"""Names that may be one person's, though a surname was doubled, cut short or changed."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from collegium.etl.resolve.authors.names import PARTICLES, name_keys, name_words
from collegium.etl.resolve.authors.pinyin import is_syllable
from collegium.etl.resolve.committees.candidates import Participant

_BETWEEN_WORDS = re.compile(r"[\W\d_]+")


def shorter_keys(name: str) -> list[str]:
    """The keys of "Ana Vega" and "Ana Soto", for "Ana Vega-Soto" or "Ana Vega Soto"."""
    own = name_keys(name)
    return list(dict.fromkeys(key for other in _shorter(name) for key in name_keys(other) if key not in own))


def _shorter(name: str) -> Iterator[str]:
    surname, given = name_words(name)
    if not given or all(map(is_syllable, (*surname, *given))):
        return
    # Without a comma, the first of two surnames reads as a middle name.
    middle = [] if "," in name else [word.rpartition("-")[2] for word in name.lower().split()[1:-1]]
    halves = [word for word in (*surname, *middle) if len(word.strip(".")) > 2 and word not in PARTICLES]
    yield from (f"{half}, {given[0]}" for half in halves)


class OtherSurnames:
    """The names on submissions, by the keys that another surname of their bearer would have."""

    def __init__(self, bylines: Iterable[tuple[Participant, bool]]) -> None:
        """Each comes with whether only the name says who it is."""
        self._own, self._other = (defaultdict[str, list[tuple[Participant, bool]]](list) for _ in range(2))
        for author, by_name in bylines:
            for key in name_keys(author.name):
                self._own[key].append((author, by_name and not author.orcid))
            for key in _other_keys(author):
                self._other[key].append((author, by_name and not author.orcid))

    def authors(self, person: Participant) -> list[str]:
        """The ids of those whom a reviewer may be, unless both have an id or an ORCID to tell them apart."""
        found = [byline for key in name_keys(person.name) for byline in self._other.get(key, ())]
        found += [byline for key in _other_keys(person) for byline in self._own.get(key, ())]
        identified = person.author_ids or person.orcid
        return [author.author_ids[0] for author, by_name in found if by_name or not identified]


def _other_keys(person: Participant) -> list[str]:
    return [*shorter_keys(person.name), *_in_addresses(person.name, person.emails)]


def _in_addresses(name: str, emails: Sequence[str]) -> Iterator[str]:
    """An address such as ana.vega@example.org often keeps the surname that Ana Soto had before."""
    given, own = name_words(name)[1][:1], name_keys(name)
    for email in emails:
        words = [word for word in _BETWEEN_WORDS.split(email.partition("@")[0]) if len(word) > 1]
        if len(words) == 2 and given and given[0] in words:
            yield from (key for key in name_keys(" ".join(words)) if key not in own)
