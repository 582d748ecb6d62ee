"""Read the constraints and the quotas of OpenReview's matcher. No row is ever dropped in silence."""

import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches

from collegium import limits
from collegium.answers.reviewers.solving import Constraints
from collegium.errors import InputError
from collegium.etl.readers.solver_inputs.id_rows import id_rows
from collegium.etl.readers.source import Source, bad_line, naming
from collegium.notices import Notice
from collegium.text import tidy

FORBIDDEN, FREE, FORCED = -1, 0, 1


def read_constraints(source: Source, papers: Iterable[str], reviewers: Iterable[str]) -> Constraints:
    known_papers, known_reviewers = _Ids("paper", papers), _Ids("reviewer", reviewers)
    lines: dict[float, dict[tuple[str, str], int]] = {FORBIDDEN: {}, FREE: {}, FORCED: {}}
    with naming(source.path):
        rows = id_rows(source, ("paper", "reviewer", "constraint"), known_papers.ids | known_reviewers.ids)
        for line, names, kind in rows:
            paper, reviewer = known_papers.find(line, names[0]), known_reviewers.find(line, names[1])
            if kind not in lines:
                raise bad_line(line, Notice("solver_files.bad_constraint", value=kind))
            if kind != FREE and (other := lines[-kind].get((paper, reviewer))):
                pair = {"paper": paper, "reviewer": reviewer}
                raise InputError(Notice("solver_files.contradiction", first=other, second=line, **pair))
            lines[kind][paper, reviewer] = line
    return Constraints(forbidden=tuple(lines[FORBIDDEN]), forced=tuple(lines[FORCED]))


def read_max_loads(source: Source, reviewers: Iterable[str]) -> dict[str, int]:
    known = _Ids("reviewer", reviewers)
    loads: dict[str, int] = {}
    with naming(source.path):
        for line, (name,), load in id_rows(source, ("reviewer", "quota"), known.ids):
            reviewer = known.find(line, name)
            if not load.is_integer() or not 0 <= load <= limits.QUOTA:
                raise bad_line(line, Notice("solver_files.bad_quota", most=limits.QUOTA, value=load))
            if (earlier := loads.setdefault(reviewer, int(load))) != load:
                raise bad_line(line, Notice("solver_files.second_quota", reviewer=reviewer, quota=earlier))
    return loads


class _Ids:
    def __init__(self, what: str, ids: Iterable[str]) -> None:
        self.what, self.ids = what, set(ids)
        self._by_normal = {_normal(key): key for key in sorted(self.ids)}

    def find(self, line: int, given: str) -> str:
        if found := given if given in self.ids else self._by_normal.get(_normal(given)):
            return found
        cause = Notice("solver_files.unknown_id", what=self.what, given=given[:100])
        folded = {normal.casefold(): key for normal, key in self._by_normal.items()}
        if close := get_close_matches(given[:100].casefold(), folded, 1):
            cause = Notice("solver_files.closest", cause=cause, closest=folded[close[0]])
        raise bad_line(line, cause)


def _normal(text: str) -> str:
    """Make ids equal that differ only in how their accents are encoded, or in invisible characters."""
    return unicodedata.normalize("NFC", tidy(text))
