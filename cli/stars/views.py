"""Rising stars as tables for people."""

from collections.abc import Sequence

from collegium.answers.stars import (
    Backtest,
    BacktestedMethod,
    CareerBreaks,
    CohortSummary,
    EnteredStart,
    Estimate,
    Star,
)
from collegium.cli import evidence
from collegium.cli.output import listing, say, table

_COUNTED = "Citations are those from papers in the graph, or a source's yearly counts where it gave them."
_NOBODY = "Nobody fits. Try fewer filters, or other cohorts. `collegium cohorts` lists them."
# The warnings that many cohorts in a row tend to have.
_IN_BRIEF = {
    "stars.little_past": "little data from earlier years",
    "stars.small_cohort": "too few people",
    "stars.young_cohort": "fewer than five years",
    "stars.record_score": "a score, and no probability",
    "stars.own_score": "a score, and no probability",
}
_MEANINGS = {"gain": "citations gained from others", "aric": "the growth of citations from others (ARIC)"}


def lines(found: Sequence[Star], *, in_field: bool = False) -> None:
    """A line for each person."""

    def row(star: Star) -> list[object]:
        where = _field(star) if in_field else next(iter(star.institutions), None)
        record = f"{star.papers}/{star.citations}"
        return [
            star.rank,
            star.name,
            _figure(star),
            star.first_year,
            record,
            " ".join(flag.kind for flag in star.flags),
            where,
        ]

    if not found:
        say(_NOBODY)
        return
    figure = "Score" if all(star.probability is None for star in found) else "Chance"
    texts = ["Flags", "Field" if in_field else "Institution"]
    table(["#", "Author", figure, "First", "P/C", *texts], map(row, found), clipped=texts)
    say(_meaning(found, ranges=False))
    say("First: the first paper's year. P/C: papers and citations. For more, add --detail or --author WHO.")


def ranking(found: Sequence[Star]) -> None:
    def row(star: Star) -> list[object]:
        who = [star.name, *star.institutions[:1], _record(star), _field(star)]
        own = " ".join(str(year.citations) for year in star.trajectory)
        usual = " ".join(f"{year.cohort_median:g}" for year in star.trajectory)
        why = [
            *star.factors,
            f"citations year by year: {own} (cohort median {usual})",
            *(f"{evidence.cited_work(work)}, {_count(work.score, 'citation')}" for work in star.evidence[:1]),
            f"with {'; '.join(map(str, star.collaborators[:3]))}" if star.collaborators else None,
            *(f"! {flag}" for flag in star.flags),
            f"earlier work: {'; '.join(map(str, star.earlier_works))}" if star.earlier_works else None,
        ]
        return [star.rank, who, [_figure(star), _likely(star)], why]

    if not found:
        say(_NOBODY)
        return
    scored = all(star.probability is None for star in found)
    table(["#", "Author", "Score" if scored else "Probability", "Why"], map(row, found))
    say(_meaning(found))
    say(_COUNTED)


def profile(star: Star) -> None:
    say(f"{star.name} ({star.id})", bold=True)
    chance = f"{'Score' if star.probability is None else 'Probability'} {_figure(star)}"
    forecast = ", ".join(filter(None, (chance, _likely(star), f"number {star.rank} of the cohort")))
    for line in filter(None, ("; ".join(star.institutions), _record(star), forecast, _field(star))):
        say(line)
    for flag in star.flags:
        say(f"! {flag}")
    if star.earlier_works:
        cited = (
            [str(work), "their own paper" if work.self_cited else "others", work.citing_title]
            for work in star.earlier_works
        )
        table(["Earlier work", "Cited by", "In"], cited)
    peers = ["Cohort median", "Top tenth from", "Field median"]
    listing(["Career year", "Ended", "Papers", "Citations", *peers], star.trajectory)
    if star.drivers:
        rows = (
            [d.theme, f"{d.effect:+.2f}", d.measure, f"{d.value:g}", f"{d.cohort_median:g}"]
            for d in star.drivers
        )
        table(["Factor", "Effect", "Measure", "Theirs", "Cohort median"], rows)
    table(["Key paper", "Year", "Citations"], ([p.title, p.year, f"{p.score:.0f}"] for p in star.evidence))
    if star.collaborators:
        people = ([other.name + " (senior)" * other.senior, other.papers] for other in star.collaborators)
        table(["Collaborator", "Joint papers"], people)
    say(_meaning([star]))
    say(_COUNTED)


def cohorts(found: Sequence[CohortSummary]) -> None:
    def row(cohort: CohortSummary) -> list[object]:
        *figures, warnings = vars(cohort).values()
        return [*figures, [_IN_BRIEF.get(getattr(warning, "code", ""), warning) for warning in warnings]]

    table(["Cohort", "As of", "Career years", "People", "Established", "Method", "Beware"], map(row, found))
    if any(cohort.warnings for cohort in found):
        say("`collegium stars --cohort YEAR` gives a cohort's warnings in full.")


def breaks(found: Sequence[CareerBreaks]) -> None:
    rows = (
        [[entry.name, entry.id], entry.first_year, _years(entry.years) or "none", entry.cohort]
        for entry in found
    )
    table(["Author", "First paper", "Away", "Compared with the cohort of"], rows)


def starts(found: Sequence[EnteredStart]) -> None:
    rows = (
        [
            [entry.name, entry.id],
            entry.first_year,
            entry.career_start or "as estimated",
            "yes" if entry.established else None,
        ]
        for entry in found
    )
    table(["Author", "First paper", "Career began", "Established"], rows)


def backtest(result: Backtest) -> None:
    def cell(figure: Estimate | None) -> list[str]:
        return [f"{figure.value:.3f}", f"{figure.low:.2f}-{figure.high:.2f}"] if figure else []

    def row(tested: BacktestedMethod) -> list[object]:
        ranking = tested.precision, tested.average_precision, tested.auc, tested.f1
        return [tested.method, *map(cell, (*ranking, tested.brier, tested.calibration_error))]

    say(
        f"The cohorts of {_years(result.cohorts)}, each forecast from career year {result.career_years}: "
        f"{result.people:,} people, {result.stars:,} stars by {_MEANINGS[result.label]}. "
        "Intervals are of 95%."
    )
    figures = ["Precision, top tenth", "Average precision", "AUC", "F1", "Brier", "Calibration error"]
    table(["Method", *figures], map(row, result.methods))
    for finding in result.findings:
        say(finding)


def _record(star: Star) -> str:
    away = f", away {_years(star.career_breaks)}" if star.career_breaks else ""
    record = f"{_count(star.papers, 'paper')}, {_count(star.citations, 'citation')}"
    own = f" ({star.self_citations} from their own authors)" if star.self_citations else ""
    return f"{star.first_year} to {star.as_of}{away}: {record}{own}"


def _count(number: float, noun: str) -> str:
    return f"{number:.0f} {noun}{'' if number == 1 else 's'}"


def _field(star: Star) -> str | None:
    return star.field and f"{star.field_rank} of {star.field_size} in {star.field}"


def _figure(star: Star) -> str:
    # A forecast is never certain, though it may round to that.
    figure = f"{star.score:.4g}" if star.probability is None else f"{min(star.probability, 0.99):.2f}"
    return figure + " weak" * star.weak


def _likely(star: Star) -> str | None:
    return None if star.likely_low is None else f"percentile {star.likely_low} to {star.likely_high}"


def _meaning(found: Sequence[Star], *, ranges: bool = True) -> str:
    methods = " and ".join(dict.fromkeys(star.method for star in found))
    if all(star.probability is None for star in found):
        return f"The score is `{methods}`, and not a probability."
    likely = "Four in five such people ended between the percentiles shown. " * ranges
    return (
        f"By `{methods}`: the chance of the cohort's top tenth by {_MEANINGS[found[0].label]} in career "
        f"years 6 to 10. {likely}Read their work before you judge."
    )


def _years(years: Sequence[int]) -> str:
    return ", ".join(map(str, years))
