"""Join a block's namesakes by the model's odds, the likeliest pair first, and note what stays in doubt."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from heapq import heappop, heappush
from itertools import chain, islice

from more_itertools import unique_everseen

from collegium.etl.resolve.authors.individuals import Individual, Joint, roots
from collegium.etl.resolve.authors.mentions import OWN
from collegium.etl.resolve.authors.model.crowd import Crowd
from collegium.etl.resolve.authors.model.evidence import (
    Model,
    PairEvidence,
    PairOdds,
    evidence_for,
    in_common,
)
from collegium.etl.resolve.authors.model.profiles import Profile
from collegium.etl.resolve.authors.slips import one_slip_apart
from collegium.etl.resolve.authors.spellings import Likeness
from collegium.etl.resolve.doubts import Reason

LIKELY, DOUBTFUL, SURE = 0.55, 0.85, 0.95  # the chances to be joined, to be so without a doubt, and at once
LOOSE_SUPPORT = 3.0  # what loosely alike names must have in common: about a co-author's worth
WEIGHED = 20  # namesakes for one person; weighing all would take the square of their number
WEIGHED_AT_FIRST = 5
SHARERS = 200  # a clue that more namesakes share picks out none of them
Verdicts = dict[Individual, PairOdds]


class Clustering:
    def __init__(self, block: Sequence[Individual], model: Model) -> None:
        self._people, self._model = sorted(roots(block), key=lambda person: not person.stored), model
        self._crowd = Crowd([person.mentions[0] for person in block])
        self._place = {person: place for place, person in enumerate(self._people)}
        self._profiles: dict[Individual, Profile] = {}
        self._sharers: dict[str, list[Individual]] = defaultdict(list)
        self._verdicts: dict[Individual, Verdicts] = defaultdict(dict)
        self._best_first: list[tuple[float, int, int]] = []

    def run(self) -> None:
        kept = self._join_the_sure()
        for person in (person for person in kept if person.new):
            for other in self._nearest(person, kept, self._may_be, WEIGHED):
                if other not in self._verdicts[person]:
                    self.weigh(person, other)
        self._join_the_likely()
        for person in roots(kept):
            others = (other for other in self._verdicts[person] if other.rank < person.rank)
            person.doubts += tuple(
                (other, reason) for other in others if (reason := self._why_apart(person, other))
            )

    def evidence(self, one: Individual, other: Individual) -> PairEvidence:
        names = one.spellings, other.spellings
        return evidence_for(self._profile(one), self._profile(other), names, self._crowd)

    def _join_the_sure(self) -> list[Individual]:
        """Most mentions are settled in one pass, in which each meets only the few people before it."""
        kept: list[Individual] = []
        for person in self._people:
            near = [] if person.stored else self._nearest(person, kept, Individual.fits, WEIGHED_AT_FIRST)
            verdicts = {other: self._model.judge(self.evidence(person, other)) for other in near}
            best = max(verdicts, key=verdicts.__getitem__, default=None)
            if best and _may_join(person, best, verdicts[best]) and _chance(person, best, verdicts) >= SURE:
                self._index(person, best)
                self.join(best, person)
            else:
                self._index(person, person)
                kept.append(person)
        return kept

    def _join_the_likely(self) -> None:
        while self._best_first:
            odds, *places = heappop(self._best_first)
            one, other = (self._people[place] for place in places)
            verdict = self._verdicts[one].get(other)
            if not (verdict and verdict.odds == -odds and _may_join(one, other, verdict)):
                continue
            chance = min(_chance(one, other, self._verdicts[one]), _chance(other, one, self._verdicts[other]))
            if chance < LIKELY:
                continue
            if chance < DOUBTFUL:
                greater, lesser = sorted((one, other), key=lambda person: person.rank)
                reason = self._reason("joined", one, other, chance)
                lesser.joints += (Joint((*lesser.mentions,), greater.mentions[0], reason),)
            self.join(one, other)
            for third in self._verdicts.pop(one) | self._verdicts.pop(other):
                self._verdicts[third].pop(one, None)
                self._verdicts[third].pop(other, None)
                if third.root is not one and self._may_be(one, third):
                    self.weigh(one, third)

    def join(self, person: Individual, other: Individual) -> None:
        self._profile(person).absorb(self._profile(other))
        del self._profiles[other]
        person.absorb(other)

    def weigh(self, one: Individual, other: Individual) -> None:
        verdict = self._model.judge(self.evidence(one, other))
        self._verdicts[one][other] = self._verdicts[other][one] = verdict
        if verdict.odds >= LIKELY / (1 - LIKELY):
            first, second = sorted((self._place[one], self._place[other]))
            heappush(self._best_first, (-verdict.odds, first, second))

    def _nearest(
        self,
        person: Individual,
        among: Sequence[Individual],
        suits: Callable[[Individual, Individual], bool],
        most: int,
    ) -> list[Individual]:
        """Those who suit a person. Of a crowd, the few who share the most clues, and else the first."""
        if len(among) <= WEIGHED:
            return [other for other in among if other is not person and suits(person, other)]
        profile = self._profile(person)
        clues = (self._sharers.get(clue, ()) for clue in (*profile.ties * 3, *profile.hints))
        counts = Counter(chain.from_iterable(sharers for sharers in clues if len(sharers) <= SHARERS))
        ranked = sorted(sorted(counts, key=self._place.__getitem__), key=counts.__getitem__, reverse=True)
        others = unique_everseen(chain(ranked, islice(among, SHARERS)))
        return [*islice((other for other in others if other is not person and suits(person, other)), most)]

    def _index(self, person: Individual, under: Individual) -> None:
        if len(self._people) > WEIGHED:
            profile = self._profile(person)
            for clue in (*profile.ties, *profile.hints):
                if len(sharers := self._sharers[clue]) <= SHARERS and under not in sharers:
                    sharers.append(under)

    def _may_be(self, one: Individual, other: Individual) -> bool:
        alike = one.likeness(other) or one_slip_apart(one.spellings, other.spellings)
        return alike and not one.surely_apart(other)

    def _why_apart(self, one: Individual, other: Individual) -> Reason | None:
        """None where there is no cause to think of them as one."""
        verdict, likeness = self._verdicts[one][other], one.likeness(other)
        chance = _chance(one, other, self._verdicts[one])
        if not likeness:
            # A laboratory can well have both a Wang Wei and a Wang Wen.
            needed = 1 + any(name.chinese and not name.characters for name in one.spellings)
            coauthors = self._profile(one).shared_coauthors(self._profile(other))
            return self._reason("slip", one, other, min(chance, 0.5)) if len(coauthors) >= needed else None
        if likeness < Likeness.FITTING and not verdict.may_suffice:
            return None
        if source := min(_two_ids(one, other), default=None):
            return self._reason("two_ids", one, other, chance)._replace(source=source)
        return self._reason("little_evidence", one, other, chance)

    def _reason(self, cause: str, one: Individual, other: Individual, chance: float) -> Reason:
        clues = in_common(self._profile(one), self._profile(other))
        return Reason(cause, clues=clues, percent=min(max(round(100 * chance), 1), 99))

    def _profile(self, person: Individual) -> Profile:
        if person not in self._profiles:
            self._profiles[person] = Profile.of(person.mentions)
        return self._profiles[person]


def _may_join(one: Individual, other: Individual, verdict: PairOdds) -> bool:
    enough = verdict.may_suffice and (
        one.likeness(other) == Likeness.FITTING or verdict.support >= LOOSE_SUPPORT
    )
    return enough and one.fits(other) and not (one.stored and other.stored)


def _chance(person: Individual, match: Individual, verdicts: Mapping[Individual, PairOdds]) -> float:
    """The chance of one match. Its rivals, who cannot be the same person as it, take their share."""
    odds = verdicts[match].odds
    rivals = (
        other for other in verdicts if other is not match and not match.fits(other) and person.fits(other)
    )
    return odds / (1 + odds + sum(verdicts[rival].odds for rival in rivals))


def _two_ids(one: Individual, other: Individual) -> Iterator[str]:
    return (source for source in one.ids if source != OWN and one.differs(other, [source]))
