"""Reviewers as tables for people."""

from collections.abc import Mapping, Sequence

from collegium.answers.reviewers import assignments as answers
from collegium.answers.reviewers.committee import Link, UnmatchedAffiliation
from collegium.answers.reviewers.conflicts_of_interest import ConflictOfInterest
from collegium.answers.reviewers.makeup import Roster
from collegium.answers.reviewers.run_faults import CheckedRun, no_longer_holds
from collegium.cli import evidence
from collegium.cli.output import say, table

_RUN_COLUMNS = (
    "Run",
    "Solver",
    "Affinity",
    "Pairs",
    "Total",
    "Mean pair",
    "Worst panel",
    "Coverage",
    "Weak",
    "Empty seats",
)


def assignments(pairs: Sequence[answers.Assignment]) -> None:
    def row(pair: answers.Assignment) -> list[object]:
        why = [*pair.reasons(), *map(evidence.cited_work, pair.evidence[:2])] or ["nothing in common"]
        score = [f"{pair.score:.2f}", *pair.flags()]
        return [[pair.paper, evidence.short(pair.title)], [pair.reviewer_name, pair.reviewer], score, why]

    table(["Paper", "Reviewer", "Score", "Why"], map(row, pairs))


def doubt(link: Link) -> list[object]:
    status = [link.status, link.same_as and f"of {link.same_as}", link.on_hold and "on hold"]
    return [[link.name, link.reviewer], status, link.candidates]


def unmatched(found: Sequence[UnmatchedAffiliation]) -> None:
    def row(stated: UnmatchedAffiliation) -> list[object]:
        role = f"reviewer {stated.reviewer}" if stated.reviewer else f"author of {stated.paper}"
        return [stated.name, role, stated.affiliation]

    if found:
        table(["Person", "Role", "Affiliation"], map(row, found))
        say("Correct these and load them again, or name them in an `institutions` table.")
    else:
        say("Every affiliation matches a known institution.")


def conflicts(found: Sequence[ConflictOfInterest]) -> None:
    rows = (
        [conflict.paper, f"{conflict.reviewer_name} ({conflict.reviewer})", conflict.reason]
        for conflict in found
    )
    table(["Paper", "Reviewer", "Reason"], rows)


def runs(found: Sequence[answers.Run]) -> None:
    table(_RUN_COLUMNS, map(_run, found))


def checked_runs(found: Sequence[CheckedRun]) -> None:
    """Only each role's latest run has its faults spelled out. An earlier one is seldom still in use."""
    table([*_RUN_COLUMNS, "Holds"], ([*_run(run), "yes" if run.holds else "no"] for run in found))
    for run in {run.role: run for run in sorted(found, key=lambda run: run.number)}.values():
        if run.faults:
            say(no_longer_holds(run, run.faults))


def _run(run: answers.Run) -> list[object]:
    settings = run.settings
    solver = [
        settings.solver.solver,
        f"seed {settings.solver.seed}" if settings.solver.solver == "randomized" else None,
        *settings.solver.rules,
        f"gap {run.gap:.3%}" if run.gap and (settings.solver.rules or run.unfilled) else None,
        settings.repairs and f"repairs {settings.repairs}",
    ]
    figures = (f"{figure:.3f}" for figure in (run.total, run.mean, run.worst, run.coverage))
    number = [run.number, None if run.role == "reviewer" else run.role]
    return [number, solver, settings.affinity.method, run.pairs, *figures, run.weak, run.unfilled]


def withdrawn(gone: Roster) -> None:
    rows: list[list[object]] = [["paper", paper.id, paper.title] for paper in gone.papers]
    rows += [[member.roles, member.id, member.name] for member in gone.members]
    if rows:
        table(["Withdrawn", "Id", "Name"], rows)
    else:
        say("No paper and no reviewer is withdrawn.")


def comparison(changes: answers.Comparison, both: Sequence[CheckedRun], names: Mapping[str, str]) -> None:
    checked_runs(both)
    moved: dict[str, tuple[list[str], list[str]]] = {}
    for side, pairs in enumerate((changes.removed, changes.added)):
        for pair in pairs:
            who = f"{names[pair.reviewer]} ({pair.reviewer}, {pair.score:.2f})"
            moved.setdefault(pair.paper, ([], []))[side].append(who)
    if moved:
        table(["Paper", "Removed", "Added"], ([paper, *sides] for paper, sides in moved.items()))
    say(f"Pairs kept: {changes.kept:,}. Removed: {len(changes.removed):,}. Added: {len(changes.added):,}.")
