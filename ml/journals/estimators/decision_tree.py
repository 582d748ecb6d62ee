"""A multi-valued ID3 tree (Quinlan, 1986; Jia and Chen, 2017): a branch for each of five values."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
from scipy.stats import entropy

from collegium.ml.arrays import Floats, Integers

VALUES = (0, 0.25, 0.5, 0.75, 1)
Tree = dict[str, Any]  # {"label"} for a leaf, or {"attribute", "branches"}
Conditions = list[tuple[int, int]]


def cuts(values: Floats, groups: int) -> Floats:
    """The borders between the groups into which K-means sorts some numbers."""
    from sklearn.cluster import KMeans

    distinct, counts = np.unique(values, return_counts=True)
    centres = distinct
    if len(distinct) > groups:
        means = KMeans(groups, n_init=4, random_state=0).fit(distinct[:, None], sample_weight=counts)
        centres = np.sort(means.cluster_centers_[:, 0])
    return np.asarray((centres[1:] + centres[:-1]) / 2)


def levels(values: Floats, borders: Floats, lowest: int = 0) -> Integers:
    """Places in VALUES, from `lowest` up. Fewer groups than values are spread evenly over them."""
    if not len(borders):
        return np.full(np.shape(values), len(VALUES) // 2)
    scale = np.linspace(lowest, len(VALUES) - 1, len(borders) + 1).round().astype(int)
    return np.asarray(scale[np.searchsorted(borders, values)])


def grow(rows: Integers, labels: Integers, weights: Floats, attributes: Sequence[int]) -> Tree:
    """Split on the attribute with the most information gain, until a node is pure or none is left."""
    totals = np.bincount(labels, weights, len(VALUES))
    leaf = {"label": int(totals.argmax())}
    if not attributes or np.count_nonzero(totals) <= 1:
        return leaf
    attribute = min(attributes, key=lambda column: remaining_entropy(rows[:, column], labels, weights))
    rest = [other for other in attributes if other != attribute]
    parts = (rows[:, attribute] == level for level in range(len(VALUES)))
    branches = [grow(rows[part], labels[part], weights[part], rest) if part.any() else leaf for part in parts]
    if all(branch == branches[0] for branch in branches):
        return branches[0]
    return {"attribute": attribute, "branches": branches}


def remaining_entropy(column: Integers, labels: Integers, weights: Floats) -> float:
    """In bits, after a split on this column."""
    table = np.zeros((len(VALUES), len(VALUES)))
    np.add.at(table, (column, labels), weights)
    return float(sum(row.sum() * entropy(row, base=2) for row in table if row.any()) / table.sum())


def leaves(tree: Tree) -> Iterator[tuple[Conditions, int]]:
    """Each rule: the levels that its attributes must have, and its label."""
    if "label" in tree:
        yield [], tree["label"]
        return
    for level, branch in enumerate(tree["branches"]):
        for conditions, label in leaves(branch):
            yield [(tree["attribute"], level), *conditions], label
