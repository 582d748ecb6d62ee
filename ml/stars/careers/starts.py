"""Estimate when careers began, from the earlier works that reference lists credit to each person's name.

A reference names only a first author, often by initials, so it may mean a namesake. To leave out a true
newcomer is the worse error, so an estimate is `sure` only where a namesake is unlikely, and where the
earlier work is more than a student's thesis or report could be.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

ESTABLISHED_YEARS = 6  # before the first paper in the data
STUDENT_YEARS = 10  # before a first paper, in which one can have written a thesis or a report
LONGEST_GAP = 20  # years between two works of one career
CROWDED = 2  # a name of this commonness has namesakes in any field
# How many other initials a surname can have in the data, before its own is likely to be shared too.
FEW_INITIALS, SOME_INITIALS = 1, 12
WORKS_SHOWN = 3

Given = tuple[str, ...]  # names or initials, in lower case


class NameBearer(NamedTuple):
    id: str
    surname: str
    given: Given
    commonness: int  # from 0 to 4
    first_year: int  # in the data


class Cited(NamedTuple):
    """A reference's first author and year. Some sources give no `given`."""

    surname: str
    given: Given
    year: int


class Citing(NamedTuple):
    id: str
    authors: Collection[str]
    references: Iterable[Cited]


class Clue(NamedTuple):
    """A cited work that may be a person's, with a paper that cites it."""

    year: int
    given: Given
    paper: str
    own: bool  # whether that paper is theirs


class Start(NamedTuple):
    year: int
    sure: bool
    surname: str
    clues: Sequence[Clue]


@dataclass
class _Surname:
    bearers: list[NameBearer] = field(default_factory=list)
    initials: set[str] = field(default_factory=set)
    works: dict[Cited, list[Citing]] = field(default_factory=dict)  # with the papers that cite each


def is_established(start: int, first_year: int) -> bool:
    return start <= first_year - ESTABLISHED_YEARS


def estimate(people: Sequence[NameBearer], papers: Iterable[Citing]) -> dict[str, Start]:
    """By id, the starts of those who seem to have published before their first paper in the data."""
    surnames: dict[str, _Surname] = defaultdict(_Surname)
    for person in people:
        surnames[person.surname].bearers.append(person)
        surnames[person.surname].initials.update(name[0] for name in person.given[:1])
    by_id, own = {person.id: person for person in people}, defaultdict(list)
    for paper in papers:
        team = [by_id[key] for key in paper.authors if key in by_id]
        on_byline = {person.surname for person in team}
        for work in paper.references:
            surname, given, year = work
            if known := surnames.get(surname):
                known.works.setdefault(work, []).append(paper)
            for person in team if surname in on_byline else ():
                if person.surname == surname and _fits(person.given, given):
                    own[person.id].append(Clue(year, given, paper.id, own=True))
    for known in surnames.values():
        known.initials.update(work.given[0][0] for work in known.works if work.given)
    found = ((person.id, _start(person, surnames[person.surname], own[person.id])) for person in people)
    return {key: start for key, start in found if start}


def _start(person: NameBearer, surname: _Surname, own: list[Clue]) -> Start | None:
    initials = len(surname.initials - {name[0] for name in person.given[:1]})
    clues = sorted(clue for clue in own if clue.year < person.first_year)
    if person.commonness < CROWDED and (initials <= SOME_INITIALS or clues):
        clues += _cited_by_others(person, surname, initials)
    if not (clues := _one_career(clues, person.first_year)):
        return None
    telling = [clue for clue in clues if _is_telling(clue, person, surname, initials)]
    sure = _one_career(telling, person.first_year)
    # A doubtful sign of an established career matters more than a sure one of a year or two.
    if is_established(clues[0].year, person.first_year):
        early = [clue for clue in sure if is_established(clue.year, person.first_year)]
        if not early:
            sure = []
        elif _is_thin(early, person.first_year):
            return Start(sure[0].year, False, person.surname, _shown(sure))
    return (
        Start((sure or clues)[0].year, bool(sure), person.surname, _shown(sure or clues))
        if sure or any(clue.own for clue in clues)
        else None
    )


def _is_thin(clues: Sequence[Clue], first_year: int) -> bool:
    """Whether it could be a student's work: of one recent year, and cited once or only by its author."""
    noticed = len({clue.paper for clue in clues}) > 1 and not all(clue.own for clue in clues)
    return first_year - STUDENT_YEARS <= clues[0].year == clues[-1].year and not noticed


def _cited_by_others(person: NameBearer, surname: _Surname, initials: int) -> Iterator[Clue]:
    """Only a rare name tells anything where the person does not cite the work."""
    rare = initials <= FEW_INITIALS and not person.commonness
    for (_, given, year), papers in surname.works.items() if person.given else ():
        alike = given and given[0][0] == person.given[0][0] and year < person.first_year
        if alike and _fits(person.given, given) and (rare or _is_exact(person.given, given)):
            others = sorted(paper.id for paper in papers if person.id not in paper.authors)
            yield from (
                Clue(year, given, paper, own=False) for paper in others[:2]
            )  # two show it was noticed


def _is_telling(clue: Clue, person: NameBearer, surname: _Surname, initials: int) -> bool:
    if person.commonness >= CROWDED:
        return False
    if not clue.given:
        return not person.commonness and len(surname.bearers) == 1
    if initials > SOME_INITIALS and not _is_exact(person.given, clue.given):
        return False
    # It may be that of another author of this name, unless the person cites it and was in the data first.
    rivals = (other for other in surname.bearers if other.id != person.id and _fits(other.given, clue.given))
    return all(clue.own and other.first_year > person.first_year for other in rivals)


def _one_career(clues: Iterable[Clue], first_year: int) -> list[Clue]:
    """The earliest first. What lies beyond a long silence is a namesake's."""
    kept: list[Clue] = []
    for clue in sorted(clues, reverse=True):
        if (kept[-1].year if kept else first_year) - clue.year > LONGEST_GAP:
            break
        kept.append(clue)
    return kept[::-1]


def _shown(clues: Sequence[Clue]) -> list[Clue]:
    """The earliest, and then those that the person cites, with one for a year."""
    by_year = {clue.year: clue for clue in sorted(clues, key=lambda clue: clue.own)}
    first, *later = sorted(by_year.values())
    return sorted([first, *sorted(later, key=lambda clue: not clue.own)[: WORKS_SHOWN - 1]])


@lru_cache(maxsize=100_000)
def _fits(one: Given, other: Given) -> bool:
    pairs = zip(one, other, strict=False)
    return "".join(one) == "".join(other) or all(a == b or a[0] == b or a == b[0] for a, b in pairs)


def _is_exact(one: Given, other: Given) -> bool:
    """Whether two names that fit agree in more than one letter."""
    return bool(one and other) and (min(len(one), len(other)) > 1 or min(len(one[0]), len(other[0])) > 1)
