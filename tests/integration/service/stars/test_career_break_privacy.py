"""Nothing that another role is told may depend on a career break: no cohort, rank, count or order."""

import pytest

from collegium.service.build import building
from collegium.service.data import demo, loading
from collegium.service.stars import ask, breaks
from collegium.service.stars.store import PUBLIC

from support.api import Api

STAR = """id rank probability percentile cohort asOf firstYear careerYears careerBreaks papers citations
    fieldRank fieldSize trajectory { year citations cohortMedian } flags { kind } evidence { id score }"""
QUESTION = """query ($id: ID!, $who: String!, $name: String!, $own: Int!, $shifted: Int!) {
    star(author: $who) { STAR author { ...stored } }
    other: star(author: $who, method: "citations") { STAR }
    own: stars(cohort: $own, top: 100) { id rank }
    shifted: stars(cohort: $shifted, top: 100) { id rank }
    cohortSummaries { year people }
    stale { step changed }
    author(id: $id) { ...stored coauthors(orderBy: STAR_PROBABILITY) { edges { cursor } } }
    authors(orderBy: STAR_PROBABILITY, descending: true, first: 100) { edges { cursor node { ...stored } } }
    search(text: $name) { ...stored }
} fragment stored on Author { id starProbability starCohort }""".replace("STAR ", f"{STAR} ")


@pytest.fixture
def best(workspace, tmp_path):
    demo.generate(tmp_path / "world", papers=1_200)
    loading.load(workspace, [tmp_path / "world/papers.jsonl"])
    building.build(workspace, ["authors", "stars"])
    (best,) = ask.ask(workspace, top=1)
    assert best.probability
    ask.star(workspace, best.id, method="citations")
    return best


def test_a_break_changes_only_what_administrators_are_told(workspace, best):
    apis = {role: Api.of(workspace, role) for role in ("reader", "officer", "administrator")}
    apis["chair"], away = Api.of(workspace, "chair", "MEET"), best.cohort + 1
    reader, administrator = apis["reader"], apis.pop("administrator")

    def told(api):
        answer = api.post(QUESTION, id=best.id, who=best.id, name=best.name, own=best.cohort, shifted=away)
        assert "errors" not in answer
        return answer

    def rebuild():
        return building.build(workspace, ["stars"], force=False)

    before = told(reader)
    assert told(administrator) == before
    breaks.set_career_breaks(workspace, best.id, [away])
    assert {"kind": "break_pending"} in told(administrator)["data"]["star"]["flags"]
    assert told(reader) == before

    rebuild()
    seen = told(administrator)["data"]
    assert (seen["star"]["cohort"], seen["star"]["careerBreaks"]) == (away, [away])
    assert seen["author"]["starCohort"] == away
    assert administrator("{ careerBreaks { years } }") == [{"years": [away]}]
    for api in apis.values():
        assert told(api) == before
        assert api.refusal("{ careerBreaks { id } }")[0] == "FORBIDDEN"

    # As in a home that the first release built.
    workspace.models.remove(PUBLIC)
    assert reader.refusal("{ stars { id } }") == (
        "NOT_READY",
        "The forecasts must be made again. An administrator must call `startBuild`.",
    )
    rebuild()
    assert told(reader) == before

    breaks.set_career_breaks(workspace, best.id, [])
    rebuild()
    assert told(reader) == told(administrator) == before
    assert not workspace.models.size(PUBLIC)
