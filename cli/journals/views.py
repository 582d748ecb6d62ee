"""Print advice on journals as tables and sentences."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import TYPE_CHECKING

from collegium.answers.journals.advice import JournalAdvice, JournalEvaluation, JournalMatch
from collegium.cli import evidence
from collegium.cli.output import say, table
from collegium.notices import some
from collegium.tables.venue_figures import FIGURES

if TYPE_CHECKING:
    from collegium.tables.records import Manuscript

_PHRASES = {name: figure.phrase for name, figure in FIGURES.items()} | {
    "citation_rate": "cited {} times as often as usual"
}


def manuscript(read: "Manuscript") -> None:
    say(read.title, bold=True)
    abstract = f'an abstract that begins "{read.abstract[:50]}"' if read.abstract else "no abstract"
    say(
        f"Read with {abstract}, {len(read.keywords)} keywords and {len(read.references)} lines of references."
    )


def advice(found: JournalAdvice, *, even_weak: bool) -> None:
    if found.rules:
        table(["Rules"], ([rule] for rule in found.rules))
    if shown := [match for match in found.matches if even_weak or not match.weak]:
        matches(shown)
        say(_meaning_of_scores(shown))
    if found.ladder:
        rows = (
            [match.rung, match.name, f"{match.score:.2f}", f"{match.standing:.2f}"] for match in found.ladder
        )
        table(["Ladder", "Venue", "Fit", "Standing"], rows)
    for note in found.ladder_notes:
        say(note)
    for remark in remarks(found):
        say(remark)
    if len(shown) < len(found.matches):
        say("Weak matches are left out. --top N shows them.")


def matches(found: Sequence[JournalMatch]) -> None:
    rows = (
        [match.rank, [match.name, *_facts(match)], evidence.score(match), list(_why(match))]
        for match in found
    )
    table(["#", "Journal", "Fit", "Why"], rows)


def evaluation(found: JournalEvaluation) -> None:
    split = (
        f"from {found.from_year} on" if found.from_year else "drawn at random, as the years allow no split"
    )
    say(f"Learned from {found.learned_from:,} papers, and asked about {found.asked:,} others, {split}.")
    rows = (
        [
            result.method,
            result.given,
            *(f"{figure:.3f}" for figure in (result.top1, result.top10, result.mrr)),
            None if result.calibration_error is None else f"{result.calibration_error:.3f}",
            f"{result.no_good_match:.1%}",
        ]
        for result in found.results
    )
    table(["Method", "Given", "First", "In ten", "MRR", "Calibration error", "No good match"], rows)
    if found.unseen_venue:
        say(f"{found.unseen_venue:,} appeared in a venue that was not on offer before, and count as misses.")


def _meaning_of_scores(shown: Sequence[JournalMatch]) -> str:
    if shown[0].rule:
        return "Fit is the class that the tree gives. It is not the chance of acceptance."
    if not any(match.calibrated for match in shown):
        return "Fit only orders these venues. It is not calibrated, and it is not the chance of acceptance."
    return "Fit is the probability that a paper like this appears there. It is not the chance of acceptance."


def remarks(found: JournalAdvice) -> Iterator[str]:
    yield from found.notes
    for dropped in found.dropped:
        if dropped.failed or not dropped.unknown:
            yield f"The filter on {dropped.filter} ruled out {dropped.failed:,} venues."
        if dropped.unknown:
            worth = f" Worth a look: {some(names)}." if (names := dropped.unknown_but_fitting) else ""
            count = f"{dropped.unknown:,} more" if dropped.failed else f"{dropped.unknown:,} venues"
            yield f"The filter on {dropped.filter} hides {count} for lack of data.{worth}"
    if not found.matches and any(dropped.unknown and not dropped.failed for dropped in found.dropped):
        yield "Filters need figures. Load a catalogue such as SCImago or DOAJ, and build again."


def _facts(match: JournalMatch) -> Iterator[str | None]:
    yield match.type if match.type != "journal" else None
    yield "; ".join(map(str, match.lists)) or None
    graded = {(entry.name, entry.year, entry.grade) for entry in match.lists}
    others = [figure for figure in match.figures if (figure.source, figure.year, figure.value) not in graded]
    ordered = sorted(others, key=lambda figure: _credit(figure.source, figure.year))
    for credit, figures in groupby(ordered, lambda figure: _credit(figure.source, figure.year)):
        yield f"{', '.join(_PHRASES[figure.name].format(figure.value) for figure in figures)} ({credit})"
    yield match.url
    for warning in match.warnings:
        yield f"Warning: {warning.text} ({_credit(warning.source, warning.year)})"


def _credit(source: str, year: int | None) -> str:
    return f"{source} {year}" if year else source


def _why(match: JournalMatch) -> Iterator[str]:
    if match.rule:
        yield f"Rule: {match.rule}"
    if match.catalogue_only:
        yield from [", ".join(match.terms)] * bool(match.terms)
        yield f"Known only from a catalogue, so the fit is rough. Its scope: {(match.scope or '')[:150]}"
        return
    yield from evidence.reasons(match)
    if cited := [*(work.title[:60] for work in match.cited), *match.cited_dois]:
        yield f"Your references there ({len(cited)}): {some(cited, 1)}"
    if match.authors_papers or match.coauthors_papers:
        yield f"Authors' papers there: {match.authors_papers}. Their co-authors': {match.coauthors_papers}."
