"""Reviewers as tables for people."""

from collections.abc import Sequence

from collegium.answers.reviewers.assignments import (
    Assignment,
    Comparison,
    ConflictOfInterest,
    Expert,
    Experts,
    Run,
)
from collegium.cli import evidence
from collegium.cli.output import say, table


def assignments(pairs: Sequence[Assignment]) -> None:
    def row(pair: Assignment) -> list[object]:
        why = [*pair.reasons(), *map(evidence.cited_work, pair.evidence[:2])] or ["nothing in common"]
        score = [f"{pair.score:.2f}", *pair.flags()]
        return [[pair.paper, evidence.short(pair.title)], [pair.reviewer_name, pair.reviewer], score, why]

    table(["Paper", "Reviewer", "Score", "Why"], map(row, pairs))


def conflicts(found: Sequence[ConflictOfInterest]) -> None:
    rows = ([each.paper, f"{each.reviewer_name} ({each.reviewer})", each.reason] for each in found)
    table(["Paper", "Reviewer", "Reason"], rows)


def runs(found: Sequence[Run]) -> None:
    def row(run: Run) -> list[object]:
        settings = run.settings
        solver = [
            settings.solver.solver,
            f"seed {settings.solver.seed}" if settings.solver.solver == "randomized" else None,
            *settings.solver.rules,
            settings.repairs and f"repairs {settings.repairs}",
        ]
        figures = (f"{figure:.3f}" for figure in (run.total, run.mean, run.worst, run.coverage))
        return [run.number, solver, settings.affinity.method, run.pairs, *figures, run.weak, run.unfilled]

    figures = ["Pairs", "Total", "Mean", "Worst paper", "Coverage", "Weak", "Empty seats"]
    table(["Run", "Solver", "Affinity", *figures], map(row, found))


def comparison(changes: Comparison) -> None:
    runs([changes.first, changes.second])
    moved: dict[str, tuple[list[str], list[str]]] = {}
    for side, pairs in enumerate((changes.removed, changes.added)):
        for pair in pairs:
            moved.setdefault(pair.paper, ([], []))[side].append(f"{pair.reviewer} ({pair.score:.2f})")
    if moved:
        table(["Paper", "Removed", "Added"], ([paper, *sides] for paper, sides in moved.items()))
    say(f"Pairs kept: {changes.kept:,}. Removed: {len(changes.removed):,}. Added: {len(changes.added):,}.")


def experts(found: Experts) -> None:
    def row(each: Expert) -> list[object]:
        who = [
            each.name,
            each.institution,
            each.email or each.orcid,
            f"papers: {each.papers}, to {each.last_year}",
        ]
        return [
            each.rank,
            who,
            evidence.score(each),
            [*evidence.reasons(each), f"Papers that it cites: {each.cited}" if each.cited else None],
        ]

    if found.experts:
        table(["#", "Reviewer", "Score", "Why"], map(row, found.experts))
    else:
        say("No author who is free of conflicts has written anything like this manuscript.")
    if found.conflicted:
        table(["Passed over", "Conflict"], ([each.reviewer_name, each.reason] for each in found.conflicted))
