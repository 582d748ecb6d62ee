"""Learn the weights of the model of identity, and write the file that it ships with.

    python tools/identity/learn_weights.py NAMESAKES CORPUS CHINESE_CORPUS

NAMESAKES is a folder of labelled bylines. CORPUS has full names and ORCIDs, and CHINESE_CORPUS has names in
characters. The model is fitted to the pairs that it meets as it clusters, so the two are done in turn.
It then prints the figures on names that a fit has not seen.
"""

import sys
from collections import Counter
from collections.abc import Callable
from itertools import chain, compress
from pathlib import Path
from typing import NamedTuple

import labels
import numpy as np
from corpora import mentions_of, read_papers
from labels import Block
from scipy.optimize import minimize
from scipy.special import expit

from collegium.etl.resolve.authors.clustering import Clustering
from collegium.etl.resolve.authors.individuals import Individual
from collegium.etl.resolve.authors.model import evidence
from collegium.etl.resolve.authors.model.evidence import Circumstances, Model, NameEvidence, Shared
from collegium.etl.resolve.authors.same_person import individuals, resolve
from collegium.text import fingerprint

FILE = Path(evidence.__file__).with_name("weights.toml")
FEATURES = [*Shared._fields, *Circumstances._fields, *NameEvidence._fields, "intercept"]
# More in common never makes one person less likely, whatever a sample suggests.
FOR = {*Shared._fields, "same_country", "name_bits"}
AGAINST = {"other_country", "other_institutions", "other_coauthors", "silent_decades", "diversity", "loose"}
FIRST_GUESS = (
    dict.fromkeys(FEATURES, 0.0) | dict.fromkeys(Shared._fields, 1.5) | {"citations": 5.0, "intercept": -3.0}
)
# Only the first are real namesakes, labelled by people.
SHARES = {"namesakes": 1.0, "samples": 0.15, "orcids": 0.1, "full names": 0.15, "characters": 0.05}
ROUNDS, FOLDS, PENALTY = 3, 4, 5e-4


class Pair(NamedTuple):
    features: list[float]
    same: float  # the share of the pairs of their mentions that are one person
    stake: float


Blocks, Pairs = dict[str, list[Block]], dict[str, list[list[Pair]]]  # by the source of their labels
Weights = dict[str, float]


class Recording(Clustering):
    """Clusters a block, and keeps the pairs that it decided on."""

    def __init__(self, block: Block, model: Model) -> None:
        super().__init__(individuals(block), model)
        self._block, self._pairs = block, dict[frozenset[object], Pair]()

    def pairs(self) -> list[Pair]:
        self.run()
        return list(self._pairs.values())

    def weigh(self, one: Individual, other: Individual) -> None:
        self._note(one, other)
        super().weigh(one, other)

    def join(self, person: Individual, other: Individual) -> None:
        self._note(person, other)
        super().join(person, other)

    def _note(self, *two: Individual) -> None:
        here, there = (Counter(filter(None, map(self._block.get, side.mentions))) for side in two)
        if here and there and two[0].fits(two[1]):
            same = sum(count * there[person] for person, count in here.items()) / here.total() / there.total()
            first, second = (len(side.mentions) for side in two)
            key = frozenset((side, len(side.mentions)) for side in two)
            self._pairs[key] = Pair(
                [*chain(*self.evidence(*two)), 1], same, 2 * first * second / (first + second)
            )


def table(sets: Pairs) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The features, labels and weights of all pairs. A large block counts for less than its pairs."""
    weights = []
    for name, blocks in sets.items():
        stakes = np.array([pair.stake * len(block) ** -0.25 for block in blocks for pair in block])
        weights.append(stakes / stakes.sum() * SHARES[name])
    pairs = [pair for blocks in sets.values() for block in blocks for pair in block]
    features, same, _ = zip(*pairs, strict=True)
    return np.array(features, float), np.array(same), np.concatenate(weights)


def fit(sets: Pairs) -> Weights:
    features, same, weights = table(sets)
    penalty = PENALTY * (np.array(FEATURES) != "intercept")
    guess = np.array([*FIRST_GUESS.values()])  # it stands where the pairs say nothing

    def loss(values: np.ndarray) -> tuple[float, np.ndarray]:
        logits = features @ values
        slope = features.T @ (weights * (expit(logits) - same)) + penalty * (values - guess)
        return weights @ (np.logaddexp(0, logits) - same * logits) + penalty @ (
            values - guess
        ) ** 2 / 2, slope

    bounds = [(0 if name in FOR else None, 0 if name in AGAINST else None) for name in FEATURES]
    options = {"maxiter": 2_000, "maxcor": 40, "ftol": 1e-12}
    best = minimize(loss, np.zeros(len(FEATURES)), jac=True, bounds=bounds, options=options).x
    return dict(zip(FEATURES, best.round(3).tolist(), strict=True))


def record(sets: Blocks, weights: Weights) -> Pairs:
    model = Model(weights)
    return {name: [Recording(block, model).pairs() for block in blocks] for name, blocks in sets.items()}


def b_cubed(results: list[tuple[Block, list[Individual]]]) -> str:
    cells = Counter(
        ((number, block[mention]), person)
        for number, (block, people) in enumerate(results)
        for person in people
        for mention in person.mentions
        if block[mention]
    )
    sizes = Counter(side for cell in cells.elements() for side in cell)
    recall, precision = (
        sum(n * n / sizes[cell[side]] for cell, n in cells.items()) / cells.total() for side in (0, 1)
    )
    f1 = 2 * precision * recall / (precision + recall)
    return f"precision {precision:.4f}, recall {recall:.4f}, F1 {f1:.4f}"


def held_out(sets: Blocks, pairs: Pairs) -> list[tuple[Blocks, Pairs, Weights]]:
    """For each fold, its blocks and pairs, and the weights that the other folds give."""

    def part(values: dict[str, list], fold: int, inside: bool) -> dict[str, list]:
        chosen = {name: [(_fold(block) == fold) is inside for block in sets[name]] for name in sets}
        return {name: [*compress(values[name], chosen[name])] for name in sets}

    return [(part(sets, n, True), part(pairs, n, True), fit(part(pairs, n, False))) for n in range(FOLDS)]


def calibration(folds: list[tuple[Blocks, Pairs, Weights]]) -> Callable[[Weights], Weights]:
    """A fit is too sure of itself on names that it has not seen. Platt's scaling takes that out."""
    tables = [(table(pairs), weights) for _, pairs, weights in folds]
    logits = np.concatenate([features @ [*weights.values()] for (features, _, _), weights in tables])
    same, stakes = (np.concatenate([columns[place] for columns, _ in tables]) for place in (1, 2))

    def loss(line: np.ndarray) -> float:
        return stakes @ (np.logaddexp(0, scaled := line[0] * logits + line[1]) - same * scaled)

    slope, shift = minimize(loss, [1, 0]).x.tolist()
    chances = expit(slope * logits + shift)
    steps = np.digitize(chances, [0.1, 0.3, 0.5, 0.7, 0.9, 0.98])
    for name, values in (("said", chances), ("found", same)):
        print(name, (np.bincount(steps, values * stakes) / np.bincount(steps, stakes)).round(3))
    return lambda weights: {
        name: round(slope * weight + shift * (name == "intercept"), 3) for name, weight in weights.items()
    }


def _fold(block: Block) -> int:
    """A name's samples are held out with it."""
    return int(fingerprint(next(iter(block)).spelling.block), 16) % FOLDS


def main(namesakes: Path, corpus: Path, chinese: Path) -> None:
    labelled, mentions = labels.namesakes(namesakes), [*mentions_of(read_papers(corpus))]
    sets = {
        "namesakes": labelled,
        "samples": [sample for block in labelled for sample in labels.samples(block)],
        "orcids": labels.by_orcid(mentions),
        "full names": labels.by_full_name(mentions),
        "characters": labels.by_characters(mentions_of(read_papers(chinese))),
    }
    weights = FIRST_GUESS
    for _ in range(ROUNDS):
        weights = fit(pairs := record(sets, weights))
    calibrated = calibration(folds := held_out(sets, pairs))
    lines = [f"{name} = {weight}\n" for name, weight in calibrated(weights).items()]
    FILE.write_text("".join(["# Written by tools/identity/learn_weights.py.\n", *lines]), encoding="utf-8")
    for name in sets:
        models = [(blocks[name], Model(calibrated(fitted))) for blocks, _, fitted in folds]
        print(name, b_cubed([(block, resolve(block, model)) for blocks, model in models for block in blocks]))


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
