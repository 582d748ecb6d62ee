"""Which records are one paper."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from collegium.etl.resolve.papers.best_values import best_paper
from collegium.etl.resolve.papers.same_work import Grouping
from collegium.etl.resolve.papers.versions import Version
from collegium.tables.records import Paper

TITLE = "Strontium isotopes and Bronze Age cattle mobility"


def record(title=TITLE, **more):
    return {"title": title, "year": 2010, "authors": "Oakes, Mira", "source": "A database"} | more


def grouped(*records):
    return Grouping([Version.of(Paper.parse(row)) for row in records], {})


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (record(doi="10.5555/a"), record(TITLE[:30], doi="https://doi.org/10.5555/A", year=2012)),
        (record(id="wos:1", other_ids="pmid:7"), record("[牛的迁徙]", id="pmid:7")),
        (record(id="wos:1"), record(TITLE.upper() + ".", id="scopus:1", year=2011, authors="OAKES, M")),
        (
            record("Editorial", venue="Kilns", page="1"),
            record("EDITORIAL", venue="KILNS", page="1", id="a:1"),
        ),
    ],
)
def test_records_of_one_paper(one, other):
    assert len(grouped(one, other).groups) == 1


@pytest.mark.parametrize(
    ("one", "other", "doubt"),
    [
        (record(doi="10.5555/a"), record(doi="10.5555/b"), "the same title and authors, but two DOIs"),
        (record(id="wos:1", doi="10.5555/a"), record(id="wos:2", doi="10.5555/a"), "but two ids at wos"),
        (record(id="1", source=None), record(id="2", source=None), "two ids in your table"),
        (record(doi="10.5555/a"), record("A review of pots", doi="10.5555/a"), "but other titles"),
        (record(), record(authors="Chen, Bo"), None),
        (record(), record(year=2015), None),
        (record(type="article"), record(type="erratum", id="a:1"), None),
        (record(), record(f"Erratum: {TITLE}"), None),
        (record("Editorial", venue="Kilns"), record("Editorial", venue="Kilns", id="a:1"), None),
    ],
)
def test_records_of_two_papers(one, other, doubt):
    found = grouped(one, other)
    assert len(found.groups) == 2
    assert [reason.notice.endswith(doubt) for reason in found.doubts.values()] == ([True] if doubt else [])


_records = st.builds(
    record,
    st.sampled_from([TITLE, TITLE.upper(), "Editorial"]),
    id=st.sampled_from([None, "wos:1", "wos:2", "scopus:1"]),
    doi=st.sampled_from([None, "10.5555/a", "10.5555/b"]),
    year=st.sampled_from([None, 2010, 2011]),
    abstract=st.sampled_from([None, "Short.", "A longer one."]),
    authors=st.sampled_from(["Oakes, M.", "Oakes, Mira; Chen, Bo"]),
)


@given(st.lists(_records, max_size=6).flatmap(lambda rows: st.tuples(st.just(rows), st.permutations(rows))))
def test_order_changes_no_paper(orders):
    def papers(records):
        versions = [
            Version(version.paper, version.data, ["l"])
            for g in grouped(*records).groups
            for version in g.versions
        ]
        return sorted(str(best_paper(group.versions, {"l": 1})) for group in Grouping(versions, {}).groups)

    assert papers(orders[0]) == papers(orders[1])
