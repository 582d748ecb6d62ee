"""Write an assignment as the file that a conference system takes, with the pairs to remove."""

import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from xml.etree import ElementTree

from more_itertools import map_reduce

from collegium.answers.reviewers.run_exports import Removal
from collegium.answers.reviewers.solving import ScoredPair
from collegium.errors import InputError, require_choice
from collegium.etl.export.csv_files import write_csv
from collegium.notices import Notice, some
from collegium.runtime.files import replacing
from collegium.tables.roles import AREA_CHAIR, REVIEWER, SENIOR_AREA_CHAIR
from collegium.text import words

SYSTEMS = ("hotcrp", "easychair", "cmt", "openreview")
_FILE_NAMES = {"cmt": "assignments.xml", "openreview": "assignments.json", "lists": "lists.csv"}
# EasyChair has one kind of assignment, and knows each member's role itself.
_ROLES = {
    "hotcrp": {REVIEWER: "primary", AREA_CHAIR: "metareview", SENIOR_AREA_CHAIR: "metareview"},
    "cmt": {REVIEWER: "Reviewer", AREA_CHAIR: "Meta-Reviewer", SENIOR_AREA_CHAIR: "Senior Meta-Reviewer"},
    "openreview": {REVIEWER: "Reviewers", AREA_CHAIR: "Area_Chairs", SENIOR_AREA_CHAIR: "Senior_Area_Chairs"},
}

Accounts = Mapping[str, str | None]  # each reviewer's address, or for OpenReview their profile's id

# An address that began like a formula would have to be altered to stay text in a spreadsheet.
_ADDRESS = re.compile(r'(?![-=+])[^\s@,;<>"]+@[^\s@,;<>"]+')


def write_upload(
    path: Path,
    system: str,
    pairs: Sequence[ScoredPair],
    alternates: Sequence[ScoredPair],
    accounts: Accounts,
    removed: Sequence[Removal] = (),
    role: str = REVIEWER,
) -> list[Path]:
    """Return the files written. Only OpenReview has a place for alternates. A refusal writes nothing."""
    require_choice("conference system", system, SYSTEMS)
    written = [path]
    match system:
        case "hotcrp":
            _write_hotcrp(path, pairs, accounts, removed, role)
            return written
        case "easychair":
            _write_easychair(path, pairs)
        case "cmt":
            _write_cmt(path, pairs, accounts)
        case _:
            written = _write_openreview(path, pairs, alternates, accounts, role)
    # An earlier export's removals must not pass for this one's.
    if removed or removals_path(path).exists():
        written.append(_write_removals(removals_path(path), removed, accounts))
    return written


def file_name(system: str, role: str) -> str:
    """The usual name of an export."""
    return of_role(role, _FILE_NAMES.get(system, "assignments.csv"))


def removals_path(upload: Path) -> Path:
    return upload.with_name(f"{upload.stem}.removals.csv")


def role_in(system: str, role: str) -> str:
    """What a system calls the seats of a role. It takes a role that it does not know for a reviewer."""
    names = _ROLES.get(system, {})
    return names.get(role) or names.get(REVIEWER, role)


def of_role(role: str, name: str) -> str:
    return name if role == REVIEWER else "-".join([*words(role), name])


def _write_removals(path: Path, removed: Sequence[Removal], accounts: Accounts) -> Path:
    rows = [
        (gone.paper, gone.reviewer, accounts.get(gone.reviewer), gone.reviewer_name, gone.title)
        for gone in removed
    ]
    write_csv(path, rows, ("paper", "reviewer", "account", "name", "title"))
    return path


def _write_hotcrp(
    path: Path, pairs: Sequence[ScoredPair], accounts: Accounts, removed: Sequence[Removal], role: str
) -> None:
    cleared = [ScoredPair(gone.paper, gone.reviewer, 0) for gone in removed]
    rows = []
    for action, chosen in (("clearreview", cleared), (role_in("hotcrp", role), pairs)):
        _require_numbers("HotCRP", "submissions", (pair.paper for pair in chosen))
        users = _users("HotCRP", chosen, accounts)
        rows += [(pair.paper, action, users[pair.reviewer], "") for pair in chosen]
    # The header goes as a row, so that no byte-order mark comes before it.
    write_csv(path, [("paper", "action", "email", "round"), *rows])


def _write_easychair(path: Path, pairs: Sequence[ScoredPair]) -> None:
    _require_numbers("EasyChair", "submissions", (pair.paper for pair in pairs))
    _require_numbers("EasyChair", "reviewers", (pair.reviewer for pair in pairs))
    write_csv(path, [(pair.reviewer, pair.paper) for pair in pairs])


def _write_cmt(path: Path, pairs: Sequence[ScoredPair], accounts: Accounts) -> None:
    _require_numbers("CMT", "submissions", (pair.paper for pair in pairs))
    users = _users("CMT", pairs, accounts)
    root = ElementTree.Element("assignments")
    for paper, panel in map_reduce(pairs, lambda pair: pair.paper).items():
        submission = ElementTree.SubElement(root, "submission", submissionId=paper)
        for pair in panel:
            ElementTree.SubElement(submission, "user", email=users[pair.reviewer])
    ElementTree.indent(root)
    with replacing(path) as draft:
        draft.write_bytes(ElementTree.tostring(root, encoding="utf-8", xml_declaration=True) + b"\n")


def _write_openreview(
    path: Path, pairs: Sequence[ScoredPair], alternates: Sequence[ScoredPair], accounts: Accounts, role: str
) -> list[Path]:
    beside = path.with_name(of_role(role, "alternates.json"))
    if path.name.lower() == beside.name:
        raise InputError(Notice("runs.upload_name", file=path))
    users = _profiles([*pairs, *alternates], accounts)
    with replacing(path) as first, replacing(beside) as second:
        for draft, chosen in ((first, pairs), (second, alternates)):
            panels = defaultdict(list)
            for pair in chosen:
                reviewer = {"user": users[pair.reviewer], "aggregate_score": float(pair.score)}
                panels[pair.paper].append(reviewer)
            draft.write_text(json.dumps(panels, indent=2) + "\n", encoding="utf-8")
    return [path, beside]


def _profiles(pairs: Sequence[ScoredPair], accounts: Accounts) -> dict[str, str]:
    """An assignment edge ends at a profile, and never at an address."""
    keys = dict.fromkeys(pair.reviewer for pair in pairs)
    users = {key: key if key.startswith("~") else accounts.get(key) or "" for key in keys}
    if lacking := [repr(key) for key, user in users.items() if not user.startswith("~")]:
        raise InputError(Notice("conference_systems.upload_profiles", reviewers=some(lacking, 20)))
    return users


def _require_numbers(system: str, what: str, ids: Iterable[str]) -> None:
    if others := [repr(key) for key in dict.fromkeys(ids) if not re.fullmatch("[0-9]+", key)]:
        raise InputError(Notice("runs.upload_numbers", system=system, what=what, ids=some(others, 20)))


def _users(system: str, pairs: Sequence[ScoredPair], accounts: Accounts) -> dict[str, str]:
    """Return each reviewer's address. Their id can be one too."""
    users = {pair.reviewer: (accounts.get(pair.reviewer) or pair.reviewer).strip() for pair in pairs}
    if lacking := [
        repr(key) if user == key else f"{key!r} ({user!r})"
        for key, user in users.items()
        if not (_ADDRESS.fullmatch(user) and user.isprintable())
    ]:
        raise InputError(Notice("runs.upload_addresses", system=system, reviewers=some(lacking, 20)))
    listed = Counter((pair.paper, users[pair.reviewer].lower()) for pair in pairs)
    if repeated := [listing for listing, count in listed.items() if count > 1]:
        twice = [Notice("conflicts.pair", reviewer=user, paper=paper) for paper, user in repeated]
        raise InputError(Notice("runs.upload_shared_address", system=system, pairs=some(twice)))
    return users
