"""Link a conference's people to the graph's authors.

A link that is sure is IS or WROTE. One that is only possible is MAY_BE or MAY_HAVE_WRITTEN: it can give a
conflict, and never gives expertise.
"""

from dataclasses import dataclass, replace

from collegium.answers.reviewers.assignments import Link
from collegium.etl.resolve.authors.names import name_keys, parse_name
from collegium.etl.resolve.committees.candidates import Candidate, Candidates, Mention
from collegium.etl.resolve.committees.duplicates import Listing, listed_twice
from collegium.graph.client import Graph, Row

CANDIDATES_SHOWN = 8


@dataclass(frozen=True)
class _Finding:
    status: str
    basis: str | None
    sure: list[Candidate]
    possible: list[Candidate]

    @property
    def authors(self) -> list[str]:
        return _ids([each for each in self.sure if each.papers])


def link(graph: Graph, conference: str) -> list[Link]:
    """Store the links afresh, so that the order of loads makes no difference."""
    reviewers = graph.read("link/committees/reviewers", conference=conference)
    bylines = graph.read("link/committees/bylines", conference=conference)
    people, authors = ([Mention(**row["mention"]) for row in rows] for rows in (reviewers, bylines))
    known = Candidates(graph, conference, [*people, *authors])
    findings = [_find(known, person, row["settled"]) for person, row in zip(people, reviewers, strict=True)]
    same_as, namesakes = listed_twice(
        [
            Listing(row["id"], person, finding.authors, row["settled_same_as"])
            for row, person, finding in zip(reviewers, people, findings, strict=True)
        ]
    )
    links = [
        _link(row, finding, same_as.get(row["id"]), namesakes[row["id"]])
        for row, finding in zip(reviewers, findings, strict=True)
    ]
    graph.write(
        "link/committees/write",
        conference=conference,
        reviewers=[
            vars(each)
            | {
                "namesakes": namesakes[each.reviewer],
                "sure": _ids(finding.sure),
                "possible": _ids(finding.possible),
            }
            for each, finding in zip(links, findings, strict=True)
        ],
        bylines=[
            {"paper": row["paper"], "name": author.name, "possible": _ids(others)}
            for author, row in zip(authors, bylines, strict=True)
            if (others := _other_authors(known, author, row["by_name"]))
        ],
    )
    return links


def _find(known: Candidates, person: Mention, settled: bool) -> _Finding:
    alike = known.named_like(person)
    found = {
        "id": known.having("id", person.author_ids),
        "orcid": known.having("orcid", [person.orcid]),
        "email": known.having("email", person.emails),
    }
    # Those who only wrote a submission bring no papers, and must still bring their conflicts.
    submitters = [each for matching in found.values() for each in matching if not each.papers]
    unpublished = [each for each in alike if not each.papers]
    if settled:
        possible = [*unpublished, *_splinters(alike, person, found["id"])]
        return _Finding("linked" if found["id"] else "absent", "settled", found["id"] + submitters, possible)
    published = [each for each in alike if each.papers]
    found["name and affiliation"] = [each for each in published if each.shares(person.places)]
    namesakes = [each for each in published if _same_name(each.name, person.name)]
    # An id that the graph lacks speaks against a bare name.
    if len(namesakes) == 1 and not (person.author_ids or namesakes[0].differs_from(person.places)):
        found["name"] = namesakes
    for basis, matching in found.items():
        if authors := [each for each in matching if each.papers]:
            if len(authors) > 1 and basis != "orcid":
                return _Finding("ambiguous", basis, submitters, authors + unpublished)
            status = "unconfirmed" if basis == "name" else "linked"
            return _Finding(
                status, basis, authors + submitters, _splinters(alike, person, authors) + found["email"]
            )
    return _Finding("ambiguous" if published else "missing", None, submitters, alike)


def _splinters(alike: list[Candidate], person: Mention, authors: list[Candidate]) -> list[Candidate]:
    """Other authors who may hold some of this person's record."""
    places = [*person.places, *(place for author in authors for place in author.places)]
    return [
        each
        for each in (alike if authors else ())
        if (each.by_name and (not each.differs_from(places) or _same_name(each.name, person.name)))
        or (each.shares(places) and _same_name(each.name, person.name))
    ]


def _other_authors(known: Candidates, author: Mention, by_name: bool) -> list[Candidate]:
    """Who else a name on a submission can be. An id that no paper bears may be from another source."""
    [own] = known.having("id", author.author_ids)
    alike = [
        each
        for each in known.named_like(author)
        if by_name
        or each.by_name
        or (not own.papers and _same_name(each.name, author.name) and not each.differs_from(author.places))
    ]
    likely = [each for each in alike if each.shares(author.places)] or alike
    proven = [*known.having("email", author.emails), *known.having("orcid", [author.orcid])]
    return [each for each in (*likely, *proven) if each is not own]


def _link(row: Row, finding: _Finding, same_as: str | None, namesakes: list[str]) -> Link:
    published = [each for each in dict.fromkeys((*finding.sure, *finding.possible)) if each.papers]
    found = Link(
        reviewer=row["id"],
        name=row["mention"]["name"],
        email=row["email"],
        status=finding.status,
        basis=finding.basis,
        author_id=finding.authors,
        same_as=same_as,
        papers=sum(each.papers for each in finding.sure),
        candidates=[*map(str, published[:CANDIDATES_SHOWN]), *(f"reviewer {each}" for each in namesakes)],
    )
    if same_as and not row["settled_same_as"]:
        return replace(found, status="duplicate")
    return replace(found, status="namesake") if namesakes and not same_as else found


def _same_name(first: str, second: str) -> bool:
    """Initials alone are too little to go by."""
    initial = len("".join(parse_name(first).given[:1])) == 1
    return not initial and not set(name_keys(first)).isdisjoint(name_keys(second))


def _ids(candidates: list[Candidate]) -> list[str]:
    return list(dict.fromkeys(each.id for each in candidates))
