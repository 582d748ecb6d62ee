"""Link a conference's people to the graph's authors.

A link that is sure is IS or WROTE. One that is only possible is MAY_BE or MAY_HAVE_WRITTEN: it can give a
conflict, and never gives expertise.
"""

from dataclasses import dataclass, replace

from collegium.answers.reviewers.assignments import Link
from collegium.etl.resolve.authors.names import name_keys, parse_name
from collegium.etl.resolve.committees.candidates import Candidate, Candidates, Participant
from collegium.etl.resolve.committees.duplicates import ListedReviewer, listed_twice
from collegium.graph.client import Graph, GraphRow

CANDIDATES_SHOWN = 8


@dataclass(frozen=True)
class _Finding:
    status: str
    basis: str | None
    sure: list[Candidate]
    possible: list[Candidate]

    @property
    def authors(self) -> list[str]:
        return _ids([author for author in self.sure if author.papers])


def link(graph: Graph, conference: str) -> list[Link]:
    """Store the links afresh, so that the order of loads makes no difference."""
    reviewers = graph.read("link/committees/reviewers", conference=conference)
    bylines = graph.read("link/committees/bylines", conference=conference)
    people, authors = ([Participant(**row["participant"]) for row in rows] for rows in (reviewers, bylines))
    known = Candidates(graph, conference, [*people, *authors])
    findings = [_find(known, person, row["settled"]) for person, row in zip(people, reviewers, strict=True)]
    listed = [
        ListedReviewer(row["id"], person, finding.authors, row["settled_same_as"])
        for row, person, finding in zip(reviewers, people, findings, strict=True)
    ]
    same_as, namesakes = listed_twice(listed)
    links = [
        _link(row, finding, same_as.get(row["id"]), namesakes[row["id"]])
        for row, finding in zip(reviewers, findings, strict=True)
    ]
    reviewer_rows = [
        vars(found)
        | {"namesakes": namesakes[found.reviewer]}
        | {"sure": _ids(finding.sure), "possible": _ids(finding.possible)}
        for found, finding in zip(links, findings, strict=True)
    ]
    byline_rows = [
        {"paper": row["paper"], "name": author.name, "possible": _ids(others)}
        for author, row in zip(authors, bylines, strict=True)
        if (others := _other_authors(known, author, row["by_name"]))
    ]
    graph.write("link/committees/write", conference=conference, reviewers=reviewer_rows, bylines=byline_rows)
    return links


def _find(known: Candidates, person: Participant, settled: bool) -> _Finding:
    alike = known.named_like(person)
    found = {
        "id": known.having("id", person.author_ids),
        "orcid": known.having("orcid", [person.orcid]),
        "email": known.having("email", person.emails),
    }
    # Those who only wrote a submission bring no papers, and must still bring their conflicts.
    submitters = [author for matching in found.values() for author in matching if not author.papers]
    unpublished = [author for author in alike if not author.papers]
    if settled:
        possible = [*unpublished, *_possible_duplicates(alike, person, found["id"])]
        return _Finding("linked" if found["id"] else "absent", "settled", found["id"] + submitters, possible)
    published = [author for author in alike if author.papers]
    found["name and affiliation"] = [author for author in published if author.shares(person.places)]
    namesakes = [author for author in published if _same_name(author.name, person.name)]
    # An id that the graph lacks speaks against a bare name.
    if len(namesakes) == 1 and not (person.author_ids or namesakes[0].differs_from(person.places)):
        found["name"] = namesakes
    for basis, matching in found.items():
        if authors := [author for author in matching if author.papers]:
            if len(authors) > 1 and basis != "orcid":
                return _Finding("ambiguous", basis, submitters, authors + unpublished)
            status = "unconfirmed" if basis == "name" else "linked"
            possible = _possible_duplicates(alike, person, authors) + found["email"]
            return _Finding(status, basis, authors + submitters, possible)
    return _Finding("ambiguous" if published else "missing", None, submitters, alike)


def _possible_duplicates(
    alike: list[Candidate], person: Participant, authors: list[Candidate]
) -> list[Candidate]:
    """Other authors who may hold some of this person's record."""
    places = [*person.places, *(place for author in authors for place in author.places)]
    return [
        other
        for other in (alike if authors else ())
        if (other.by_name and (not other.differs_from(places) or _same_name(other.name, person.name)))
        or (other.shares(places) and _same_name(other.name, person.name))
    ]


def _other_authors(known: Candidates, author: Participant, by_name: bool) -> list[Candidate]:
    """Who else a name on a submission can be. An id that no paper bears may be from another source."""
    [own] = known.having("id", author.author_ids)
    alike = [
        other
        for other in known.named_like(author)
        if by_name
        or other.by_name
        or (not own.papers and _same_name(other.name, author.name) and not other.differs_from(author.places))
    ]
    likely = [other for other in alike if other.shares(author.places)] or alike
    proven = [*known.having("email", author.emails), *known.having("orcid", [author.orcid])]
    return [other for other in (*likely, *proven) if other is not own]


def _link(row: GraphRow, finding: _Finding, same_as: str | None, namesakes: list[str]) -> Link:
    published = [author for author in dict.fromkeys((*finding.sure, *finding.possible)) if author.papers]
    found = Link(
        reviewer=row["id"],
        name=row["participant"]["name"],
        email=row["email"],
        status=finding.status,
        basis=finding.basis,
        author_id=finding.authors,
        same_as=same_as,
        papers=sum(author.papers for author in finding.sure),
        candidates=[*map(str, published[:CANDIDATES_SHOWN]), *(f"reviewer {key}" for key in namesakes)],
    )
    if same_as and not row["settled_same_as"]:
        return replace(found, status="duplicate")
    return replace(found, status="namesake") if namesakes and not same_as else found


def _same_name(first: str, second: str) -> bool:
    """Whether two names are the same. An initial is too little to go by."""
    initial = len("".join(parse_name(first).given[:1])) == 1
    return not initial and not set(name_keys(first)).isdisjoint(name_keys(second))


def _ids(candidates: list[Candidate]) -> list[str]:
    return list(dict.fromkeys(candidate.id for candidate in candidates))
