"""Train the published scorer or one of its controls, and open what was trained. Neither needs the graph."""

import random
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from collegium.answers.labs.pairs import MOST_PAIRS, NETWORKS, TextPair, TrainingReport, TrainingSettings
from collegium.errors import InputError, NotReadyError, require_range
from collegium.etl.readers.lab_inputs.text_pairs import read_pairs
from collegium.etl.readers.source import Source
from collegium.runtime.locks import taking_turns
from collegium.service.data.changes import recorded
from collegium.service.workspace import Workspace

WITHHELD = 0.1


@recorded("train", "{settings.method}")
def train_pairs(
    workspace: Workspace,
    path: Path,
    settings: TrainingSettings,
    *,
    test: Path | None = None,
    limit: int | None = None,
    test_limit: int | None = None,
    positive_from: float | None = None,
    encoding: str = "utf-8-sig",
) -> TrainingReport:
    """Without a file to `test` on, a tenth of the first texts is withheld, each with all its pairs."""
    pairs = read_pairs(Source(path, encoding), positive_from)
    if test:
        tests = read_pairs(Source(test, encoding), positive_from)
    else:
        firsts = list(dict.fromkeys(pair.first for pair in pairs))
        withheld = set(random.Random(settings.seed).sample(firsts, round(WITHHELD * len(firsts))))
        tests = [pair for pair in pairs if pair.first in withheld]
        pairs = [pair for pair in pairs if pair.first not in withheld]
    pairs = _sample(pairs, limit, "--limit", f"{path}: the pairs to train on")
    tests = _sample(tests, test_limit, "--test-limit", f"{test or path}: the pairs to test on")
    from collegium.ml.labs.pairs.training import train

    target = _file(workspace, settings.method)
    with taking_turns(target.with_suffix(".lock"), f"training {settings.method}"):
        return train(pairs, tests, settings, target, workspace.settings.device)


def trained_methods(workspace: Workspace) -> list[str]:
    return [method for method in NETWORKS if _file(workspace, method).exists()]


def pair_scorer(workspace: Workspace, method: str) -> Callable[[Sequence[tuple[str, str]]], Any]:
    if method not in trained_methods(workspace):
        raise NotReadyError(
            f"The method {method} has no trained weights in this home. Run `collegium train pairs FILE "
            f"--method {method}` on rows of two texts and a label of 0 or 1, such as those of LCQMC."
        )
    from collegium.ml.labs.pairs.scorer import open_scorer

    return open_scorer(_file(workspace, method), workspace.settings.device).score


def _file(workspace: Workspace, method: str) -> Path:
    return workspace.settings.home / "models" / "pairs" / f"{method}.safetensors"


def _sample(pairs: list[TextPair], limit: int | None, option: str, what: str) -> list[TextPair]:
    """The same whatever the seed, so that runs can be compared."""
    if limit is not None:
        require_range(option, limit, 2, MOST_PAIRS)
        pairs = random.Random(0).sample(pairs, limit) if limit < len(pairs) else pairs
    if len({pair.label for pair in pairs}) < 2:
        raise InputError(f"{what} ({len(pairs):,}) must hold both matches and others. Give more pairs.")
    return pairs
