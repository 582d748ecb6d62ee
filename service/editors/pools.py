"""Read a journal's pool. One that the caller does not edit does not exist for them."""

from collegium import limits
from collegium.answers.reviewers.pools import Invitation, Pool, PoolChange, PoolMember
from collegium.errors import NotFoundError, require_range
from collegium.etl.pools import ledger
from collegium.etl.pools.roster import Member, Roster, history_of, is_open
from collegium.notices import Notice
from collegium.service.editors import trial
from collegium.service.workspace import Workspace
from collegium.text import fold

CANDIDATES_SHOWN = 8


def pool_names(workspace: Workspace) -> list[str]:
    """An editor's pools exist from the day of their token on."""
    caller, stored = workspace.caller, workspace.graph.ids("pools/names")
    if caller.has():
        return stored
    spellings = {fold(name): name for name in stored}  # a token can give a name in another letter case
    return [
        *dict.fromkeys(name if name in stored else spellings.get(fold(name), name) for name in caller.pools)
    ]


def pool_name(workspace: Workspace, name: str, *, may_be_new: bool = False) -> str:
    """The pool's name as it is stored, whatever the letter case."""
    name, known = name.strip(), pool_names(workspace)
    require_range("The length of a name", len(name), 1, limits.NAME_CHARACTERS)
    if found := [other for other in (name, *known) if other in known and fold(other) == fold(name)]:
        return found[0]
    if may_be_new and workspace.caller.edits(name):
        return name
    raise NotFoundError(Notice("pools.unknown", pool=name))


def roster(workspace: Workspace, pool: str) -> Roster:
    return ledger.read_roster(workspace.graph, pool_name(workspace, pool))


def list_pools(workspace: Workspace) -> list[Pool]:
    return [summary(workspace, name) for name in pool_names(workspace)]


def summary(workspace: Workspace, pool: str) -> Pool:
    people = roster(workspace, pool := pool_name(workspace, pool)).members.values()
    asked = [invitation for member in people for invitation in member.asked.values()]
    listed, barred = sum(member.listed for member in people), sum(member.barred for member in people)
    return Pool(pool, listed, len(asked), sum(map(is_open, asked)), barred)


def members(workspace: Workspace, pool: str) -> list[PoolMember]:
    """List the members and those who are not to be invited, by name."""
    people = [member for member in roster(workspace, pool).members.values() if member.listed or member.barred]
    return described(workspace, sorted(people, key=lambda member: fold(member.name)))


def described(workspace: Workspace, people: list[Member]) -> list[PoolMember]:
    persons = [member.person for member in people]
    return [
        PoolMember(
            member.id,
            **{name: getattr(person, name) for name in ("name", "email", "affiliation", "country", "areas")},
            listed=member.listed,
            do_not_invite=member.barred,
            note=member.note,
            link=identity.status,
            authors=identity.authors,
            candidates=identity.possible[:CANDIDATES_SHOWN],
            history=history_of([member]),
        )
        for member, person, identity in zip(people, persons, trial.identify(workspace, persons), strict=True)
    ]


def invitations(workspace: Workspace, pool: str, manuscript: str | None = None) -> list[Invitation]:
    """List those of the pool or of one manuscript, the latest first."""
    found = (
        invitation for member in roster(workspace, pool).members.values() for invitation in member.invitations
    )
    if manuscript is not None:
        found = (
            invitation
            for invitation in found
            if fold(invitation.manuscript or "") == fold(manuscript.strip())
        )
    return sorted(found, key=lambda invitation: invitation.invited or "", reverse=True)


def changes(workspace: Workspace, pool: str, last: int = 100) -> list[PoolChange]:
    require_range("The number of edits", last, 1, limits.TOP)
    return ledger.changes(workspace.graph, pool_name(workspace, pool), last)
