"""Weigh the evidence that a name on a submission, or on a lab's list, is the author who bears it.

An ORCID, an address, an institution or a paper with someone else on the list makes it certain. A name whose
institution speaks against its author is a namesake, and is kept apart. Any other stays, and is not certain.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from more_itertools import map_reduce

from collegium.etl.resolve.authors.members import named_id
from collegium.etl.resolve.authors.spellings import spelling
from collegium.etl.resolve.committees.candidates import (
    AuthorCandidate,
    Candidates,
    NameFit,
    Participant,
    best_fitting,
)
from collegium.text import fingerprint


@dataclass(frozen=True, eq=False)
class ListedName:
    person: Participant
    team: str  # the submission or lab
    fellows: Sequence[str]  # those whom the team lists by id
    author: str  # whom the name alone gives
    merged: Sequence[str]  # the ids that the user merged into that author


class Attribution(NamedTuple):
    author: str
    certain: bool
    apart: bool = False


def weigh(names: Sequence[ListedName], known: Candidates, scope: str) -> dict[ListedName, Attribution]:
    """`scope` is the conference, so that no two of them share a namesake."""
    attributions: dict[ListedName, Attribution] = {}
    teams = map_reduce(names, lambda name: name.team)
    for team in teams.values():
        attributions |= dict(_proven(team, known))
    unproven = (name for name in names if name not in attributions)
    for key, namesakes in map_reduce(unproven, lambda name: name.author).items():
        people = _people(namesakes, teams)
        author = next(iter(known.having("id", [key])), None)
        placed = sum(any(name.person.places for name in person) for person in people)
        for person in people:
            places = sorted({place for name in person for place in name.person.places})
            if author and (author.papers or author.places or not author.by_name or (scope and author.in_lab)):
                apart, certain = bool(author.places) and _is_elsewhere(person, author), False
            else:  # the author is nothing but these names
                apart, certain = bool(places) and placed > 1, bool(places) or len(people) == 1
            attribution = (
                _apart(person, known, fingerprint(scope, places[0])) if apart else Attribution(key, certain)
            )
            attributions |= dict.fromkeys(person, attribution)
    return attributions


def _proven(team: list[ListedName], known: Candidates) -> Iterator[tuple[ListedName, Attribution]]:
    alike = {name: known.named_like(name.person) for name in team}
    # Nearly any long byline has a "Wang, Y.", so the initials of a common name show no joint paper.
    works = {
        name: {
            work
            for author in authors
            if author.fit(name.person.name) > NameFit.FAINT
            for work in author.works
        }
        for name, authors in alike.items()
    }
    bearing = Counter(work for own in works.values() for work in own)
    bearing.update(work for fellow in known.having("id", team[0].fellows) for work in fellow.works)
    for name, authors in alike.items():
        person = name.person
        marks = {person.orcid, *person.emails} - {None}
        marked = [*known.having("orcid", [person.orcid]), *known.having("email", person.emails), *authors]
        employed = [author for author in authors if author.shares(person.places)]
        joint = [
            author
            for author in authors
            if any(bearing[work] > (work in works[name]) for work in author.works)
        ]
        both = [author for author in employed if author in joint]
        for found in (
            known.having("id", [key for key in name.merged if key == named_id(person.name)]),
            [author for author in dict.fromkeys(marked) if marks.intersection(author.printed)],
            [author for author in both if author.fit(person.name)],
            best_fitting(person.name, [author for author in employed if author.papers] or employed),
            best_fitting(person.name, joint),
        ):
            if found := [author for author in found if author.papers] or found:
                # Several are likely pieces of one person's record, unless the name is common.
                if len(found) == 1 or not spelling(person.name).commonness:
                    largest = max(found, key=lambda author: (author.papers, author.id))
                    yield name, Attribution(largest.id, certain=len(found) == 1)
                break


def _people(namesakes: list[ListedName], teams: Mapping[str, list[ListedName]]) -> list[list[ListedName]]:
    """Group the names that share an ORCID, an address, an institution or a fellow's name."""
    if len(namesakes) == 1:
        return [namesakes]
    from scipy.cluster.hierarchy import DisjointSet

    same, sharing = DisjointSet(namesakes), defaultdict[str, list[ListedName]](list)
    for name in namesakes:
        person, team = name.person, (spelling(other.person.name) for other in teams[name.team])
        fellows = {other.in_full for other in team if other.commonness < 2} - {spelling(person.name).in_full}
        for mark in filter(None, (person.orcid, *person.emails, *person.places, *name.fellows, *fellows)):
            sharing[mark].append(name)
    for first, *others in sharing.values():
        for other in others:
            same.merge(first, other)
    return list(map_reduce(namesakes, lambda name: same[name]).values())


def _is_elsewhere(names: list[ListedName], author: AuthorCandidate) -> bool:
    placed = any(name.person.places and name.person.is_surely_placed for name in names)
    return placed and not any(author.is_near(name.person) for name in names)


def _apart(person: list[ListedName], known: Candidates, suffix: str) -> Attribution:
    key = f"{min(named_id(name.person.name) for name in person)}~{suffix[:8]}"
    # The user can have merged this namesake into an author.
    return Attribution(next((author.id for author in known.having("id", [key])), key), True, apart=True)
