"""Blocks of namesakes whose people are known. Most labels cost nothing: they are parts of names, or ids."""

import gzip
import json
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from itertools import groupby
from pathlib import Path
from random import Random

from corpora import mentions_of, read_papers
from more_itertools import map_reduce

from collegium.etl.resolve.authors.mentions import Mention
from collegium.etl.resolve.authors.spellings import Spelling, likeness

Block = dict[Mention, str | None]  # each mention with its person, if known
SHORTENED = 0.7  # the share of names that are cut to an initial
SAMPLE_SIZES = (3, 3, 6, 6, 12, 12, 25, 50)


def namesakes(folder: Path) -> list[Block]:
    """`papers.jsonl.gz`, and `truth.jsonl.gz` with the `person` at a `position` on a `paper`."""
    with gzip.open(folder / "truth.jsonl.gz", "rt", encoding="utf-8") as lines:
        people = {(row["paper"], row["position"]): row["person"] for row in map(json.loads, lines)}
    mentions = mentions_of(read_papers(folder / "papers.jsonl.gz"))
    return _blocks({mention: people.get(mention.paper_and_position) for mention in mentions})


def samples(block: Block) -> list[Block]:
    """A small graph holds only a few of the papers of a common name."""
    known, random = [pair for pair in block.items() if pair[1]], Random(len(block))
    return [dict(random.sample(known, size)) for size in SAMPLE_SIZES if size < len(known)]


def by_orcid(mentions: Iterable[Mention]) -> list[Block]:
    """Only the ORCIDs that end in an even digit are used, so that the others can test the result."""
    even = tuple("02468")
    return _blocks(
        {
            _anonymous(mention): mention.orcid if mention.orcid and mention.orcid.endswith(even) else None
            for mention in mentions
        }
    )


def by_full_name(mentions: Iterable[Mention]) -> list[Block]:
    """In one field, a full name is nearly always one person. Their initials are often several."""
    random, first_names = Random(0), dict[str, dict[Spelling, str]]()

    def shortened(mention: Mention) -> str:
        surname, _, given = mention.name.partition(",")
        return (
            f"{surname}, {given.strip()[0]}."
            if given.strip() and random.random() < SHORTENED
            else mention.name
        )

    def person(mention: Mention) -> str | None:
        name = mention.spelling
        if name.chinese or not name.given or len(name.given[0]) < 2:
            return name.in_full if name.chinese and not name.initials_only else None
        # Jim is James.
        first = name._replace(given=name.given[:1])
        known = first_names.setdefault(name.block, {})
        return known.setdefault(
            first, next((known[other] for other in known if likeness(first, other)), first.in_full)
        )

    return _renamed(mentions, shortened, person)


def by_characters(mentions: Iterable[Mention]) -> list[Block]:
    """A name of three characters is nearly always one person. Its pinyin is often several."""

    def pinyin(mention: Mention) -> str:
        name = mention.spelling
        return f"{name.surname.title()}, {''.join(name.given).title()}" if name.characters else mention.name

    return _renamed(
        mentions, pinyin, lambda mention: mention.name if len(mention.spelling.characters) > 2 else None
    )


def _renamed(
    mentions: Iterable[Mention], name: Callable[[Mention], str], person: Callable[[Mention], str | None]
) -> list[Block]:
    people: Block = {}
    for work, on_byline in groupby(mentions, lambda mention: mention.work):
        byline = [*on_byline]
        renamed = replace(work, names=[*map(name, byline)])
        for mention, text in zip(byline, renamed.names, strict=True):
            people[replace(_anonymous(mention), work=renamed, name=text)] = person(mention)
    return _blocks(people)


def _anonymous(mention: Mention) -> Mention:
    return replace(mention, given_id=None, orcid=None, email=None, other_ids=(), other_names=())


def _blocks(people: Mapping[Mention, str | None]) -> list[Block]:
    blocks = map_reduce(people.items(), lambda pair: pair[0].spelling.block, reducefunc=dict)
    return [block for _, block in sorted(blocks.items()) if sum(map(bool, block.values())) > 1]
