"""The four recommenders, which have one shape."""

from collections.abc import Callable
from dataclasses import dataclass

from collegium.service.freshness import Change, Result
from collegium.service.journals import build as journals
from collegium.service.labs import build as labs
from collegium.service.reviewers import build as reviewers
from collegium.service.stars import build as stars
from collegium.service.workspace import Workspace


@dataclass(frozen=True)
class Recommender:
    name: str
    step: str
    build: Callable[[Workspace, Change], Result]


RECOMMENDERS = (
    Recommender("reviewers", "experts", reviewers.build),
    Recommender("journals", "journals", journals.build),
    Recommender("stars", "stars", stars.build),
    Recommender("labs", "labs", labs.build),
)
