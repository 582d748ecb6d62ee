"""`solve`, and the quota and solver options that it shares with `assign`."""

from collections.abc import Callable, Sequence
from dataclasses import fields
from functools import wraps
from pathlib import Path
from typing import Any

import click

from collegium.answers.reviewers import solving as answers
from collegium.answers.reviewers.panel_rules import PANEL_RULES
from collegium.answers.reviewers.solving import Constraints, Quotas, ScoredPair, Solution, SolverSettings
from collegium.cli import options
from collegium.cli.options import alternates_path
from collegium.cli.output import say, show, table
from collegium.runtime.progress import announce


def _setting(flag: str, metavar: str, help: str) -> Callable[[options.F], options.F]:
    default = getattr(SolverSettings, flag.removeprefix("--").replace("-", "_"))
    return click.option(flag, default=default, metavar=metavar, help=help)


def solver_options(command: Callable[..., None]) -> Callable[..., None]:
    """The command gets these as two arguments, `quotas` and `settings`."""

    @click.option("--per-paper", type=int, required=True, metavar="N", help="Reviewers for each paper.")
    @click.option("--max-load", type=int, required=True, metavar="N", help="The most papers for a reviewer.")
    @click.option("--min-load", default=0, metavar="N", help="The fewest papers for a reviewer.")
    @_setting("--solver", "NAME", f"One of {', '.join(answers.SOLVERS)}.")
    @click.option(
        "--rule",
        "rules",
        multiple=True,
        metavar="RULE",
        help=f"For every panel: {', '.join(PANEL_RULES)}. Quote one with < or >. Can be repeated.",
    )
    @_setting("--time-limit", "SECONDS", "For the search under panel rules, which then reports its gap.")
    @options.allow_partial
    @_setting("--alternates", "N", "Stand-ins to name for each paper.")
    @click.option("--seed", type=int, metavar="N", help="To repeat a draw. Else randomized draws its own.")
    @click.option(
        "--lift", type=float, metavar="L", help="For fair: how far to raise the worst paper, 0 to 1."
    )
    @_setting("--max-probability", "P", "For randomized: no pair is more likely than this.")
    @_setting("--coverage-weight", "W", "For ardc and the rule topics: coverage against score (omega).")
    @_setting("--panel-weight", "W", "For ardc: the panel's share in a candidate's topics (sigma).")
    @_setting("--rarity", "E", "For ardc: an area is rare below this share of the papers (epsilon).")
    @wraps(command)
    def gathered(**given: Any) -> None:
        quotas = Quotas(**{field.name: given.pop(field.name) for field in fields(Quotas)})
        settings = SolverSettings(**{field.name: given.pop(field.name) for field in fields(SolverSettings)})
        command(quotas=quotas, settings=settings, **given)

    return gathered


@click.command()
@click.option(
    "--scores",
    type=options.FILE,
    required=True,
    multiple=True,
    help="Rows of paper,reviewer,score, or a .npy. Several are summed.",
)
@click.option("--weight", "weights", type=float, multiple=True, metavar="W", help="One for each --scores.")
@click.option(
    "--constraints",
    type=options.FILE,
    multiple=True,
    help="Rows of paper,reviewer,-1 to forbid or 1 to force. Can be repeated.",
)
@click.option("--quotas", "loads", type=options.FILE, help="Rows of reviewer,n that replace --max-load.")
@solver_options
@options.encoding
@options.out_with_alternates
def solve(
    scores: Sequence[Path],
    weights: Sequence[float],
    constraints: Sequence[Path],
    loads: Path | None,
    quotas: Quotas,
    settings: SolverSettings,
    encoding: str,
    out: Path | None,
) -> None:
    """Assign reviewers from your own scores. Needs no graph."""
    from collegium.service.export.results import export_table
    from collegium.service.reviewers.assignment import solving

    matrix = solving.read_weighted_scores(scores, weights, encoding)
    parts = [
        solving.read_constraints(path, matrix.papers, matrix.reviewers, encoding) for path in constraints
    ]
    max_loads = solving.read_max_loads(loads, matrix.reviewers, encoding) if loads else None
    solution = solving.solve(matrix, quotas, settings, Constraints.joined(parts), max_loads=max_loads)
    if settings.solver == "randomized":
        announce(f"To repeat this draw, add --seed {solution.seed}")
    if out:
        export_table(out, ScoredPair, solution.pairs)
        if settings.alternates or alternates_path(out).exists():  # an earlier run's would pass for its own
            export_table(alternates_path(out), ScoredPair, solution.alternates)
    beyond_pairs = settings.alternates or settings.allow_partial
    show(solution if beyond_pairs else solution.pairs, lambda _: _view(solution, settings, out))


def _view(solution: Solution, settings: SolverSettings, out: Path | None) -> None:
    if out:
        total = sum(pair.score for pair in solution.pairs)
        say(f"Wrote {len(solution.pairs):,} rows to {out}. The total score is {total:,.3f}.")
        if settings.alternates:
            say(f"Wrote {len(solution.alternates):,} alternates to {alternates_path(out)}.")
        return
    for role, pairs in (("Reviewer", solution.pairs), ("Alternate", solution.alternates)):
        if pairs:
            rows = ([pair.paper, pair.reviewer, f"{pair.score:g}"] for pair in pairs)
            table(["Paper", role, "Score"], rows)
