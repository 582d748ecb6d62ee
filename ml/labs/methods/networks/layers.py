"""A network embeds the tokens of both texts as one sequence, reads them into features, and classifies."""

from typing import Any

import torch
from torch import Tensor, nn

HIDDEN = 128
WINDOWS = (2, 3, 4)
DROPOUT = 0.1


class Bert(nn.Module):  # type: ignore[misc]
    def __init__(self, model: Any) -> None:
        super().__init__()
        self.model, self.width = model, model.config.hidden_size

    def forward(self, tokens: Tensor, segments: Tensor, mask: Tensor) -> Tensor:
        # RoBERTa and DistilBERT know no second segment.
        sides = {"token_type_ids": segments} if getattr(self.model.config, "type_vocab_size", 0) > 1 else {}
        return self.model(input_ids=tokens, attention_mask=mask, **sides).last_hidden_state

    @property
    def layers(self) -> list[nn.Module]:
        stacks = (module for module in self.model.modules() if isinstance(module, nn.ModuleList))
        return list(next(stacks, ()))

    def freeze(self, count: int) -> None:
        """Train only what lies above the lowest `count` layers."""
        if count:
            self.model.requires_grad_(False)
            for layer in self.layers[count:]:
                layer.requires_grad_(True)


class WordVectors(nn.Module):  # type: ignore[misc]
    def __init__(self, vectors: Tensor) -> None:
        super().__init__()
        self.width = vectors.shape[1]
        self.words = nn.Embedding.from_pretrained(vectors, freeze=False)
        self.sides = nn.Embedding.from_pretrained(torch.zeros(2, self.width), freeze=False)

    def forward(self, tokens: Tensor, segments: Tensor, mask: Tensor) -> Tensor:
        return self.words(tokens) + self.sides(segments)


class Rcnn(nn.Module):  # type: ignore[misc]
    """A BiLSTM's states, joined with the token vectors and max-pooled."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.lstm = nn.LSTM(width, HIDDEN, batch_first=True, bidirectional=True)
        self.width = width + 2 * HIDDEN

    def forward(self, vectors: Tensor, mask: Tensor) -> Tensor:
        # Packed, or the backward pass would start in the padding, and a score depend on its batch.
        packed = nn.utils.rnn.pack_padded_sequence(vectors, mask.sum(1).cpu(), True, enforce_sorted=False)
        states, _ = nn.utils.rnn.pad_packed_sequence(self.lstm(packed)[0], batch_first=True)
        return _pooled(torch.cat([states, vectors], dim=2), mask)


class Cnn(nn.Module):  # type: ignore[misc]
    def __init__(self, width: int) -> None:
        super().__init__()
        self.filters = nn.ModuleList(nn.Conv1d(width, HIDDEN, size, padding=size - 1) for size in WINDOWS)
        self.width = HIDDEN * len(WINDOWS)

    def forward(self, vectors: Tensor, mask: Tensor) -> Tensor:
        channels = (vectors * mask[..., None]).transpose(1, 2)
        windows = torch.cat([layer(channels)[..., : mask.shape[1]] for layer in self.filters], dim=1)
        return _pooled(windows.transpose(1, 2), mask)


class FirstToken(nn.Module):  # type: ignore[misc]
    def __init__(self, width: int) -> None:
        super().__init__()
        self.width = width

    def forward(self, vectors: Tensor, mask: Tensor) -> Tensor:
        return vectors[:, 0]


_READERS: dict[str, Any] = {"rcnn": Rcnn, "cnn": Cnn, "first": FirstToken}


class PairNetwork(nn.Module):  # type: ignore[misc]
    def __init__(self, embedder: Bert | WordVectors, reader: str, bfloat16: bool) -> None:
        super().__init__()
        self.embedder, self.bfloat16 = embedder, bfloat16
        self.reader = _READERS[reader](embedder.width)
        self.classifier = nn.Sequential(nn.Dropout(DROPOUT), nn.Linear(self.reader.width, 2))

    def forward(self, tokens: Tensor, segments: Tensor, mask: Tensor) -> Tensor:
        with torch.autocast(tokens.device.type, torch.bfloat16, enabled=self.bfloat16):
            vectors = self.embedder(tokens, segments, mask)
        return self.classifier(self.reader(vectors.float(), mask))


def _pooled(features: Tensor, mask: Tensor) -> Tensor:
    return features.relu().masked_fill(~mask[..., None].bool(), 0).amax(dim=1)
