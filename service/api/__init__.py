"""Collegium from Python: `with Collegium() as graph: graph.journals("A title").frame()`."""

from collegium.answers.journals.filters import VenueFilters
from collegium.answers.labs.options import Judgements, LabFilters
from collegium.answers.reviewers.affinity import Weights
from collegium.answers.reviewers.experts import ExpertSearch
from collegium.answers.reviewers.policy import Policy
from collegium.answers.reviewers.solving import Constraints
from collegium.answers.stars import StarFilters
from collegium.service.api.client import Collegium
from collegium.service.api.records import Records
from collegium.tables.records import Demand, Manuscript

__all__ = [
    "Collegium",
    "Constraints",
    "Demand",
    "ExpertSearch",
    "Judgements",
    "LabFilters",
    "Manuscript",
    "Policy",
    "Records",
    "StarFilters",
    "VenueFilters",
    "Weights",
]
