"""What a block's mentions say together: how many people seem to bear each name, and which words are rare."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import cached_property
from math import log

from scipy.cluster.hierarchy import DisjointSet

from collegium.etl.resolve.authors.mentions import Mention
from collegium.etl.resolve.authors.model.profiles import subject_of
from collegium.etl.resolve.authors.spellings import Spelling, likeness

# A few mentions say little, so each count starts from these.
_MENTIONS, _PAIRS = 10, 30


class Crowd:
    def __init__(self, mentions: Sequence[Mention]) -> None:
        self._mentions = mentions
        self._diversity: dict[Spelling, float] = {}

    def rarity(self, word: str) -> float:
        return log((len(self._mentions) + _MENTIONS) / max(1, self._words[word]))

    def diversity(self, name: Spelling) -> float:
        """The logarithm of how many equally large circles would make up the mentions that fit a name.

        This tells a name that is common in the user's own field or country, whatever it is elsewhere.
        """
        if name not in self._diversity:
            sizes: Counter[int] = Counter()
            for other, circles in self._circles.items():
                if (name.initials_only or not other.initials_only) and likeness(name, other):
                    sizes.update(circles)
            within = sum(size * size for size in sizes.values())
            self._diversity[name] = log((sizes.total() ** 2 + _PAIRS) / (within + _PAIRS))
        return self._diversity[name]

    @cached_property
    def _words(self) -> Counter[str]:
        return Counter(word for mention in self._mentions for word in subject_of(mention))

    @cached_property
    def _circles(self) -> dict[Spelling, list[int]]:
        """The circle of each mention, by its name. A co-author or an institution ties mentions into one."""
        circles = DisjointSet(range(len(self._mentions)))
        first: dict[object, int] = {}
        for number, mention in enumerate(self._mentions):
            name = mention.spelling
            given = name.given if name.chinese else name.given[:1]
            for tie in (*(other.in_full for other in mention.coauthors()), *mention.places):
                if (earlier := first.setdefault((given, tie), number)) != number:
                    circles.merge(number, earlier)
        found = defaultdict(list)
        for number, mention in enumerate(self._mentions):
            found[mention.spelling].append(circles[number])
        return found
