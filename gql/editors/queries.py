"""What an editor asks."""

import strawberry

from collegium.answers.reviewers import experts as answers
from collegium.answers.reviewers.policy import Policy
from collegium.gql import access
from collegium.gql.calls import Info, call
from collegium.gql.reviewers import inputs
from collegium.service.reviewers import ask
from collegium.tables.records import Manuscript


@strawberry.type
class EditorQueries:
    @access.chairs(description="The best unconflicted reviewers for one manuscript. It is not stored.")
    async def experts(
        self,
        info: Info,
        title: str,
        abstract: str | None = None,
        authors: list[inputs.AuthorInput] | None = None,
        references: list[str] | None = None,
        top: int = 10,
        year: int | None = None,
        policy: inputs.PolicyInput | None = None,
        method: str | None = None,
        weights: inputs.WeightsInput | None = None,
    ) -> answers.Experts:
        people = [vars(author) for author in authors or ()]
        values = {"title": title, "abstract": abstract, "authors": people, "references": references}
        asked = Manuscript.parse(values)
        chosen, scoring = inputs.chosen_policy(policy, Policy()), inputs.scoring(method, weights)
        return await call(info, ask.recommend, asked, top=top, year=year, policy=chosen, affinity=scoring)
