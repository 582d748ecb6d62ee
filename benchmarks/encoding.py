"""Time the text encoder on a CPU against sentence-transformers' defaults, and compare their vectors.

    python benchmarks/encoding.py PAPERS... [--texts 500] [--model NAME]

PAPERS are files or folders in any format that `load` reads. Their abstracts are sampled.
"""

import argparse
import tempfile
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random

import numpy as np

from collegium.etl.intake.reading import Reading
from collegium.etl.readers.finding import find_sources
from collegium.ml.arrays import Floats
from collegium.ml.encoding import Encoder
from collegium.runtime.decoding import UTF8
from collegium.settings import Settings

MODEL: str = Settings.model_fields["encoder"].default


@dataclass(frozen=True)
class Seconds:
    wall: float
    cpu: float  # of all threads; other work on the machine changes it less


@dataclass(frozen=True)
class Comparison:
    baseline: Seconds
    ours: Seconds
    least_cosine: float
    mean_cosine: float


def compare_encoders(texts: Sequence[str], model: str = MODEL) -> Comparison:
    """Opening and converting the model are not timed. Ours starts with an empty cache, and fills it."""
    from sentence_transformers import SentenceTransformer

    distinct = list(dict.fromkeys(texts))  # or ours would gain by encoding a repeated text once
    with tempfile.TemporaryDirectory() as cache:
        ours, fast = _timed(Encoder(Settings(cache=cache, device="cpu", ray=None), model).encode, distinct)
    baseline, exact = _timed(SentenceTransformer(model, device="cpu").encode, distinct)
    cosines = (fast * exact).sum(axis=1) / np.linalg.norm(fast, axis=1) / np.linalg.norm(exact, axis=1)
    return Comparison(baseline, ours, float(cosines.min()), float(cosines.mean()))


def _timed(encode: Callable[[list[str]], Floats], texts: list[str]) -> tuple[Seconds, Floats]:
    encode(["A text to warm up with."])
    wall, cpu = time.perf_counter(), time.process_time()
    vectors = encode(texts)
    return Seconds(time.perf_counter() - wall, time.process_time() - cpu), vectors


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("papers", nargs="+", type=Path)
    parser.add_argument("--texts", type=int, default=500)
    parser.add_argument("--model", default=MODEL)
    asked = parser.parse_args()
    entries = Reading(None, None).all_entries(find_sources(asked.papers, UTF8))
    abstracts = sorted({entry.record.abstract for kind, entry in entries if kind == "papers"} - {None, ""})
    if not abstracts:
        parser.error("these files hold no paper with an abstract")
    texts = Random(0).sample(abstracts, min(asked.texts, len(abstracts)))
    found = compare_encoders(texts, asked.model)
    print(f"{len(texts):,} abstracts by {asked.model}")
    for clock in ("wall", "cpu"):
        baseline, ours = getattr(found.baseline, clock), getattr(found.ours, clock)
        print(
            f"{clock} seconds: baseline {baseline:.1f}, ours {ours:.1f}, {baseline / ours:.1f} times as fast"
        )
    print(f"cosine: least {found.least_cosine:.4f}, mean {found.mean_cosine:.4f}")


if __name__ == "__main__":
    main()
