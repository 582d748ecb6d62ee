"""For a journal's editor: the best reviewers for one manuscript, out of all the graph's authors."""

import secrets
from collections.abc import Sequence
from datetime import date

from collegium import limits
from collegium.answers.reviewers.affinity import AffinitySettings
from collegium.answers.reviewers.assignments import Conference, ConflictOfInterest
from collegium.answers.reviewers.experts import Expert, Experts
from collegium.answers.reviewers.policy import Policy
from collegium.errors import require_choice, require_range
from collegium.etl.link.committees import link
from collegium.etl.write.committees import write_reviewers, write_submissions
from collegium.graph.analytics.conflicts import find_conflicts, stored_conflicts
from collegium.graph.client import Graph
from collegium.ml.reviewers import experts
from collegium.ml.reviewers.inputs import CitationTie, ExpertCandidate
from collegium.ml.reviewers.methods import Affinity
from collegium.notices import Notice, warn
from collegium.service.reviewers import read
from collegium.service.reviewers.committee import policies
from collegium.service.reviewers.store import open_index
from collegium.service.workspace import Workspace
from collegium.tables.records import Manuscript, Reviewer, Submission

ACTIVE_YEARS = 10
METHODS = ("hybrid", "tfidf")


def ask(
    workspace: Workspace,
    manuscript: Manuscript,
    *,
    top: int = 10,
    method: str = METHODS[0],
    year: int | None = None,
    policy: Policy | None = None,
) -> list[Expert]:
    """Return the best reviewers who are free of conflicts with the manuscript."""
    affinity = AffinitySettings(method)
    return recommend(workspace, manuscript, top=top, year=year, policy=policy, affinity=affinity).experts


def recommend(
    workspace: Workspace,
    manuscript: Manuscript,
    *,
    top: int = 10,
    year: int | None = None,
    policy: Policy | None = None,
    affinity: AffinitySettings | None = None,
) -> Experts:
    """Conflicts are judged as of `year`, by default this one. Nothing of the manuscript is stored."""
    settings, year = affinity or AffinitySettings(), year or date.today().year
    require_range("top", top, 1, limits.EXPERTS)
    require_range("The year", year, 1900, date.today().year + 5)
    require_choice("method for one manuscript", settings.method or METHODS[0], METHODS)
    policy = policies.checked(workspace, policy or Policy())
    index = open_index(workspace)
    since = min(year, index.latest_year) - ACTIVE_YEARS
    candidates = read.candidates(workspace.graph, index, dict(manuscript), top, since)
    if not manuscript.authors:
        warn(Notice("affinity.no_authors"))
    if not candidates:
        return Experts([], [])
    conflicts, citations = _ties(workspace, manuscript, candidates, year, policy)
    model = Affinity(index.texts(dict(manuscript), candidates), settings, workspace.settings, private=True)
    return experts.rank(candidates, model, top, citations, conflicts)


def _ties(
    workspace: Workspace,
    manuscript: Manuscript,
    candidates: Sequence[ExpertCandidate],
    year: int,
    policy: Policy,
) -> tuple[list[ConflictOfInterest], dict[str, CitationTie]]:
    """Find conflicts and citations by a conference's own queries, in a transaction that is rolled back."""
    name = f"manuscript {secrets.token_hex(8)}"
    said = {"authors": manuscript.authors, "references": manuscript.references, "areas": manuscript.keywords}
    submission = Submission.parse({"id": "manuscript", "title": manuscript.title}).model_copy(update=said)
    people = [Reviewer.stored({"author_id": person.id, **vars(person)}) for person in candidates]
    conference = Conference(name, year, policy, submissions=1, reviewers=len(people), runs=0)
    custom = policies.custom_queries(workspace, policy)

    def find(graph: Graph) -> tuple[list[ConflictOfInterest], dict[str, CitationTie]]:
        graph.write("write/committees/conference", name=name, year=year, load=name)
        write_submissions(graph, name, [submission])
        write_reviewers(graph, name, people)
        link(graph, name)
        citations = {reviewer: tie for _, reviewer, tie in read.citations(graph, name)}
        find_conflicts(graph, conference, custom)
        return stored_conflicts(graph, name), citations

    return workspace.graph.transaction(find, keep=False)
