import pytest

from collegium.etl.harvest.client import OpenAlex
from collegium.etl.harvest.profile_search import ProfileFinder, search_texts

from support.openalex import orcid, profile, serving

OTAGO = ["01jmxt844", "University of Otago"]


def identified(number):
    return {"orcid": f"https://orcid.org/{orcid(number)}"}


@pytest.fixture
def server(monkeypatch):
    yield from serving(monkeypatch)


@pytest.fixture
def find(server):
    def run(name, *authors, places=(OTAGO,), own=None, stated=()):
        server.authors = authors
        finder = ProfileFinder(OpenAlex(server.url), 2026, filter(None, [own]))
        found, _ = finder.find({"name": name, "orcid": own, "places": places, "affiliation": stated})
        return {int(profile.id.removeprefix("openalex:A")): profile.standing for profile in found}

    return run


def test_an_orcid_decides_without_a_search(find, server):
    authors = profile(1, "Ann Pike"), profile(2, "A. Reed", "I1", **identified(2))
    assert find("Ann Pike", *authors, own=orcid(2)) == {2: "theirs"}
    assert not any("search" in query for query in server.asked)


def test_an_unknown_orcid_leaves_the_name_but_rules_out_those_with_another(find):
    authors = profile(1, "Ann Pike", **identified(1)), profile(2, "Ann M. Pike")
    assert find("Ann Pike", *authors, own=orcid(3)) == {2: "theirs"}


def test_the_institution_tells_namesakes_apart(find):
    authors = profile(1, "Wei Wang", "I1"), profile(2, "Wei Wang", "I4"), profile(3, "Wei Wang")
    assert find("Wang, Wei", *authors) == {3: "theirs"}
    assert find("Wei Wang", *authors, places=[[None, "North University"]]) == {1: "theirs"}
    assert find("王伟", *authors, places=[["02v51f717", "北京大学"]]) == {2: "theirs"}


@pytest.mark.parametrize(
    ("name", "authors", "places"),
    [
        ("Ann Pike", [profile(1, "Ann Pike")], []),
        ("Ann Pike", [profile(1, "Ann Pike", "I1")], [OTAGO]),
        ("Ann Pike", [profile(1, "Ann Pike", works=9), profile(2, "Ann Pike", works=5)], [OTAGO]),
        ("Ann Pike", [profile(1, "Ann Pike", works=90), profile(2, "Ann Pike", **identified(2))], [OTAGO]),
        ("Wei Wang", [profile(1, "Wei Wang", works=90), profile(2, "Wei Wang")], [OTAGO]),
        ("Wei Wang", [profile(1, "Wei Wang", years=[2005])], [OTAGO]),
        ("W. Wang", [profile(1, "W. Wang")], [OTAGO]),
    ],
)
def test_what_is_in_doubt_is_only_a_candidate(find, name, authors, places):
    assert [*find(name, *authors, places=places).values()] == ["candidate"] * len(authors)


def test_a_rare_name_is_found_under_initials_or_a_nickname_and_among_many_of_its_surname(find):
    assert find("Ronald L. Quill", profile(1, "Ron Quill"), profile(2, "Tom Quill")) == {1: "theirs"}
    assert find("Ann Pike", profile(1, "A. Pike")) == {1: "theirs"}
    relatives = [profile(number, "Tom Pike") for number in range(2, 70)]
    assert find("Ann Pike", *relatives, profile(1, "Ann Pike")) == {1: "theirs"}


def test_a_search_is_cut_even_if_nobody_on_its_first_page_fits(server):
    server.authors = [*(profile(number, "Tom Ann Pike") for number in range(2, 70)), profile(1, "Ann Pike")]
    reviewer = {"name": "Ann Pike", "orcid": None, "places": [], "affiliation": []}
    assert ProfileFinder(OpenAlex(server.url), 2026, []).find(reviewer) == ([], True)


def test_an_institution_inside_an_unknown_address_counts(find):
    authors = profile(1, "Ann Pike", "I1"), profile(2, "Ann Pike", "I2")
    address = "Ward 5, North University Hospital, Saltby"
    assert find("Ann Pike", *authors, places=[[None, address]], stated=[address]) == {2: "theirs"}


def test_a_small_second_profile_of_a_rare_name_is_a_stray(find):
    assert find("Ann Pike", profile(1, "Ann Pike"), profile(2, "Ann Pike", works=80)) == {
        2: "theirs",
        1: "stray",
    }


def test_a_hit_under_another_name_or_without_works_is_nobody(find):
    assert find("Ann Pike", profile(1, "Ann Pike Jones Reed", works=0), profile(2, "Tom Ann Pike")) == {}


@pytest.mark.parametrize(
    ("name", "texts"),
    [
        ("Prof. Zoë M. Müller", ["zoe muller"]),
        ("J. Robert Pike", ["robert pike"]),
        ('Ann "OR" Pike*', ["ann pike"]),
        ("王小明", ["王小明", "xiaoming wang"]),
        ("ann.pike@north.test", []),
        ("Reviewer", []),
    ],
)
def test_a_search_is_plain_words_and_never_an_address(name, texts):
    assert search_texts(name) == texts
