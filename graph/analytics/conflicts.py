"""Find a conference's conflicts of interest.

A rule is a query that only reads. The rules read bylines and not what `build` derives, so they see every
load at once. A built-in rule gives its `reason` as a notice: `[code, parameters]`, where a parameter can be
another such pair. A conflict stores the English text as `reason`, and the pair, in JSON, as `notice`.

A conference's conflicts are replaced in one transaction, up to 10 million pairs. Past that they could fill
the heap, so they are written in many, and those stored are incomplete until all are. Whatever answers from
them finds them again first.
"""

import json
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import lru_cache
from importlib.metadata import version
from typing import Any

from more_itertools import chunked
from neo4j.exceptions import ClientError

from collegium.answers.reviewers.committee import Conference
from collegium.answers.reviewers.conflicts_of_interest import ConflictOfInterest
from collegium.answers.reviewers.policy import FIXED_RULES, RULES
from collegium.errors import InputError
from collegium.graph.analytics.waivers import apply_waivers
from collegium.graph.client import BATCH_ROWS, Graph, GraphRow
from collegium.graph.header import EDITS, read_header
from collegium.notices import Notice, recalled, some
from collegium.text import fingerprint


def find_conflicts(
    graph: Graph,
    conference: Conference,
    custom: Mapping[str, str],
    alike: Mapping[str, list[str]],
    *,
    afresh: bool = False,
) -> None:
    """Replace the stored findings that differ, or with `afresh` all of them.

    `custom` holds the text of the integrator's own rules, by name. `alike` has the keys of the institutions
    that each key may also stand for.
    """
    policy, name = conference.policy, conference.name
    parameters = {
        "conference": name,
        "year": conference.year,
        "coauthor_since": conference.year - policy.coauthor_years,
        "institution_since": conference.year - policy.institution_years,
        "parent_institutions": policy.parent_institutions,
    }
    rules = (*FIXED_RULES, *policy.rules)
    # Few findings change, so the others stay. But an integrator's rule may read those of the rules before it.
    stored = _keep_findings(graph, name, () if custom or afresh else rules)
    # Another release can word a reason anew, and a user's Cypher can alter a finding.
    edition = fingerprint(version("collegium"), read_header(graph).revisions.get(EDITS))
    wrote: set[tuple[str, str]] = set()  # an author of a submission needs no further reason
    for rule in rules:
        former = stored.pop(rule, {})
        if built_in := rule in (*FIXED_RULES, *RULES):
            rows: Iterable[GraphRow] = graph.stream(f"conflict_rules/{rule}", alike=alike, **parameters)
        else:
            rows = _custom_findings(graph, rule, custom[rule], parameters)
        for batch in chunked((row for row in rows if _pair(row) not in wrote), BATCH_ROWS):
            digested = (row | {"digest": _digest(row, edition)} for row in batch)
            if new := [row for row in digested if not former.pop(row["digest"], None)]:
                findings = [*map(_built_in_finding, new)] if built_in else new
                graph.write("analytics/conflicts/write", rows=findings, conference=name, rule=rule)
            wrote.update(_pair(row) for row in batch if rule == "own_paper" and row["certain"])
        graph.write_batches("analytics/conflicts/remove", [*former.values()])
    apply_waivers(graph, name)  # first, so that a false conflict passes to no other listing
    shared = map(_shared_finding, graph.stream("analytics/conflicts/same_person", conference=name))
    for batch in chunked(shared, BATCH_ROWS):
        graph.write("analytics/conflicts/write", rows=batch, conference=name, rule="same_person")
    apply_waivers(graph, name)


def _keep_findings(graph: Graph, conference: str, rules: Collection[str]) -> dict[str, dict[str, str]]:
    """Remove all but the unwaived findings of some rules, and give their elements by rule and digest."""
    kept: dict[str, dict[str, str]] = {rule: {} for rule in rules}
    others = []
    for row in graph.stream("analytics/conflicts/findings", conference=conference):
        for element, rule, digest in row["findings"]:
            if digest and rule in kept and digest not in kept[rule]:
                kept[rule][digest] = element
            else:
                others.append(element)
    graph.write_batches("analytics/conflicts/remove", others)
    return kept


def _digest(finding: GraphRow, edition: str) -> str:
    return fingerprint(edition, json.dumps(finding, sort_keys=True))


def clear_findings(graph: Graph, conference: str) -> None:
    """Remove the conflicts that rules found. The declared ones stay."""
    while graph.write("analytics/conflicts/clear", conference=conference)[0]["removed"]:
        pass


def note_inputs(graph: Graph, conference: str, digest: str | None) -> None:
    """Say what the stored conflicts were found from, or with None that they are not whole."""
    graph.write("analytics/conflicts/set_inputs", conference=conference, inputs=digest)


def stored_conflicts(graph: Graph, conference: str) -> list[ConflictOfInterest]:
    """Read the conflicts that rules found, and the declared ones."""
    conflicts = []
    for row in graph.stream("analytics/conflicts/read", conference=conference):
        reason = reason_of(row.pop("reason"), row.pop("notice"))
        conflicts.append(ConflictOfInterest(**row, reason=reason))
    return conflicts


def competitive_pairs(graph: Graph, conference: str) -> set[tuple[str, str]]:
    """Find ARDC's own conflicts without storing them. They follow from the stored ones."""
    return set(map(_pair, graph.stream("conflict_rules/competitive", conference=conference)))


def reason_of(text: str | None, notice: str | None) -> str:
    """Restore a stored reason. A user's own words have no notice, and nor has what an older release found."""
    with suppress(KeyError):  # another release had other codes
        if notice and (restored := _restored(notice)) == text:
            return restored
    return recalled(text or "declared", "conflicts.declared", "conflicts.declared_as")


def check_rule(graph: Graph, rule: str, query: str) -> None:
    with _naming(rule):
        columns, only_reads = graph.explain(query)
    if not only_reads:
        raise InputError(Notice("conflicts.rule_writes", rule=rule))
    if not {"paper", "reviewer"} <= set(columns):
        raise InputError(Notice("conflicts.rule_columns", rule=rule))


def _pair(finding: GraphRow) -> tuple[str, str]:
    return finding["paper"], finding["reviewer"]


def _built_in_finding(row: GraphRow) -> GraphRow:
    if row.get("certain") is not False:
        return _with_reason(row, row["reason"])
    doubt = "conflicts.loosely" if row.get("loose") else "conflicts.by_name"
    return _with_reason(row, [doubt, {"reason": row["reason"]}])


def _shared_finding(row: GraphRow) -> GraphRow:
    plain = ["conflicts.declared", {}] if row["reason"] in (None, "declared") else row["reason"]
    code = "conflicts.also_listed" if row["certain"] else "conflicts.perhaps_also_listed"
    reason = json.loads(row["notice"]) if row["notice"] else plain
    return _with_reason(row, [code, {"listing": row["listing"], "reason": reason}])


def _with_reason(row: GraphRow, reason: list[Any]) -> GraphRow:
    notice = json.dumps(reason, ensure_ascii=False, separators=(",", ":"))
    return row | {"reason": str(_restored(notice)), "notice": notice}


@lru_cache(maxsize=10_000)  # many reviewers of one institution share a reason
def _restored(notice: str) -> Notice:
    def build(code: str, parameters: GraphRow) -> Notice:
        inner = {name: build(*value) for name, value in parameters.items() if isinstance(value, list)}
        return Notice(code, **parameters | inner)

    return build(*json.loads(notice))


def _custom_findings(graph: Graph, rule: str, query: str, parameters: GraphRow) -> list[GraphRow]:
    check_rule(graph, rule, query)
    with _naming(rule):
        rows = graph.read_text(query, parameters)
    for column, known in (("paper", "named/submission_ids"), ("reviewer", "named/reviewer_names")):
        ids = set(graph.ids(known, conference=parameters["conference"]))
        if strangers := {repr(row[column])[:60] for row in rows if str(row[column]) not in ids}:
            name, given = parameters["conference"], some(sorted(strangers))
            raise InputError(
                Notice("conflicts.rule_ids", rule=rule, column=column, conference=name, ids=given)
            )
    findings = {(str(row["paper"]), str(row["reviewer"]), str(row.get("reason") or rule)) for row in rows}
    return [{"paper": paper, "reviewer": reviewer, "reason": reason} for paper, reviewer, reason in findings]


@contextmanager
def _naming(rule: str) -> Iterator[None]:
    try:
        yield
    except ClientError as error:
        raise InputError(Notice("conflicts.rule_failed", rule=rule, cause=error.message)) from error
