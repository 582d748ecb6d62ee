"""Let the authors in a conference's archive stand beside the public ones, when its people are linked.

An archived author counts as one person with a public author who has their id or ORCID, or their name and one
of their papers, or who alone has their uncommon name at their institution. A paper of both counts once.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from more_itertools import map_reduce

from collegium.etl.resolve.authors.spellings import spelling
from collegium.etl.resolve.committees.candidates import AuthorCandidate, Candidates, NameFit, Participant
from collegium.etl.resolve.institutions.directory import KnownInstitution
from collegium.etl.write.institutions import look_up_institutions
from collegium.graph.client import Graph, GraphRow

HIERARCHY = 5  # as many levels as the queries follow


class _Place(NamedTuple):
    """An institution that a byline names, or one that it is part of."""

    id: str
    key: str
    name: str
    named: str  # the name of the one on the byline
    autonomous: bool
    country: str | None


@dataclass(frozen=True)
class _Archived:
    author: AuthorCandidate
    stays: list[tuple[_Place, int]]  # each with its year or 0, the latest first

    @property
    def properties(self) -> GraphRow:
        """Their institutions, as the conflict rule and the panel rules compare them."""
        last: dict[tuple[_Place, bool], int] = {}
        for place, year in self.stays:
            last.setdefault((place, bool(year)), year)
        stays = [
            (key, place, year) for (place, _), year in last.items() for key in (f"={place.id}", place.key)
        ]
        latest = [place for place, year in self.stays if year == self.stays[0][1] and not place.autonomous]
        return {
            "stay_keys": [key for key, _, _ in stays],
            "stay_names": [place.name for _, place, _ in stays],
            "stay_places": [place.named for _, place, _ in stays],
            "stay_autonomous": [place.autonomous for _, place, _ in stays],
            "stay_years": [year for _, _, year in stays],
            "latest_places": sorted({place.key for place in latest}),
            "latest_countries": sorted({p.country for p in latest if p.country and p.name == p.named}),
        }


class CommitteeCandidates(Candidates):
    """One candidate can stand for a public author and for archived ones."""

    def __init__(
        self, graph: Graph, conference: str, participants: Sequence[Participant], *, also: Iterable[str]
    ) -> None:
        super().__init__(graph, conference, participants, also=also)
        self._graph, self._conference = graph, conference
        self._archived: dict[str, list[_Archived]] = {}  # by the candidate's id
        self._public_ids: dict[str, str] = {}  # where that is not the candidate's
        keys = [key for author in self.all for key in (author.id, author.orcid, *author.other_ids)]
        keys += (key for person in participants for key in (person.orcid, *person.emails))
        sought = dict.fromkeys(filter(None, (*self.sought, *keys)), True)
        if rows := graph.read("archives/authors", conference=conference, keys=sought):
            self._join(_archived(graph, rows))

    def write_links(self, reviewers: list[GraphRow], bylines: list[GraphRow]) -> dict[str, int]:
        """Replace the conference's links. Return the number of papers of each reviewer who is in the archive.

        The rows are those of `link/committees/write`. A byline also has its `own` author, and `certain`.
        """
        submitters = self._submitters(bylines)
        public = [
            row
            | {"sure": [tie | {"id": self._public(tie["id"])} for tie in row["sure"]]}
            | {"possible": [*map(self._public, _possible(row, submitters))]}
            for row in reviewers
        ]
        doubted = [
            row | {"possible": [*map(self._public, row["possible"])]} for row in bylines if row["possible"]
        ]
        self._graph.write(
            "link/committees/write", conference=self._conference, reviewers=public, bylines=doubted
        )
        if not self._archived:
            return {}
        rows = [
            {"id": person.author.id, "properties": person.properties, "ties": ties}
            for key, ties in map_reduce(_ties(reviewers, bylines), lambda tie: tie["author"]).items()
            for person in self._archived.get(key, ())
        ]
        self._graph.write_batches("archives/link", rows, conference=self._conference)
        counts = self._graph.write("archives/skip", conference=self._conference)
        return {row["reviewer"]: row["papers"] for row in counts}

    def _submitters(self, bylines: list[GraphRow]) -> dict[str, list[str]]:
        """By archived author, the names without papers that fit nobody else there.

        A load would have tied these to a public author, whose fellows on that submission are then co-authors.
        """
        submitters = defaultdict(list)
        for row in bylines:
            archived = [key for key in row["possible"] if key in self._archived]
            if len(archived) == 1 and not self.having("id", [row["own"]])[0].papers:
                submitters[archived[0]].append(row["own"])
        return submitters

    def _public(self, key: str) -> str:
        return self._public_ids.get(key, key)

    def _join(self, archive: list[_Archived]) -> None:
        same = {person.author: self._proven(person.author) for person in archive}
        colleagues = {author: self._colleagues(author) for author, public in same.items() if not public}
        claims = map_reduce((public for found in colleagues.values() for public in found), lambda one: one)
        free = {public for public, claiming in claims.items() if len(claiming) == 1} - {*same.values()}
        same |= {
            author: found[0] for author, found in colleagues.items() if len(found) == 1 and found[0] in free
        }
        groups = map_reduce(archive, lambda one: same[one.author] or one.author)
        joined = [author for author in self.all if author not in groups]
        for first, archived in groups.items():
            authors = [*dict.fromkeys((first, *(person.author for person in archived)))]
            joined.append(person := _as_one(authors))
            self._archived[person.id], self._public_ids[person.id] = archived, first.id
        self._enter(sorted(joined, key=lambda author: (-author.papers, author.id)))

    def _proven(self, archived: AuthorCandidate) -> AuthorCandidate | None:
        works = set(archived.works)
        on_their_papers = [
            author
            for author in self._named_like(archived)
            if author.fit(archived.name) > NameFit.FAINT and not works.isdisjoint(author.works)
        ]
        found = [*self.having("id", [archived.id]), *self.having("orcid", [archived.orcid])]
        return next(iter(found or on_their_papers * (len(on_their_papers) == 1)), None)

    def _colleagues(self, archived: AuthorCandidate) -> list[AuthorCandidate]:
        """The public authors with this uncommon name and place, unless a database tells them apart."""
        source = archived.id.partition(":")[0] + ":"
        return [
            author
            for author in (self._named_like(archived) if spelling(archived.name).commonness < 2 else ())
            if author.fit(archived.name) == NameFit.IN_FULL
            and author.shares(archived.places)
            and (author.papers or author.by_name)
            and not (archived.from_database and any(key.startswith(source) for key in author.other_ids))
        ]

    def _named_like(self, author: AuthorCandidate) -> list[AuthorCandidate]:
        return self.named_like(Participant(author.name, (), author.orcid, (), author.places))


def _possible(reviewer: GraphRow, submitters: Mapping[str, list[str]]) -> list[str]:
    sure = [tie["id"] for tie in reviewer["sure"]]
    more = (
        own for key in (*sure, *reviewer["possible"]) for own in submitters.get(key, ()) if own not in sure
    )
    return [*dict.fromkeys((*reviewer["possible"], *more))]


def _ties(reviewers: list[GraphRow], bylines: list[GraphRow]) -> Iterator[GraphRow]:
    def tie(author: str, kind: str, row: GraphRow, **properties: object) -> GraphRow:
        end, properties["known_at"] = row.get("reviewer") or row["paper"], row["known_at"]
        return {"author": author, "type": kind, "end": end, "properties": properties}

    for row in reviewers:
        for sure in row["sure"]:
            yield tie(sure["id"], "IS", row, basis=row["basis"], certain=sure["certain"])
        yield from (tie(key, "MAY_BE", row, certain=False) for key in row["possible"])
    for row in bylines:
        for key, certain in [(row["own"], row["certain"]), *((key, False) for key in row["possible"])]:
            yield tie(key, "MAY_HAVE_WRITTEN", row, name=row["name"], certain=certain)


def _as_one(authors: list[AuthorCandidate]) -> AuthorCandidate:
    """The first who has papers gives the id and the name."""

    def pooled(name: str) -> list[str]:
        return [*dict.fromkeys(value for author in authors for value in getattr(author, name))]

    def first(name: str) -> str | None:
        return next(filter(None, (getattr(author, name) for author in authors)), None)

    main = next(author for author in authors if author.papers)
    return replace(
        main,
        orcid=first("orcid"),
        email=first("email"),
        works=pooled("works"),
        printed=pooled("printed"),
        places=pooled("places"),
        wholes=pooled("wholes"),
        other_ids=sorted({*pooled("other_ids"), *(author.id for author in authors)} - {main.id}),
        other_names=sorted({*pooled("other_names"), *(author.name for author in authors)} - {main.name}),
        in_lab=any(author.in_lab for author in authors),
    )


def _archived(graph: Graph, rows: list[GraphRow]) -> list[_Archived]:
    names = {name for row in rows for affiliations, _ in row["places"] for name in affiliations}
    ids, nodes = look_up_institutions(graph, names)
    places: dict[str, list[_Place]] = defaultdict(list)
    for name in names:
        for key in ids[name]:
            places[name] += _upwards(nodes[key], nodes[key], nodes, False, HIERARCHY)
    archive = []
    for row in rows:
        stays = [
            (place, year or 0) for given, year in row["places"] for name in given for place in places[name]
        ]
        name = max(row["names"], key=lambda name: spelling(name).fullness)
        author = AuthorCandidate(
            id=row["id"],
            name=name,
            orcid=next(iter(row["orcids"]), None),
            email=next(iter(row["emails"]), None),
            works=row["works"],
            printed=row["orcids"] + row["emails"],
            places=[*dict.fromkeys(place.key for place, _ in stays if not place.autonomous)],
            wholes=[*dict.fromkeys(place.key for place, _ in stays)],
            institution=stays[0][0].name if stays else None,
            latest=row["latest"],
            other_ids=[],
            other_names=[other for other in row["names"] if other != name],
            from_database=row["from_database"],
            in_lab=False,
        )
        archive.append(_Archived(author, stays))
    return archive


def _upwards(
    node: KnownInstitution,
    named: KnownInstitution,
    nodes: Mapping[str, KnownInstitution],
    autonomous: bool,
    levels: int,
) -> Iterator[_Place]:
    if key := node.row["properties"]["key"]:
        yield _Place(node.id, key, node.name, named.name, autonomous, node.country)
    for parent, tie in node.parents.items() if levels else ():
        yield from _upwards(nodes[parent], named, nodes, autonomous or tie.autonomous, levels - 1)
