"""The root fields for journals."""

import strawberry

from collegium.errors import InputError
from collegium.gql.calls import Info, call
from collegium.gql.journals import types
from collegium.records import Manuscript
from collegium.service import journals


@strawberry.type
class JournalQueries:
    @strawberry.field(
        description="Which journal suits this manuscript? Give its text, or a loaded submission."
    )
    async def journals(
        self,
        info: Info,
        title: str | None = None,
        abstract: str | None = None,
        conference: str | None = None,
        submission: strawberry.ID | None = None,
        top: int = 10,
        method: str = "linear",
    ) -> list[types.JournalMatch]:
        if conference and submission and not (title or abstract):
            found = await call(
                info, journals.recommend_for_submissions, conference, submission, top=top, method=method
            )
            return list(found[submission])
        if conference or submission or not (title or abstract):
            raise InputError("Give either a title or an abstract, or both a conference and a submission.")
        manuscript = Manuscript.parse({"title": title or abstract, "abstract": title and abstract})
        return list((await call(info, journals.recommend, [manuscript], top=top, method=method))[0])
