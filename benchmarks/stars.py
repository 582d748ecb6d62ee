"""Time one cohort's features and the `stars` query, in a home that is loaded and built.

python benchmarks/stars.py HOME [--cohort YEAR] [--topic WORDS] [--country NAME]
"""

import argparse
import statistics
import time
from collections.abc import Callable
from pathlib import Path

from starlette.testclient import TestClient

from collegium.gql.http.app import create_app
from collegium.service.stars import ask as stars
from collegium.service.stars.read import CohortReader
from collegium.service.workspace import Workspace

FIELDS = """id name probability likelyLow likelyHigh factors field fieldRank evidence { title score }
    trajectory { year citations cohortMedian } drivers { theme effect }
    collaborators { name } flags { detail }"""


def seconds(work: Callable[[], object], times: int) -> list[float]:
    def once() -> float:
        start = time.perf_counter()
        work()
        return time.perf_counter() - start

    return [once() for _ in range(times)]


def time_features(workspace: Workspace, year: int) -> None:
    """From nothing but the built graph: the projection, its cut, PageRank, the features and the outcomes."""
    start, reader = time.perf_counter(), CohortReader(workspace.graph)
    print(f"once for all cohorts, reading bylines and dating citations: {time.perf_counter() - start:.1f} s")
    first, *warm = seconds(lambda: reader.read([(year, 5)]), 6)
    print(f"features of {year}: first {first:.2f} s, then a median of {statistics.median(warm):.2f} s")


def time_query(workspace: Workspace, arguments: str) -> None:
    with TestClient(create_app(workspace), base_url="http://localhost") as client:

        def ask() -> None:
            answer = client.post(
                "/graphql", json={"query": f"{{ stars({arguments}) {{ {FIELDS} }} }}"}
            ).json()
            assert "errors" not in answer, answer["errors"]

        warm = seconds(ask, 150)[50:]
    median, slow = statistics.median(warm), statistics.quantiles(warm, n=20)[-1]
    print(f"stars({arguments}): median {1000 * median:.0f} ms, 95th percentile {1000 * slow:.0f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("home", type=Path)
    parser.add_argument("--cohort", type=int, help="by default the latest with five years")
    parser.add_argument("--topic", default="isotope")
    parser.add_argument("--country", default="GB")
    given = parser.parse_args()
    with Workspace.at(given.home) as workspace:
        year = given.cohort or stars.cohorts(workspace)[-1]
        time_features(workspace, year)
        time_query(workspace, f"cohort: {year}")
        time_query(workspace, f'earlyCareer: true, topic: "{given.topic}", country: "{given.country}"')


if __name__ == "__main__":
    main()
