"""Read the constraints and the quotas of OpenReview's matcher. No row is ever dropped in silence."""

import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches

from collegium import limits
from collegium.answers.reviewers.solving import Constraints
from collegium.errors import InputError
from collegium.etl.readers.solver_inputs.id_rows import id_rows
from collegium.etl.readers.source import Source, naming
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
                raise InputError(
                    f"line {line}: a constraint is -1 (forbidden), 0 or 1 (forced), not {kind:g}"
                )
            if kind != FREE and (other := lines[-kind].get((paper, reviewer))):
                raise InputError(
                    f"lines {other} and {line}: paper {paper!r} with reviewer {reviewer!r} is both forbidden "
                    "and forced"
                )
            lines[kind][paper, reviewer] = line
    return Constraints(forbidden=tuple(lines[FORBIDDEN]), forced=tuple(lines[FORCED]))


def read_max_loads(source: Source, reviewers: Iterable[str]) -> dict[str, int]:
    known = _Ids("reviewer", reviewers)
    loads: dict[str, int] = {}
    with naming(source.path):
        for line, (name,), load in id_rows(source, ("reviewer", "quota"), known.ids):
            reviewer = known.find(line, name)
            if not load.is_integer() or not 0 <= load <= limits.QUOTA:
                raise InputError(
                    f"line {line}: a quota is a whole number from 0 to {limits.QUOTA:,}, not {load:g}"
                )
            if (earlier := loads.setdefault(reviewer, int(load))) != load:
                raise InputError(f"line {line}: reviewer {reviewer!r} already has the quota {earlier}")
    return loads


class _Ids:
    def __init__(self, what: str, ids: Iterable[str]) -> None:
        self.what, self.ids = what, set(ids)
        self._by_look = {_look(each): each for each in sorted(self.ids)}

    def find(self, line: int, given: str) -> str:
        if found := given if given in self.ids else self._by_look.get(_look(given)):
            return found
        shown, folded = given[:100], {look.casefold(): each for look, each in self._by_look.items()}
        hint = "".join(
            f"; the closest is {folded[each]!r}" for each in get_close_matches(shown.casefold(), folded, 1)
        )
        raise InputError(f"line {line}: there is no {self.what} {shown!r}{hint}")


def _look(text: str) -> str:
    """The same for ids that differ only in how their accents are encoded, or in what cannot be seen."""
    return unicodedata.normalize("NFC", tidy(text))
