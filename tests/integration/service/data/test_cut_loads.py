"""A load that was cut short is named everywhere until it is finished or undone, and never while it runs."""

from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from collegium.graph.client import Graph
from collegium.service.admin import doctor
from collegium.service.build import building
from collegium.service.data import loading, quality
from collegium.service.data.cut_loads import cut_loads

from support.api import Api
from support.console import audit, console, follow, press, rows

PAPERS = [{"id": "p", "title": "Kilns", "authors": "Ann Lee"}]


@contextmanager
def stopping_at(last_query, meanwhile=lambda: None):
    write = Graph.write

    def stop(graph, name, /, **parameters):
        if name == last_query:
            meanwhile()
            raise KeyboardInterrupt
        return write(graph, name, **parameters)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Graph, "write", stop)
        with pytest.raises(KeyboardInterrupt):
            yield


def checked(workspace):
    return next(check for check in doctor.examine(workspace.settings) if check.name == "loads")


@pytest.fixture
def cut(workspace, load):
    with stopping_at("ledger/finish"):
        load(papers=PAPERS)
    return loading.past_loads(workspace)[0].id


@pytest.mark.parametrize("cure", ["load", "undo"])
def test_build_quality_and_doctor_name_it_until_it_is_mended(workspace, load, cut, command, caplog, cure):
    (workspace.settings.home / f"load-{cut}.lock").touch()  # as a killed process leaves it
    said = f"Load {cut} (papers.jsonl) was cut short"
    for _ in ("the first build", "one that has nothing to do"):
        caplog.clear()
        building.build(workspace, ["citations"], force=False)
        assert said in caplog.text
    assert (checked(workspace).status, said in checked(workspace).detail) == ("warning", True)
    assert f"collegium undo {cut}" in checked(workspace).mend
    if cure == "load":
        assert said in command("quality", home=workspace).stdout
        load(papers=PAPERS)
    else:
        assert [entry["id"] for entry in command("quality", "--json", home=workspace)["cut_loads"]] == [cut]
        loading.undo(workspace, cut)

    caplog.clear()
    building.build(workspace, ["citations"])
    assert "cut short" not in caplog.text
    assert (quality.assess(workspace).cut_loads, checked(workspace).status) == ([], "ok")
    assert not [*workspace.settings.home.glob("load-*")]


def test_one_that_is_at_work_is_not_cut_short_and_hides_none_that_is(workspace, load, cut):
    seen = []

    def look():
        unfinished = [past for past in loading.past_loads(workspace) if not past.finished]
        seen.append((len(unfinished), [entry.id for entry in cut_loads(workspace)]))

    with stopping_at("ledger/finish", look):
        load(papers=[{"title": "Glazes"}])
    _, second = cut_loads(workspace)
    with stopping_at("ledger/undoing/forget", look):
        loading.undo(workspace, cut)
    with workspace.writing():  # as during a build
        look()
    assert seen == [(2, [cut]), (2, [second.id]), (2, [cut, second.id])]


def test_each_role_is_told_only_of_loads_where_it_may_load(workspace, load, cut):
    for name in ("Ours", "Theirs"):
        with stopping_at("ledger/finish"):
            load(name, 2025, submissions=[{"id": 1, "title": name}])
    told = {
        role: [
            entry["conference"] for entry in Api.of(workspace, role, *chaired)("{ cutLoads { conference } }")
        ]
        for role, *chaired in (["administrator"], ["chair", "Ours"], ["officer"])
    }
    assert told == {"administrator": [None, "Ours", "Theirs"], "chair": ["Ours"], "officer": [None]}


def test_the_console_names_it_above_every_view_until_it_is_undone(workspace, cut):
    with console(workspace, "explore") as page:
        notice = page.get_by_text("The load of papers.jsonl was cut short")
        expect(notice).to_be_visible()
        audit(page)
        press(page, "中文")
        expect(page.get_by_text("papers.jsonl 的导入中途停止")).to_be_visible()
        press(page, "English")
        follow(page, "Undo it in History")
        expect(rows(page, "Loads")).to_contain_text("Cut short")
        page.on("dialog", lambda dialog: dialog.accept())
        press(page, "Undo")
        expect(notice).to_have_count(0)
