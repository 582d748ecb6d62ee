"""Write each reviewer's own list, for a meeting that has no conference system."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from more_itertools import map_reduce

from collegium.answers.reviewers.assignments import Assignment
from collegium.answers.reviewers.run_exports import ReviewerList
from collegium.etl.export.csv_files import write_csv
from collegium.etl.export.upload_files import Accounts, of_role
from collegium.notices import Notice
from collegium.runtime.files import replacing
from collegium.text import fingerprint, tidy, words

NAME_LENGTH = 50  # at four bytes a letter, still within what a file system takes


def reviewer_lists(
    conference: str, pairs: Sequence[Assignment], earlier: Sequence[Assignment], emails: Accounts
) -> list[ReviewerList]:
    """Whoever has lost all of their papers since the `earlier` export gets a list too."""
    now, before = (map_reduce(side, lambda pair: pair.reviewer, _line) for side in (pairs, earlier))
    names = {pair.reviewer: tidy(pair.reviewer_name) for pair in (*earlier, *pairs)}
    lists = []
    for reviewer, name in sorted(names.items(), key=lambda entry: entry[::-1]):
        papers, had = now.get(reviewer, []), before.get(reviewer, [])
        added = [paper for paper in papers if earlier and paper not in had]
        removed = [paper for paper in had if paper not in papers]
        text = Notice("uploads.list_empty", conference=conference, name=name)
        if papers:
            text = Notice("uploads.list", conference=conference, name=name, papers="\n".join(papers))
        if added and had:
            text = Notice("uploads.list_added", before=text, papers="\n".join(added))
        if removed:
            text = Notice("uploads.list_removed", before=text, papers="\n".join(removed))
        lists.append(ReviewerList(reviewer, name, emails.get(reviewer), papers, added, removed, text))
    return lists


def write_lists(path: Path, lists: Iterable[ReviewerList], role: str) -> list[Path]:
    """A CSV file gets a row for each reviewer, for a mail merge. A folder gets a text file for each."""
    if path.suffix.lower() == ".csv" and not path.is_dir():
        rows = (
            (own.reviewer, own.name, own.email, *map("\n".join, (own.papers, own.added, own.removed)))
            for own in lists
        )
        write_csv(path, rows, ("reviewer", "name", "email", "papers", "added", "removed"))
        return [path]
    written = []
    for own in lists:
        # The id's digest keeps two namesakes apart, and the same from one export to the next.
        name = "-".join(words(own.name))
        written.append(path / f"{of_role(role, name)[:NAME_LENGTH]}-{fingerprint(own.reviewer)[:6]}.txt")
        with replacing(written[-1]) as draft:
            draft.write_text(own.text, encoding="utf-8")
    return written


def _line(pair: Assignment) -> str:
    return tidy(f"{pair.paper}. {pair.title}")
