"""Each type of node that can be walked: its key, who may see it, and how it is filtered and ordered.

The conditions are Cypher on the node `n`. Values come only as parameters: `$conferences` and `$demands` say
what the caller is entitled to, and `$filter` holds their filters.
"""

from dataclasses import dataclass, field

from collegium.access import OFFICER, Caller


@dataclass(frozen=True)
class Kind:
    key: tuple[str, ...]
    text: tuple[str, ...]  # the properties in which the filter `text` looks
    visible: str  # to anyone but an administrator
    filters: dict[str, str] = field(default_factory=dict)
    orders: dict[str, str] = field(default_factory=dict)
    indexed_orders: tuple[str, ...] = ()
    # For anyone but an administrator, each of these properties is read and ordered as the one that it names.
    stand_ins: dict[str, str] = field(default_factory=dict)


def _orders(*numbers: str, text: str) -> dict[str, str]:
    """A missing value counts as the lowest."""
    return {text: f"toLower(coalesce(n.{text}, ''))"} | {name: f"coalesce(n.{name}, -1)" for name in numbers}


def _equal(*names: str) -> dict[str, str]:
    return {name: f"toLower(toString(n.{name})) = toLower(toString($filter.{name}))" for name in names}


def _least(*names: str) -> dict[str, str]:
    return {f"min_{name}": f"n.{name} >= $filter.min_{name}" for name in names}


def _flag(name: str) -> dict[str, str]:
    return {name: f"coalesce(n.{name}, false) = $filter.{name}"}


_ID, _AT_CONFERENCE = ("id",), ("conference", "id")
# The index of conference and id serves only a condition on both.
_ANYONE, _CHAIRS = "true", "n.conference IN $conferences AND n.id IS NOT NULL"
_YEARS = {"since": "n.year >= $filter.since", "until": "n.year <= $filter.until"}
_MEMBERS = {"conference": "n.conference = $filter.conference AND n.id IS NOT NULL", **_flag("withdrawn")}
# A submission makes nodes for its authors and their institutions, which would tell who has submitted.
_AUTHORS = """EXISTS { (n)-[:AUTHORED|MEMBER_OF|INVENTED]->() }
    OR EXISTS { (n)-[:WROTE]->(work WHERE work.conference IN $conferences) }"""
_INSTITUTIONS = """EXISTS { (load:Load WHERE load.id IN n.loads AND load.conference IS NULL) }
    OR EXISTS { (n)<-[:PART_OF*0..5]-(:Institution)<-[:AFFILIATED_WITH]-() }
    OR EXISTS { (n)<-[:PART_OF*0..5]-(:Institution)-[:APPLIED_FOR]->() }
    OR EXISTS { (n)<-[:PART_OF*1..6]-(:Lab) }"""

KINDS = {
    "Author": Kind(
        _ID,
        ("name", "other_names"),
        _AUTHORS,
        {"orcid": "n.orcid = $filter.orcid", "first_year": "n.first_year = $filter.first_year"}
        | {"active_since": "n.last_year >= $filter.active_since", **_least("papers", "citations")},
        _orders("papers", "citations", "h_index", "pagerank", "first_year", "star_probability", text="name"),
        ("citations", "first_year"),
        {name: f"public_{name}" for name in ("star_probability", "star_cohort")},  # without career breaks
    ),
    "Paper": Kind(
        _ID,
        ("title", "keywords"),
        _ANYONE,
        {"doi": "n.doi = toLower($filter.doi)", **_YEARS, **_least("citations"), **_flag("retracted")},
        _orders("year", "citations", "pagerank", text="title"),
        ("citations", "year"),
    ),
    "Venue": Kind(
        _ID,
        ("name", "issn", "scope"),
        _ANYONE,
        _equal("type", "quartile", "open_access") | _least("impact_factor"),
        _orders("impact_factor", "review_weeks", text="name"),
    ),
    "Listing": Kind(("key",), ("source",), _ANYONE, _YEARS, _orders("year", text="source")),
    "Institution": Kind(_ID, ("name",), _INSTITUTIONS, _equal("country", "ror"), _orders(text="name")),
    "Lab": Kind(
        _ID, ("name", "description"), _ANYONE, _equal("region") | _flag("inferred"), _orders(text="name")
    ),
    "Output": Kind(
        _ID, ("title", "numbers"), _ANYONE, _equal("kind") | _YEARS, _orders("year", text="title")
    ),
    "Demand": Kind(
        _ID,
        ("title", "description", "company"),
        "$demands",
        _equal("company") | {"outcome": "EXISTS { (n)-[:OUTCOME {status: $filter.outcome}]->() }"},
        _orders(text="title") | _orders(text="company"),
    ),
    "Submission": Kind(_AT_CONFERENCE, ("title", "areas"), _CHAIRS, _MEMBERS, _orders(text="title")),
    "Reviewer": Kind(
        _AT_CONFERENCE,
        ("name", "email", "affiliation", "areas"),
        _CHAIRS,
        _MEMBERS | _equal("link_status"),
        _orders("max_load", text="name"),
    ),
    "WaitingConflict": Kind(
        ("paper", "reviewer", "reason"),
        ("paper", "reviewer", "reason"),
        "EXISTS { (n)-[:WAITS_AT]->(conference WHERE conference.name IN $conferences) }",
        orders=_orders(text="reviewer"),
    ),
    "Conference": Kind(("name",), ("name",), "n.name IN $conferences"),
}
# The properties in which `search` looks, in the index `texts`.
SEARCHED = {
    "Author": ("name", "other_names"),
    **dict.fromkeys(("Venue", "Institution", "Lab"), ("name",)),
    **dict.fromkeys(("Paper", "Output"), ("title",)),
}
CONFIDENTIAL = ("Demand", "Submission", "Reviewer")  # in the index `confidential_texts`
# The order in which a walk along the relationship `r` gives its nodes, unless another is asked for.
NATURAL_ORDERS = {
    **dict.fromkeys(("AUTHORED", "WROTE"), "coalesce(r.position, 0)"),
    **dict.fromkeys(("COAUTHORED", "AFFILIATED_WITH"), "-coalesce(r.papers, 0)"),
    **dict.fromkeys(("MATCHES", "SUITS", "ASSIGNED"), "-coalesce(r.score, 0)"),
    "BID_ON": "-coalesce(r.value, 0)",
}
# Every run's pairs are stored, and a walk follows the latest's.
CONDITIONS = {"ASSIGNED": "EXISTS { (:Conference {name: n.conference, runs: r.run}) }"}


def entitlements(caller: Caller) -> dict[str, object]:
    return {"conferences": list(caller.conferences), "demands": caller.has(OFFICER)}
