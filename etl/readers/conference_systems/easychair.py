"""Read EasyChair's data download, as CSV files or a workbook, and its headerless assignment download.

- The conference data download gives submissions, authors, committee, topics, bidding and conflicts. Add a
  column `max` to the committee for quotas.
- Assignment, Download in CSV, gives `reviewer.csv`, `bid.csv`, `conflict.csv`, `reviewer_topic.csv` and
  `submission_topic.csv`. It lacks titles and abstracts, so it needs the data download's submissions.

A reviewer's id is their number as a member, and not as a person. `track name` gives the tracks, and senior PC
members are area chairs.

Upload the exported CSV under Assignment, Upload in CSV. No public manual says whether that adds to the
assignment or replaces it, so check afterwards that another role's seats are still there.
"""

import re

from collegium.etl.readers.conference_systems.export import SystemExport, Values
from collegium.etl.readers.conference_systems.layouts import UNUSED_NAME, ExportLayout
from collegium.etl.readers.conference_systems.notation import is_yes, items, member, number, person, why_gone
from collegium.tables.roles import REVIEWER

NAME = "EasyChair"

_CHAIR = re.compile(r"(track |super|vice )?chair", re.I)  # they bid and review as members do


def _submission(export: SystemExport, row: Values) -> None:
    if why := "deleted" if is_yes(row["deleted"]) else why_gone(row["decision"]):
        export.leave_out("submissions", number(row, "#"), why)
        return
    export.add(
        "submissions",
        id=number(row, "#"),
        title=row["title"],
        abstract=row["abstract"],
        authors=items(re.sub(r"\s+and\s+", ",", row["authors"]), ",;"),
        areas=_keywords(row["keywords"]),
        track=row["track"],
    )


def _keywords(cell: str) -> list[str]:
    """Each line has a keyword. Scripts that rewrite the download leave them as ['one', 'two']."""
    if cell.startswith("[") and cell.endswith("]"):
        return [item.strip("'\"") for item in items(cell[1:-1], ",")]
    return items(cell)


def _author(export: SystemExport, row: Values) -> None:
    export.extend("submissions", number(row, "submission#"), authors=[person(row)])


def _member(export: SystemExport, row: Values) -> None:
    role = "PC member" if row["role"].lower() == "pc" else row["role"]
    # Bids and the upload use the member's number, and not the person's.
    # Someone who serves in two tracks has a number in each.
    serves = {"role": [REVIEWER] if _CHAIR.fullmatch(role) else role, "tracks": [row["track"]]}
    export.add("reviewers", id=number(row, "#"), seniority=role, **serves, **member(row))


def _member_topic(export: SystemExport, row: Values) -> None:
    # The list can have people who are not on the committee.
    export.extend("reviewers", number(row, "member#"), may_be_other=True, areas=items(row["topic"], "\n"))


def _submission_topic(export: SystemExport, row: Values) -> None:
    export.extend("submissions", number(row, "submission#"), areas=items(row["topic"], "\n"))


def _bid(export: SystemExport, row: Values) -> None:
    export.bid(number(row, "submission#"), number(row, "member#"), row["bid"])


def _conflict(export: SystemExport, row: Values) -> None:
    export.conflict(number(row, "submission#"), number(row, "member#"))


_ID = r"\d[\d.eE+]*"

LAYOUTS = [
    ExportLayout("# title submitted", _submission, numbered="#"),
    ExportLayout("submission# first last", _author, unless="title"),
    ExportLayout("# first last role", _member),
    ExportLayout("member# topic", _member_topic, unless="last"),
    ExportLayout("submission# topic", _submission_topic, unless="title"),
    ExportLayout("member# submission# bid", _bid),
    ExportLayout("member# submission#", _conflict, named="conflict"),  # assignments have the same columns
    ExportLayout("# name email role", _member, named=r"\breviewers?\b(?! topic)", shape=rf"{_ID},.*@.*"),
    ExportLayout("member# topic", _member_topic, named="reviewer topic", shape=rf"{_ID},.+"),
    ExportLayout("submission# topic", _submission_topic, named="submission topic", shape=rf"{_ID},.+"),
    ExportLayout("member# submission# bid", _bid, named=r"\bbids?\b", shape=rf"{_ID},{_ID},\D+"),
    ExportLayout("member# submission#", _conflict, named=r"\bconflicts?\b", shape=rf"{_ID},{_ID}"),
    ExportLayout("member# submission#", None, named="assignment", shape=rf"{_ID},{_ID}"),
    ExportLayout("topic header", None),
    ExportLayout("rid pid score", None),
    ExportLayout("submission#", None, named=UNUSED_NAME, unless="title"),
    ExportLayout("member#", None, named=UNUSED_NAME, unless="last"),
    ExportLayout("person#", None, named=UNUSED_NAME),
    ExportLayout("# name", None, named=r"^tracks?$"),
]
