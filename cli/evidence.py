"""The cells that the tables of several answers share."""

from collegium.answers.evidence import Evidence
from collegium.answers.journals.advice import JournalMatch
from collegium.answers.labs.matches import DemandMatch, LabMatch
from collegium.answers.reviewers.experts import Expert

TITLE_CHARACTERS = 90


def score(match: Expert | JournalMatch | LabMatch | DemandMatch) -> str:
    return f"{match.score:.2f}{' weak' * match.weak}"


def reasons(match: Expert | JournalMatch) -> list[str]:
    terms = [", ".join(match.terms)] if match.terms else []
    return [*terms, *map(cited_work, match.evidence[:2])] or ["nothing in common"]


def cited_work(work: Evidence) -> str:
    notes = ", ".join(str(note) for note in (work.kind != "paper" and work.kind, work.year) if note)
    return f"- {short(work.title)}" + (f" ({notes})" if notes else "")


def short(text: str, longest: int = TITLE_CHARACTERS) -> str:
    return text if len(text) <= longest else f"{text[: longest - 3]}..."
