import pytest

from collegium.answers.reviewers.committee import Link
from collegium.errors import InputError
from collegium.notices import Wording, worded
from collegium.service.export import results
from collegium.service.reviewers.committee import conflicts, links

from support.rows import paper, person, submission

ORCID = "0000-0002-1825-0097"


def author(key, name, *affiliations, **more):
    return person(key, *affiliations) | {"name": name, **more}


@pytest.fixture
def conference(load):
    authors = [
        author("north", "Wang, Wei", "North Univ", orcid=ORCID),
        author("south", "Wang, Wei", "South Univ", email="wei@south.test"),
        author("ann", "Lee, Ann", "East College"),
    ]

    def run(reviewers, *submissions):
        # The papers come last, and must still be found.
        load("C", 2024, reviewers=reviewers, submissions=[*submissions] or [submission("s")])
        load(
            papers=[
                paper(writer["id"], 2023, writer, person(f"friend of {writer['id']}")) for writer in authors
            ]
        )

    return run


def test_the_surest_means_decides(workspace, load, conference, found):
    cases = [
        ({"name": "W", "author_id": "south", "orcid": ORCID}, ("linked", "id", ["south"])),
        ({"name": "W", "orcid": ORCID, "email": "wei@south.test"}, ("linked", "orcid", ["north"])),
        ({"name": "W", "email": "Wei@South.test"}, ("linked", "email", ["south"])),
        (
            {"name": "Wang Wei", "affiliation": "University of North"},
            ("linked", "name and affiliation", ["north"]),
        ),
        ({"name": "Wei Wang"}, ("ambiguous", None, [])),
        ({"name": "Ann Lee"}, ("unconfirmed", "name", ["ann"])),
        ({"name": "A. Lee"}, ("ambiguous", None, [])),
        ({"name": "Ann Lee", "affiliation": "Elsewhere"}, ("ambiguous", None, [])),
        ({"name": "Bo Park"}, ("missing", None, [])),
    ]
    for number, (reviewer, _) in enumerate(cases):
        load(f"C{number}", 2024, reviewers=[reviewer])
    conference([{"name": "Nobody"}])
    for number, (_, expected) in enumerate(cases):
        (link,) = links.links(workspace, f"C{number}")
        assert (link.status, link.basis, link.author_id) == expected
        linked = found(f"MATCH (:Reviewer {{conference: 'C{number}'}})-[:IS]->(a) RETURN a.id")
        assert linked == {(key,) for key in expected[2]}
    assert worded(links.links(workspace, "C3")[0].basis, Wording("zh")) == "姓名和单位"


def test_a_doubt_keeps_every_conflict_until_it_is_settled(workspace, conference, tmp_path):
    conference(
        [{"id": "r", "name": "Wei Wang"}],
        *(submission(e, person(f"friend of {e}")) for e in ("north", "south")),
    )

    def flagged():
        return {(conflict.paper, conflict.certain) for conflict in conflicts.conflicts(workspace, "C")}

    assert flagged() == {("north", False), ("south", False)}
    results.export_table(file := tmp_path / "links.csv", Link, links.links(workspace, "C"))
    listed = file.read_text(encoding="utf-8")
    assert "north = Wang, Wei (North Univ, papers: 1, north)" in listed

    file.write_text(listed.replace("ambiguous,,", "ambiguous,,nobody"), encoding="utf-8")
    with pytest.raises(InputError, match=r"links\.csv: .*no author with the id 'nobody' \(reviewer r\)"):
        links.settle_from_file(workspace, "C", file)
    for word, status, expected in (
        ("south", "linked", {("south", True)}),
        ("None", "absent", set()),
        ("", "absent", set()),
        ("auto", "ambiguous", flagged()),
    ):
        file.write_text(listed.replace("ambiguous,,", f"ambiguous,,{word}"), encoding="utf-8")
        assert links.settle_from_file(workspace, "C", file)[0].status == status
        assert flagged() == expected


def test_an_author_known_by_name_brings_the_conflicts_of_whoever_they_may_be(workspace, conference):
    conference(
        [{"name": f"friend of {key}", "author_id": f"friend of {key}"} for key in ("north", "south")],
        submission("either", "Wei Wang"),
        submission("north", {"name": "Wei Wang", "affiliations": ["North University"]}),
    )
    assert {(conflict.paper, conflict.reviewer) for conflict in conflicts.conflicts(workspace, "C")} == {
        ("either", "friend of north"),
        ("either", "friend of south"),
        ("north", "friend of north"),
    }


def test_an_address_or_a_name_keeps_a_reviewer_from_their_own_paper(workspace, conference):
    conference(
        [{"id": "1", "name": "Bo Park", "email": "bo@a.test"}, {"id": "2", "name": "Dee Roy"}],
        submission("address", {"name": "Boram Kim", "email": "BO@a.test"}),
        submission("name", "Roy, Dee M."),
    )
    assert [
        (conflict.paper, conflict.reviewer, conflict.rule) for conflict in conflicts.conflicts(workspace, "C")
    ] == [
        ("address", "1", "own_paper"),
        ("name", "2", "own_paper"),
    ]


def test_listings_of_one_person_are_found_and_can_be_told_apart(workspace, conference, tmp_path):
    conference(
        [
            {"id": "1", "name": "Bo Park", "email": "bo@a.test", "affiliation": "A"},
            {"id": "2", "name": "Park, Bo", "email": "bo@gmail.com", "affiliation": "A"},
            {"id": "3", "name": "B. Kim", "email": "BO@gmail.com"},
            {"id": "4", "name": "Bo Park", "affiliation": "B"},
            {"id": "5", "name": "Wei Wang", "author_id": "north"},
            {"id": "6", "name": "Wei Wang", "author_id": "south"},
        ]
    )

    def repeated(found):
        return {link.reviewer: link.same_as for link in found if link.same_as or link.status == "namesake"}

    assert repeated(links.links(workspace, "C")) == {"2": "1", "3": "1", "4": None}
    (tmp_path / "links.csv").write_text("reviewer,same_as\n3,none\n4,bo@a.test\n")
    assert repeated(links.settle_from_file(workspace, "C", tmp_path / "links.csv")) == {"2": "1", "4": "1"}


def test_records_from_other_sources_still_bring_conflicts(workspace, load, tmp_path):
    load(
        "C",
        2024,
        labs=[{"name": "Lab", "members": "Erik Berg; Fay Cole"}],
        papers=[paper("Early", 2023, "Carl Voss", person("DW"))],
        submissions=[
            submission("orcid", {"name": "Nora Falk", "orcid": ORCID}),
            submission("other id", author("u77", "Olga Nash")),
            submission("lab", author("FC", "Fay Cole")),
            submission("splinter", person("DW")),
        ],
        reviewers=[
            {"id": key, "name": name, "author_id": key}
            for key, name in (("ON", "Olga Nash"), ("EB", "Erik Berg"), ("CV", "Carl Voss"))
        ],
    )
    load(
        papers=[
            paper("Joint", 2023, author("NF", "Nora Falk"), author("ON", "Olga Nash")),
            *(
                paper(key, 2000, author(key, name))
                for key, name in (("EB", "Erik Berg"), ("FC", "Fay Cole"), ("CV", "Carl Voss"))
            ),
        ]
    )
    results.export_table(tmp_path / "links.csv", Link, links.links(workspace, "C"))
    links.settle_from_file(workspace, "C", tmp_path / "links.csv")
    assert {
        (conflict.paper, conflict.reviewer, conflict.rule) for conflict in conflicts.conflicts(workspace, "C")
    } == {
        ("orcid", "ON", "coauthor"),
        ("other id", "ON", "own_paper"),
        ("lab", "EB", "lab"),
        ("splinter", "CV", "coauthor"),
    }


def test_initials_within_an_institution_are_one_person_and_namesakes_share_conflicts(workspace, load):
    names = [
        ("Raj Khan", "K"),
        ("R. Khan", "K"),
        ("Yang Li", None),
        ("Li Yang", None),
        ("王伟", None),
        ("王薇", None),
    ]
    load(
        "C",
        2024,
        submissions=[submission("s")],
        reviewers=[
            {"id": key, "name": name, "affiliation": place} for key, (name, place) in enumerate(names)
        ],
        conflicts=[{"paper": "s", "reviewer": key} for key in (1, 2, 4)],
    )
    assert [
        (conflict.reviewer, conflict.certain)
        for conflict in conflicts.conflicts(workspace, "C")
        if conflict.rule == "same_person"
    ] == [("0", True), ("3", False)]
