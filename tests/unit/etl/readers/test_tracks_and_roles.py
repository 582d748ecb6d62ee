"""The tracks, roles and labels that are read from each system's export."""

import json

import pytest
from openpyxl import Workbook

from collegium.tables.roles import role_name

from support.conference_exports import ANN, BO, CMT_PERSON, CY, read, save


def seating(paths):
    tables, _ = read(paths)
    papers = {key: paper.track for key, paper in tables["submissions"].items()}
    return papers, {key: (sorted(member.role), member.tracks) for key, member in tables["reviewers"].items()}


@pytest.mark.parametrize(
    ("role", "spellings"),
    [
        ("reviewer", "Reviewers; PC; ordinary PC member; Program_Committee; 审稿人"),
        ("area chair", "AC; Area_Chairs; area-chair; Meta-Reviewer; senior PC member; SPC; 领域主席"),
        ("senior area chair", "Senior_Area_Chairs; senior meta-reviewer; SAC"),
        ("ethics chair", "Ethics  Chair; ethics_chair"),
    ],
)
def test_a_role_has_one_name(role, spellings):
    assert set(map(role_name, spellings.split("; "))) == {role}


def test_easychair_lists_a_member_for_each_track(tmp_path):
    files = {
        "submission.csv": "#,track #,track name,title,authors,submitted\n"
        "1,1,Full,One,Di Roy,\n2,2,Short,Two,Di Roy,\n",
        "committee.csv": "#,person #,first name,last name,email,role,track #,track name\n"
        f"1,7,Ann,Lee,{ANN},senior PC member,1,Full\n2,7,Ann,Lee,{ANN},PC member,2,Short\n"
        f"3,8,Bo,Wu,{BO},track chair,2,Short\n",
    }
    assert seating(save(tmp_path, files)) == (
        {"1": "Full", "2": "Short"},
        {"1": (["area chair"], ["Full"]), "2": (["reviewer"], ["Short"]), "3": (["reviewer"], ["Short"])},
    )


def test_cmt_has_a_sheet_and_lists_for_each_track(tmp_path):
    files = {
        "Reviewers-Research.txt": f"{CMT_PERSON}\nAnn\t\tLee\t{ANN}\tNorth\nBo\t\tWu\t{BO}\tSouth\n",
        "MetaReviewers-Industry.txt": f"{CMT_PERSON}\nBo\t\tWu\t{BO}\tSouth\n",
        "Reviewers-1.txt": f"{CMT_PERSON}\nCy\t\tOrr\t{CY}\tEast\n",
    }
    paths, book = save(tmp_path, files), Workbook()
    book.remove(book.active)
    for number, track in enumerate(["Research", "Industry Track"], 1):
        sheet = book.create_sheet(track)
        sheet.append(["Paper ID", "Paper Title", "Abstract", "Primary Subject Area"])
        sheet.append([number, f"Paper {number}", "Text", "Vision"])
    book.save(tmp_path / "Papers.xlsx")
    papers, members = seating([*paths, tmp_path / "Papers.xlsx"])
    assert papers == {"1": "Research", "2": "Industry Track"}
    assert (members[ANN], members[CY]) == ((["reviewer"], ["Research"]), (["reviewer"], []))
    assert (members[BO][0], sorted(members[BO][1])) == (
        ["area chair", "reviewer"],
        ["Industry Track", "Research"],
    )


def test_a_later_list_takes_a_role_away_only_beside_the_list_of_that_role(tmp_path):
    ann, bo = f"{CMT_PERSON}\nAnn\t\tLee\t{ANN}\tNorth\n", f"{CMT_PERSON}\nBo\t\tWu\t{BO}\tSouth\n"
    before, _ = read(save(tmp_path, {"Reviewers-1.txt": ann}))
    alone, _ = read(save(tmp_path, {"MetaReviewers-1.txt": ann}), before)
    both, _ = read(save(tmp_path, {"MetaReviewers-1.txt": ann, "Reviewers-1.txt": bo}), before)
    assert [tables["reviewers"][ANN].role for tables in (alone, both)] == [
        ["reviewer", "area chair"],
        ["area chair"],
    ]


HOTCRP = {
    "meet-data.json": json.dumps(
        [
            {"pid": 1, "title": "One", "tags": [{"tag": "red", "value": 0}, {"tag": "Industry", "value": 0}]},
            {"pid": 2, "title": "Two", "tags": ["red#0"]},
        ]
    ),
    "meet-pcinfo.csv": "given_name,family_name,email,affiliation,roles,tags\n"
    f"Ann,Lee,{ANN},North,pc,red company#2\n"
    f"Bo,Wu,{BO},South,pc,area-chair\nCy,Orr,{CY},East,pc,company erc\n",
}


def test_hotcrps_settings_say_which_tags_are_tracks(tmp_path):
    tracks = [
        {"id": "industry", "tag": "industry", "perm": {"view": "all", "assrev": "+company"}},
        {"id": "any", "tag": "any", "perm": {"view": "-erc"}},
    ]
    settings = json.dumps({"conference_abbreviation": "Meet", "track": tracks})
    assert seating(save(tmp_path, HOTCRP | {"settings.json": settings})) == (
        {"1": "industry", "2": "default"},
        {
            ANN: ([], ["industry", "default"]),
            BO: (["area chair"], ["default"]),
            CY: ([], ["industry"]),
        },
    )


def test_without_settings_a_tag_that_papers_and_members_share_is_only_a_label(tmp_path):
    tables, *_ = read(save(tmp_path, HOTCRP))
    assert [paper.track for paper in tables["submissions"].values()] == [None, None]
    assert (tables["reviewers"][ANN].tracks, tables["reviewers"][ANN].labels) == ([], ["red", "company"])


def test_openreview_has_a_group_for_each_track_and_role(tmp_path):
    tracks = {"a": "Economics, Online Markets", "b": "Web Mining"}
    notes = [
        {"id": key, "content": {"title": {"value": key}, "track": {"value": track}}}
        for key, track in tracks.items()
    ]
    members = {
        "Econ_Reviewers": "~Ann_Lee1",
        "Reviewers": "~Ann_Lee1",
        "Mining_Area_Chairs": "~Bo_Wu1",
        "Senior_Area_Chairs": "~Cy_Orr1",
        "RecSys_Senior_Area_Chairs": "~Di_Roy1",
        "Ethics_Reviewers": "~Ed_Fox1",
    }
    groups = [{"id": f"Meet/2026/{name}", "members": [member]} for name, member in members.items()]
    files = {"submissions.json": json.dumps(notes), "groups.json": json.dumps({"groups": groups})}
    assert seating(save(tmp_path, files)) == (
        tracks,
        {
            "~Ann_Lee1": (["reviewer"], [tracks["a"]]),
            "~Bo_Wu1": (["area chair"], [tracks["b"]]),
            "~Cy_Orr1": (["senior area chair"], []),
            "~Di_Roy1": (["senior area chair"], ["RecSys"]),
        },
    )
