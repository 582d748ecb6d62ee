"""`labs`: which lab can meet this demand? With `demands`, `groups`, `outcomes` and `evaluate labs`."""

from pathlib import Path
from typing import Any

import click

from collegium.answers.labs.options import (
    METHODS,
    RETRIEVAL_METHODS,
    WEIGHTINGS,
    Judgements,
    LabFilters,
    Matching,
)
from collegium.cli import options
from collegium.cli.evaluate import evaluate
from collegium.cli.labs import views
from collegium.cli.output import say, show, table
from collegium.notices import Notice, warn

matrix_option = click.option("--matrix", type=options.FILE, help="The judgement matrix of the weighting ahp.")


@click.command()
@click.argument("text", required=False)
@click.option("--batch", type=options.FILE, help="A demands table.")
@click.option("--demand", metavar="ID", help="Take this loaded demand, and store the answer.")
@click.option("--stored", is_flag=True, help="Take every loaded demand, and store the answers.")
@click.option("--need", "needs", multiple=True, metavar="TEXT", help="Find a team for these. Repeat it.")
@click.option("--team", is_flag=True, help="Give only the smallest team for the needs in TEXT or --demand.")
@click.option("--show-need", is_flag=True, help="Give only the sentences, and which are taken as the need.")
@click.option(
    "--sentence", "numbers", type=int, multiple=True, metavar="N", help="Take it as the need. Repeat it."
)
@click.option("--keep", is_flag=True, help="Store that choice with --demand. Without --sentence, forget it.")
@click.option(
    "--top", type=int, metavar="N", help="How many, even if weak. By default 10, or none if none fits."
)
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
def labs(
    text: str | None,
    batch: Path | None,
    demand: str | None,
    stored: bool,
    needs: tuple[str, ...],
    team: bool,
    show_need: bool,
    numbers: tuple[int, ...],
    keep: bool,
    top: int | None,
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
    if (numbers or show_need) and (batch or stored or needs):
        raise click.UsageError(
            "--sentence and --show-need take TEXT or --demand. A table has a column core_need."
        )
    if keep and demand is None:
        raise click.UsageError("--keep needs --demand.")
    from collegium.service.data.batches import read_batch
    from collegium.service.labs import ask, handout, read
    from collegium.service.labs.editing import keep_need
    from collegium.service.labs.needs import chosen, restated, sentences
    from collegium.tables.records import Demand

    if out:
        handout.require_format(out)
    matching = Matching(method, weights, _judgements(matrix, encoding), LabFilters(**filters))
    workspace = options.answering("labs")
    if needs:
        show(ask.team(workspace, needs, matching), views.team)
        return
    if stored or demand is not None:
        asked = read.stored_demands(workspace, demand)
    else:
        asked = read_batch(batch, Demand, encoding) if batch else [Demand.parse({"description": text})]
    core_need = chosen(asked[0], numbers) if numbers else None
    if keep:
        asked, core_need = read.stored_demands(workspace, keep_need(workspace, asked[0].key, core_need)), None
    asked = [restated(given, core_need) for given in asked]
    if show_need:
        show(sentences(asked[0]), views.sentences)
        return
    if team:
        show(ask.team(workspace, asked[0], matching), views.team)
        return
    many = bool(batch or stored)
    teams = many or bool(out) or not options.wants_json()
    if stored or demand is not None:
        found = ask.advise_stored(workspace, demand, matching, top=top, teams=teams, core_need=core_need)
    else:
        found = ask.advise(workspace, asked, matching, top=top, teams=teams)
    unmet = sum(not advice.fits for advice in found)
    if out:
        handout.write_handout(out, asked, found)
    if options.wants_json():
        if unmet:
            warn(Notice("labs.some_unmet", count=unmet) if many else Notice("labs.unmet"))
        show(found if many else found[0].matches, print)
    elif out:
        without = f" No lab fits {unmet:,} of them." if unmet else ""
        say(f"Wrote the labs for {len(found):,} demands to {out}.{without}")
    else:
        views.batch(found, named=many, weighted=bool(weights or matrix) or method not in RETRIEVAL_METHODS)


@click.command()
@click.option("--lab", help="A lab's id or name.")
@click.option("--patent", "--output", "output", help="An output's id, or any number of a patent's family.")
@options.top
@options.method("hybrid")
def demands(lab: str | None, output: str | None, top: int, method: str) -> None:
    """Which stored demands suit this lab, or this patent?"""
    options.require_one(lab=lab, patent=output)
    from collegium.service.labs.demands import suiting_demands

    found = suiting_demands(options.answering("labs"), lab=lab, output=output, top=top, method=method)
    show(found, views.demands)


@click.command()
@click.argument("demand", required=False)
@click.argument("lab", required=False)
@click.argument("status", required=False)
@click.option("--note", help="Kept with the outcome. An empty one erases it.")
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
@click.option("--min-members", default=3, help="The fewest people in a group.")
@click.option("--clear", is_flag=True, help="Forget the groups that this command proposed.")
def groups(years: int, min_members: int, clear: bool) -> None:
    """Propose research groups from co-authorship, which stay also beside loaded labs.

    Their papers are encoded, which can take many minutes.
    """
    from collegium.service.labs import groups as service

    if clear:
        show(service.forget_groups(options.workspace()), say)
        return
    found = service.propose_groups(options.workspace(), years=years, least_members=min_members)
    rows = ([[group.name, group.id], group.institution, "; ".join(group.members)] for group in found)
    show(found, lambda _: table(["Inferred group", "Institution", "Members"], rows))


@evaluate.command("labs")
@click.option("--method", "methods", multiple=True, default=RETRIEVAL_METHODS, help="It can be repeated.")
@click.option("--withheld", type=int, metavar="N", help="Ask N withheld outputs, even if there are outcomes.")
@matrix_option
@options.encoding
def evaluate_labs(methods: tuple[str, ...], withheld: int | None, matrix: Path | None, encoding: str) -> None:
    """Measure the methods and weightings on the recorded outcomes, or else on withheld outputs."""
    from collegium.service.labs.evaluate import evaluate

    judgements = _judgements(matrix, encoding)
    found = evaluate(options.answering("labs"), methods=methods, withheld=withheld, judgements=judgements)
    show(found, views.evaluation)


def _judgements(matrix: Path | None, encoding: str) -> Judgements | None:
    from collegium.service.labs.read import judgement_matrix

    return judgement_matrix(matrix, encoding) if matrix else None
