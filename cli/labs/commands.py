"""`labs`: which lab can meet this demand? With `demands`, `groups`, `outcomes` and `evaluate labs`."""

from pathlib import Path
from typing import Any

import click

from collegium.answers.labs.options import METHODS, WEIGHTINGS, Filters, Judgements
from collegium.cli import options
from collegium.cli.evaluate import evaluate
from collegium.cli.labs import views
from collegium.cli.output import say, show, table
from collegium.notices import warn

matrix_option = click.option("--matrix", type=options.FILE, help="The judgement matrix of the weighting ahp.")


@click.command()
@click.argument("text", required=False)
@click.option("--batch", type=options.FILE, help="A demands table.")
@click.option("--demand", metavar="ID", help="Take this loaded demand, and store the answer.")
@click.option("--stored", is_flag=True, help="Take every loaded demand, and store the answers.")
@click.option("--need", "needs", multiple=True, metavar="TEXT", help="Find a team for these. Repeat it.")
@click.option("--team", is_flag=True, help="Give only the smallest team for the needs in TEXT or --demand.")
@options.top
@click.option("--method", default=METHODS[0], help=f"How to score an output: {', '.join(METHODS)}.")
@click.option(
    "--weights", help=f"How outputs add up: {', '.join(WEIGHTINGS)}. By default as the method has it."
)
@matrix_option
@click.option("--region", "regions", multiple=True, help="Only labs there. Each filter can be repeated.")
@click.option("--institution", "institutions", multiple=True, help="Only labs of it, or of a part of it.")
@click.option("--kind", "kinds", multiple=True, help="Only outputs of this kind, such as patent.")
@click.option("--since", type=int, metavar="YEAR", help="Only outputs of this year or later.")
@click.option("--until", type=int, metavar="YEAR", help="Only outputs of this year or earlier.")
@options.out("Write the answer as one sheet, to a .xlsx or .csv file.")
@options.encoding
@options.shared_options
def labs(
    text: str | None,
    batch: Path | None,
    demand: str | None,
    stored: bool,
    needs: tuple[str, ...],
    team: bool,
    top: int,
    method: str,
    weights: str | None,
    matrix: Path | None,
    out: Path | None,
    encoding: str,
    **filters: Any,
) -> None:
    """Which lab can meet this company's demand?"""
    options.require_one(TEXT=text, batch=batch, demand=demand, stored=stored or None, need=needs or None)
    if (team or needs) and (batch or stored or out):
        raise click.UsageError("--team and --need take one demand, and write no file. A batch has its teams.")
    from collegium.service.data.batches import read_batch
    from collegium.service.labs import ask, handout
    from collegium.tables.records import Demand

    if out:
        handout.require_format(out)
    how: dict[str, Any] = {"method": method, "weights": weights, "filters": Filters(**filters)}
    how["judgements"], workspace = _judgements(matrix, encoding), options.answering("labs")
    if team or needs:
        text = text if demand is None else ask.stored_demands(workspace, demand)[0]["description"]
        show(ask.team(workspace, needs or [text or ""], **how), views.team)
        return
    many = bool(batch or stored)
    how |= {"top": top, "teams": many or bool(out) or not options.wants_json()}
    if stored or demand is not None:
        rows, advice = (
            ask.stored_demands(workspace, demand),
            ask.advise_stored(workspace, demand, **how),
        )
    else:
        asked = read_batch(batch, Demand, encoding) if batch else [Demand.parse({"description": text})]
        rows, advice = [dict(each) for each in asked], ask.advise(workspace, asked, **how)
    unmet = sum(not each.fits for each in advice)
    if out:
        handout.write_handout(out, rows, advice)
    if options.wants_json():
        if unmet:
            warn(("No lab fits {}").format(f"{unmet:,} of the demands" if many else "this demand"))
        show(advice if many else advice[0].matches, print)
    elif out:
        say(f"Wrote the labs for {len(advice):,} demands to {out}. No lab fits {unmet:,} of them.")
    else:
        views.advice(advice, named=many, weighted=bool(weights or matrix) or method not in METHODS[:2])


@click.command()
@click.option("--lab", help="A lab's id or name.")
@click.option("--patent", "--output", "output", help="An output's id, or any number of a patent's family.")
@options.top
@options.method("hybrid")
@options.shared_options
def demands(lab: str | None, output: str | None, top: int, method: str) -> None:
    """Which stored demands suit this lab, or this patent?"""
    options.require_one(lab=lab, patent=output)
    from collegium.service.labs.demands import suiting_demands

    show(
        suiting_demands(options.answering("labs"), lab=lab, output=output, top=top, method=method),
        views.demands,
    )


@click.command()
@click.argument("demand", required=False)
@click.argument("lab", required=False)
@click.argument("status", required=False)
@click.option("--note", help="Kept with the outcome.")
@options.shared_options
def outcomes(demand: str | None, lab: str | None, status: str | None, note: str | None) -> None:
    """List the outcomes of all demands or of one, or record one.

    STATUS is contacted, declined or signed. It replaces the pair's earlier one, and none removes that.
    """
    if status is None and (lab is not None or note is not None):
        raise click.UsageError("To record an outcome, give DEMAND, LAB and STATUS.")
    from collegium.service.labs import outcomes as service

    workspace = options.workspace()
    if status is None:
        show(service.list_outcomes(workspace, demand), views.outcomes)
    else:
        show(service.record_outcome(workspace, demand or "", lab or "", status, note), views.outcomes)


@click.command()
@click.option("--years", default=5, help="How many of the papers' latest years count as recent.")
@click.option("--min-members", default=3)
@click.option("--clear", is_flag=True, help="Forget the groups that this command proposed.")
@options.shared_options
def groups(years: int, min_members: int, clear: bool) -> None:
    """Propose research groups from co-authorship, and match them by meaning too.

    Their papers are encoded, which can take many minutes.
    """
    from collegium.service.labs import build

    if clear:
        show(build.forget_groups(options.workspace()), say)
        return
    found = build.propose_groups(options.workspace(), years=years, least_members=min_members)
    rows = ([[each.name, each.id], each.institution, "; ".join(each.members)] for each in found)
    show(found, lambda _: table(["Inferred group", "Institution", "Members"], rows))


@evaluate.command("labs")
@click.option("--method", "methods", multiple=True, default=METHODS[:2], help="It can be repeated.")
@click.option("--withheld", type=int, metavar="N", help="Ask N withheld outputs, even if there are outcomes.")
@matrix_option
@options.encoding
@options.shared_options
def evaluate_labs(methods: tuple[str, ...], withheld: int | None, matrix: Path | None, encoding: str) -> None:
    """Measure the methods and weightings on the recorded outcomes, or else on withheld outputs."""
    from collegium.service.labs import evaluate as evaluation

    judgements = _judgements(matrix, encoding)
    found = evaluation.evaluate(
        options.answering("labs"), methods=methods, withheld=withheld, judgements=judgements
    )
    show(found, views.evaluation)


def _judgements(matrix: Path | None, encoding: str) -> Judgements | None:
    from collegium.service.labs.ask import read_judgements

    return read_judgements(matrix, encoding) if matrix else None


COMMANDS = [labs, demands, outcomes, groups]
