"""A generated corpus for the scale benchmark: the sample's world, made as hard as an export.

Bylines lose their ids, so authors must be resolved, and their names clash. Texts gain made-up words that
follow Zipf's law, so that titles differ and the vocabulary grows with the corpus.
"""

import json
from functools import cache
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import numpy as np

from collegium.etl.sample import conference, transfer
from collegium.etl.sample.world import World

SYLLABLES = [consonant + vowel for consonant in "bdfgklmnprtvz" for vowel in "aiou"]
WORDS_ADDED = {"title": 3, "abstract": 30}
ZIPF, RAREST = 1.15, 2_000_000


class Corpus(NamedTuple):
    tables: Path  # papers, venues, labs, and a conference with a submission for each hundred papers
    later: Path  # 1% more papers
    committee: Path  # a second conference, with a submission for each twenty papers, up to 5,000


def generate(folder: Path, papers: int) -> Corpus:
    corpus = Corpus(folder / "tables", folder / "later.jsonl", folder / "committee")
    world, random = World(papers + papers // 100, seed=0), np.random.default_rng(0)

    def write(path, rows):
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("w", encoding="utf-8") as file:
            file.writelines(json.dumps(_hardened(row, random), ensure_ascii=False) + "\n" for row in rows)

    write(corpus.tables / "papers.jsonl", islice(written := world.papers(), papers))
    write(corpus.later, written)
    for name, rows in {
        "venues": world.venues(),
        **transfer.tables(world),
        **conference.tables(world),
    }.items():
        write(corpus.tables / f"{name}.jsonl", rows)
    world.size *= 5
    large = conference.tables(world, draws=12)
    for name in ("submissions", "reviewers"):
        write(corpus.committee / f"{name}.jsonl", large[name][: len(large["submissions"])])
    return corpus


def _hardened(row, random):
    row = {name: value for name, value in row.items() if name != "author_id"}
    for name in row.keys() & {"authors", "members"}:
        row[name] = [person | {"id": None} if isinstance(person, dict) else person for person in row[name]]
    for name, count in WORDS_ADDED.items():
        if name in row:
            row[name] = " ".join([row[name], *map(_word, (random.zipf(ZIPF, count) % RAREST).tolist())])
    return row


@cache
def _word(rank):
    rest, last = divmod(rank, len(SYLLABLES))
    return (_word(rest) if rest else "x") + SYLLABLES[last]
