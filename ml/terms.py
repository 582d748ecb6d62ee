"""Split English and Chinese text into terms, and turn matched terms back into phrases."""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any

import Stemmer
from sklearn.feature_extraction.text import ENGLISH_STOP_WORDS

from collegium.text import HAN, fold, has_han

PHRASES = 6
# A word, a pair of Chinese characters, or a lone one. It is taken by looking ahead, as the pairs overlap.
_TERM = re.compile(f"(?=([a-z0-9]{{2,60}}|[{HAN}]{{2}}|(?<![{HAN}])[{HAN}]))(?:[{HAN}]|\\1)")
_TOKEN = re.compile(r"[a-z]{1,60}|\d+|\S")
# scikit-learn's list also holds words that name things in science.
_STOP_WORDS = ENGLISH_STOP_WORDS - {"fire", "system", "thick", "thin", "mill", "interest", "back", "bill"}
_CHINESE_STOP_WORDS = re.compile("我们|本文|以及|[的了是]")


def text_of(work: Mapping[str, Any]) -> str:
    parts = (work.get("title"), work.get("abstract"), work.get("description"), *(work.get("keywords") or ()))
    return ". ".join(filter(None, parts))


def terms(text: str) -> list[str]:
    """Stems of words, and overlapping pairs of Chinese characters, which need no dictionary."""
    return [*filter(None, map(_stem, _TERM.findall(_blanked(fold(text)))))]


def wording(text: str) -> list[str]:
    """Every token in its order: stems, small words, marks and single Chinese characters. Numbers are 0."""
    return [*map(_token, _TOKEN.findall(fold(text)))]


class PhraseFinder:
    """Finds the phrases of one text that carry some terms."""

    def __init__(self, text: str) -> None:
        self._text = fold(text)
        self._spans = list(_spans(self._text))

    def phrases(self, weights: Mapping[str, float], most: int = PHRASES) -> list[str]:
        """The heaviest terms as they are spelled in the text, with neighbours joined."""
        heaviest = sorted(weights, key=weights.__getitem__, reverse=True)[: 2 * most]
        unseen = {term for term in heaviest if weights[term] > 0}
        runs: list[tuple[int, int, float]] = []
        for term, start, end in self._spans:
            # A pair of characters can be half of a word, so one that is light or repeated still joins.
            if term in unseen or (term in weights and weights[term] > 0 and has_han(term)):
                weight = weights[term] if term in unseen else 0
                unseen.discard(term)
                if runs and (start < runs[-1][1] or self._text[runs[-1][1] : start] in (" ", "-")):
                    start, _, before = runs.pop()
                    weight += before
                runs.append((start, end, weight))
        best = sorted(runs, key=lambda run: -run[2])[:most]
        return [self._text[start:end] for start, end, weight in best if weight]


def _spans(folded: str) -> Iterator[tuple[str, int, int]]:
    for found in _TERM.finditer(_blanked(folded)):
        if stem := _stem(found[1]):
            yield stem, *found.span(1)


def _blanked(folded: str) -> str:
    return folded if folded.isascii() else _CHINESE_STOP_WORDS.sub(lambda word: " " * len(word[0]), folded)


@lru_cache(maxsize=500_000)
def _token(text: str) -> str:
    return "0" if text.isdigit() else _stem(text) or text


@lru_cache(maxsize=500_000)
def _stem(word: str) -> str | None:
    if word in _STOP_WORDS or word.isdigit():
        return None
    return str(Stemmer.Stemmer("english").stemWord(word))  # a stemmer cannot be shared between threads
