"""Train a scorer. Batches and dropout follow from the seed, so a resumed run ends as a whole one does."""

import time
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from safetensors import SafetensorError
from safetensors.torch import load_file, save_file
from sklearn.metrics import accuracy_score, f1_score, roc_auc_score

from collegium.answers.labs.pairs import NETWORKS, TextPair, TrainingReport, TrainingSettings
from collegium.errors import InputError
from collegium.ml.arrays import Integers
from collegium.ml.labs.methods.networks import embedders
from collegium.ml.labs.methods.networks.layers import Bert
from collegium.ml.labs.methods.networks.scorer import PairScorer
from collegium.notices import Notice, warn
from collegium.runtime.files import replacing
from collegium.runtime.progress import announce
from collegium.text import fingerprint

NEW_LAYERS_RATE = 1e-3
WARM_UP = 0.1
LAYERS_ON_CPU = 4
BATCHES_SORTED_TOGETHER = 20
CHECKPOINT_SECONDS = 60


def train(
    pairs: Sequence[TextPair],
    tests: Sequence[TextPair],
    settings: TrainingSettings,
    target: Path,
    device: str | None,
) -> TrainingReport:
    """Write the scorer to `target`. Until then a checkpoint lies beside it."""
    training = _Training(pairs, settings, target, device)
    resumed_at = training.resume()
    training.run(resumed_at)
    scorer = training.scorer
    announce(Notice("lab_networks.testing_on", count=len(tests)))
    scores, labels = scorer.score(tests, Notice("lab_networks.testing")), [pair.label for pair in tests]
    scorer.save(target)
    for checkpoint in target.parent.glob(f"{target.stem}.*.checkpoint"):
        checkpoint.unlink()
    return TrainingReport(
        settings.method,
        settings.encoder if isinstance(scorer.network.embedder, Bert) else None,
        scorer.device.type,
        training.frozen,
        trained_on=len(pairs),
        tested_on=len(tests),
        steps=len(training.batches),
        resumed_at=resumed_at,
        auc=round(float(roc_auc_score(labels, scores)), 4),
        f1=round(float(f1_score(labels, scores >= 0.5)), 4),
        accuracy=round(float(accuracy_score(labels, scores >= 0.5)), 4),
        file=str(target),
    )


class _Training:
    def __init__(
        self, pairs: Sequence[TextPair], settings: TrainingSettings, target: Path, device: str | None
    ) -> None:
        torch.manual_seed(settings.seed)
        embedder, tokenizer = (
            embedders.pretrained(settings.encoder)
            if NETWORKS[settings.method][0] == "bert"
            else embedders.word2vec([text for pair in pairs for text in pair[:2]], settings.seed)
        )
        self.settings, self.scorer = settings, PairScorer(embedder, tokenizer, settings).on(device)
        self.frozen = self._freeze()
        self.tokens = self.scorer.tokenize(pairs)
        self.labels = torch.tensor([pair.label for pair in pairs], device=self.scorer.device)
        self.batches = _batches(np.array([len(ids) for ids, _ in self.tokens]), settings)
        parameters = self.scorer.network.named_parameters()
        self.trained = {name: tensor for name, tensor in parameters if tensor.requires_grad}
        self.rates = [
            settings.learning_rate if name.startswith("embedder.model.") else NEW_LAYERS_RATE
            for name in self.trained
        ]
        self.optimizer = torch.optim.AdamW([{"params": [part]} for part in self.trained.values()], fused=True)
        self.checkpoint = target.with_suffix(f".{fingerprint(settings, self.frozen, *pairs)}.checkpoint")

    def run(self, first: int) -> None:
        total, began, saved, losses = len(self.batches), time.monotonic(), time.monotonic(), []
        announce(Notice("lab_networks.training_on", device=self.scorer.device.type, steps=total - first))
        self.scorer.network.train()
        for step in range(first, total):
            losses.append(self._step(step))
            if (now := time.monotonic()) - saved >= CHECKPOINT_SECONDS or step + 1 == total:
                self._save(step + 1)
                left = (now - began) / (step + 1 - first) * (total - step - 1) / 60
                loss = np.mean(losses)
                announce(Notice("lab_networks.step", step=step + 1, steps=total, loss=loss, minutes=left))
                saved, losses = now, []

    def resume(self) -> int:
        """How many steps a training with the same pairs and settings has already taken."""
        if not self.checkpoint.exists():
            return 0
        try:
            saved = load_file(self.checkpoint)
        except SafetensorError:
            warn(Notice("lab_networks.damaged_checkpoint", file=self.checkpoint))
            return 0
        self.scorer.network.load_state_dict({name: saved[name] for name in self.trained}, strict=False)
        moments: dict[int, dict[str, torch.Tensor]] = {}
        for key in saved.keys() - {*self.trained, "steps"}:
            place, name = key.split("/")
            moments.setdefault(int(place), {})[name] = saved[key]
        self.optimizer.load_state_dict(self.optimizer.state_dict() | {"state": moments})
        announce(Notice("lab_networks.resuming", step=int(saved["steps"])))
        return int(saved["steps"])

    def _step(self, step: int) -> float:
        torch.manual_seed(self.settings.seed + step)
        done = (step + 0.5) / len(self.batches)
        for group, rate in zip(self.optimizer.param_groups, self.rates, strict=True):
            group["lr"] = rate * min(done / WARM_UP, (1 - done) / (1 - WARM_UP))
        batch = self.batches[step]
        logits = self.scorer.logits([self.tokens[at] for at in batch])
        loss = torch.nn.functional.cross_entropy(logits, self.labels[batch])
        if not loss.isfinite():
            raise InputError(Notice("lab_networks.diverged", step=step + 1))
        self.optimizer.zero_grad()
        loss.backward()
        torch.nn.utils.clip_grad_norm_(self.trained.values(), 1.0)
        self.optimizer.step()
        return float(loss.detach())

    def _save(self, steps: int) -> None:
        state = self.optimizer.state_dict()["state"]
        moments = {f"{place}/{name}": value for place in state for name, value in state[place].items()}
        tensors = self.trained | moments | {"steps": torch.tensor(steps)}
        with replacing(self.checkpoint) as draft:
            # Copied, since on a GPU the weights of an LSTM share one buffer.
            save_file({name: tensor.detach().cpu().clone() for name, tensor in tensors.items()}, draft)

    def _freeze(self) -> int:
        bert, count = self.scorer.network.embedder, self.settings.freeze
        if not isinstance(bert, Bert):
            return 0
        if count is None:
            count = max(len(bert.layers) - LAYERS_ON_CPU, 0) if self.scorer.device.type == "cpu" else 0
        if count > len(bert.layers):
            raise InputError(Notice("lab_networks.too_many_frozen", count=count, layers=len(bert.layers)))
        bert.freeze(count)
        return count


def _batches(lengths: Integers, settings: TrainingSettings) -> list[Integers]:
    """Every epoch's batches. Each holds pairs of like length, as padding costs as much as text."""
    random, size = np.random.default_rng(settings.seed), settings.batch_size
    batches: list[Integers] = []
    for _ in range(settings.epochs):
        order = random.permutation(len(lengths))
        order = order[np.lexsort((lengths[order], np.arange(len(order)) // (size * BATCHES_SORTED_TOGETHER)))]
        batches += [order[start : start + size] for start in random.permutation(range(0, len(order), size))]
    return batches
