"""Write a BERT encoder as ONNX, straight from its publisher's weights. This needs no PyTorch.

Both default models are BERTs, as are the E5, BGE and GTE families. The graph takes one text's tokens.
"""

from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

import numpy as np
import onnx
from onnx import TensorProto, helper, numpy_helper
from safetensors import safe_open
from tokenizers import Tokenizer

from collegium.ml.arrays import Floats
from collegium.ml.encoding.files import fetching, file_of, settings_of

RUNTIME = "com.microsoft"  # the domain of ONNX Runtime's own operators
LARGEST_WEIGHT = 64  # seven bits, since eight can overflow on processors without VNNI
_POOLINGS = {"pooling_mode_mean_tokens": "mean", "pooling_mode_cls_token": "cls"}


@dataclass(frozen=True)
class OnnxBert:
    config: dict[str, Any]
    weights: dict[str, Floats]
    tokenizer: Tokenizer
    pooling: str

    @classmethod
    def read(cls, model: str) -> Self | None:
        """Return None for a model that is more than a plain BERT and its pooling, or is in other files."""
        config, encoding = settings_of(model, "config.json"), settings_of(model, "sentence_bert_config.json")
        kind = config.get("model_type"), config.get("hidden_act"), config.get("position_embedding_type")
        plain = kind in (("bert", "gelu", None), ("bert", "gelu", "absolute")) and "auto_map" not in config
        if not plain or encoding.get("do_lower_case") or not (pooling := _pooling(model)):
            return None
        if not (words := file_of(model, "tokenizer.json")) or not (weights := _weights(model)):
            return None
        longest = encoding.get("max_seq_length") or settings_of(model, "tokenizer_config.json").get(
            "model_max_length", np.inf
        )
        with fetching(model):
            tokenizer = Tokenizer.from_file(str(words))
        tokenizer.no_padding()
        tokenizer.enable_truncation(int(min(longest, config["max_position_embeddings"])))
        return cls(config, weights, tokenizer, pooling)

    def write(self, folder: Path, *, rounded: bool) -> None:
        self.tokenizer.save(str(folder / "tokenizer.json"))
        onnx.save(_Network(self, rounded).model(), folder / "model.onnx")


def _pooling(model: str) -> str | None:
    modules = {
        module["type"].rpartition(".")[2]: module["path"] for module in settings_of(model, "modules.json")
    }
    if not modules:
        return "mean"
    if modules.keys() - {"Normalize"} != {"Transformer", "Pooling"} or modules["Transformer"]:
        return None
    config = settings_of(model, f"{modules['Pooling']}/config.json")
    chosen = [_POOLINGS.get(key, on) for key, on in config.items() if key.startswith("pooling_mode") and on]
    return chosen[0] if chosen in (["mean"], ["cls"]) else None


def _weights(model: str) -> dict[str, Floats]:
    if not (path := file_of(model, "model.safetensors")):
        return {}
    with fetching(model), safe_open(path, "numpy") as file:
        if any(file.get_slice(name).get_dtype() == "BF16" for name in file.keys()):  # noqa: SIM118
            return {}  # numpy has no such numbers
        return {_usual(name): file.get_tensor(name) for name in file.keys()}  # noqa: SIM118


def _usual(name: str) -> str:
    return name.removeprefix("bert.").replace(".gamma", ".weight").replace(".beta", ".bias")


class _Network:
    """Each method adds its operators, and returns the name of their result."""

    def __init__(self, bert: OnnxBert, rounded: bool) -> None:
        self._bert, self._rounded = bert, rounded
        self._nodes: list[onnx.NodeProto] = []
        self._constants: list[TensorProto] = []

    def model(self) -> onnx.ModelProto:
        states = self._embedded()
        for number in range(self._bert.config["num_hidden_layers"]):
            states = self._block(f"encoder.layer.{number}", states)
        if self._bert.pooling == "mean":
            vector = self._apply("ReduceMean", states, np.array([1]), keepdims=0)
        else:
            vector = self._apply("Gather", states, np.array(0), axis=1)
        ends = (
            [helper.make_tensor_value_info("tokens", TensorProto.INT64, [1, "length"])],
            [helper.make_tensor_value_info(vector, TensorProto.FLOAT, None)],
        )
        graph = helper.make_graph(self._nodes, "bert", *ends, self._constants)
        versions = [helper.make_opsetid("", 18), helper.make_opsetid(RUNTIME, 1)]
        return helper.make_model(graph, opset_imports=versions, ir_version=8)

    def _embedded(self) -> str:
        words, places, kinds = (
            self._bert.weights[f"embeddings.{name}_embeddings.weight"]
            for name in ("word", "position", "token_type")
        )
        # The words are most of a multilingual model's size, so they are kept at half width.
        found = self._apply("Gather", words.astype(np.float16), "tokens")
        length = self._apply("Shape", "tokens", start=1)
        placed = self._apply("Slice", np.float32(places + kinds[0]), np.array([0]), length)
        return self._norm("embeddings", self._apply("Cast", found, to=TensorProto.FLOAT), placed)

    def _block(self, name: str, states: str) -> str:
        parts = (self._linear(f"{name}.attention.self.{part}", states) for part in ("query", "key", "value"))
        heads = self._bert.config["num_attention_heads"]
        attended = self._apply("MultiHeadAttention", *parts, domain=RUNTIME, num_heads=heads)
        mixed = self._linear(f"{name}.attention.output.dense", attended)
        states = self._norm(f"{name}.attention.output", states, mixed)
        wide = self._apply("Gelu", self._linear(f"{name}.intermediate.dense", states), domain=RUNTIME)
        return self._norm(f"{name}.output", states, self._scaled_by_token(f"{name}.output.dense", wide))

    def _scaled_by_token(self, name: str, values: str) -> str:
        """A text is rounded on one scale, and here a few tokens' huge values would leave the rest no bits."""
        scale = self._apply("Max", self._apply("ReduceMax", values, np.array([-1])), np.float32(0.1))
        product = self._product(name, self._apply("Mul", values, self._apply("Reciprocal", scale)))
        return self._apply("Add", self._apply("Mul", product, scale), self._weight(f"{name}.bias"))

    def _linear(self, name: str, values: str) -> str:
        return self._apply("Add", self._product(name, values), self._weight(f"{name}.bias"))

    def _product(self, name: str, values: str) -> str:
        matrix = self._weight(f"{name}.weight").T
        if not self._rounded:
            return self._apply("MatMul", values, matrix)
        steps = np.maximum(np.abs(matrix).max(axis=0), np.float32(1e-9)) / LARGEST_WEIGHT
        rounded = np.round(matrix / steps).astype(np.int8)
        return self._apply("DynamicQuantizeMatMul", values, rounded, steps, domain=RUNTIME)

    def _norm(self, name: str, one: str, other: str) -> str:
        scale, bias = (self._weight(f"{name}.LayerNorm.{part}") for part in ("weight", "bias"))
        epsilon = self._bert.config["layer_norm_eps"]
        return self._apply("LayerNormalization", self._apply("Add", one, other), scale, bias, epsilon=epsilon)

    def _weight(self, name: str) -> Floats:
        return self._bert.weights[name].astype(np.float32)

    def _apply(self, operator: str, *inputs: Any, **attributes: Any) -> str:
        named = [given if isinstance(given, str) else self._constant(given) for given in inputs]
        result = f"{operator} {len(self._nodes)}"
        self._nodes.append(helper.make_node(operator, named, [result], **attributes))
        return result

    def _constant(self, values: Any) -> str:
        self._constants.append(numpy_helper.from_array(np.asarray(values), str(len(self._constants))))
        return self._constants[-1].name
