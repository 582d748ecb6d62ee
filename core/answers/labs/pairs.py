"""Labelled pairs of texts, how a scorer is trained on them, and how well it did."""

from dataclasses import dataclass
from typing import Annotated, NamedTuple

from collegium.errors import InputError, require_choice, require_range
from collegium.notices import Notice

# What embeds the tokens, and what reads them. The first is the published method, and the rest its controls.
NETWORKS = {
    "textrcnn": ("bert", "rcnn"),
    "textcnn": ("bert", "cnn"),
    "bert": ("bert", "first"),
    "word2vec-textrcnn": ("word2vec", "rcnn"),
    "word2vec-textcnn": ("word2vec", "cnn"),
}
MOST_PAIRS = 2_000_000


class TextPair(NamedTuple):
    first: str
    second: str
    label: int


@dataclass(frozen=True)
class TrainingSettings:
    """By default no layer is frozen on a GPU, and all but the top four on a CPU."""

    method: Annotated[str, "textrcnn, textcnn, bert, word2vec-textrcnn or word2vec-textcnn."] = "textrcnn"
    encoder: str = "google-bert/bert-base-chinese"
    freeze: Annotated[int | None, "How many of the lowest layers to leave as they are."] = None
    epochs: Annotated[int, "Passes over the pairs."] = 2
    batch_size: Annotated[int, "Pairs in a step."] = 32
    learning_rate: Annotated[float, "Of BERT's layers."] = 5e-5  # the untrained ones have their own
    max_tokens: Annotated[int, "Of both texts together."] = 128
    bfloat16: Annotated[bool, "Faster on hardware that has it."] = False
    seed: Annotated[int, "Of the order and the first weights."] = 0

    def __post_init__(self) -> None:
        require_choice("method", self.method, NETWORKS)
        require_range("The number of frozen layers", self.freeze or 0, 0, 1_000)
        require_range("The number of epochs", self.epochs, 1, 1_000)
        require_range("The batch size", self.batch_size, 1, 4_096)
        require_range("The number of tokens", self.max_tokens, 8, 512)
        require_range("The seed", self.seed, 0, 2**31)
        if not 0 < self.learning_rate < 1:
            raise InputError(Notice("lab_networks.bad_learning_rate", rate=self.learning_rate))


@dataclass(frozen=True)
class TrainingReport:
    """How a scorer of pairs was trained, and how well it did on the pairs that were withheld."""

    method: str
    encoder: str | None
    device: str
    frozen_layers: int
    trained_on: int
    tested_on: int
    steps: int
    resumed_at: int
    auc: float
    f1: float
    accuracy: float
    file: str
