"""Each of the product's tables, declared once: its record, who may load it, and what rests on it."""

from dataclasses import dataclass

from collegium import records
from collegium.access import ADMINISTRATOR, CHAIR, OFFICER


@dataclass(frozen=True)
class Table:
    name: str
    record: type[records.Record]
    role: str  # who may load it, beside an administrator
    stales: tuple[str, ...] = ()  # the steps of a build whose answers a change in it makes stale
    asks: tuple[str, ...] = ()  # those that only have new questions to answer
    marks: tuple[str, ...] = ()  # the columns that tell it from every table of a conference
    derived: tuple[str, ...] = ()  # the properties that its nodes get beside its columns
    shares_nodes_with: tuple[str, ...] = ()

    @property
    def of_conference(self) -> bool:
        return self.role == CHAIR


_DECLARATIONS = ("area_keys", "domain_keys", "collaborator_keys")
_PORTFOLIO = ("labs", "outputs", "patents")

# In the order of writing, so that each finds what it refers to.
TABLES = {
    table.name: table
    for table in (
        Table(
            "papers",
            records.Paper,
            ADMINISTRATOR,
            marks=("doi", "venue", "issn", "citations_by_year", "other_ids", "published_as"),
            stales=("citations", "authors", "conflicts", "experts", "journals", "stars", "labs"),
        ),
        Table(
            "venues",
            records.Venue,
            ADMINISTRATOR,
            marks=(
                "issn",
                "scope",
                "impact_factor",
                "articles_per_year",
                "quartile",
                "ccf_rank",
                "core_rank",
                "apc",
                "review_weeks",
            ),
            stales=("journals", "stars"),
        ),
        Table(
            "institutions",
            records.Institution,
            ADMINISTRATOR,
            marks=("ror", "parent", "abbreviations"),
            stales=("authors", "conflicts", "stars", "labs"),
        ),
        Table(
            "labs",
            records.Lab,
            OFFICER,
            marks=("members",),
            stales=("authors", "conflicts", "labs"),
            derived=("affiliations",),
            shares_nodes_with=_PORTFOLIO,
        ),
        Table(
            "outputs",
            records.Output,
            OFFICER,
            marks=("lab",),
            stales=("citations", "labs"),
            shares_nodes_with=_PORTFOLIO,
        ),
        Table(
            "patents",
            records.Patent,
            OFFICER,
            marks=("inventors", "applicants", "applications", "priority_date", "legal_status"),
            stales=("authors", "labs"),
            shares_nodes_with=_PORTFOLIO,
        ),
        Table("demands", records.Demand, OFFICER, marks=("company",), asks=("labs",)),
        Table("outcomes", records.Outcome, OFFICER, marks=("demand",), asks=("labs",)),
        Table(
            "submissions",
            records.Submission,
            CHAIR,
            stales=("authors", "conflicts"),
            asks=("journals",),
            derived=("reference_keys", *_DECLARATIONS),
        ),
        Table(
            "reviewers",
            records.Reviewer,
            CHAIR,
            stales=("authors", "conflicts"),
            derived=("institutions", "emails", "email_domains", *_DECLARATIONS),
        ),
        Table("bids", records.Bid, CHAIR, stales=("conflicts",)),
        Table("conflicts", records.Conflict, CHAIR, stales=("conflicts",)),
    )
}
CONFERENCE_TABLES = tuple(name for name, table in TABLES.items() if table.of_conference)
