"""Run a model: by PyTorch on a GPU, and as 8-bit ONNX on a CPU, for speed."""

import logging
import os
import shutil
import sys
import tempfile
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np

from collegium.errors import NotReadyError
from collegium.ml.arrays import Floats
from collegium.ml.encoding.cache import as_stored
from collegium.notices import Notice, warn
from collegium.runtime.locks import taking_turns
from collegium.runtime.progress import announce

Encode = Callable[[list[str]], Floats]
CONVERTED = "onnx-2"  # the number rises when `conversion` changes, so that models are converted again
LEAST_AGREEMENT = 0.97
_PROBES = ["Pottery.", "We date 12 burials by radiocarbon, and compare the diet of two valleys. " * 4]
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
            original = _load(model, "cpu")
            try:
                _convert(original, converted)
            except Exception as error:  # not every architecture exports, and each fails in its own way
                warn(Notice("models.unconverted", model=model, cause=error))
                return _by_torch(original)
    return _by_onnx(converted)


def _gpu() -> str | None:
    if not shutil.which("nvidia-smi") and sys.platform != "darwin":
        return None  # spares the seconds that importing PyTorch takes
    import torch

    accelerator = torch.accelerator.current_accelerator(check_available=True)
    return accelerator.type if accelerator else None


def _load(model: str, device: str) -> Any:
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
    import transformers
    from sentence_transformers import SentenceTransformer

    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    for library in ("huggingface_hub", "sentence_transformers"):
        logging.getLogger(library).setLevel(logging.ERROR)
    try:
        return SentenceTransformer(os.path.expanduser(model), device=device)  # noqa: PTH111
    except Exception as error:  # the hub, the network and the model's files each have errors of their own
        cause = str(error).partition("\n")[0][:200]
        raise NotReadyError(Notice("models.encoder_missing", model=model, cause=cause)) from error


def _by_torch(model: Any) -> Encode:
    return lambda texts: model.encode(texts, show_progress_bar=False)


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


def _convert(model: Any, target: Path) -> None:
    from collegium.ml.encoding.conversion import convert

    with tempfile.TemporaryDirectory(dir=target.parent) as scratch:
        (draft := Path(scratch, "draft")).mkdir()
        convert(model, draft)
        fast, exact = (as_stored(run(_PROBES)) for run in (_by_onnx(draft), _by_torch(model)))
        if (agreement := (fast * exact).sum(axis=1).min()) < LEAST_AGREEMENT:
            raise ValueError(Notice("models.conversion_differs", agreement=agreement))
        draft.rename(target)
