"""Some types of work are no research papers. Like retracted papers, they get the label `Uncounted`.

Beside retracted papers, the types that count for nobody are `erratum`, `retraction`, `reinstatement`,
`dataset`, `software`, `supplement`, `front matter`, `peer review`, `book review`, `news`, `standard`, `grant`
and `library guide`. Editorials, letters and meeting abstracts do count. The type comes from the source, or
from a title such as "Data from: ...", since publishers register many of these as articles. To overrule it,
load a row with the work's DOI, an `id` of your own and the `type` `article`.

Such a work adds nothing to anyone's counts, PageRank, expertise or forecast, nor to a venue or a lab. The
conflict rules still see it, because people who made it together know each other. The referees and editors
whom a peer review or front matter names are not stored.
"""

import re
from functools import lru_cache

from collegium.text import fold, tidy, word_lists

NOTICES = ("erratum", "retraction", "reinstatement")
# These often bear the title of the paper that they go with.
COMPANIONS = ("dataset", "software", "supplement", "peer review")
UNCOUNTED = (
    *NOTICES,
    *COMPANIONS,
    *("front matter", "book review", "news", "standard", "grant", "library guide"),
)
WITHOUT_AUTHORS = ("peer review", "front matter")  # the people whom they name are referees and editors

_NAMES, _TITLES, _VENUES = (
    {kind: re.compile(words) for kind, words in word_lists(__file__, "work_types.toml")[table].items()}
    for table in ("names", "titles", "venues")
)


@lru_cache(maxsize=1_000)
def named(text: str) -> str:
    """The type that words such as "Article; Book Chapter" name, or else those words."""
    text = fold(tidy(text))
    return next((kind for kind, words in _NAMES.items() if words.search(text) or kind == text), text)


def told_by_title(stated: str | None, title: str) -> str | None:
    """The type of a work whose title may say more than its source, as "Decision letter: ..." does."""
    if stated in NOTICES or stated in WITHOUT_AUTHORS:
        return stated
    title = title[:200].lower()
    return next((kind for kind, words in _TITLES.items() if words.match(title)), stated)


def is_repository(venue: str) -> bool:
    """Whether it is one of the well-known ones, which many exports give in a journal's place."""
    return bool(_VENUES["repository"].match(venue.lower()))
