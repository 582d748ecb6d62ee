"""Try a manuscript and some people as a conference, in a transaction that is rolled back.

So the chair's linking and conflict rules serve an editor too, and nothing is stored.
"""

import secrets
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from functools import lru_cache
from typing import TypeVar

from collegium.answers.reviewers.committee import Conference
from collegium.answers.reviewers.conflicts_of_interest import ConflictOfInterest
from collegium.answers.reviewers.experts import AuthorTie
from collegium.answers.reviewers.policy import Policy
from collegium.answers.reviewers.pools import PossibleAuthor
from collegium.etl.link.committees import link
from collegium.etl.resolve.committees.alike_places import alike_places
from collegium.etl.write.committees import write_reviewers, write_submissions
from collegium.graph.analytics.conflicts import find_conflicts, stored_conflicts
from collegium.graph.client import Graph, GraphRow
from collegium.ml.reviewers.inputs import CitationTie
from collegium.notices import Notice
from collegium.service.reviewers import read
from collegium.service.reviewers.committee import policies
from collegium.service.workspace import Workspace
from collegium.tables.pools import NOBODY
from collegium.tables.records import Manuscript, Reviewer, Submission
from collegium.text import fingerprint

T = TypeVar("T")
ALWAYS_SHOWN = ("email_domain", "lab", "advisor")  # as ties, where the policy leaves them out
WORKS_SHOWN = 20


@dataclass
class Identity:
    """Which of the graph's authors a named person is."""

    authors: list[PossibleAuthor] = field(default_factory=list)
    possible: list[PossibleAuthor] = field(default_factory=list)
    certain: bool = True
    absent: bool = False  # by the editor's word

    @property
    def ids(self) -> list[str]:
        return [author.id for author in self.authors]

    @property
    def status(self) -> str:
        if self.authors:
            return "linked" if self.certain else "unconfirmed"
        return "absent" if self.absent else "ambiguous" if self.possible else "missing"


@dataclass
class Findings:
    """By each person's id."""

    conflicts: dict[str, list[ConflictOfInterest]]
    ties: dict[str, list[AuthorTie]]
    citations: dict[str, CitationTie]


def identify(workspace: Workspace, people: Sequence[Reviewer]) -> list[Identity]:
    """Link people to authors. A server remembers each until the graph changes, as a pool is large."""
    header = workspace.header
    known = _identities(fingerprint(header.id, *sorted(header.revisions.items())))
    keys = [
        fingerprint(person.name, person.email, person.orcid, person.author_id, *person.affiliation)
        for person in people
    ]
    new = {key: person for key, person in zip(keys, people, strict=True) if key not in known}

    def find(graph: Graph, name: str) -> list[GraphRow]:
        return graph.read("editors/identities", conference=name)

    found = {key: Identity(absent=person.author_id == NOBODY) for key, person in new.items()}
    for row in _tried(workspace, None, new, date.today().year, find) if new else ():
        identity, author = found[row["person"]], PossibleAuthor(**row["author"])
        if row["linked"] and not identity.absent:
            identity.authors.append(author)
            identity.certain &= row["certain"]
        else:
            identity.possible.append(author)
    known |= found
    return [known[key] for key in keys]


@lru_cache(maxsize=1)
def _identities(_state: str) -> dict[str, Identity]:
    return {}


def examine(
    workspace: Workspace, manuscript: Manuscript, people: Mapping[str, Reviewer], year: int, policy: Policy
) -> Findings:
    """Find each person's conflicts with a manuscript, their other ties to its authors, and its citations."""
    custom = policies.custom_queries(workspace, policy)
    added = [rule for rule in ALWAYS_SHOWN if rule not in policy.rules]

    def find(graph: Graph, name: str) -> Findings:
        found = Findings(defaultdict(list), defaultdict(list), {})
        found.citations = {reviewer: tie for _, reviewer, tie in read.citations(graph, name)}
        wider = replace(policy, rules=(*policy.rules, *added))
        conference = Conference(name, year, wider, 1, len(people), 0)
        find_conflicts(graph, conference, custom, alike_places(graph, conference))
        for tie in stored_conflicts(graph, name):
            if counts := tie.rule not in added:
                found.conflicts[tie.reviewer].append(tie)
            told = tie.rule, tie.reason, tie.author, counts, tie.certain, tie.years, tie.works
            found.ties[tie.reviewer].append(AuthorTie(*told))
        for row in graph.read("editors/joint_papers", conference=name):
            found.ties[row["reviewer"]].append(_joint_papers(row))
        for row in graph.read("editors/shared_institutions", conference=name, year=year):
            found.ties[row["reviewer"]].append(_shared_institution(row))
        return found

    return _tried(workspace, manuscript, people, year, find)


def _tried(
    workspace: Workspace,
    manuscript: Manuscript | None,
    people: Mapping[str, Reviewer],
    year: int,
    find: Callable[[Graph, str], T],
) -> T:
    name = f"manuscript {secrets.token_hex(8)}"

    def work(inside: Graph) -> T:
        inside.write("write/committees/conference", name=name, year=year, load=name)
        if manuscript:
            write_submissions(inside, name, [_as_submission(manuscript)])
        write_reviewers(
            inside, name, [person.model_copy(update={"id": key}) for key, person in people.items()]
        )
        link(inside, name)
        return find(inside, name)

    with workspace.last_change.discarded_changes(workspace.graph, workspace.header):
        return workspace.graph.transaction(work, keep=False)


def _as_submission(manuscript: Manuscript) -> Submission:
    said = {"authors": manuscript.authors, "references": manuscript.references, "areas": manuscript.keywords}
    return Submission.parse({"id": "manuscript", "title": manuscript.title}).model_copy(update=said)


def _joint_papers(row: GraphRow) -> AuthorTie:
    works, years = row["works"], _span(row["first"], row["last"])
    told = {"author": row["author"], "years": _in_words(years), "title": row["latest"]}
    if len(works) > 1:
        reason = Notice("experts.joint_papers", count=len(works), **told)
    else:
        reason = Notice("experts.joint_paper", **told)
    return _tie("coauthor", reason, row, years, works[:WORKS_SHOWN])


def _shared_institution(row: GraphRow) -> AuthorTie:
    ours, theirs = _span(*row["ours"]), _span(*row["theirs"])
    told = {"institution": row["institution"], "author": row["author"]}
    reason = Notice("experts.shared_institution", ours=_in_words(ours), theirs=_in_words(theirs), **told)
    return _tie("institution", reason, row, ours, [])


def _tie(kind: str, reason: str, row: GraphRow, years: list[int], works: list[str]) -> AuthorTie:
    reason = reason if row["certain"] else Notice("conflicts.by_name", reason=reason)
    return AuthorTie(kind, reason, row["author"], False, row["certain"], years, works)


def _span(first: int | None, last: int | None) -> list[int]:
    return sorted({*filter(None, (first, last))})


def _in_words(years: list[int]) -> str:
    return "–".join(map(str, years)) or Notice("experts.no_year")
