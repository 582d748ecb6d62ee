"""Measure the finder of established people, on a home that has a long run of exports loaded.

python benchmarks/career_starts.py HOME [--cut 2014] [--cohorts 2016 2020] [--sample N]

The papers before the cut are hidden from it, and tell who is really older. Nothing tells who is really new,
so the wrong exclusions are measured on people who are given another's given names, and on generated careers.
"""

import argparse
import random
from collections.abc import Mapping, Sequence
from itertools import accumulate
from pathlib import Path

from collegium.ml.stars.careers.starts import Cited, Citing, NameBearer, Start, estimate, is_established
from collegium.ml.stars.coverage import Coverage
from collegium.service.stars import starts
from collegium.service.workspace import Workspace

GENERATED, SPECIALTY, REFERENCES = 20_000, 200, 40


def report(name: str, people: Sequence[NameBearer], found: Mapping[str, Start]) -> list[NameBearer]:
    older = [one for one in people if one.id in found and is_established(found[one.id].year, one.first_year)]
    out = [one for one in older if found[one.id].sure]
    flagged = (len(older) - len(out)) / len(people)
    print(
        f"{name}: {len(people):,} people, {len(out) / len(people):.1%} left out, {flagged:.1%} only flagged"
    )
    return out


def renamed(people: Sequence[NameBearer], chance: random.Random) -> dict[str, NameBearer]:
    """Each keeps their surname and their reference lists, so that whatever fits them now is a namesake's."""
    names = [one.given for one in people if one.given]
    drawn = ((one, chance.choice(names)) for one in people if one.given)
    return {one.id: one._replace(given=given) for one, given in drawn if given[0][0] != one.given[0][0]}


def generated(real: Sequence[NameBearer], chance: random.Random) -> tuple[list[NameBearer], list[Citing]]:
    """Newcomers who cite a specialty's seniors. Surnames and given names are drawn as often as they occur."""

    def person(number: int) -> NameBearer:
        family, own = chance.choice(real), chance.choice(real)
        return starts.as_person(str(number), f"{family.surname}, {' '.join(own.given).title()}", 2018)

    newcomers, seniors = ([person(number) for number in range(GENERATED)] for _ in range(2))
    fame, papers = [*accumulate(1 / place for place in range(1, SPECIALTY + 1))], []
    for number, one in enumerate(newcomers):
        first = number // SPECIALTY * SPECIALTY
        cited = chance.choices(seniors[first : first + SPECIALTY], cum_weights=fame, k=REFERENCES)
        works = [
            Cited(s.surname, tuple(name[0] for name in s.given), chance.randint(1995, 2017)) for s in cited
        ]
        papers.append(Citing(one.id, [one.id], works))
    return newcomers, papers


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("home", type=Path)
    parser.add_argument("--cut", type=int, default=2014, help="the first year that is kept")
    parser.add_argument("--cohorts", type=int, nargs=2, default=(2016, 2020), help="the first and the last")
    parser.add_argument("--sample", type=int, default=0, help="print so many of the left out, to read")
    given, chance = parser.parse_args(), random.Random(0)
    with Workspace.at(given.home) as workspace:
        papers = workspace.graph.read("stars/papers")
        kept = [paper for paper in papers if paper["year"] >= given.cut]
        first_years = Coverage(kept).first_years
        people = sorted(starts.read_people(workspace.graph, [*first_years], first_years))
        citing = list(starts.read_citing(workspace.graph, ((paper, None) for paper in kept)))
    began, found = Coverage(papers).first_years, estimate(people, citing)
    tested = [one for one in people if given.cohorts[0] <= one.first_year <= given.cohorts[1]]
    older = [one for one in tested if is_established(began[one.id], one.first_year)]
    report("known to be six years older or more", older, found)
    for year in range(given.cohorts[0], given.cohorts[1] + 1):
        report(f"  of the cohort of {year}", [one for one in older if one.first_year == year], found)
    new = [one for one in tested if began[one.id] == one.first_year]
    out = report("new to the whole corpus, though not always to research", new, found)
    others = renamed(new, chance)
    report(
        "the same, under other given names",
        [*others.values()],
        estimate([others.get(one.id, one) for one in people], citing),
    )
    newcomers, invented = generated(people, chance)
    report("generated newcomers", newcomers, estimate(newcomers, invented))
    for one in chance.sample(out, min(given.sample, len(out))):
        print(one.id, one.first_year, *found[one.id].clues, sep="\n    ")


if __name__ == "__main__":
    main()
