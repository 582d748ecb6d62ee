"""What `lookup` finds, and what it shows to someone who must tell namesakes apart."""

import pytest

from collegium.errors import InputError
from collegium.service.data import identity

from support.rows import paper

PATENT = {"number": "CN1A", "title": "A kiln", "inventors": "Reed, Di"}


def test_an_institution_is_found_by_any_spelling_of_its_name(workspace, load):
    load(papers=[{"title": "Kilns", "authors": "王伟 (武汉大学信息管理学院); Roy, Di (North University)"}])
    for name, spellings in {
        "武汉大学": ["Wuhan University", "wuhan univ"],
        "North University": ["University of North"],
    }.items():
        for text in (name, *spellings):
            assert [found.name for found in identity.look_up(workspace, text)] == [name], text
    assert identity.look_up(workspace, "South University") == []
    assert identity.look_up(workspace, "North University", ["Author"]) == []


def test_each_namesake_s_papers_are_shown_by_title(workspace, load, command):
    titles = {"A": "Celadon glazes", "B": "Distant quasars"}
    load(papers=[paper(key, 2018, "Wang, Wei") | {"title": title} for key, title in titles.items()])
    shown = command("lookup", "Wei Wang", home=workspace).stdout.split("The papers of ")[1:]
    for author, text in zip(identity.look_up(workspace, "Wei Wang"), shown, strict=True):
        assert text.startswith(author.id)
        assert [key for key, title in titles.items() if title in text] == author.papers
    with pytest.raises(InputError, match=r"Give the id of one\.$"):
        identity.find(workspace, "Wei Wang")


def test_only_a_load_of_patents_or_labs_warns_of_patents_without_a_lab(workspace, load, caplog):
    load(patents=[PATENT])
    assert "count for no lab: 1" in caplog.text
    caplog.clear()
    load(papers=[paper(key, 2018, "Wang, Wei") for key in "AB"])
    identity.merge(workspace, [author.id for author in identity.look_up(workspace, "Wei Wang")])
    assert "count for no lab" not in caplog.text
    load(labs=[{"id": "L", "name": "Glaze Lab"}])
    assert "count for no lab: 1" in caplog.text
