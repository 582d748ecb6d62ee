"""Records that do not fit into memory come back in parts that cannot affect each other."""

import random
import tempfile
from itertools import combinations

import pytest

from collegium.etl.intake.spool import Spool
from collegium.etl.resolve.papers.versions import Version
from collegium.tables.records import Paper


@pytest.mark.parametrize("seed", range(20))
def test_a_spool_gives_each_record_back_once_and_parts_share_no_key(seed):
    draw = random.Random(seed)
    papers = [
        Paper.parse(
            {"title": f"A long title, number {draw.randrange(200)}", "doi": f"10.5555/{draw.randrange(200)}"}
        )
        for _ in range(draw.randint(1, 100))
    ]
    with tempfile.TemporaryFile() as file:
        (spool := Spool(file)).add(map(Version.of, papers))
        parts = [*spool.parts(draw.randint(1, 30))]
    assert sorted(version.data for part in parts for version in part) == sorted(
        Version.of(paper).data for paper in papers
    )
    keys = [{key for version in part for key in version.keys} for part in parts]
    assert all(one.isdisjoint(other) for one, other in combinations(keys, 2))
