"""Which ties are conflicts of interest."""

from dataclasses import dataclass
from typing import Annotated

from collegium import limits
from collegium.errors import require_range

FIXED_RULES = ("own_paper", "bid", "declared_domain", "collaborator")  # no policy turns these off
DEFAULT_RULES = ("coauthor", "institution", "email_domain", "lab", "advisor")
RULES = (*DEFAULT_RULES, "competitive")


@dataclass(frozen=True)
class Policy:
    """Which ties are conflicts. One's own paper and what is declared always are."""

    rules: Annotated[tuple[str, ...], "Names from `conflictRules`."] = DEFAULT_RULES
    coauthor_years: Annotated[int, "How many years before the conference's a joint paper counts."] = 3
    institution_years: Annotated[int, "The same for a shared institution."] = 3
    parent_institutions: Annotated[bool, "Whether two parts of one institution count as shared."] = True

    def __post_init__(self) -> None:
        require_range("coauthor_years", self.coauthor_years, 0, limits.RECENT_YEARS)
        require_range("institution_years", self.institution_years, 0, limits.RECENT_YEARS)
        require_range("The number of rules", len(self.rules), 0, limits.RULES)
