"""What the reviewer fields take, and how each becomes the services' own record."""

from dataclasses import replace

import strawberry

from collegium.answers.reviewers import affinity, policy, solving
from collegium.gql.outputs import input_for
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


@strawberry.input(description="A paper and a reviewer.")
class PairInput:
    paper: strawberry.ID = described("The submission's id.")
    reviewer: strawberry.ID = described("The reviewer's id.")


@strawberry.input(description="The score of a paper and a reviewer. A pair that is left out scores 0.")
class ScoreInput(PairInput):
    score: float = described("Their affinity.")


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


@input_for(affinity.Weights)
class WeightsInput:
    """The weights of affinity. One that is left out keeps its default."""


@input_for(solving.SolverSettings)
class SolverInput:
    """A solver's settings. One that is left out keeps its default."""


@input_for(policy.Policy)
class PolicyInput:
    """A conflict policy: changes to a preset, or to the policy in force."""

    preset: str | None = described("One of `conflictPresets`. By default the policy in force.", None)
    rules: list[str] | None = described("Names from `conflictRules`, in place of the preset's.", None)


def scoring(method: str | None, weights: WeightsInput | None) -> affinity.AffinitySettings:
    return affinity.AffinitySettings(method, affinity.Weights(**given(weights)))


def solver_settings(solver: str, options: SolverInput | None) -> solving.SolverSettings:
    return solving.SolverSettings(solver, **given(options))


def constraints(force: list[PairInput] | None, forbid: list[PairInput] | None) -> solving.Constraints:
    forced = tuple((pair.paper, pair.reviewer) for pair in force or ())
    forbidden = tuple((pair.paper, pair.reviewer) for pair in forbid or ())
    return solving.Constraints(forbidden=forbidden, forced=forced)


def chosen_policy(asked: PolicyInput | None, in_force: policy.Policy) -> policy.Policy | None:
    changes = given(asked)
    base = policies.preset(changes.pop("preset")) if "preset" in changes else in_force
    return replace(base, **changes) if asked else None
