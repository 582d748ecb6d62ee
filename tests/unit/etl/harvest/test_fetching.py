"""Selecting works, following their pages, and waiting out faults."""

import gzip
import json
import logging
import traceback
from datetime import UTC, date, datetime, timedelta
from email.utils import format_datetime

import pytest

from collegium.errors import InputError, NotFoundError, RemoteError
from collegium.etl.harvest.client import ATTEMPTS, OpenAlex
from collegium.etl.harvest.fetching import Harvest
from collegium.etl.harvest.selection import select
from collegium.notices import Wording, worded

from support.openalex import FREE, PAID, TODAY, orcid, serving, work


@pytest.fixture
def server(monkeypatch):
    yield from serving(monkeypatch)


@pytest.fixture
def ask(server):
    def query(orcids=(), years=(None, None), **named):
        named = dict.fromkeys(("institution", "topic", "journal")) | named
        return select(OpenAlex(server.url), named, orcids, *years)

    return query


@pytest.fixture
def fetch(server, ask, tmp_path):
    """Fetch as a new process would, and give the numbers of the works that were not yet loaded."""
    journal = ask(journal="S1")

    def run(key=FREE, query=journal, **options):
        harvest = Harvest(OpenAlex(server.url, key), query, tmp_path / "pages")
        harvest.fetch(**options)
        lines = []
        for pages in harvest.unloaded(["load"]):
            lines += (line for page in pages for line in gzip.decompress(page.read_bytes()).splitlines())
            harvest.mark_loaded("load", pages)
        run.works = list(map(json.loads, lines))
        return [int(each["id"].rpartition("W")[2]) for each in run.works]

    server.asked.clear()
    return run


@pytest.mark.parametrize(
    ("what", "spellings", "expected"),
    [
        ("institution", ["north university", "i1", "https://ror.org/012abcd60", "012ABCD60"], "lineage:I1"),
        ("topic", ["Pottery", "https://openalex.org/T1"], "topics.id:T1"),
        ("journal", ["Kiln Studies", "1234-561x", "1234561X", "S1"], "source.id:S1"),
    ],
)
def test_names_and_ids_give_the_same_filter(ask, what, spellings, expected):
    assert all(ask(**{what: spelling}).filters[0].endswith(expected) for spelling in spellings)


@pytest.mark.parametrize(
    ("asked", "error", "message"),
    [
        ({"institution": "North"}, InputError, "I1 North University .*, I2 North University Hospital"),
        ({"institution": "South"}, NotFoundError, "no institution called 'South'"),
        ({"journal": "S9"}, NotFoundError, "no journal S9"),
        ({"orcids": ["0000-1"]}, InputError, "not an ORCID"),
        ({"topic": "T1", "years": (2020, 2010)}, InputError, "is after"),
        ({}, InputError, "Name an institution"),
    ],
)
def test_what_names_nothing_or_several_is_refused(ask, asked, error, message):
    with pytest.raises(error, match=message):
        ask(**asked)


def test_pages_are_followed_to_the_empty_one_at_the_end(server, fetch):
    assert fetch() == list(range(1, 251))
    assert [each["api_key"] for each in server.asked] == [FREE] * 4


def test_many_orcids_are_asked_for_in_groups_and_within_the_years(server, fetch, ask):
    server.works[0] = work(1, published=date(2014, 12, 31))
    assert fetch(query=ask(map(orcid, range(1, 121)), years=(2015, 2015))) == list(range(2, 121))


def test_an_empty_page_with_a_cursor_is_not_the_end_and_endless_ones_are_an_error(server, fetch):
    empty = (200, {"meta": {"next_cursor": "MA=="}, "results": []})
    server.script = [empty]
    assert len(fetch()) == 250
    server.script = [empty] * 20
    with pytest.raises(RemoteError, match="do not advance"):
        fetch()


def test_passing_faults_are_waited_out(server, fetch):
    soon = format_datetime(datetime.now(UTC) + timedelta(seconds=200), usegmt=True)
    server.script = [
        (500, b"<html>Oops</html>"),
        (403, {"error": "Rate limit exceeded"}),
        (200, b'{"meta": {', ("Content-Length", 500)),
        (200, {"error": "Try later"}),
        (429, {"error": "Slow down"}, ("Retry-After", "90")),
        (503, b"", ("Retry-After", soon)),
    ]
    assert len(fetch()) == 250
    assert server.waits == sorted(server.waits)
    assert server.waits[4:] == pytest.approx([90, 200], abs=15)


@pytest.mark.parametrize(
    ("faults", "message"),
    [
        ([(500, b"")] * ATTEMPTS, "failed 8 times: 500"),
        ([(429, {"error": "Daily limit"}, ("Retry-After", "7200"))], "wait of 120 minutes"),
        ([(429, {}, ("X-RateLimit-Remaining", "0"), ("X-RateLimit-Reset", "3600"))], "wait of 60 minutes"),
        (
            [(400, {"error": "Invalid filter", "message": "Unknown field"})],
            "400 Invalid filter: Unknown field",
        ),
    ],
)
def test_a_harvest_that_was_stopped_resumes_at_its_cursor(server, fetch, faults, message):
    server.script = [None, *faults]
    with pytest.raises(RemoteError, match=message):
        fetch()
    server.asked.clear()
    assert fetch() == list(range(1, 251))
    assert "*" not in [each["cursor"] for each in server.asked]


def test_a_limit_stops_early_and_a_stale_cursor_starts_again(server, fetch):
    assert len(fetch(limit=50)) == 100
    assert fetch(limit=50)[0] == 101
    server.script = [(400, {"error": "Invalid cursor"})]
    assert len(fetch()) == 250


@pytest.mark.parametrize(("key", "new"), [(PAID, [7, 251]), (FREE, [251]), ("", [251])])
def test_a_later_harvest_fetches_what_is_new(server, fetch, key, new):
    fetch(key)
    assert fetch(key) == []
    server.works[6] = work(7, updated=TODAY)
    server.works.append(work(251, published=TODAY - timedelta(days=30), updated=TODAY))
    assert fetch(key) == new
    assert len(fetch(key, full=True)) == 251
    assert server.waits == []


def test_a_free_key_gets_changes_to_older_works_within_a_month(server, fetch, tmp_path):
    fetch()
    note = tmp_path / "pages/.state.json"
    note.write_text(json.dumps(json.loads(note.read_text()) | {"current": str(TODAY - timedelta(days=30))}))
    server.works[6] |= {"is_retracted": True}
    assert 7 in fetch()
    assert fetch() == []


def test_a_byline_that_the_list_cuts_is_fetched_whole(server, fetch):
    server.works = [work(1, authors=130)]
    fetch()
    assert len(fetch.works[0]["authorships"]) == 130


def test_the_key_is_in_no_message_and_no_file(server, fetch, tmp_path, caplog):
    caplog.set_level(logging.DEBUG)
    server.script = [(500, {"error": f"Failed for {FREE}, or free-key%2F1"})]
    fetch()
    with pytest.raises(RemoteError, match=r"401 .*\*\*\* is no valid key.*OPENALEX_API_KEY"):
        fetch("wrong-key")
    assert "free-key" not in caplog.text
    assert "free-key" not in json.dumps(fetch.works) + (tmp_path / "pages/.state.json").read_text()


def test_a_failure_that_lasts_is_worded_whole_and_its_traceback_lacks_the_key(server, fetch):
    server.script = [(200, b"{")] * ATTEMPTS
    with pytest.raises(RemoteError) as caught:
        fetch()
    assert (
        worded(caught.value.notice, Wording("zh"))
        == "对 OpenAlex 的请求失败了 8 次：响应不完整，或不是 JSON。"
    )
    assert [int(wait) for wait in server.waits] == [1, 2, 4, 8, 16, 32, 64]
    assert "free-key" not in "".join(traceback.format_exception(caught.value))
