"""The time that is left of long work."""

import logging
from types import SimpleNamespace

from collegium.runtime import progress


def test_the_time_left_is_logged_or_told_to_a_job(monkeypatch, caplog):
    def work():
        """Ten items in 20 seconds, after a slow start."""
        monkeypatch.setattr(progress, "time", SimpleNamespace(monotonic=iter([500, 520, 540]).__next__))
        assert len([*progress.count_down([range(10)] * 3, "Encoding", 2_000)]) == 3

    with caplog.at_level(logging.INFO, "collegium"):
        work()
    assert caplog.messages == ["Encoding: 30 of 2,000, about 1:05:40 left"]

    told = []
    token = progress.watcher.set(lambda *report: told.append(report))
    work()
    progress.watcher.reset(token)
    assert told == [("Encoding, about 1:06:00 left", 20, 2_000), ("Encoding, about 1:05:40 left", 30, 2_000)]
