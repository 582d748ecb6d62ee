"""What an editor changes in a pool. `who` is as for `ExpertSearchInput.exclude`, or by a member's id."""

import strawberry
from strawberry.file_uploads import Upload

from collegium.answers.reviewers.pools import Invitation, Pool, PoolChange, PoolMember
from collegium.gql import access
from collegium.gql.calls import Info, call
from collegium.gql.jobs.mutations import ColumnInput
from collegium.gql.jobs.running import uploads
from collegium.reports.loads import LoadReport
from collegium.runtime.decoding import UTF8
from collegium.service.editors import editing, pools
from collegium.service.editors.pool_files import load_uploads


@strawberry.type
class EditorMutations:
    @access.editors(description="Start a pool without a file.")
    async def create_pool(self, info: Info, pool: str) -> Pool:
        return await call(info, editing.create, pool)

    @access.editors(
        description="Load tables of reviewers and invitations, or Open Journal Systems' review report and "
        "users. With `dryRun`, say what that would do. The files are not kept."
    )
    async def load_pool(
        self,
        info: Info,
        pool: str,
        files: list[Upload],
        encoding: str = UTF8,
        dry_run: bool = False,
        columns: list[ColumnInput] | None = None,
    ) -> LoadReport:
        pool = await call(info, pools.pool_name, pool, may_be_new=True)
        chosen = [(column.field, column.header) for column in columns or ()]
        sent = uploads(files)
        return await call(info, load_uploads, pool, sent, encoding=encoding, dry_run=dry_run, columns=chosen)

    @access.editors(description="Add a member, or say which `author` a member is: an id, or `nobody`.")
    async def add_pool_member(
        self, info: Info, pool: str, who: str, author: strawberry.ID | None = None
    ) -> PoolMember:
        return await call(info, editing.add_member, pool, who, author)

    @access.editors(
        description="Record invitations for the manuscript with this number, or their new `status`. Days are "
        "as 2024-03-09, and `date` is today by default. No message is sent."
    )
    async def record_invitations(
        self,
        info: Info,
        pool: str,
        manuscript: str,
        who: list[str],
        status: str = "invited",
        date: str | None = None,
        due: str | None = None,
        round: int | None = None,
    ) -> list[Invitation]:
        return await call(
            info, editing.invite, pool, manuscript, who, status=status, day=date, due=due, round=round
        )

    @access.editors(description="Put someone on the do-not-invite list, or with `lift` take them off it.")
    async def do_not_invite(
        self, info: Info, pool: str, who: str, reason: str | None = None, lift: bool = False
    ) -> PoolMember:
        return await call(info, editing.bar, pool, who, reason, lift=lift)

    @access.editors(description="Take back one of `poolChanges`, and give it.")
    async def undo_pool_change(self, info: Info, pool: str, id: strawberry.ID) -> PoolChange:
        return await call(info, editing.undo, pool, id)
