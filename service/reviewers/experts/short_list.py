"""Score a search's candidates, and lay out its three lists."""

from collections.abc import Sequence
from functools import cache

from collegium.answers.reviewers.experts import Expert, Experts, LeftOut, Teammate
from collegium.etl.pools.roster import history_of
from collegium.ml.reviewers import experts
from collegium.ml.reviewers.inputs import CitationTie
from collegium.notices import Notice
from collegium.service.editors import people
from collegium.service.editors.trial import Findings
from collegium.service.reviewers.experts.gathering import Candidate, Gathering
from collegium.service.reviewers.experts.wishes import Wishes
from collegium.text import fold

TEAM_YEARS = 5
SHARED_WORKS = 3


class ShortList:
    def __init__(self, gathering: Gathering, wishes: Wishes, candidates: Sequence[Candidate]) -> None:
        self._wishes = wishes
        self._places = {candidate: place for place, candidate in enumerate(dict.fromkeys(candidates))}
        self._affinity, self._works = gathering.compare([*self._places])
        self.findings = Findings({}, {}, {})
        self._listed: list[Candidate] = []
        self._leaders: dict[Candidate, Candidate] = {}  # the better teammate of each who has one

    def score(self, candidate: Candidate) -> float:
        place = self._places[candidate]
        cited = self.findings.citations.get(candidate.id)
        return experts.score(self._affinity, place, self._works[place], cited)

    def ranked(self, candidates: Sequence[Candidate]) -> list[Candidate]:
        return sorted(candidates, key=self.score, reverse=True)

    def choose(
        self,
        candidates: Sequence[Candidate],
        top: int,
        team_since: int | None,
        answer: Experts,
    ) -> list[Candidate]:
        """Pick the best of teams that are on no list yet, and add to `answer` whom that passes over."""

        def is_free(candidate: Candidate) -> bool:
            if reason := self._wishes.bar(candidate):
                answer.left_out.append(LeftOut(candidate.id, candidate.person.name, reason))
            elif conflicts := self.findings.conflicts.get(candidate.id):
                answer.conflicted.extend(conflicts)
            return not (reason or self.findings.conflicts.get(candidate.id))

        @cache
        def papers(candidate: Candidate) -> tuple[set[str], set[str]]:
            """All of theirs, and those that make a co-author a close colleague."""
            years = {key: year for profile in candidate.profiles for key, year in profile["bylines"]}
            recent = {key for key, year in years.items() if (year or 0) >= (team_since or 0)}
            return {*years}, recent.union([*candidate.closest][:SHARED_WORKS])

        def are_close(one: Candidate, other: Candidate) -> bool:
            (ours, our_bonds), (theirs, their_bonds) = papers(one), papers(other)
            return team_since is not None and bool(ours & their_bonds or theirs & our_bonds)

        free = filter(is_free, self.ranked(candidates))
        picked, leaders = experts.one_of_each_team(free, top, are_close, self._listed)
        self._listed += picked
        self._leaders |= leaders
        return picked

    def experts(self, picked: Sequence[Candidate], manuscript: str | None) -> list[Expert]:
        return [self._expert(one, rank, manuscript) for rank, one in enumerate(picked, 1)]

    def _expert(self, one: Candidate, rank: int, manuscript: str | None) -> Expert:
        team = [mate for mate, leader in self._leaders.items() if leader is one and mate not in self._listed]
        leader = self._leaders.get(one)
        colleague = [Notice("experts.teammate", name=leader.person.name)] if leader else []
        place, person, years = self._places[one], one.person, one.years
        terms, evidence = self._affinity.explain(0, place)
        asked = (invitation for member in one.members for invitation in member.asked.values())
        rounds = {
            invitation.round: invitation.status
            for invitation in asked
            if fold(invitation.manuscript or "") == manuscript
        }
        return Expert(
            id=one.id,
            name=(people.is_nameless(person) and one.known("name")) or person.name,
            rank=rank,
            score=self.score(one),
            weak=bool(self._affinity.weak[0, place]),
            orcid=person.orcid or one.known("orcid"),
            email=person.email or one.known("email"),
            institution=next(iter(person.affiliation), one.known("institution")),
            papers=sum(profile["papers"] for profile in one.profiles),
            last_year=max(years, default=None),
            cited=self.findings.citations.get(one.id, CitationTie()).cited,
            terms=terms,
            evidence=evidence,
            country=one.country,
            first_year=min(years, default=None),
            seniority=self._wishes.seniority(one),
            ties=self.findings.ties.get(one.id, []),
            teammates=[Teammate(mate.id, mate.person.name, _member(mate), self.score(mate)) for mate in team],
            suggested=one.id in self._wishes.suggested,
            member=_member(one),
            history=history_of(one.members) if one.members else None,
            invitation=rounds[max(rounds)] if rounds else None,
            notes=[*self._wishes.notes(one), *colleague],
        )


def _member(candidate: Candidate) -> str | None:
    return candidate.members[0].id if candidate.members else None
