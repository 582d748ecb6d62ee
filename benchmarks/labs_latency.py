"""Time one GraphQL query for labs over a large generated graph.

    python benchmarks/labs_latency.py [--outputs 100000] [--labs 1000]

The outputs are loaded into a Neo4j of their own and indexed as `build` does, but their vectors are drawn at
random. Each demand is encoded by the real encoder, and goes through the whole web app but for the socket.
"""

import argparse
import json
import statistics
import time
from unittest.mock import patch

import numpy as np
from starlette.testclient import TestClient
from trials import own_home

from collegium.gql.http.app import create_app
from collegium.ml.encoding import Encoder
from collegium.service.build import building
from collegium.service.data import loading

QUERY = """query ($text: String, $filter: LabFilter) { labMatches(text: $text, filter: $filter) {
  id name score weak terms contacts { name } evidence { title passage titleMarks { start end } }
} }"""
WORDS = 50_000
ROUNDS = 100
random = np.random.default_rng(0)
vocabulary = np.array(["".join(random.choice(list("bcdfghklmnprtv"), 8)) for _ in range(WORDS)])
zipf = np.cumsum(1 / np.arange(10, WORDS + 10))


def text(length):
    return " ".join(vocabulary[np.searchsorted(zipf, random.random(length) * zipf[-1])])


def drawn(encoder, texts):
    vectors = random.standard_normal((len(texts), encoder.encode_privately(["size"]).shape[1]), np.float32)
    return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)


def fill(workspace, folder, outputs, labs):
    tables = {
        "labs": ({"id": f"l{n}", "name": text(3), "region": f"Region {n % 10}"} for n in range(labs)),
        "outputs": (
            {
                "lab": f"l{n % labs}",
                "kind": ("paper", "patent", "project")[n % 3],
                "title": text(8),
                "abstract": text(80),
                "year": 2005 + n % 19,
            }
            for n in range(outputs)
        ),
    }
    for name, rows in tables.items():
        (folder / f"{name}.jsonl").write_text("\n".join(map(json.dumps, rows)))
    loading.load(workspace, [folder / f"{name}.jsonl" for name in tables])
    with patch.multiple(Encoder, encode=drawn, lacking=lambda *_: []):
        print(building.build(workspace, ["labs"])[0].detail)


def measure(client, name, demand, filters=None):
    times = []
    for _ in range(ROUNDS + 1):
        request = {"query": QUERY, "variables": {"text": demand(), "filter": filters}}
        began = time.perf_counter()
        answer = client.post("/graphql", json=request).json()
        times.append(1000 * (time.perf_counter() - began))
        assert len(answer["data"]["labMatches"]) == 10, answer
    first, *warm = times
    slow = statistics.quantiles(warm, n=20)[-1]
    print(f"{name}: median {statistics.median(warm):.0f} ms, 95% under {slow:.0f} ms, first {first:.0f} ms")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--outputs", type=int, default=100_000)
    parser.add_argument("--labs", type=int, default=1_000)
    sizes = parser.parse_args()
    with own_home(encoder=True) as (workspace, scratch):
        fill(workspace, scratch, sizes.outputs, sizes.labs)
        with TestClient(create_app(workspace), base_url="http://localhost") as client:
            measure(client, "40 words", lambda: text(40))
            measure(client, "Chinese", lambda: f"希望提高锂电池正极材料的循环寿命和倍率性能 {text(2)}")
            measure(client, "filtered", lambda: text(40), {"kinds": ["patent"], "since": 2015})


if __name__ == "__main__":
    main()
