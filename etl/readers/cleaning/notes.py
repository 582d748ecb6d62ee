"""What Scopus, Web of Science and Google Scholar say of a paper in the notes of RIS, BibTeX and EndNote."""

import re

_CITED = re.compile(
    r"(?:\bCited By(?: \(since \d{4}\))?|Times Cited(?: in Web of Science Core Collection)?)[: ]+(\d+)"
    r"|\bCited (\d+) times?|\b(\d{1,9}) cites: ",
    re.I,
)


def times_cited(notes: str) -> str:
    return "".join(match.groups("")) if (match := _CITED.search(notes)) else ""


def open_access(notes: str) -> str:
    """Scopus's mark, such as "All Open Access, Gold Open Access"."""
    return "All Open Access" if "All Open Access" in notes else ""
