"""The known authors whom a reviewer, or a name on a submission, could be."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from collegium.etl.resolve.authors.spellings import Spelling, likeness, spelling
from collegium.etl.resolve.known_keys import find_nodes
from collegium.graph.client import Graph


@dataclass(frozen=True)
class Mention:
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
    def __init__(self, graph: Graph, conference: str, mentions: Sequence[Mention]) -> None:
        ids = {key for each in mentions for key in each.author_ids}
        keys = {key for each in mentions for name in _orders(each.name) for key in name.keys}
        rows = graph.read(
            "resolve/candidates",
            conference=conference,
            ids=list(ids.union(row["id"] for row in find_nodes(graph, "Author", ids | keys))),
            orcids=list({each.orcid for each in mentions if each.orcid}),
            emails=list({email for each in mentions for email in each.emails}),
        )
        self._index: dict[tuple[str, str | None], list[Candidate]] = defaultdict(list)
        current = {row["id"] for row in rows}
        for each in (Candidate(**row) for row in rows):
            for key in (
                *{"id": each.id, "orcid": each.orcid, "email": each.email}.items(),
                *(("id", key) for key in each.other_ids if key not in current),
                *{("name", key) for name in each.spellings for key in name.keys},
            ):
                self._index[key].append(each)

    def having(self, field: str, values: Iterable[str | None]) -> list[Candidate]:
        return [each for value in values if value for each in self._index.get((field, value), ())]

    def named_like(self, mention: Mention) -> list[Candidate]:
        """Whoever has another ORCID is someone else."""
        alike = (
            each
            for name in _orders(mention.name)
            for each in self.having("name", sorted(name.keys))
            if any(likeness(name, other) for other in each.spellings)
            and len({each.orcid, mention.orcid} - {None}) < 2
        )
        return list(dict.fromkeys(alike))


def _orders(spelled: str) -> list[Spelling]:
    """ "Wang Wei" can have the surname first."""
    name = spelling(spelled)
    if "," in spelled or name.characters or name.initials_only or len(spelled.split()) != 2:
        return [name]
    return [name, spelling(", ".join(spelled.split()))]
