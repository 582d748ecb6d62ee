"""For a journal's editor: the best reviewers for one manuscript, in the journal's pool and outside it."""

from datetime import date

from collegium import limits
from collegium.answers.reviewers.affinity import AffinitySettings
from collegium.answers.reviewers.experts import Expert, Experts, ExpertSearch
from collegium.answers.reviewers.policy import Policy
from collegium.errors import require_choice, require_range
from collegium.etl.pools.roster import Roster
from collegium.etl.resolve.authors.spellings import likeness, spelling
from collegium.graph.client import GraphRow
from collegium.notices import Notice, some, warn
from collegium.service.editors import pools, trial
from collegium.service.freshness import check_steps
from collegium.service.reviewers.committee import policies
from collegium.service.reviewers.experts.gathering import Gathering, how_many, likeliest
from collegium.service.reviewers.experts.short_list import TEAM_YEARS, ShortList
from collegium.service.reviewers.experts.wishes import Wishes
from collegium.service.reviewers.store import open_index
from collegium.service.workspace import Workspace
from collegium.tables.records import Manuscript
from collegium.text import fold

ACTIVE_YEARS = 4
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
    search: ExpertSearch | None = None,
) -> Experts:
    """Conflicts are judged as of `year`, by default this one. Nothing of the manuscript is stored."""
    scoring, year, search = (
        affinity or AffinitySettings(),
        year or date.today().year,
        search or ExpertSearch(),
    )
    require_range("top", top, 1, limits.EXPERTS)
    require_range("The year", year, 1900, date.today().year + 5)
    require_choice("method for one manuscript", scoring.method or METHODS[0], METHODS)
    policy = policies.checked(workspace, policy or Policy())
    roster = Roster() if search.pool is None else pools.roster(workspace, search.pool)
    index = open_index(workspace)
    check_steps(workspace, (), needed=["authors"])  # it gives their institutions, and so the older ties
    ends = min(year, index.latest_year)
    since = max(ends - ACTIVE_YEARS + 1, 0) if search.active_since is None else search.active_since

    gathering, count = Gathering(workspace, index, dict(manuscript), scoring), how_many(top)
    manuscript = _with_authors(manuscript, gathering.earlier_byline())
    _warn_of_gaps(manuscript, year, index.latest_year, policy)
    wishes = Wishes(workspace, gathering, search, roster, year, since)
    members = [*filter(wishes.passes, wishes.members.values())]
    members = [
        *dict.fromkeys(
            [*likeliest(members, count), *(candidate for candidate in members if candidate.person.areas)]
        )
    ]
    others = gathering.authors(count, since, lambda one: wishes.passes(one) and not wishes.is_member(one))
    others = [wishes.suggested.get(candidate.id, candidate) for candidate in others]
    suggested = [*wishes.suggested.values()]
    answer = Experts([], [], active_since=since or None, data_ends=index.latest_year or None)
    if not (members or others or suggested):
        return answer

    short_list = ShortList(gathering, wishes, [*members, *others, *suggested])
    members = [*filter(short_list.score, short_list.ranked(members)[:count])]
    examined = {candidate.id: candidate.person for candidate in (*members, *others, *suggested)}
    short_list.findings = trial.examine(workspace, manuscript, examined, year, policy)
    team_since = None if search.allow_teams else ends - TEAM_YEARS + 1
    own = short_list.choose(members, top, team_since, answer)
    outside = short_list.choose(others, top, team_since, answer)
    key = manuscript.id and fold(manuscript.id)
    answer.pool.extend(short_list.experts(own, key))
    answer.experts.extend(short_list.experts(outside, key))
    answer.suggested.extend(short_list.experts(short_list.ranked(suggested), key))
    return answer


def _with_authors(manuscript: Manuscript, byline: list[GraphRow]) -> Manuscript:
    """An author of its preprint who is not named would be the best reviewer of their own work."""
    named = [spelling(author.name) for author in manuscript.authors]
    more = [
        author for author in byline if not any(likeness(spelling(author["name"]), name) for name in named)
    ]
    if not more:
        return manuscript
    warn(Notice("experts.same_title", names=some([author["name"] for author in more])))
    added = Manuscript.parse({"title": manuscript.title, "authors": more}).authors
    return manuscript.model_copy(update={"authors": [*manuscript.authors, *added]})


def _warn_of_gaps(manuscript: Manuscript, year: int, ends: int, policy: Policy) -> None:
    """Say where a list without conflicts proves nothing."""
    windows = {"coauthor": policy.coauthor_years, "institution": policy.institution_years}
    looks_back = [years for rule, years in windows.items() if rule in policy.rules]
    if not manuscript.authors:
        warn(Notice("affinity.no_authors"))
    elif looks_back and 0 < ends < year:
        first = year - max(looks_back)
        code = "experts.ends_before_window" if ends < first else "experts.ends_in_window"
        warn(Notice(code, ends=ends, first=first, year=year))
