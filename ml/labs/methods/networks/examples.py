"""Choose the labelled pairs to train on, and those to test on."""

import random

from collegium.answers.labs.pairs import TextPair

WITHHELD = 0.1


def split(pairs: list[TextPair], seed: int) -> tuple[list[TextPair], list[TextPair]]:
    """Withhold a tenth of the first texts for the test, each with all its pairs."""
    firsts = list(dict.fromkeys(pair.first for pair in pairs))
    withheld = set(random.Random(seed).sample(firsts, round(WITHHELD * len(firsts))))
    tests = [pair for pair in pairs if pair.first in withheld]
    return [pair for pair in pairs if pair.first not in withheld], tests


def sample(pairs: list[TextPair], limit: int | None) -> list[TextPair]:
    """The sample is the same whatever the seed, so that runs can be compared."""
    return random.Random(0).sample(pairs, limit) if limit and limit < len(pairs) else pairs
