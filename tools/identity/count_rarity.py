"""Count how rare names and words are, and write the table that the model of identity ships with.

    python tools/identity/count_rarity.py CORPUS...

Each corpus is a file or a folder of papers from one field. Faker must be installed: its lists of each
country's common names cover the countries that the corpora lack.
"""

import json
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from importlib import import_module
from itertools import chain
from math import log2
from pathlib import Path
from pkgutil import iter_modules

from corpora import read_papers
from faker.providers import person
from sklearn.feature_extraction.text import ENGLISH_STOP_WORDS

from collegium.etl.resolve.authors.model import rarity
from collegium.etl.resolve.authors.spellings import spelling
from collegium.tables.records import Paper
from collegium.text import has_han

FEWEST = 4  # of bearers in one corpus, so that the table holds no one person's name
ENOUGH = 500  # names of one kind, for their shares to mean something
CORPUS, ENGLISH, COUNTRY = 0.33, 0.25, 0.03  # roughly the share of all scholars that each stands for
LISTED = 0.3  # the share of a country's people who bear a name on its list
EVERYDAY = 0.003  # a word that this share of titles has in most fields names no subject
OF_VENUES = """journal proceedings conference international transactions letters annals bulletin review
    research science studies society annual symposium workshop acta advances reports volume ieee acm
    学报 大学 杂志 科学"""
NO_SUBJECT = set(rarity.terms(" ".join([OF_VENUES, *ENGLISH_STOP_WORDS])))
Shares = Iterator[tuple[str, str, float]]  # each with its kind and its word


def counted(papers: list[Paper]) -> Shares:
    people = [author for paper in papers for author in paper.authors]
    spelled = (spelling(author.name) for author in people)
    names = {
        name if name.chinese else name._replace(given=name.given[:1])
        for name in spelled
        if not name.initials_only
    }
    chinese = [name for name in names if name.chinese]
    words = {
        "surname": [[name.surname] for name in names],
        "given": [name.given for name in names if not name.chinese and len(name.given[0]) > 1],
        "syllable": [
            {*pair} for name in chinese for pair in zip(name.given, rarity.syllables(name), strict=False)
        ],
        "term": [set(rarity.terms(paper.title)) for paper in papers],
        "address": [
            set(rarity.terms(text)) for text in {text for who in people for text in who.affiliations}
        ],
    }
    for kind, bearers in words.items():
        for word, count in Counter(word for bearer in bearers for word in bearer).items():
            if count >= FEWEST and len(bearers) >= ENOUGH:
                yield kind, word, count / len(bearers) * (CORPUS if kind == "surname" else 1)


def listed() -> Shares:
    for locale in iter_modules(person.__path__):
        provider = import_module(f"{person.__name__}.{locale.name}").Provider
        for kind, part in (("surname", "last"), ("given", "first")):
            weights = {}
            for attribute, names in vars(provider).items():
                if part in attribute and "names" in attribute and isinstance(names, dict | list | tuple):
                    weights |= names if isinstance(names, dict) else dict.fromkeys(names, 1)
            scale = (
                LISTED * (ENGLISH if locale.name == "en_US" else COUNTRY) / max(sum(weights.values()), 1e-9)
            )
            for text, weight in weights.items() if len(weights) > 20 else ():
                name = spelling(f"{text}, Xx" if kind == "surname" else f"Xx, {text}")
                word = name.surname if kind == "surname" else "".join(name.given[:1])
                if len(word) > 1 and word.isascii() and word.isalpha():
                    yield kind, word, weight * scale * (1 if kind == "surname" else 2)


def _share(kind: str, word: str, shares: list[float], corpora: Counter[bool]) -> float:
    if kind != "term":
        return sum(shares) if kind == "surname" else max(shares)
    fields = max(1, corpora[has_han(word)])
    everyday = word in NO_SUBJECT or sum(share >= EVERYDAY for share in shares) > fields * 0.7
    return 1 if everyday else min(sum(shares) / fields, 1 / 8)


def main(paths: list[str]) -> None:
    corpora = [read_papers(Path(path)) for path in paths]
    in_chinese = Counter(
        2 * sum(has_han(paper.title) for paper in papers) > len(papers) for papers in corpora
    )
    shares = defaultdict(list, {("term", word): [] for word in NO_SUBJECT})
    for kind, word, share in chain(listed(), *map(counted, corpora)):
        shares[kind, word].append(share)
    table = {kind: {str(step): [] for step in range(unseen)} for kind, unseen in rarity.UNSEEN.items()}
    for (kind, word), found in sorted(shares.items()):
        step = round(-log2(_share(kind, word, found, in_chinese)))
        table[kind].get(str(step), []).append(word)
    lines = {
        kind: {step: " ".join(words) for step, words in steps.items() if words}
        for kind, steps in table.items()
    }
    rarity.FILE.write_text(json.dumps(lines, ensure_ascii=False, indent=1) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main(sys.argv[1:])
