"""Find the labs and works of an index that pass a user's filters."""

from collections.abc import Sequence

from collegium.answers.labs.options import KINDS, LabFilters
from collegium.errors import NotFoundError, NotReadyError, require_choice
from collegium.etl.resolve.institutions.matching import usual_key
from collegium.ml.labs.index import Index
from collegium.ml.labs.selection import Selection
from collegium.notices import Notice, some
from collegium.tables.records import output_kind
from collegium.text import has_han, words


def select(index: Index, filters: LabFilters) -> Selection:
    if not index.labs:
        raise NotReadyError(Notice("labs.no_labs"))
    own_regions = [[lab["region"]] if lab["region"] else [] for lab in index.labs]
    regions = _located("region", filters.regions, own_regions)
    institutions = _located("institution", filters.institutions, [lab["institutions"] for lab in index.labs])
    labs = [*map(all, zip(regions, institutions, strict=True))]
    kinds = [output_kind(kind) for kind in filters.kinds]
    for kind in kinds:
        require_choice("kind of output", kind, KINDS)
    selection = Selection.filtered(index, labs, kinds, filters.since, filters.until)
    if not len(selection.labs):
        code = "labs.none_in_years" if filters.since or filters.until else "labs.none_pass"
        raise NotFoundError(Notice(code))
    return selection


def _located(what: str, wanted: Sequence[str], places: list[list[str]]) -> list[bool]:
    """For each lab, whether one of its places is among those wanted. If none is wanted, every lab passes."""
    known, passing = sorted({name for names in places for name in names}), set[str]()
    for text in wanted:
        if not known:
            raise NotFoundError(Notice("labs.no_place_known", what=what, place=text))
        found = {name for name in known if _contains(name, text)}
        if what == "institution" and (key := usual_key(text)):
            found |= {name for name in known if usual_key(name) == key}
        if not found:
            raise NotFoundError(Notice("labs.unknown_place", what=what, place=text, known=some(known, 10)))
        passing |= found
    return [not wanted or not passing.isdisjoint(names) for names in places]


def _contains(name: str, text: str) -> bool:
    """陕西 and 陕西省 contain each other, and "Univ Oxford" contains "Oxford"."""
    if has_han(text):
        return "".join(words(text)).rstrip("省市") in "".join(words(name))
    return f" {' '.join(words(text))} " in f" {' '.join(words(name))} "
