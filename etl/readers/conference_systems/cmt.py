"""Read CMT's papers, reviewers, users, quotas, bids and conflicts. A reviewer's id is their e-mail.

Export these for each track:

- Submissions, to Excel or tab delimited (`Papers.xls`, `Papers.txt`). They only count their conflicts.
- Reviewers and meta-reviewers (`Reviewers-1.txt`, `MetaReviewers-1.txt`). The file's name gives the role, and
  a track if you add one, as in `Reviewers-Industry.txt`. Meta-reviewers are area chairs.
- Conference users (`Users.txt`), for conflict domains and countries.
- Reviewer conflicts (`ReviewerConflicts.txt`).
- Reviewer bids, to Excel and not as XML. The headers `Paper ID`, `Reviewer Email` and `Bid` are an
  assumption, so rename the columns if the file is refused.
- Quotas, as CMT imports them, with the columns `Email` and `Quota`.

Upload the exported XML under Actions, Import Assignments, Reviewer. Import the area chairs' file as
Meta-Reviewer.
"""

import re
from functools import partial
from typing import Any

from collegium.errors import InputError
from collegium.etl.readers.conference_systems.export import SystemExport, Values
from collegium.etl.readers.conference_systems.layouts import ExportLayout
from collegium.etl.readers.conference_systems.notation import is_number, items, member, number, why_gone
from collegium.notices import Notice
from collegium.tables.bylines import split_people
from collegium.tables.roles import REVIEWER

NAME = "CMT"

_OUTSIDE_BRACKETS = re.compile(r";(?![^()]*\))")
_AUTHOR = re.compile(r"(.*?)\s*(?:\(((?:[^()]|\([^()]*\))*)\))?", re.S)


def _paper(export: SystemExport, row: Values) -> None:
    paper = number(row, "paperid")
    if why := why_gone(row["status"]):
        export.leave_out("submissions", paper, why)
        return
    export.add(
        "submissions",
        id=paper,
        title=row["papertitle"],
        abstract=row["abstract"],
        authors=_authors(export, row),
        areas=_areas(row),
        domains=_domains(row),
        track=row["track"],
    )
    if export.table.sheet:  # a workbook has one for each track
        export.tracks.sheets[export.table.source.name][paper] = export.table.sheet
    if not is_number(row["conflicts"]):
        for entry in items(row["conflicts"]):
            for reviewer in re.findall(r"[^\s<>(),]+@[^\s<>(),]+", entry) or [_author(entry)["name"]]:
                export.conflict(paper, reviewer.lower())
    elif number(row, "conflicts") != "0":
        export.expect_conflicts(paper)


def _authors(export: SystemExport, row: Values) -> list[Values]:
    """Read a byline such as "Ann Lee (North University)*; ...". Another column has the addresses."""
    entries = _OUTSIDE_BRACKETS.split(row["authors"] or row["authornames"])
    if len(entries) == 1:
        entries = _at_commas(entries[0])
    authors = [_author(entry) for entry in entries if entry.strip()]
    emails = [email.strip("* ") for email in items(row["authoremails"], ";,\n")]
    if len(authors) == len(emails):
        return [author | {"email": email} for author, email in zip(authors, emails, strict=True)]
    if authors and emails:
        export.note(Notice("conference_systems.addresses_apart"), number(row, "paperid"))
    # An address that has no name still shows a reviewer's own paper.
    return authors + [{"name": email, "email": email} for email in emails]


def _at_commas(byline: str) -> list[str]:
    """A chair's own sheet can have CMT's headers. CMT puts no surname first, so a comma parts two people."""
    try:
        return [name if isinstance(name, str) else str(name.get("name")) for name in split_people(byline)]
    except ValueError:
        return re.split(r",(?![^()]*\))", byline)


def _author(entry: str) -> Values:
    parts = _AUTHOR.fullmatch(entry.strip("* \n"))
    assert parts  # the pattern fits any text
    return {"name": parts[1].rstrip("*") or parts[0], "affiliations": parts[2]}


def _areas(row: Values) -> list[str]:
    return list(dict.fromkeys(items(f"{row['primarysubjectarea']};{row['secondarysubjectareas']}")))


def _domains(row: Values) -> Any:
    return row["domains"] or row["domainconflicts"] or row["conflictdomains"]


def _profile(row: Values) -> Values:
    affiliation = row["organization"] or row["affiliation"]
    return member(row) | {"affiliation": affiliation, "areas": _areas(row), "domains": _domains(row)}


def _reviewer(export: SystemExport, row: Values, role: str | None = None) -> None:
    if not row["email"]:
        raise InputError(Notice("cells.missing", column="email"))
    serves = {"role": role or REVIEWER, "tracks": row["track"]}
    key = export.add("reviewers", id=row["email"].lower(), seniority=role, **serves, **_profile(row))
    export.listed_apart.add(key)
    export.tracks.hints[key] += filter(None, (export.table.source.stem, export.table.sheet))


def _user(export: SystemExport, row: Values) -> None:
    export.extend("reviewers", row["email"], may_be_other=True, **_profile(row))


def _area(export: SystemExport, row: Values) -> None:
    export.extend("reviewers", row["email"], areas=[row["subjectarea"]])


def _quota(export: SystemExport, row: Values) -> None:
    export.extend("reviewers", row["email"], max_load=row["quota"])


def _bid(export: SystemExport, row: Values) -> None:
    export.bid(number(row, "paperid"), row["email"].lower(), row["bid"])


def _conflict(export: SystemExport, row: Values) -> None:
    export.conflict(number(row, "paperid"), row["email"].lower())


_PERSON = "first last email organization"
_DECLARED = "primarysubjectarea secondarysubjectareas domains domainconflicts conflictdomains"
_OF_A_PERSON = f"middle country orcid quota track {_DECLARED}"
_CONTACT = "primarycontactauthorname primarycontactauthoremail"
_OF_A_PAPER = f"track abstract authors authornames authoremails {_CONTACT} {_DECLARED}"
_papers = partial(ExportLayout, reader=_paper, numbered="paperid")

LAYOUTS = [
    ExportLayout("paperid email bid", _bid),
    ExportLayout("paperid email", _conflict, named="conflict"),
    _papers("paperid papertitle primarysubjectarea"),
    _papers("paperid papertitle created"),
    _papers("paperid papertitle abstract", besides=_OF_A_PAPER),
    _papers("paperid papertitle authors", besides=_OF_A_PAPER),
    _papers("paperid papertitle", named=r"\b(papers?|submissions?)\b", besides=_OF_A_PAPER),
    # The lists of each role, and of all users, differ only in their names.
    ExportLayout(_PERSON, partial(_reviewer, role="senior meta-reviewer"), named="senior ?meta"),
    ExportLayout(_PERSON, partial(_reviewer, role="meta-reviewer"), named="meta ?review"),
    ExportLayout(_PERSON, _reviewer, named="reviewer", besides=_OF_A_PERSON),
    ExportLayout("first last email primarysubjectarea", _reviewer),
    ExportLayout(_PERSON, _user, named="user"),
    ExportLayout(f"{_PERSON} domainconflicts", _user, besides=_OF_A_PERSON),
    ExportLayout("email subjectarea", _area, besides="first middle last organization"),
    ExportLayout("email quota", _quota, besides="first middle last organization"),
    ExportLayout("paperid", None, named="reviews|discussion|feedback|suggestion|relevance|scores|ratings"),
]
