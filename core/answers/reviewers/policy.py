"""Which ties are conflicts of interest."""

from dataclasses import dataclass

from collegium import limits
from collegium.errors import require_range

FIXED_RULES = ("own_paper", "bid", "declared_domain", "collaborator")  # no policy turns these off
DEFAULT_RULES = ("coauthor", "institution", "email_domain", "lab", "advisor")
RULES = (*DEFAULT_RULES, "competitive")


@dataclass(frozen=True)
class Policy:
    rules: tuple[str, ...] = DEFAULT_RULES  # built in, or installed in the home
    coauthor_years: int = 3
    institution_years: int = 3
    parent_institutions: bool = True

    def __post_init__(self) -> None:
        require_range("coauthor_years", self.coauthor_years, 0, limits.RECENT_YEARS)
        require_range("institution_years", self.institution_years, 0, limits.RECENT_YEARS)
        require_range("The number of rules", len(self.rules), 0, limits.RULES)
