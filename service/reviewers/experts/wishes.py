"""What an editor and the authors have said of whom to invite: the pool, the lists and the filters."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace

from collegium.answers.reviewers.experts import ExpertSearch
from collegium.countries import country_code
from collegium.etl.pools.roster import Member, Roster
from collegium.etl.resolve.authors.spellings import likeness, spelling
from collegium.ml.reviewers.assignment import SENIOR_YEARS
from collegium.notices import Notice, some, warn
from collegium.service.editors import people, trial
from collegium.service.editors.trial import Identity
from collegium.service.reviewers.experts.gathering import Candidate, Gathering
from collegium.service.workspace import Workspace
from collegium.tables.bids import is_senior
from collegium.tables.records import Reviewer
from collegium.text import fold

REVIEWED = ("accepted", "completed")


@dataclass(frozen=True)
class _Bar:
    person: Reviewer
    identity: Identity
    reason: str
    member: Member | None

    def against(self, candidate: Candidate) -> str | None:
        """To be safe, a bar also holds for those whom its name may mean."""
        if self.member in candidate.members or (
            self.identity.certain and candidate.authors & {*self.identity.ids}
        ):
            return self.reason
        maybe = {author.id for author in (*self.identity.authors, *self.identity.possible)}
        if candidate.authors & maybe or (candidate.identity and not self.member and self._is_like(candidate)):
            named = fold(self.person.name) == fold(candidate.person.name) and not self.identity.possible
            return (
                self.reason if named else Notice("experts.may_be", name=self.person.name, reason=self.reason)
            )
        return None

    def _is_like(self, candidate: Candidate) -> bool:
        told = self.identity.authors and candidate.authors
        return not told and bool(likeness(spelling(self.person.name), spelling(candidate.person.name)))


class Wishes:
    """`members` and `suggested` are candidates before any filter."""

    def __init__(
        self,
        workspace: Workspace,
        gathering: Gathering,
        search: ExpertSearch,
        roster: Roster,
        year: int,
        since: int,
    ) -> None:
        self._workspace, self._search, self._roster = workspace, search, roster
        self._year, self._since = year, since
        listed = [*roster.members.values()]
        identities = trial.identify(workspace, persons := [member.person for member in listed])
        self._bars = [
            _Bar(person, identity, _barred(member), member)
            for member, person, identity in zip(listed, persons, identities, strict=True)
            if member.barred
        ]
        self._bars += self._typed_bars(search.exclude, Notice("experts.excluded"))
        self._bars += self._typed_bars(search.opposed, Notice("experts.opposed"))

        self.members: dict[str, Candidate] = {}
        self._perhaps: defaultdict[str, list[Member]] = defaultdict(list)
        candidates = gathering.named(persons, identities)
        for member, identity, candidate in zip(listed, identities, candidates, strict=True):
            if member.listed:
                key = candidate.id if candidate.profiles else f"person:{member.id}"
                self.members.setdefault(key, replace(candidate, id=key)).members.append(member)
                for author in identity.possible if identity.status == "ambiguous" else ():
                    self._perhaps[author.id].append(member)
        self._of_author = {key: member for member in self.members.values() for key in member.authors}

        self.suggested: dict[str, Candidate] = {}
        for candidate in gathering.named(*self._typed(search.suggested)):
            same = self._member_for(candidate)
            self.suggested[(same or candidate).id] = same or candidate

    def is_member(self, candidate: Candidate) -> bool:
        return not candidate.authors.isdisjoint(self._of_author)

    def bar(self, candidate: Candidate) -> str | None:
        return next(filter(None, (bar.against(candidate) for bar in self._bars)), None)

    def seniority(self, candidate: Candidate) -> str | None:
        if stated := candidate.person.seniority:
            return "senior" if is_senior(stated) else "junior"
        if not (years := candidate.years):
            return None
        return "senior" if self._year - years[0] >= SENIOR_YEARS else "junior"

    def passes(self, candidate: Candidate) -> bool:
        search, country = self._search, candidate.country
        if search.countries and country not in map(country_code, search.countries):
            return False
        if country and country in map(country_code, search.exclude_countries):
            return False
        return search.seniority in (None, self.seniority(candidate)) and self._is_active(candidate)

    def notes(self, candidate: Candidate) -> list[str]:
        notes, identity, address = [self.bar(candidate)], candidate.identity, candidate.person.email
        if identity and identity.status == "ambiguous":
            notes.append(Notice("experts.ambiguous", count=len(identity.possible)))
        elif identity and identity.status == "unconfirmed":
            notes.append(Notice("experts.unconfirmed"))
        elif identity and not identity.authors:
            notes.append(Notice("experts.no_papers"))
        # An address that the authors give can be their own, under an expert's name.
        if identity and address and not candidate.members and (printed := candidate.known("email")):
            notes += [Notice("experts.other_address", printed=printed)] * (fold(printed) != fold(address))
        if members := [member.name for key in candidate.authors for member in self._perhaps.get(key, ())]:
            notes.append(Notice("experts.perhaps_member", names=some(members)))
        return [*filter(None, notes)]

    def _is_active(self, candidate: Candidate) -> bool:
        """A member is also active by reviewing. A default leaves nobody out for lack of data."""
        invitations = (invitation for member in candidate.members for invitation in member.asked.values())
        reviewed = [
            int(invitation.invited[:4])
            for invitation in invitations
            if invitation.invited and invitation.status in REVIEWED
        ]
        if not candidate.years and not self._search.active_since:
            return True
        return max([*candidate.years, *reviewed], default=0) >= self._since

    def _member_for(self, candidate: Candidate) -> Candidate | None:
        """Someone who is suggested with another address than the pool's is shown as suggested."""
        member = self._roster.find(candidate.person)
        same = next((candidate for candidate in self.members.values() if member in candidate.members), None)
        same = same or next(filter(None, map(self._of_author.get, candidate.authors)), None)
        given = candidate.person.email
        if same and given and fold(given) != fold(same.person.email or ""):
            warn(Notice("experts.not_the_pools_address", name=same.person.name, given=given))
        return same

    def _typed(self, texts: Sequence[str]) -> tuple[list[Reviewer], list[Identity]]:
        graph = self._workspace.graph
        persons = [people.person_called(graph, self._roster, text) for text in texts if text.strip()]
        return persons, trial.identify(self._workspace, persons)

    def _typed_bars(self, texts: Sequence[str], reason: str) -> list[_Bar]:
        found = zip(*self._typed(texts), strict=True)
        bars = [_Bar(person, identity, reason, self._roster.find(person)) for person, identity in found]
        known = [
            bar.member or bar.identity.status != "missing" or self._roster.called(bar.person.name)
            for bar in bars
        ]
        if unknown := [bar.person.name for bar, is_known in zip(bars, known, strict=True) if not is_known]:
            warn(Notice("experts.nobody_called", names=some(unknown)))
        return bars


def _barred(member: Member) -> str:
    return Notice("experts.barred_for", note=member.note) if member.note else Notice("experts.barred")
