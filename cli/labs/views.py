"""Labs, teams, demands and outcomes as tables for people."""

from collections.abc import Sequence
from operator import attrgetter

from collegium.answers.labs import matches as answers
from collegium.cli import evidence
from collegium.cli.output import say, table

DEMAND_CHARACTERS = 200


def batch(found: Sequence[answers.LabAdvice], *, named: bool, weighted: bool) -> None:
    if not found:
        say("No demand is stored. Load a demands table.")
    for advice in found:
        if named:
            say(advice.id, bold=True)
        if not all(sentence.need for sentence in advice.sentences):
            sentences(advice.sentences, in_full=not named)
        ranking(advice.matches)
        if weighted and advice.matches:
            _contributions(advice.matches)
        if advice.team:
            team(advice.team)


def sentences(found: Sequence[answers.DemandSentence], *, in_full: bool = True) -> None:
    """In a batch only the need is shown, and in one answer what --sentence can choose from."""
    rows = (
        [sentence.number, "need", sentence.text]
        if sentence.need
        else [sentence.number, "left out", evidence.short(sentence.text)]
        for sentence in found
        if sentence.need or in_full
    )
    table(["--sentence", "Taken as", "Text"], rows)


def ranking(matches: Sequence[answers.LabMatch]) -> None:
    if not matches:
        say("No lab fits this demand. --top N lists the nearest.", bold=True)
        return
    if all(lab.weak for lab in matches):
        say("No lab is a clear fit. These are the nearest.", bold=True)
    rows = ([lab.rank, _lab(lab), evidence.score(lab), _why(lab), list(lab.contacts)] for lab in matches)
    table(["#", "Lab", "Score", "Why", "Call"], rows)


def team(found: answers.Team) -> None:
    met = sum(need.lab is not None for need in found.needs)
    say(f"Needs: {len(found.needs)}. Met: {met}. Labs in the smallest team: {len(found.labs)}.", bold=True)
    rows = ([need.text, *_cells(need.lab)] for need in found.needs)
    table(["Need", "Lab", "Why", "Call"], rows)
    names = {need.lab.id: need.lab.name for need in found.needs if need.lab}
    for pair in found.partnerships:
        say(f"Joint outputs of {names[pair.first]} and {names[pair.second]}: {pair.joint_outputs:,}")


def demands(found: Sequence[answers.DemandMatch]) -> None:
    if all(demand.weak for demand in found):
        say("No stored demand is a clear fit. These are the nearest.", bold=True)
    rows = ([demand.rank, _demand(demand), evidence.score(demand), _why(demand)] for demand in found)
    table(["#", "Demand", "Score", "Why"], rows)


def outcomes(found: Sequence[answers.RecordedOutcome]) -> None:
    if not found:
        say("No outcome is recorded.")
        return
    rows = map(attrgetter("demand", "lab_name", "status", "recorded", "note"), found)
    table(["Demand", "Lab", "Outcome", "Recorded", "Note"], rows)


def evaluation(found: answers.LabEvaluation) -> None:
    say(f"Questions, from {found.basis}: {found.questions:,}.")
    rows = (
        [cell if not isinstance(cell, float) else f"{cell:.3f}" for cell in vars(figures).values()]
        for figures in found.figures
    )
    table(["Method", "Weights", "MRR", "First", "In first 5", "In first 10", "Declined in first 5"], rows)


def _contributions(matches: Sequence[answers.LabMatch]) -> None:
    kinds = matches[0].kinds
    rows = ([lab.name, *(f"{kind.contribution:.3f}" for kind in lab.kinds)] for lab in matches)
    weights = ["(weight)", *(f"{kind.weight:.3f}" for kind in kinds)]
    table(["Contribution of", *(kind.kind for kind in kinds)], [weights, *rows])


def _cells(lab: answers.LabMatch | None) -> list[object]:
    if not lab:
        return ["no lab fits"]
    return [[*_lab(lab), "weak" if lab.weak else None], _why(lab, works=1), list(lab.contacts)]


def _lab(match: answers.LabMatch) -> list[str | None]:
    return [match.label, match.institution, match.region, match.outcome and f"outcome: {match.outcome}"]


def _demand(match: answers.DemandMatch) -> list[str | None]:
    return [match.id, match.title or evidence.short(match.description, DEMAND_CHARACTERS), match.company]


def _why(match: answers.LabMatch | answers.DemandMatch, works: int = 3) -> list[str]:
    """Only the closest work has its passage, to keep the table short."""
    first, *others = [work.lines() for work in match.evidence[:works]] or [["nothing in common"]]
    return [*first, *(lines[0] for lines in others)]
