"""Each table, declared once: its record, who may load it, its people, and what it makes stale."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto

from collegium.access import ADMINISTRATOR, CHAIR, EDITOR, OFFICER
from collegium.tables import records
from collegium.tables.pools import PoolRow
from collegium.tables.venue_figures import FIGURES


class Holds(Enum):
    """How a column holds people. An erasure reaches these columns, and no others."""

    BYLINE = auto()  # people whose positions count, so an erased one leaves a gap
    PEOPLE = auto()  # those who made or make up what the row describes
    ENTRIES = auto()  # other people, each as "Name <address> (Affiliation)"
    PERSON = auto()  # the name of the person whom the row describes
    REVIEWER = auto()  # the id, address or name of the reviewer whom the row speaks of
    CITED = auto()  # cited works, or their first authors
    NOTE = auto()  # free text


@dataclass(frozen=True)
class TableKind:
    name: str
    record: type[records.Record]
    role: str  # who may load it, beside an administrator
    stales: tuple[str, ...] = ()  # the steps of a build whose answers a change in it makes stale
    asks: tuple[str, ...] = ()  # the steps that keep their models, and only have new questions to answer
    marks: tuple[str, ...] = ()  # the columns that tell it from every table of a conference
    people: Mapping[str, Holds] = field(default_factory=dict)  # by column
    derived: tuple[str, ...] = ()  # the properties that its nodes get beside its columns
    shares_nodes_with: tuple[str, ...] = ()

    @property
    def of_conference(self) -> bool:
        return self.role == CHAIR


_DECLARATIONS = ("area_keys", "domain_keys", "collaborator_keys", "stay_keys", "stay_names", "stay_years")
_IN_A_PAPER = {"authors": Holds.BYLINE} | dict.fromkeys(
    ("references", "retracts", "cited_authors"), Holds.CITED
)
_PORTFOLIO = ("labs", "outputs", "patents")

# In the order of writing, so that each finds what it refers to.
TABLES = {
    table.name: table
    for table in (
        TableKind(
            "papers",
            records.Paper,
            ADMINISTRATOR,
            people=_IN_A_PAPER,
            marks=("doi", "venue", "issn", "citations_by_year", "other_ids", "published_as"),
            stales=("citations", "authors", "conflicts", "experts", "journals", "stars", "labs"),
        ),
        TableKind(
            "venues",
            records.Venue,
            ADMINISTRATOR,
            marks=(
                "issn",
                "scope",
                "lists",
                *(name for name in FIGURES if name not in ("open_access", "languages")),
            ),
            stales=("journals", "stars"),
        ),
        TableKind(
            "institutions",
            records.Institution,
            ADMINISTRATOR,
            marks=("ror", "parent", "abbreviations"),
            stales=("authors", "conflicts", "stars", "labs"),
        ),
        TableKind(
            "labs",
            records.Lab,
            OFFICER,
            people={"members": Holds.PEOPLE, "description": Holds.NOTE},
            marks=("members",),
            stales=("authors", "conflicts", "labs"),
            derived=("affiliations",),
            shares_nodes_with=_PORTFOLIO,
        ),
        TableKind(
            "outputs",
            records.Output,
            OFFICER,
            people={"authors": Holds.PEOPLE},
            marks=("lab",),
            stales=("citations", "labs"),
            shares_nodes_with=_PORTFOLIO,
        ),
        TableKind(
            "patents",
            records.Patent,
            OFFICER,
            people={"inventors": Holds.PEOPLE, "applicants": Holds.ENTRIES},
            marks=("inventors", "applicants", "applications", "priority_date", "legal_status"),
            stales=("authors", "labs"),
            shares_nodes_with=_PORTFOLIO,
        ),
        TableKind("demands", records.Demand, OFFICER, marks=("company",), asks=("labs",)),
        TableKind(
            "outcomes",
            records.Outcome,
            OFFICER,
            people={"note": Holds.NOTE},
            marks=("demand",),
            asks=("labs",),
        ),
        TableKind("careers", records.CareerStart, ADMINISTRATOR, marks=("career_start",)),
        TableKind(
            "submissions",
            records.Submission,
            CHAIR,
            people={"authors": Holds.PEOPLE, "collaborators": Holds.ENTRIES, "references": Holds.CITED},
            stales=("authors", "conflicts"),
            asks=("journals",),
            derived=("reference_keys", *_DECLARATIONS),
        ),
        TableKind(
            "reviewers",
            records.Reviewer,
            CHAIR,
            people={"name": Holds.PERSON, "collaborators": Holds.ENTRIES},
            stales=("authors", "conflicts"),
            derived=("institutions", "emails", "email_domains", *_DECLARATIONS),
        ),
        TableKind("bids", records.Bid, CHAIR, people={"reviewer": Holds.REVIEWER}, stales=("conflicts",)),
        TableKind(
            "conflicts",
            records.Conflict,
            CHAIR,
            people={"reviewer": Holds.REVIEWER, "reason": Holds.NOTE},
            stales=("conflicts",),
        ),
    )
}
CONFERENCE_TABLES = tuple(name for name, table in TABLES.items() if table.of_conference)

# A journal's pool has a load of its own and makes no nodes, so only the ledger and erasure know its rows.
POOL = TableKind(
    "pool", PoolRow, EDITOR, people={"name": Holds.PERSON, "collaborators": Holds.ENTRIES, "note": Holds.NOTE}
)
# The papers of one conference's reviewers. No table is taken for these by its columns.
ARCHIVES = TableKind("reviewer_archives", records.Paper, CHAIR, people=_IN_A_PAPER, stales=("conflicts",))
LOADED_TABLES = TABLES | {ARCHIVES.name: ARCHIVES}
LEDGER_TABLES = LOADED_TABLES | {POOL.name: POOL}
