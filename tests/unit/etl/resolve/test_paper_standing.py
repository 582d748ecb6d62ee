"""What several records make of a paper's type, counts and byline, and what a reference can stand for."""

from itertools import permutations

import pytest

from collegium.etl.resolve.papers.citation_keys import CitationTargets
from collegium.etl.resolve.papers.merged import Merger
from collegium.etl.resolve.papers.versions import Version, as_json
from collegium.tables.records import Paper

TITLE = "Strontium isotopes and Bronze Age cattle mobility"


def record(source, **more):
    return {"title": TITLE, "year": 2010, "authors": "Oakes, Mira", "source": source} | more


def merger(*records):
    versions = [Version.of(Paper.parse(row)) for row in records]
    for version in versions:
        version.loads = ["1"]
    return Merger(versions, {}, {"1": 1})


def merged(*records):
    """The one paper that they make, in whichever order they come."""
    (first,), *others = (merger(*order).papers for order in permutations(records))
    assert all([paper.properties for paper in papers] == [first.properties] for papers in others)
    return first


@pytest.mark.parametrize("paper", [{"type": "article", "venue": "Kilns"}, {"type": "preprint"}, {}])
def test_a_data_set_stays_apart_from_the_paper_whose_title_it_bears(paper):
    found = merger(record("A", id="a:1", **paper), record("B", doi="10.5555/d", type="dataset"))
    assert (len(found.papers), found.doubts, found.preprints) == (2, [], [])


def test_the_source_that_says_it_is_no_article_knows_more():
    calling_it_an_article = (record(source, doi="10.5555/a", type="article") for source in "AB")
    paper = merged(*calling_it_an_article, record("C", doi="10.5555/a", type="peer-review")).paper
    assert (paper.type, paper.authors) == ("peer review", [])


def test_a_users_own_row_overrules_the_type():
    own = record(None, id="mine", doi="10.5555/a", type="article")
    assert merged(record("A", doi="10.5555/a", type="Book Review"), own).paper.type == "article"


@pytest.mark.parametrize(
    ("records", "expected"),
    [
        ([record("A", source_citations=0)], (0, "A")),
        ([record("A"), record("B", source_citations=0)], (0, "B")),
        ([record("A", source_citations=9), record("B", source_citations=4)], (9, "A")),
        (
            [record("A", source_citations=9), record("B", source_citations=4, citations_by_year="2011:4")],
            (4, "B"),
        ),
        ([record("A", source_citations=9), record(None, id="mine", source_citations=2)], (2, None)),
        ([record("A", source_citations=9), record(None, id="mine")], (9, "A")),
        ([record("A"), record("B")], (None, None)),
    ],
)
def test_a_count_of_citations_keeps_its_source(records, expected):
    properties = merged(*records).properties
    assert (properties["source_citations"], properties["citations_source"]) == expected


@pytest.mark.parametrize(
    ("marks", "expected"), [((None, None), None), ((False, None), False), ((False, True), True)]
)
def test_open_access_is_what_any_source_says(marks, expected):
    records = (record(source, open_access=mark) for source, mark in zip("AB", marks, strict=True))
    assert merged(*records).properties["open_access"] is expected


def test_a_byline_is_cut_until_a_source_gives_it_whole():
    cut = record("A", authors="Oakes, Mira; Reed, Ann", byline_cut=True)
    assert merged(cut, record("B")).paper.byline_cut
    assert not merged(cut, record("B", authors="Oakes, Mira; Reed, Ann; Wu, Bo")).paper.byline_cut
    assert not merged(cut, record(None, id="mine", authors="Oakes, Mira; Reed, Ann")).paper.byline_cut


@pytest.mark.parametrize(
    ("year", "counts", "earlier"),
    [(2005, "2012:3; 2013:2", 15), (2005, "2009:1; 2013:2", None), (2012, "2013:2", None), (2005, "", None)],
)
def test_the_total_tells_what_came_before_the_yearly_counts(year, counts, earlier):
    paper = merged(record("OpenAlex", year=year, citations_by_year=counts, source_citations=20))
    assert paper.properties["earlier_citations"] == earlier


def test_a_record_without_the_newer_columns_is_stored_as_ever():
    stored = '{"title":"Kilns","year":2010,"type":"article","source":"A"}'
    assert as_json(Paper.model_validate_json(stored)) == stored


def test_a_work_from_over_three_years_later_is_a_wrong_match():
    def paper(key, year, citation_key=None):
        return {
            "id": key,
            "year": year,
            "doi": f"10.5555/{key}",
            "citation_key": citation_key,
            "other_ids": [],
        }

    targets = CitationTargets([paper("soon", 2013, "key"), paper("late", 2014), paper("undated", None)])
    keys = ["soon", "late", "10.5555/late", "undated"]
    assert targets.cited(keys, None, 2010) == {"soon", "undated"}
    assert targets.cited(keys, None, None) == {"soon", "late", "undated"}
    assert targets.cited(["10.5555/late"], ["key"], 2010) == {"soon"}
