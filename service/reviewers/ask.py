"""For a journal's editor: the best reviewers for one manuscript, out of all the graph's authors."""

import secrets
from collections.abc import Sequence
from datetime import date

from collegium import limits
from collegium.answers.reviewers.affinity import AffinitySettings
from collegium.answers.reviewers.assignments import Conference, ConflictOfInterest, Expert, Experts
from collegium.answers.reviewers.policy import Policy
from collegium.errors import require_choice, require_range
from collegium.etl.link.committees import link
from collegium.etl.write.committees import write_reviewers, write_submissions
from collegium.graph.analytics.conflicts import find_conflicts, stored_conflicts
from collegium.graph.analytics.derived import LONGEST_BYLINE
from collegium.graph.client import Graph, Row
from collegium.ml.reviewers import experts, signals
from collegium.ml.reviewers.affinity import Affinity
from collegium.ml.reviewers.closeness import CLOSEST_SHARES
from collegium.ml.reviewers.texts import Texts
from collegium.ml.terms import text_of
from collegium.notices import warn
from collegium.service.reviewers.committee import policies
from collegium.service.workspace import Workspace
from collegium.tables.records import Manuscript, Reviewer, Submission

PAPERS_SEARCHED = 1_000
SPARE_CANDIDATES = 80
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
    closest = index.closest(text_of(dict(manuscript)), PAPERS_SEARCHED + 10 * top)
    candidates = workspace.graph.read(
        "reviewers/experts/authors",
        rows=[{"id": key, "cosine": cosine} for key, cosine in closest.items()],
        count=2 * top + SPARE_CANDIDATES,
        since=min(year, index.latest_year) - ACTIVE_YEARS,
        longest_byline=LONGEST_BYLINE,
    )
    if not manuscript.authors:
        warn("The manuscript names no authors, so no conflict of interest can be found")
    if not candidates:
        return Experts([], [])
    conflicts, citations = _ties(workspace, manuscript, candidates, year, policy)
    texts = Texts([dict(manuscript)], [each["works"] for each in candidates], index.background)
    model = Affinity(texts, settings, workspace.settings, private=True)

    def score(place: int) -> float:
        # Here a paper that is lacking counts as 0, or anyone with one close paper would beat the experts.
        depth = CLOSEST_SHARES[: len(candidates[place]["works"])].sum() / CLOSEST_SHARES.sum()
        tie = citations.get(candidates[place]["id"], {"cited": 0, "shared": 0})
        cited = settings.weights.citations * signals.citation_strength(tie["cited"], tie["shared"])
        return round(float(depth * model.scores[0, place] + cited), 4)

    answer = Experts([], [])
    for place in sorted(range(len(candidates)), key=score, reverse=True):
        author = {key: value for key, value in candidates[place].items() if key != "works"}
        if len(answer.experts) == top:
            break
        if own := [each for each in conflicts if each.reviewer == author["id"]]:
            answer.conflicted.extend(own)
            continue
        terms, evidence = model.explain(0, place)
        cited = citations.get(author["id"], {}).get("cited", 0)
        standing: Row = {
            "rank": len(answer.experts) + 1,
            "score": score(place),
            "weak": model.is_weak(0, place),
        }
        answer.experts.append(Expert(**author, **standing, cited=cited, terms=terms, evidence=evidence))
    return answer


def open_index(workspace: Workspace) -> experts.PaperIndex:
    return workspace.models.open("experts", experts.PaperIndex, "papers with authors")


def _ties(
    workspace: Workspace, manuscript: Manuscript, candidates: Sequence[Row], year: int, policy: Policy
) -> tuple[list[ConflictOfInterest], dict[str, Row]]:
    """Conflicts and citations, by a conference's own queries, in a transaction that is rolled back."""
    name = f"manuscript {secrets.token_hex(8)}"
    submission = Submission.parse({"id": "manuscript", "title": manuscript.title}).model_copy(
        update={
            "authors": manuscript.authors,
            "references": manuscript.references,
            "areas": manuscript.keywords,
        }
    )
    people = [Reviewer.parse({"author_id": each["id"], **each}) for each in candidates]
    conference = Conference(name, year, policy, submissions=1, reviewers=len(people), runs=0)
    custom = policies.custom_queries(workspace, policy)

    def rehearse(graph: Graph) -> tuple[list[ConflictOfInterest], dict[str, Row]]:
        graph.write("write/committees/conference", name=name, year=year, load=name)
        write_submissions(graph, name, [submission])
        write_reviewers(graph, name, people)
        link(graph, name)
        citations = {row["reviewer"]: row for row in graph.read("reviewers/citations", conference=name)}
        find_conflicts(graph, conference, custom)
        return stored_conflicts(graph, name), citations

    return workspace.graph.transaction(rehearse, keep=False)
