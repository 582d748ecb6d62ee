"""A request chooses the language of its notices, and whose advice they give."""

import pytest

from support.api import Api

CHINESE = {"Collegium-Language": "zh"}
CONSOLE = {"Collegium-Client": "console"}
JOURNALS = '{ journals(title: "Kilns") { name } }'


def api_with(workspace, headers):
    api = Api.of(workspace)
    api.http.headers.update(headers)
    return api


@pytest.mark.parametrize(
    ("headers", "advice"),
    [
        ({}, "startBuild"),
        ({"Accept-Language": "zh-CN"}, "There is no model"),
        (CONSOLE, "Prepare"),
        (CHINESE, "startBuild"),
        (CHINESE | CONSOLE, "开始生成"),
    ],
)
def test_an_errors_advice_suits_the_way_in(workspace, headers, advice):
    code, message = api_with(workspace, headers).refusal(JOURNALS)
    assert (code, advice in message, "collegium build" in message) == ("NOT_READY", True, False)


def test_a_jobs_notices_are_worded_for_each_reader(workspace):
    job = Api.of(workspace).load({"papers.csv": "title,year,colour\nKilns,2001,red\n,2002,white\n"})
    fields = "load { rejected { cause } }"
    english, chinese = (api_with(workspace, headers).ended(job, fields) for headers in ({}, CHINESE))
    for told in (lambda job: job["warnings"][0], lambda job: job["load"]["rejected"][0]["cause"]):
        assert (told(english).isascii(), told(chinese).isascii()) == (True, False)
    assert "colour" in chinese["warnings"][0]
    assert english["result"]["rejected"][0]["cause"] == english["load"]["rejected"][0]["cause"]


def test_what_raises_a_forecast_is_told_in_the_readers_language(sample):
    query = "{ stars(cohort: 2016, top: 1) { factors drivers { measure } } }"
    for headers, english in (({}, True), (CHINESE, False)):
        (star,) = (
            api_with(sample, headers).http.post("/graphql", json={"query": query}).json()["data"]["stars"]
        )
        told = [*star["factors"], *(driver["measure"] for driver in star["drivers"])]
        assert star["factors"]
        assert {text.isascii() for text in told} == {english}
