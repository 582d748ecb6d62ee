"""Write an assignment as the file that a conference system takes."""

import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from xml.etree import ElementTree

from more_itertools import map_reduce

from collegium.errors import InputError, require_choice
from collegium.etl.export.csv_files import write_csv
from collegium.notices import Notice, some
from collegium.reports.loads import ScoredPair
from collegium.runtime.files import replacing

SYSTEMS = ("hotcrp", "easychair", "cmt", "openreview")
FILE_NAMES = {"cmt": "assignments.xml", "openreview": "assignments.json"}  # the others take CSV

Accounts = Mapping[str, str | None]  # each reviewer's address, or for OpenReview their profile's id

# An address that began like a formula would have to be altered to stay text in a spreadsheet.
_ADDRESS = re.compile(r'(?![-=+])[^\s@,;<>"]+@[^\s@,;<>"]+')


def write_upload(
    path: Path, system: str, pairs: Sequence[ScoredPair], alternates: Sequence[ScoredPair], accounts: Accounts
) -> list[Path]:
    """Return the files written. Only OpenReview has a place for alternates. A refusal writes nothing."""
    require_choice("conference system", system, SYSTEMS)
    match system:
        case "hotcrp":
            _write_hotcrp(path, pairs, accounts)
        case "easychair":
            _write_easychair(path, pairs)
        case "cmt":
            _write_cmt(path, pairs, accounts)
        case _:
            return _write_openreview(path, pairs, alternates, accounts)
    return [path]


def _write_hotcrp(path: Path, pairs: Sequence[ScoredPair], accounts: Accounts) -> None:
    _require_numbers("HotCRP", "submissions", (pair.paper for pair in pairs))
    users = _users("HotCRP", pairs, accounts)
    rows = [(pair.paper, "primary", users[pair.reviewer], "") for pair in pairs]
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
    path: Path, pairs: Sequence[ScoredPair], alternates: Sequence[ScoredPair], accounts: Accounts
) -> list[Path]:
    beside = path.with_name("alternates.json")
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
