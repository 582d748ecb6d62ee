"""What the reviewer fields take, and how each becomes the services' own record."""

from dataclasses import replace

import strawberry

from collegium.answers.reviewers import affinity, policy, solving
from collegium.gql.types import described, given
from collegium.service.reviewers.committee import policies


@strawberry.input(description="A submission, or one of a reviewer's papers.")
class PaperInput:
    id: strawberry.ID = described("Its id.")
    title: str = described("Its title.")
    abstract: str | None = described("Its abstract.", None)


@strawberry.input(description="A reviewer and their papers.")
class ArchiveInput:
    reviewer: strawberry.ID = described("The reviewer's id.")
    papers: list[PaperInput] = described("What they wrote.")


@strawberry.input(description="The score of a paper and a reviewer. A pair that is left out scores 0.")
class ScoreInput:
    paper: strawberry.ID = described("The submission's id.")
    reviewer: strawberry.ID = described("The reviewer's id.")
    score: float = described("Their affinity.")


@strawberry.input(description="A paper and a reviewer.")
class PairInput:
    paper: strawberry.ID = described("The submission's id.")
    reviewer: strawberry.ID = described("The reviewer's id.")


@strawberry.input(description="A chair's word on a pair.")
class PinInput(PairInput):
    decision: str = described("pinned, forbidden, or free to take that back.")


@strawberry.input(description="A reviewer's own maximum load.")
class QuotaInput:
    reviewer: strawberry.ID = described("The reviewer's id.")
    max_load: int = described("The most papers that they take.")


@strawberry.input(description="An author of a manuscript. The more is given, the surer the conflicts.")
class AuthorInput:
    name: str = described("Their name.")
    id: strawberry.ID | None = described("Their id as an author.", None)
    orcid: str | None = described("Their ORCID.", None)
    email: str | None = described("Their e-mail address.", None)
    affiliations: list[str] | None = described("Their institutions.", None)


@strawberry.input(description="Who a reviewer is. `none` is nobody, `auto` undoes, and null changes nothing.")
class SettlementInput:
    reviewer: strawberry.ID = described("The reviewer's id.")
    author_id: list[strawberry.ID] | None = described("The authors whose papers are theirs.", None)
    same_as: strawberry.ID | None = described("Another listing of the same person.", None)


@strawberry.input(description="The weights of affinity. One that is left out keeps its default.")
class WeightsInput:
    meaning: float | None = described("Of closeness by the text encoder.", None)
    words: float | None = described("Of closeness by shared words.", None)
    recency: float | None = described("Of how recent the close papers are.", None)
    citations: float | None = described("Of being cited by the submission.", None)
    areas: float | None = described("Of shared subject areas.", None)
    bids: float | None = described("Of the reviewer's bid.", None)


@strawberry.input(description="A solver's settings. One that is left out keeps its default.")
class SolverInput:
    rules: list[str] | None = described("Panel rules: senior, institutions, topics.", None)
    allow_partial: bool | None = described("If not every seat can be filled, fill what can be.", None)
    alternates: int | None = described("Stand-ins for each paper.", None)
    seed: int | None = described("To repeat a draw. Else `randomized` draws its own.", None)
    lift: float | None = described(
        "How far `fair` takes the worst paper towards its best, from 0 to 1.", None
    )
    max_probability: float | None = described("Of any one pair, for `randomized`.", None)
    coverage_weight: float | None = described("ARDC's omega.", None)
    panel_weight: float | None = described("ARDC's sigma.", None)
    rarity: float | None = described("ARDC's epsilon.", None)


@strawberry.input(description="A conflict policy: changes to a preset, or to the policy in force.")
class PolicyInput:
    preset: str | None = described("One of `conflictPresets`. By default the policy in force.", None)
    rules: list[str] | None = described("Names from `conflictRules`, in place of the preset's.", None)
    coauthor_years: int | None = described(
        "How many years before the conference's a joint paper counts.", None
    )
    institution_years: int | None = described("The same for a shared institution.", None)
    parent_institutions: bool | None = described(
        "Whether two parts of one institution count as shared.", None
    )


def scoring(method: str | None, weights: WeightsInput | None) -> affinity.AffinitySettings:
    return affinity.AffinitySettings(method, affinity.Weights(**given(weights)))


def solver_settings(solver: str, options: SolverInput | None) -> solving.SolverSettings:
    return solving.SolverSettings(solver, **given(options))


def constraints(force: list[PairInput] | None, forbid: list[PairInput] | None) -> solving.Constraints:
    forced, forbidden = (tuple((p.paper, p.reviewer) for p in pairs or ()) for pairs in (force, forbid))
    return solving.Constraints(forbidden=forbidden, forced=forced)


def chosen_policy(asked: PolicyInput | None, in_force: policy.Policy) -> policy.Policy | None:
    changes = given(asked)
    base = policies.preset(changes.pop("preset")) if "preset" in changes else in_force
    return replace(base, **changes) if asked else None
