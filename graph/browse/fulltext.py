"""Build queries for the full-text indexes, in Lucene's syntax."""

import re
from collections.abc import Iterable, Sequence

from collegium.text import fold

# The analyzer leaves these out of the index.
_STOP_WORDS = """a an and are as at be but by for if in into is it no not of on or such that the their then
    there these they this to was will with"""
# The analyzer neither splits nor changes a run of these letters, and takes a Chinese character as a word.
_PIECE = re.compile("([a-z0-9]+)|([\u4e00-\u9fa5])")
_MOST_PIECES = 10


def quoted(text: str) -> str:
    """Quote a text, so that Lucene reads it as a phrase and never as an operator."""
    return '"' + re.sub(r'["\\]', r"\\\g<0>", text) + '"'


def searches(text: str, fields: Iterable[str]) -> list[str]:
    """A query that requires every word of the text, and one that takes the last word as a prefix."""
    if not (words := re.findall(r"\w+(?:['’.]\w+)*", text.lower())):
        return []
    whole, last, names = [*map(quoted, words)], fold(words[-1]), sorted(set(fields))
    begun = [_all_of([*whole[:-1], f"{last}*"], names)] if last.isalnum() else []
    return [_all_of(whole, names), *begun]


def containing(words: Iterable[str], fields: Sequence[str]) -> str:
    """A query for a superset of the texts that contain the words. It is empty if the index cannot help."""
    pieces = _PIECE.findall(" ".join(words))
    terms = [character or f"*{run}*" for run, character in pieces if character or run not in _STOP_WORDS]
    return _all_of(terms[:_MOST_PIECES], fields)


def _all_of(terms: Iterable[str], fields: Sequence[str]) -> str:
    return " ".join(f"+({' '.join(f'{field}:{term}' for field in fields)})" for term in terms)
