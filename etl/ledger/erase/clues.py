"""The clues by which an erased person is known again, and how many it takes.

Only their hashes are stored. So the model of identity cannot weigh them, and their form must never change.
"""

from collections import Counter
from collections.abc import Iterable, Iterator

from collegium.etl.resolve.authors.mentions import Mention
from collegium.text import fold

Clue = tuple[str, str]

# What one clue is worth, and all of its kind together.
_WEIGHTS = {
    "co-author": (2.0, 4.0),
    "common co-author": (1.0, 3.0),
    "initials": (0.5, 1.5),
    "institution": (1.5, 1.5),
    "venue": (0.5, 0.5),
    "reference": (0.25, 1.0),
    "keyword": (0.25, 0.5),
}
SOME, STRONG = 0.5, 1.5
NEEDED = (0.0, 0.0, 1.0, STRONG, 2.0)  # by the commonness of the name


def clues_of(mention: Mention) -> Iterator[Clue]:
    for other in mention.coauthors():
        if other.chinese or other.commonness > 1:
            yield "initials", other.block
            if not other.initials_only:
                yield "common co-author" if other.commonness > 1 else "co-author", other.in_full
        else:
            yield "co-author", other.block
    yield from (("institution", key) for key in mention.places)
    yield from (("keyword", fold(keyword)) for keyword in mention.work.keywords)
    yield from (("reference", key) for key in mention.work.references)
    if mention.work.venue:
        yield "venue", mention.work.venue


def weight(clues: Iterable[Clue]) -> float:
    counts = Counter(kind for kind, _ in set(clues))
    return sum(min(count * _WEIGHTS[kind][0], _WEIGHTS[kind][1]) for kind, count in counts.items())
