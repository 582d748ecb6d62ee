"""The known authors whom a reviewer, or a name on a submission, could be."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from collegium.etl.resolve.authors.spellings import Spelling, likeness, spelling
from collegium.etl.resolve.lookup import find_nodes
from collegium.graph.client import Graph


@dataclass(frozen=True)
class Participant:
    name: str
    author_ids: Sequence[str]
    orcid: str | None
    emails: Sequence[str]
    places: Sequence[str]  # the keys of institutions and their parents


@dataclass(frozen=True, eq=False)
class Candidate:
    id: str
    name: str
    orcid: str | None
    email: str | None
    papers: int
    places: list[str]
    institution: str | None
    latest: str | None
    other_ids: list[str]
    other_names: list[str]
    from_database: bool

    @property
    def by_name(self) -> bool:
        """Whether neither the user nor an ORCID vouches for who they are."""
        return self.id.startswith("name:") or (self.from_database and not self.orcid)

    @property
    def spellings(self) -> set[Spelling]:
        return set(map(spelling, [self.name, *self.other_names]))

    def shares(self, places: Iterable[str]) -> bool:
        return not set(self.places).isdisjoint(places)

    def differs_from(self, places: Sequence[str]) -> bool:
        return bool(self.places and places) and not self.shares(places)

    def __str__(self) -> str:
        known = ", ".join(filter(None, (self.institution, f"papers: {self.papers}", self.latest)))
        return f"{self.id} = {self.name} ({known})".replace(";", ",")


class Candidates:
    def __init__(self, graph: Graph, conference: str, participants: Sequence[Participant]) -> None:
        ids = {key for person in participants for key in person.author_ids}
        keys = {key for person in participants for name in _orders(person.name) for key in name.keys}
        rows = graph.read(
            "resolve/candidates",
            conference=conference,
            ids=list(ids.union(row["id"] for row in find_nodes(graph, "Author", ids | keys))),
            orcids=list({person.orcid for person in participants if person.orcid}),
            emails=list({email for person in participants for email in person.emails}),
        )
        self._index: dict[tuple[str, str | None], list[Candidate]] = defaultdict(list)
        current = {row["id"] for row in rows}
        for candidate in (Candidate(**row) for row in rows):
            for key in (
                *{"id": candidate.id, "orcid": candidate.orcid, "email": candidate.email}.items(),
                *(("id", key) for key in candidate.other_ids if key not in current),
                *{("name", key) for name in candidate.spellings for key in name.keys},
            ):
                self._index[key].append(candidate)

    def having(self, field: str, values: Iterable[str | None]) -> list[Candidate]:
        return [candidate for value in values if value for candidate in self._index.get((field, value), ())]

    def named_like(self, participant: Participant) -> list[Candidate]:
        """The authors with a like name, but for those who have another ORCID."""
        alike = (
            candidate
            for name in _orders(participant.name)
            for candidate in self.having("name", sorted(name.keys))
            if any(likeness(name, other) for other in candidate.spellings)
            and len({candidate.orcid, participant.orcid} - {None}) < 2
        )
        return list(dict.fromkeys(alike))


def _orders(spelled: str) -> list[Spelling]:
    """ "Wang Wei" can have the surname first."""
    name = spelling(spelled)
    if "," in spelled or name.characters or name.initials_only or len(spelled.split()) != 2:
        return [name]
    return [name, spelling(", ".join(spelled.split()))]
