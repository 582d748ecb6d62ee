"""The four recommenders. Each has the same verbs, and one suite of tests holds all four to them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from collegium.service.freshness import Change, Result
from collegium.service.journals import ask as ask_journals
from collegium.service.journals import build as build_journals
from collegium.service.journals import evaluate as evaluate_journals
from collegium.service.labs import ask as ask_labs
from collegium.service.labs import build as build_labs
from collegium.service.labs import evaluate as evaluate_labs
from collegium.service.reviewers import ask as ask_reviewers
from collegium.service.reviewers import build as build_reviewers
from collegium.service.reviewers import evaluate as evaluate_reviewers
from collegium.service.stars import ask as ask_stars
from collegium.service.stars import build as build_stars
from collegium.service.stars import evaluate as evaluate_stars
from collegium.service.workspace import Workspace


class Ask(Protocol):
    """The question is a manuscript, a cohort's year or a demand. The best match comes first."""

    def __call__(
        self, workspace: Workspace, question: Any, /, *, top: int, method: str
    ) -> Sequence[object]: ...


@dataclass(frozen=True)
class Recommender:
    name: str
    step: str  # of the build
    methods: tuple[str, ...]  # the default first
    build: Callable[[Workspace, Change], Result]
    ask: Ask
    evaluate: Callable[[Workspace], object]


RECOMMENDERS = (
    Recommender(
        "reviewers",
        "experts",
        ask_reviewers.METHODS,
        build_reviewers.build,
        ask_reviewers.ask,
        evaluate_reviewers.evaluate,
    ),
    Recommender(
        "journals",
        "journals",
        ask_journals.METHODS,
        build_journals.build,
        ask_journals.ask,
        evaluate_journals.evaluate,
    ),
    Recommender(
        "stars", "stars", ask_stars.METHODS, build_stars.build, ask_stars.ask, evaluate_stars.evaluate
    ),
    Recommender("labs", "labs", ask_labs.METHODS, build_labs.build, ask_labs.ask, evaluate_labs.evaluate),
)
