"""A random forest, kept as plain arrays so that opening it runs no code."""

import numpy as np
from scipy.special import logit

from collegium.ml.arrays import Floats
from collegium.ml.stars.forecasting.training_set import SEED, TrainingSet
from collegium.ml.stars.inputs import Cohort
from collegium.ml.store import Parts

TREES = 100
SMALLEST_LEAF = 10
MOST_PEOPLE_A_TREE = 20_000
SUREST = 0.002


def train(training: TrainingSet) -> Parts:
    from sklearn.ensemble import RandomForestClassifier

    fitted = ~training.held_out
    forest = RandomForestClassifier(
        TREES,
        min_samples_leaf=SMALLEST_LEAF,
        max_samples=min(int(fitted.sum()), MOST_PEOPLE_A_TREE),
        random_state=SEED,
    ).fit(training.features[fitted], training.stars[fitted])
    trees = [estimator.tree_ for estimator in forest.estimators_]
    roots = np.cumsum([0] + [tree.node_count for tree in trees[:-1]])
    children = [np.c_[tree.children_left, tree.children_right] for tree in trees]
    return {
        "roots": roots,
        "children": np.concatenate([pairs + root for pairs, root in zip(children, roots, strict=True)]),
        "feature": np.concatenate([tree.feature for tree in trees]),  # negative at a leaf
        "threshold": np.concatenate([tree.threshold for tree in trees]),
        "share": np.concatenate([tree.value[:, 0, 1] for tree in trees]),
    }


def score(model: Parts, cohort: Cohort, features: Floats) -> Floats:
    """Walk everyone down every tree at once."""
    values = features.astype(np.float32)  # as scikit-learn compares them
    nodes = np.tile(model["roots"], (len(values), 1))
    while (walking := model["feature"][nodes] >= 0).any():
        at, people = nodes[walking], walking.nonzero()[0]
        right = values[people, model["feature"][at]] > model["threshold"][at]
        nodes[walking] = model["children"][at, right.astype(int)]
    return np.asarray(logit(model["share"][nodes].mean(axis=1).clip(SUREST, 1 - SUREST)))
