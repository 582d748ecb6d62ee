"""Run a model: by PyTorch on a GPU, and as 8-bit ONNX on a CPU, for speed."""

import logging
import os
import shutil
import sys
import tempfile
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np

from collegium.ml.arrays import Floats
from collegium.ml.encoding.cache import as_stored
from collegium.ml.encoding.files import fetching, file_of
from collegium.notices import Notice, warn
from collegium.runtime.locks import taking_turns
from collegium.runtime.networks import has_networks, require_networks
from collegium.runtime.progress import announce

Encode = Callable[[list[str]], Floats]
CONVERTED = "onnx-2"  # the number rises when a conversion's vectors change, so that it is done again
LEAST_AGREEMENT = 0.97
_PROBES = ["Pottery.", "We date 12 burials by radiocarbon, and compare the diet of two valleys. " * 4]
_torch_in_use = threading.Lock()  # a GPU and a tokenizer's settings serve one thread at a time
# This must be set before ONNX Runtime is imported. Its own switch comes too late to stop its telemetry.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")


@lru_cache(maxsize=2)
def open_model(model: str, folder: Path, device: str | None) -> Encode:
    if (device := device or _gpu() or "cpu") != "cpu":
        return _by_torch(_load(model, device))
    converted = folder / CONVERTED
    with taking_turns(folder / "convert.lock", Notice("models.preparing_lock", model=model)):
        if not converted.exists():
            announce(Notice("models.preparing", model=model))
            with tempfile.TemporaryDirectory(dir=folder) as scratch:
                (draft := Path(scratch, "draft")).mkdir()
                if not _write_bert(model, draft) and (unconverted := _export(model, draft)):
                    return unconverted
                draft.rename(converted)
    return _by_onnx(converted)


def _write_bert(model: str, folder: Path) -> bool:
    from collegium.ml.encoding.bert import OnnxBert

    if not (bert := OnnxBert.read(model)):
        return False
    with fetching(model):
        bert.write(folder, rounded=False)
        exact = _by_onnx(folder)(_PROBES)
    bert.write(folder, rounded=True)
    if _agreement(folder, exact) < LEAST_AGREEMENT:
        bert.write(folder, rounded=False)
    return True


def _export(model: str, folder: Path) -> Encode | None:
    """Return the model as it is if it cannot be exported."""
    original = _load(model, "cpu")
    from collegium.ml.encoding import exported

    try:
        exported.write(original, folder)
        if (agreement := _agreement(folder, _by_torch(original)(_PROBES))) < LEAST_AGREEMENT:
            raise ValueError(Notice("models.conversion_differs", agreement=agreement))
    except Exception as error:  # not every architecture exports, and each fails in its own way
        warn(Notice("models.unconverted", model=model, cause=error))
        return _by_torch(original)
    return None


def _agreement(folder: Path, exact: Floats) -> float:
    return float((as_stored(_by_onnx(folder)(_PROBES)) * as_stored(exact)).sum(axis=1).min())


def _gpu() -> str | None:
    if not (shutil.which("nvidia-smi") or sys.platform == "darwin") or not has_networks():
        return None  # spares the seconds that importing PyTorch takes
    import torch

    accelerator = torch.accelerator.current_accelerator(check_available=True)
    return accelerator.type if accelerator else None


def _load(model: str, device: str) -> Any:
    with fetching(model):
        if not any(file_of(model, name) for name in ("config.json", "modules.json")):
            raise FileNotFoundError(Notice("models.no_config"))  # or a mistyped folder would ask for PyTorch
    require_networks(model if device == "cpu" else f"COLLEGIUM_DEVICE={device}")
    import transformers
    from sentence_transformers import SentenceTransformer

    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    for library in ("huggingface_hub", "sentence_transformers"):
        logging.getLogger(library).setLevel(logging.ERROR)
    with fetching(model):
        return SentenceTransformer(os.path.expanduser(model), device=device)  # noqa: PTH111


def _by_torch(model: Any) -> Encode:
    def run(texts: list[str]) -> Any:
        with _torch_in_use:
            return model.encode(texts, prompt="", show_progress_bar=False)  # the texts have their prompts

    return run


def _by_onnx(folder: Path) -> Encode:
    import onnxruntime
    from tokenizers import Tokenizer

    onnxruntime.disable_telemetry_events()  # for Windows, which ignores the variable
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    session = onnxruntime.InferenceSession(folder / "model.onnx", options, ["CPUExecutionProvider"])
    tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))

    # A text at a time needs no padding, and its vector does not depend on the texts beside it.
    def encode(text: str) -> Any:
        return session.run(None, {"tokens": np.array([tokenizer.encode(text).ids])})[0][0]

    def run(texts: list[str]) -> Floats:
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            return np.array(list(pool.map(encode, texts)))

    return run
