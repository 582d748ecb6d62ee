"""A venue as one source names it, or as it is known after such names were merged."""

from dataclasses import dataclass, field

from collegium.etl.resolve.venues.acronyms import clash
from collegium.etl.resolve.venues.names import looks_abbreviated
from collegium.etl.resolve.venues.series import satellite
from collegium.text import slug

CATALOGUE, PAPERS, OWN_TABLE = range(3)  # whose name for a venue is shown, least first


@dataclass(eq=False)
class KnownVenue:
    name: str
    name_rank: list[int]  # whether it is written in full, who gave it, and its year
    issns: set[str] = field(default_factory=set)
    aliases: set[str] = field(default_factory=set)  # slugs of its full names
    abbreviations: set[str] = field(default_factory=set)  # slugs that others could share
    acronyms: set[str] = field(default_factory=set)  # a conference's, as keys
    namings: dict[str, str] = field(default_factory=dict)  # what each source calls it, by the slug of that
    type: str | None = None
    rows: dict[str, str] = field(default_factory=dict)  # by edition of a catalogue, its name there
    own: bool = False  # whether the user's papers or table name it
    proceedings: bool = False  # whether only conference papers name it
    ranked: bool = False  # whether CCF or CORE ranks it
    label: str | None = None  # from a user's merge or split
    id: str | None = None
    absorbed: list[str] = field(default_factory=list)  # ids of stored venues that turned out to be this one
    into: "KnownVenue | None" = None

    @classmethod
    def named(cls, name: str, by: int, year: int | None) -> "KnownVenue":
        return cls(
            name, [int(not looks_abbreviated(name)), by, year or 0], aliases={slug(name)}, own=by != CATALOGUE
        )

    @property
    def venue(self) -> "KnownVenue":
        return self.into.venue if self.into else self

    def parted_from(self, other: "KnownVenue") -> bool:
        """Whether a user has said that they are two."""
        return bool(self.label and other.label and self.label != other.label)

    def differs(self, other: "KnownVenue") -> bool:
        """Whether they have two ISSNs, are two rows of one catalogue, or are a journal and a conference."""
        return (
            self.is_rival(other)
            or bool(self.issns and other.issns and not self.issns & other.issns)
            or any(other.rows.get(edition, name) != name for edition, name in self.rows.items())
            or {self.type, other.type} == {"journal", "conference"}
        )

    def is_rival(self, other: "KnownVenue") -> bool:
        """Whether a user or two acronyms part them. A conference's workshops go by many acronyms."""
        return self.parted_from(other) or (clash(self.acronyms, other.acronyms) and not satellite(self.name))

    def absorb(self, other: "KnownVenue") -> None:
        self.name = self._better_name(other)
        self.own |= other.own
        self.ranked |= other.ranked
        self.proceedings &= other.proceedings
        self.name_rank = max(self.name_rank, other.name_rank)
        self.issns |= other.issns
        self.aliases |= other.aliases
        self.abbreviations |= other.abbreviations
        self.acronyms |= other.acronyms
        for key, naming in other.namings.items():
            self.namings[key] = max(naming, self.namings.get(key, naming), key=_polish)
        self.rows |= other.rows
        self.type = self.type or other.type
        self.label = self.label or other.label
        self.absorbed += [*other.absorbed, *filter(None, [other.id])]
        other.into = self

    def _better_name(self, other: "KnownVenue") -> str:
        polished = max(self.name, other.name, key=_polish)
        by, other_by = self.name_rank[1], other.name_rank[1]
        if slug(other.name) != slug(self.name):
            if other.name_rank == self.name_rank and by == PAPERS:
                return polished
            return other.name if other.name_rank >= self.name_rank else self.name
        if OWN_TABLE in (by, other_by):
            return other.name if other_by == OWN_TABLE else self.name
        if by == other_by == PAPERS or self.name.isupper() != other.name.isupper():
            return polished
        return other.name if other.own and not self.own else self.name


def _polish(name: str) -> tuple[object, ...]:
    return not name.isupper(), len(slug(name)), sum(word[0].isupper() for word in name.split()), name
