"""Link a conference's people to the graph's authors.

The likeliest author is tied by IS or WROTE, which is `certain` where more than the name shows it. One who is
only possible is tied by MAY_BE or MAY_HAVE_WRITTEN, which can give a conflict, and never gives expertise.

A reviewer is linked by `author_id`, or else by ORCID, e-mail address, the profile that a harvest found, or
their name with a shared institution. `links` gives each reviewer one of these statuses:

- `linked`: one of those means, or the chair, says which author they are.
- `unconfirmed`: one author has this full name, but no affiliation confirms it, or OpenAlex knows namesakes.
  That author's papers count, and the conflicts are not `certain`.
- `ambiguous`: several authors fit, or one who fits by initials alone or works elsewhere. No papers count.
- `missing`: no author with papers fits. `absent` means that the chair has said so.
- `unfetched`: a profile in OpenAlex is or may be theirs, and the next harvest fetches its papers.
- `duplicate`: an earlier listing is the same person, and takes their conflicts, bids and areas, with the
  lower maximum load. It is `merged` once the chair has confirmed it.
- `namesake`: an earlier listing has the same name, but is taken for someone else. They share only conflicts.

`links --settle` reads the columns `reviewer`, `author_id` and `same_as`. `author_id` takes several ids
between semicolons, and OpenAlex's ids too. `same_as` names the listing that stands for this one. In both,
`none` means nobody, `auto` takes a decision back, and a blank changes nothing.

For one's own paper, a name matches whatever its order, spacing and middle names, and in characters or pinyin.
One of two surnames is enough, as in "Ana Vega" for "Ana Vega-Soto". A wholly new surname shows by an ORCID,
an address that is shared or spells the old name, or an author who has published under both.
"""

from dataclasses import dataclass, replace

from collegium.answers.reviewers.committee import AuthorChoice, Link
from collegium.etl.link.archived_authors import CommitteeCandidates
from collegium.etl.link.listed_names import link_submitters
from collegium.etl.resolve.authors.names import name_keys, parse_name
from collegium.etl.resolve.authors.spellings import spelling
from collegium.etl.resolve.committees.candidates import AuthorCandidate, Candidates, Participant, best_fitting
from collegium.etl.resolve.committees.duplicates import ListedReviewer, listed_twice
from collegium.etl.resolve.committees.profiles import STANDINGS, OpenAlexProfile, ProfileSearch, profile_id
from collegium.etl.resolve.committees.surnames import OtherSurnames
from collegium.graph.client import Graph, GraphRow

CANDIDATES_SHOWN = 8


@dataclass(frozen=True)
class _Finding:
    status: str
    basis: str | None
    sure: list[AuthorCandidate]
    possible: list[AuthorCandidate]
    is_awaited: bool = False  # whether papers that may be theirs are yet to be fetched
    is_cut: bool = False  # whether they may be a profile in OpenAlex that will not be fetched

    @property
    def authors(self) -> list[str]:
        return _ids([author for author in self.sure if author.papers])


def link(graph: Graph, conference: str) -> list[Link]:
    """Store the links afresh, so that the order of loads makes no difference."""
    link_submitters(graph, conference)
    reviewers = graph.read("link/committees/reviewers", conference=conference)
    bylines = graph.read("link/committees/bylines", conference=conference)
    people, authors = ([Participant(**row["participant"]) for row in rows] for rows in (reviewers, bylines))
    searches = [*map(ProfileSearch.of, reviewers)]
    profiles = [key for search in searches for key in search.ids(*STANDINGS)]
    known = CommitteeCandidates(graph, conference, [*people, *authors], also=profiles)
    findings = [
        _after_search(known, _find(known, person, row["settled"], search), person, search)
        for person, row, search in zip(people, reviewers, searches, strict=True)
    ]
    listed = [
        ListedReviewer(row["id"], person, finding.authors, row["settled_same_as"])
        for row, person, finding in zip(reviewers, people, findings, strict=True)
    ]
    same_as, namesakes = listed_twice(listed)
    holds = _holds([same_as.get(row["id"]) or row["id"] for row in reviewers], findings)
    links = [
        _link(row, finding, search, same_as.get(row["id"]), namesakes[row["id"]], hold)
        for row, finding, search, hold in zip(reviewers, findings, searches, holds, strict=True)
    ]
    renamed = OtherSurnames((author, row["by_name"]) for author, row in zip(authors, bylines, strict=True))
    reviewer_rows = [
        vars(found) | {"choices": None} | _ties(person, finding, known.having("id", renamed.authors(person)))
        for found, person, finding in zip(links, people, findings, strict=True)
    ]
    byline_rows = [
        {"paper": row["paper"], "name": author.name, "known_at": author.places, "certain": row["certain"]}
        | {"own": known.having("id", author.author_ids)[0].id}
        | {"possible": _ids(_other_authors(known, author, row["by_name"]))}
        for author, row in zip(authors, bylines, strict=True)
    ]
    papers = known.write_links(reviewer_rows, byline_rows)
    return [replace(found, papers=papers.get(found.reviewer, found.papers)) for found in links]


def _holds(people: list[str], findings: list[_Finding]) -> list[str | None]:
    """Why each listing's conflicts are not all known. Another listing of that person can say who they are."""
    listings = [*zip(people, findings, strict=True)]
    identified = {person for person, finding in listings if finding.status in ("linked", "absent")}

    def hold(person: str, finding: _Finding) -> str | None:
        if finding.is_cut and person not in identified:
            return "unidentified"
        return "unfetched" if finding.is_awaited else None

    return [hold(*listing) for listing in listings]


def _ties(person: Participant, finding: _Finding, renamed: list[AuthorCandidate]) -> GraphRow:
    doubted = finding.authors if finding.status == "unconfirmed" else []
    return {
        "sure": [{"id": key, "certain": key not in doubted} for key in _ids(finding.sure)],
        "possible": _ids([author for author in (*finding.possible, *renamed) if author not in finding.sure]),
        "known_at": sorted({*person.places, *(place for author in finding.sure for place in author.places)}),
    }


def _find(known: Candidates, person: Participant, settled: bool, search: ProfileSearch) -> _Finding:
    alike = known.named_like(person)
    found = {
        "id": known.having("id", person.author_ids),
        "orcid": known.having("orcid", [person.orcid]),
        "email": known.having("email", person.emails),
        "openalex": list(dict.fromkeys(known.having("id", search.ids("theirs")))),
    }
    # Those who only wrote a submission bring no papers, and must still bring their conflicts.
    submitters = [author for matching in found.values() for author in matching if not author.papers]
    unpublished = [author for author in alike if not author.papers]
    submitters += best_fitting(
        person.name, [author for author in unpublished if author.shares(person.places)]
    )
    if settled:
        possible = [*unpublished, *_possible_duplicates(alike, person, found["id"])]
        return _Finding("linked" if found["id"] else "absent", "settled", found["id"] + submitters, possible)
    published = [author for author in alike if author.papers]
    employed = [author for author in published if author.is_near(person)]
    fitting = best_fitting(person.name, employed)
    found["name and affiliation"] = [author for author in fitting if author.shares(person.places)] or fitting
    namesakes = [author for author in published if _bears(author, person.name)]
    elsewhere = person.is_surely_placed and any(author.differs_from(person.places) for author in namesakes)
    # An id that the graph lacks speaks against a bare name.
    if len(namesakes) == 1 and not (person.author_ids or elsewhere):
        found["name"] = namesakes
    for basis, matching in found.items():
        if authors := [author for author in matching if author.papers]:
            if len(authors) > 1 and basis not in ("orcid", "openalex"):
                return _Finding("ambiguous", basis, submitters, [*authors, *alike])
            status = "unconfirmed" if basis == "name" else "linked"
            possible = _possible_duplicates(alike, person, authors) + found["email"]
            possible += employed if basis.startswith("name") else []
            return _Finding(status, basis, authors + submitters, possible)
    return _Finding("ambiguous" if published else "missing", None, submitters, alike)


def _after_search(
    known: Candidates, finding: _Finding, person: Participant, search: ProfileSearch
) -> _Finding:
    """OpenAlex knows namesakes whom the graph lacks, and profiles whose papers are yet to be fetched."""
    finding = replace(finding, possible=[*finding.possible, *known.having("id", search.ids("stray"))])
    if finding.basis == "settled":
        others = {key for author in finding.sure for key in author.other_ids} & {*search.ids("candidate")}
        awaited = {key for key in (*person.author_ids, *others) if key == profile_id(key)} - {*search.fetched}
        # Without a search, the graph's papers of such an author are the user's own choice.
        return replace(finding, is_awaited=bool(awaited and (search.asked or not finding.authors)))
    named = (key for author in finding.sure if finding.basis == "id" for key in author.other_ids)
    if any(key == profile_id(key) for key in (*person.author_ids, *named)):
        return finding  # the committee's list names their profile, so an earlier search no longer counts
    theirs = known.having("id", search.ids("theirs")) if finding.status == "linked" else []
    possible = [*finding.possible, *known.having("id", search.ids("theirs", "candidate"))]
    finding = replace(finding, sure=[*dict.fromkeys((*finding.sure, *theirs))], possible=possible)
    has_namesakes = search.is_cut or search.ids("candidate")
    if has_namesakes and finding.basis == "name and affiliation" and finding.status == "linked":
        finding = replace(finding, status="unconfirmed")
    if has_namesakes and finding.status == "missing":
        finding = replace(finding, status="ambiguous")
    is_awaited = not search.fetched.keys() >= set(search.ids(*STANDINGS))
    return replace(finding, is_awaited=is_awaited, is_cut=search.is_cut)


def _possible_duplicates(
    alike: list[AuthorCandidate], person: Participant, authors: list[AuthorCandidate]
) -> list[AuthorCandidate]:
    """Other authors who may hold some of this person's record."""
    places = [*person.places, *(place for author in authors for place in author.places)]
    return [
        other
        for other in (alike if authors else ())
        if (other.by_name and (not other.differs_from(places) or _bears(other, person.name)))
        or (other.shares(places) and _bears(other, person.name))
    ]


def _other_authors(known: Candidates, author: Participant, by_name: bool) -> list[AuthorCandidate]:
    """Who else a name on a submission can be. An id that no paper bears may be from another source."""
    [own] = known.having("id", author.author_ids)
    alike = [
        other
        for other in known.named_like(author)
        if by_name
        or other.by_name
        or (not own.papers and _bears(other, author.name) and not other.differs_from(author.places))
    ]
    if any(other.papers and other.shares(author.places) for other in alike):
        # Someone elsewhere is then a namesake, but with a rare name may be a piece of their record.
        rare = spelling(author.name).commonness < 2
        alike = [
            other
            for other in alike
            if not other.differs_from(author.places)
            or (rare and other.by_name and _bears(other, author.name))
        ]
    proven = [*known.having("email", author.emails), *known.having("orcid", [author.orcid])]
    return [other for other in dict.fromkeys((*alike, *proven)) if other is not own]


def _link(
    row: GraphRow,
    finding: _Finding,
    search: ProfileSearch,
    same_as: str | None,
    namesakes: list[str],
    hold: str | None,
) -> Link:
    published = [author for author in dict.fromkeys((*finding.sure, *finding.possible)) if author.papers]
    choices = _choices(published[:CANDIDATES_SHOWN], search.profiles)
    decisions = {"author_id": row["settled"], "same_as": row["settled_same_as"] is not None}
    found = Link(
        reviewer=row["id"],
        name=row["participant"]["name"],
        email=row["email"],
        status="unfetched" if finding.is_awaited else finding.status,
        basis=finding.basis,
        author_id=row["participant"]["author_ids"]
        if row["settled"] and finding.is_awaited
        else finding.authors,
        same_as=same_as,
        papers=sum(author.papers for author in finding.sure),
        candidates=[*map(str, choices), *(f"reviewer {key}" for key in namesakes)],
        affiliation=row["affiliation"],
        decided=[column for column, is_decided in decisions.items() if is_decided],
        on_hold=hold,
        namesakes=namesakes,
        choices=choices,
    )
    if same_as and not row["settled_same_as"]:
        return replace(found, status="duplicate")
    if same_as and not finding.authors and found.status in ("missing", "ambiguous"):
        return replace(found, status="merged")  # the listing that stands for this one is what needs settling
    return replace(found, status="namesake") if namesakes and not same_as else found


def _choices(authors: list[AuthorCandidate], profiles: list[OpenAlexProfile]) -> list[AuthorChoice]:
    """Of a candidate in OpenAlex the graph holds at most a few papers, so their profile says more."""
    remote = {profile.id: profile for profile in profiles if profile.standing == "candidate"}
    choices = []
    for author in authors:
        profile = next((remote.pop(key) for key in (author.id, *author.other_ids) if key in remote), None)
        local = AuthorChoice(author.id, author.name, author.institution, author.papers, author.latest)
        choices.append(_choice(profile) if profile else local)
    return [*choices, *map(_choice, remote.values())][:CANDIDATES_SHOWN]


def _choice(profile: OpenAlexProfile) -> AuthorChoice:
    places, topics = (" / ".join(names) or None for names in (profile.institutions, profile.topics))
    return AuthorChoice(profile.id, profile.name, places, profile.works, topics)


def _bears(author: AuthorCandidate, name: str) -> bool:
    spellings = (author.name, *author.other_names)
    return bool(author.fit(name)) and any(_same_name(spelled, name) for spelled in spellings)


def _same_name(first: str, second: str) -> bool:
    """Whether two names are the same. An initial is too little to go by."""
    initial = len("".join(parse_name(first).given[:1])) == 1
    return not initial and not set(name_keys(first)).isdisjoint(name_keys(second))


def _ids(candidates: list[AuthorCandidate]) -> list[str]:
    return list(dict.fromkeys(candidate.id for candidate in candidates))
