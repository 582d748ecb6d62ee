import time
from contextlib import suppress

import pytest

from collegium.errors import InputError
from collegium.tables.records import Paper

NORTH = "North University"


def paper(authors):
    return Paper.parse({"title": "Kilns", "authors": authors})


@pytest.mark.parametrize(
    ("typed", "people"),
    [
        ("Prof. Dr. Mira Oakes; Tull, Dr. Cy; Ann Reed, PhD", ["Mira Oakes", "Tull, Cy", "Ann Reed"]),
        ("Oakes, Mira, MD; Cy Tull, Senior Member, IEEE", ["Oakes, Mira", "Cy Tull"]),
        ("Mira Oakes, Professor of History, Cy Tull", ["Mira Oakes", "Cy Tull"]),
        (f"Oakes, Mira, Lecturer, {NORTH}, Leeds; Cy Tull", [f"Oakes, Mira @ {NORTH}, Leeds", "Cy Tull"]),
        (f"Mira Oakes, {NORTH}, Leeds, Cy Tull", [f"Mira Oakes @ {NORTH}, Leeds", "Cy Tull"]),
        ("Mira Oakes, School of Art and Design", ["Mira Oakes @ School of Art and Design"]),
        (f"Mira Oakes - {NORTH}; Cy Tull, 12 Kiln Road", [f"Mira Oakes @ {NORTH}", "Cy Tull @ 12 Kiln Road"]),
        ("北方大学副教授 王伟 南方学院院长李娜", ["王伟 @ 北方大学", "李娜 @ 南方学院"]),
        ("王伟 北方大学 李娜 南方学院", ["王伟 @ 北方大学", "李娜 @ 南方学院"]),
        ("王伟(北方大学) 李娜（教授）", ["王伟 @ 北方大学", "李娜"]),
        ("Reed, A., Center, B., Tull, C.", ["Reed, A.", "Center, B.", "Tull, C."]),
        ("王伟 北方大学教授 李娜", ["王伟", "李娜"]),
        ("本报记者王伟 通讯员 李娜;欧阳明教授;本报评论员", ["王伟", "李娜", "欧阳明"]),
        ([{"name": f"Dr Mira Oakes ({NORTH})"}], [f"Mira Oakes @ {NORTH}"]),
    ],
)
def test_a_name_holds_no_job_title_and_no_address(typed, people):
    read = paper(typed)
    assert [" @ ".join([person.name, *person.affiliations]) for person in read.authors] == people
    assert not read.byline_cut
    assert Paper.parse(read.model_dump()) == read


@pytest.mark.parametrize(
    "name",
    [
        "DR Reed",
        "Reed, MD",
        "van der Berg, MD",
        "Dupont, Ph.D.",
        "Reed, U. A.",
        "Hospital, Ann",
        "Bret Al",
        "张平等",
        "王博士",
        "Kiln Society, Department of Glazes",
        "North University, School of Art",
        "北方大学研究生院",
    ],
)
def test_a_name_that_only_looks_like_more_stays(name):
    read = paper([name])
    assert ([person.name for person in read.authors], read.byline_cut) == ([name], None)


def test_an_e_mail_address_is_never_part_of_a_name():
    typed = (
        "a@example.org; Mira Oakes m@example.org; <b@example.org>; Cy Tull (c@example.org); 王伟w@example.org"
    )
    first, mira, third, cy, wei = authors = paper(typed).authors
    assert [person.email for person in authors] == [f"{letter}@example.org" for letter in "ambcw"]
    assert [mira.name, cy.name, wei.name] == ["Mira Oakes", "Cy Tull", "王伟"]
    assert first.name != third.name
    assert "example" not in first.name + third.name


@pytest.mark.parametrize(
    ("typed", "names"),
    [
        ("Mira Oakes, Cy Tull et al.", ["Mira Oakes", "Cy Tull"]),
        ("Oakes, Mira, et al", ["Oakes, Mira"]),
        ("Oakes, M., ... Tull, C.", ["Oakes, M.", "Tull, C."]),
        ("M Oakes, C Tull…", ["M Oakes", "C Tull"]),
        ("Mira Oakes and 12 others", ["Mira Oakes"]),
        ("Mira Oakes; [et al.]", ["Mira Oakes"]),
        ("王伟,李娜等", ["王伟", "李娜"]),
        (["Mira Oakes", {"name": "others"}], ["Mira Oakes"]),
    ],
)
def test_a_marker_of_truncation_marks_the_byline_and_is_no_name(typed, names):
    read = paper(typed)
    assert ([person.name for person in read.authors], read.byline_cut) == (names, True)


@pytest.mark.parametrize("run", [" ", "\n", "（()", "A B and ", ", Univ", "副", "王伟 ", "a.", "<", " MD"])
def test_time_is_linear_in_a_byline(run):
    started = time.process_time()
    with suppress(InputError):
        paper(f"{run * 20_000}A{run * 20_000}B")
    assert time.process_time() - started < 3
