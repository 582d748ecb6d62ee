"""Time journal recommendation, and count the texts that get no good match.

python benchmarks/journals.py latency MANUSCRIPTS    by GraphQL, on the built graph of COLLEGIUM_HOME
python benchmarks/journals.py field MANUSCRIPTS      the same graph; MANUSCRIPTS is a papers table
python benchmarks/journals.py batch MANUSCRIPTS      the same graph; CPU time, with that of the home's Neo4j
python benchmarks/journals.py scale                  generates, loads and trains in an empty COLLEGIUM_HOME
"""

import json
import resource
import tempfile
import time
from pathlib import Path
from zlib import crc32

import click
import numpy as np
import psutil
from starlette.testclient import TestClient

from collegium.gql.http.app import create_app
from collegium.ml.encoding import Encoder
from collegium.service.build import building
from collegium.service.data import batches, loading
from collegium.service.journals import ask as journals
from collegium.service.workspace import Workspace
from collegium.tables.records import Manuscript

QUERY = """query ($title: String, $abstract: String, $authors: [AuthorInput!], $references: [String!]) {
  journalAdvice(title: $title, abstract: $abstract, authors: $authors, references: $references) {
    goodMatch ladder { name rung } matches { name score terms evidence { title } figures { name value } }
  }
}"""
WORDS, TOPICS, DIMENSIONS = 200_000, 1_000, 384


@click.group()
def main():
    pass


def time_queries(workspace, manuscripts):
    seconds = []
    with TestClient(create_app(workspace), base_url="http://localhost") as client:
        for manuscript in manuscripts:
            variables = {
                "title": manuscript.title,
                "abstract": manuscript.abstract,
                "authors": [{"name": person.name} for person in manuscript.authors],
                "references": [reference.key for reference in manuscript.references],
            }
            start = time.perf_counter()
            answer = client.post("/graphql", json={"query": QUERY, "variables": variables}).json()
            seconds.append(time.perf_counter() - start)
            assert "errors" not in answer, answer
    median, slow = np.percentile(seconds[len(seconds) // 5 :], [50, 95]) * 1000
    print(f"median {median:.0f} ms, 95th percentile {slow:.0f} ms, after {len(seconds) // 5} to warm up")


@main.command()
@click.argument("manuscripts", type=Path)
def latency(manuscripts):
    with Workspace() as workspace:
        time_queries(workspace, batches.read_batch(manuscripts, Manuscript)[:250])


@main.command()
@click.argument("manuscripts", type=Path)
def field(manuscripts):
    with Workspace() as workspace:
        found = journals.advise(workspace, batches.read_batch(manuscripts, Manuscript), top=1)
    print(f"{np.mean([not advice.good_match for advice in found]):.1%} of {len(found):,} get no good match")


@main.command()
@click.argument("manuscripts", type=Path)
@click.option("--count", default=1_000)
def batch(manuscripts, count):
    asked = batches.read_batch(manuscripts, Manuscript)
    with Workspace() as workspace:
        journals.advise(workspace, asked[-50:])
        home = str(workspace.settings.home)
        running = psutil.process_iter(["name", "cmdline"])
        server = next(
            one for one in running if one.info["name"] == "java" and home in str(one.info["cmdline"])
        )

        def measure(name, blocks):
            before = np.array([time.process_time(), sum(server.cpu_times()[:2])])
            answered = sum(len(journals.advise(workspace, block)) for block in blocks)
            own, graph = ([time.process_time(), sum(server.cpu_times()[:2])] - before) * 1000 / answered
            print(f"{name}: {own:.1f} ms of CPU for each, and {graph:.1f} ms of Neo4j's", flush=True)

        measure("as a batch", [asked[:count]])
        measure("one by one", [[manuscript] for manuscript in asked[: count // 10]])


def generate(papers, venues):
    """Venues share topics, and their sizes and the words' frequencies are heavy-tailed."""
    random = np.random.default_rng(0)
    sizes = np.arange(1, venues + 1) ** -0.7
    chosen = np.r_[np.arange(venues), random.choice(venues, papers - venues, p=sizes / sizes.sum())]
    earlier = [[] for _ in range(TOPICS)]
    for number, venue in enumerate(random.permutation(chosen).tolist()):
        topic = venue % TOPICS
        own = random.zipf(1.3, 60) % 400 + np.repeat([topic * 150, venue * 37], [45, 15])
        words = [f"w{word}x" for word in random.permutation(np.r_[own, random.zipf(1.15, 60)] % WORDS)]
        cited = random.choice(earlier[topic], 5).tolist() if earlier[topic] else []
        earlier[topic].append(f"p{number}")
        yield {
            "id": f"p{number}",
            "title": " ".join([f"topic{topic}x", *words[:10]]),
            "abstract": " ".join(words[10:]),
            "year": 2015 + 10 * number // papers,
            "venue": f"Venue {venue}",
            "authors": [
                {"id": f"a{topic}-{n}", "name": f"Author{topic}x{n}"} for n in random.integers(150, size=3)
            ],
            "references": cited + [f"10.5555/{topic}.{n}" for n in random.zipf(1.3, 15) % 2_000],
        }


def generated_vectors(_, texts):
    """In place of the encoder: a vector for the topic, which a text begins with, plus noise."""

    def noise(text):
        return np.random.default_rng(crc32(text.encode())).standard_normal(DIMENSIONS, np.float32)

    vectors = np.array([noise(text.split()[0]) + noise(text) for text in texts])
    return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)


@main.command()
@click.option("--papers", default=200_000)
@click.option("--venues", default=5_000)
@click.option("--built", is_flag=True, help="Only time the answers, in a home that has run this before.")
def scale(papers, venues, built):
    Encoder.encode = Encoder.encode_privately = generated_vectors
    Encoder.lacking = lambda *_: []
    with Workspace() as workspace, tempfile.TemporaryDirectory() as scratch:
        path, asked = Path(scratch, "papers.jsonl"), []
        with path.open("w") as file:
            for number, row in enumerate(generate(papers + 250, venues)):
                file.write(json.dumps(row) + "\n") if number < papers else asked.append(Manuscript.parse(row))
        if not built:
            loading.load(workspace, [path])
            start = time.perf_counter()
            print(building.build(workspace, ["citations", "journals"])[-1].detail)
            peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 2**20
            print(f"built in {time.perf_counter() - start:.0f} s; peak memory {peak:.1f} GB, without Neo4j's")
        time_queries(workspace, asked)


if __name__ == "__main__":
    main()
