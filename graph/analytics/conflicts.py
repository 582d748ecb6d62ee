"""Find a conference's conflicts of interest.

A rule is a query that only reads. The rules read bylines and not what `build` derives, so they see every
load at once.
"""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager

from more_itertools import chunked
from neo4j.exceptions import ClientError

from collegium.answers.reviewers.assignments import Conference, ConflictOfInterest
from collegium.answers.reviewers.policy import FIXED_RULES, RULES
from collegium.errors import InputError
from collegium.graph.client import BATCH_ROWS, Graph, Row
from collegium.notices import some


def find_conflicts(graph: Graph, conference: Conference, custom: Mapping[str, str]) -> None:
    """Replace the stored findings. `custom` holds queries."""
    policy, name = conference.policy, conference.name
    parameters = {
        "conference": name,
        "year": conference.year,
        "coauthor_since": conference.year - policy.coauthor_years,
        "institution_since": conference.year - policy.institution_years,
        "parent_institutions": policy.parent_institutions,
    }
    clear_findings(graph, name)
    wrote: set[tuple[str, str]] = set()  # an author of a submission needs no further reason
    for rule in (*FIXED_RULES, *policy.rules):
        if rule in (*FIXED_RULES, *RULES):
            rows: Iterable[Row] = graph.stream(f"rules/{rule}", **parameters)
        else:
            rows = _custom_findings(graph, rule, custom[rule], parameters)
        for batch in chunked((row for row in rows if _pair(row) not in wrote), BATCH_ROWS):
            graph.write("analytics/conflicts/write", rows=batch, conference=name, rule=rule)
            wrote.update(_pair(row) for row in batch if rule == "own_paper" and row["certain"])
    graph.write("analytics/conflicts/same_person", conference=name)


def clear_findings(graph: Graph, conference: str) -> None:
    """The declared conflicts stay."""
    while graph.write("analytics/conflicts/clear", conference=conference)[0]["removed"]:
        pass


def stored_conflicts(graph: Graph, conference: str) -> list[ConflictOfInterest]:
    """The findings, and the declared conflicts."""
    return [
        ConflictOfInterest(**row) for row in graph.stream("analytics/conflicts/read", conference=conference)
    ]


def check_rule(graph: Graph, rule: str, query: str) -> None:
    with _naming(rule):
        columns, only_reads = graph.explain(query)
    if not only_reads:
        raise InputError(f"The rule {rule} writes to the graph. A rule may only read.")
    if not {"paper", "reviewer"} <= set(columns):
        raise InputError(f"The rule {rule} must return the columns paper and reviewer, and can add reason.")


def _pair(finding: Row) -> tuple[str, str]:
    return finding["paper"], finding["reviewer"]


def _custom_findings(graph: Graph, rule: str, query: str, parameters: Row) -> list[Row]:
    check_rule(graph, rule, query)
    with _naming(rule):
        rows = graph.read_text(query, parameters)
    for column, known in (("paper", "named/submission_ids"), ("reviewer", "named/reviewer_names")):
        ids = set(graph.ids(known, conference=parameters["conference"]))
        if strangers := {repr(row[column])[:60] for row in rows if str(row[column]) not in ids}:
            raise InputError(
                f"The rule {rule} gives a {column} that is no id at {parameters['conference']}: "
                f"{some(sorted(strangers))}. Return ids, and match on $conference."
            )
    findings = {(str(row["paper"]), str(row["reviewer"]), str(row.get("reason") or rule)) for row in rows}
    return [{"paper": paper, "reviewer": reviewer, "reason": reason} for paper, reviewer, reason in findings]


@contextmanager
def _naming(rule: str) -> Iterator[None]:
    try:
        yield
    except ClientError as error:
        raise InputError(f"The rule {rule} failed: {error.message}") from error
