"""Trained models on disk: arrays and JSON in one `.npz`, so that opening a model runs no code."""

import json
import shutil
import threading
import zipfile
import zlib
from collections.abc import Callable, Mapping
from dataclasses import fields, is_dataclass
from pathlib import Path
from typing import Any, TypeVar, get_args, get_type_hints

import numpy as np
from safetensors import SafetensorError, safe_open
from scipy import sparse

from collegium.errors import FormatVersionError, NotReadyError
from collegium.notices import Notice
from collegium.runtime.files import remove_drafts, replacing

FORMAT_VERSION = 1
MOST_DRIFT = 0.05  # once this share of its works has come, gone or changed, a saved model is learned again
Model = TypeVar("Model")
Parts = Mapping[str, Any]  # arrays, sparse matrices, and whatever JSON can hold
_SPARSE_PARTS = ("data", "indices", "indptr")
_DAMAGE = (ValueError, KeyError, EOFError, zipfile.BadZipFile, zlib.error)


class _MissingPartError(KeyError):
    pass


class ModelStore:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._opened: dict[str, tuple[object, Any]] = {}
        self._opening = threading.Lock()

    def save(self, name: str, parts: Parts) -> None:
        arrays: dict[str, Any] = {}
        header: dict[str, Any] = {"format_version": FORMAT_VERSION, "values": {}, "arrays": [], "sparse": {}}
        for key, part in parts.items():
            if sparse.issparse(part):
                columns = sparse.csc_array(part)  # a query reads the columns of its terms
                arrays |= {f"{key}.{field}": getattr(columns, field) for field in _SPARSE_PARTS}
                header["sparse"][key] = columns.shape
            elif isinstance(part, np.ndarray):
                arrays[key] = part
                header["arrays"].append(key)
            else:
                header["values"][key] = part
        with replacing(self._path(name)) as draft:
            np.savez(draft, header=np.frombuffer(json.dumps(header).encode(), np.uint8), **arrays)

    def rebuild(self, name: str, train: Callable[[], Parts]) -> Parts:
        """Save what `train` gives. Where the data no longer supports a model, the old one goes."""
        try:
            parts = train()
        except NotReadyError:
            self.remove(name)
            raise
        self.save(name, parts)
        return parts

    def size(self, name: str) -> int:
        """The model's size in bytes, or 0 if there is no such model."""
        return self._path(name).stat().st_size if self._path(name).exists() else 0

    def remove(self, name: str) -> None:
        self._path(name).unlink(missing_ok=True)

    def remove_family(self, family: str) -> None:
        """Remove every model whose name begins with this and a slash."""
        if (self.folder / family).exists():
            shutil.rmtree(self.folder / family)

    def remove_drafts(self) -> None:
        """Remove the drafts that a killed build left. The caller holds the turn to write."""
        remove_drafts(self.folder)

    def open(self, name: str, make: Callable[..., Model], needs: str) -> Model:
        """The model that `make` builds from the saved parts. It is read again once a build replaces it.

        `needs` says what must be loaded to build it, for the error if there is none.
        """
        with self._opening:
            try:
                status = self._path(name).stat()
            except FileNotFoundError:
                raise NotReadyError(Notice("models.not_built", model=name, needs=needs)) from None
            stamp = status.st_ino, status.st_mtime_ns
            if name not in self._opened or self._opened[name][0] != stamp:
                try:
                    self._opened[name] = stamp, make(**self._read(name))
                except _MissingPartError as error:
                    raise NotReadyError(Notice("models.damaged", model=name)) from error
            model: Model = self._opened[name][1]
            return model

    def close(self) -> None:
        """Give back the memory of the opened models. One that is asked for again is read again."""
        with self._opening:
            self._opened.clear()

    def _read(self, name: str) -> Parts:
        try:
            with self._path(name).open("rb") as file, np.load(file, allow_pickle=False) as saved:
                header = json.loads(saved["header"].tobytes())
                if header["format_version"] > FORMAT_VERSION:
                    raise FormatVersionError(Notice("models.newer", model=name))
                parts: dict[str, Any] = header["values"] | {key: saved[key] for key in header["arrays"]}
                for key, shape in header["sparse"].items():
                    arrays = tuple(saved[f"{key}.{part}"] for part in _SPARSE_PARTS)
                    parts[key] = sparse.csc_array(arrays, tuple(shape))
                return parts
        except _DAMAGE as error:
            raise NotReadyError(Notice("models.damaged", model=name)) from error

    def _path(self, name: str) -> Path:
        return self.folder / f"{name}.npz"


def flattened(record: Any, prefix: str = "") -> dict[str, Any]:
    """A dataclass as parts. The fields of nested ones get names such as "index/words/centres"."""
    parts: dict[str, Any] = {}
    for field in fields(record):
        value, name = getattr(record, field.name), prefix + field.name
        parts |= flattened(value, f"{name}/") if is_dataclass(value) else {name: value}
    return parts


def assembled(kind: type[Model], parts: Parts, prefix: str = "") -> Model:
    """The dataclass that was `flattened` into these parts."""
    values = {}
    for name, hint in get_type_hints(kind).items():
        if (key := prefix + name) in parts:
            values[name] = parts[key]
        else:
            nested: Any = next(filter(is_dataclass, (hint, *get_args(hint))), None)
            if not nested:
                raise _MissingPartError(key)
            values[name] = assembled(nested, parts, f"{key}/")
    return kind(**values)


def stored_format(file: Path) -> int | None:
    """The version of a model's file, which is read through. None if it is damaged."""
    try:
        with zipfile.ZipFile(file) as archive, archive.open("header.npy") as header:
            stated = json.loads(np.lib.format.read_array(header).tobytes())
            return None if archive.testzip() else int(stated["format_version"])
    except _DAMAGE:
        return None


def holds_tensors(file: Path) -> bool:
    """Whether a `.safetensors` file is whole."""
    try:
        with safe_open(file, "numpy"):
            return True
    except SafetensorError:
        return False
