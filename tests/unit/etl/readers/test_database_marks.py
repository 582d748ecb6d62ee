"""What databases say of a work beside its contents: its type, its count, its access and a cut byline."""

import json

import pytest

from collegium.etl.readers.formats import read_tables
from collegium.etl.readers.source import Source
from collegium.tables.records import Paper

ANN, BO = "0000-0002-1825-0097", "0000-0001-5109-3700"
WORK = {"id": "https://openalex.org/W1", "title": "Kilns", "publication_year": 2020, "type": "article"}
CROSSREF = {"DOI": "10.5555/a", "title": ["Kilns"], "author": [{"given": "Rae", "family": "Field"}]}
S2 = {"paperId": "a1" * 20, "title": "Kilns"}


@pytest.fixture
def read(tmp_path):
    def run(record):
        (path := tmp_path / "export").write_text(record if isinstance(record, str) else json.dumps(record))
        (row,) = (row for table in read_tables(Source(path)) for row in table.rows)
        return Paper.parse(row.values)

    return run


def at(name, kind):
    return {"source": {"display_name": name, "type": kind}}


def byline(size):
    return [{"author": {"display_name": "Ann Reed"}}] * size


@pytest.mark.parametrize(
    ("record", "expected"),
    [
        (
            WORK | {"cited_by_count": 0, "open_access": {"is_oa": False}},
            {"source_citations": 0, "open_access": False},
        ),
        (
            WORK | {"cited_by_count": "many"},
            {"source_citations": None, "open_access": None, "byline_cut": None},
        ),
        (WORK | {"is_paratext": True, "authorships": byline(2)}, {"type": "front matter", "authors": []}),
        (WORK | {"type_crossref": "peer-review"}, {"type": "peer review"}),
        (WORK | {"type": "supplementary-materials"}, {"type": "supplement"}),
        (WORK | {"is_authors_truncated": True, "authorships": byline(1)}, {"byline_cut": True}),
        (WORK | {"authorships": byline(100)}, {"byline_cut": True}),
        (WORK | {"authorships": byline(100), "authors_count": 100}, {"byline_cut": None}),
        (WORK | {"primary_location": at("North Eprints", "repository")}, {"venue": None}),
        (
            WORK | {"primary_location": at("PubMed", "repository"), "locations": [at("Clay", "journal")]},
            {"venue": "Clay"},
        ),
        (
            WORK | {"type": "preprint", "primary_location": at("Clay Drafts", "repository")},
            {"venue": "Clay Drafts"},
        ),
        (CROSSREF | {"is-referenced-by-count": 7}, {"source_citations": 7}),
        (CROSSREF | {"type": "peer-review"}, {"type": "peer review", "authors": []}),
        (
            CROSSREF | {"type": "dataset", "relation": {"is-review-of": [{"id": "10.5555/b"}]}},
            {"authors": []},
        ),
        (S2 | {"citationCount": 0, "isOpenAccess": False}, {"source_citations": 0, "open_access": False}),
        (S2 | {"publicationTypes": ["Dataset", "JournalArticle"]}, {"type": "article"}),
        (S2 | {"publicationTypes": ["News", "JournalArticle"]}, {"type": "news"}),
        (S2 | {"authors": [{"name": "Ann Reed"}, {"name": "et al."}]}, {"byline_cut": True}),
        (
            '<dblp><article key="a/b"><title>Kilns</title><ee type="oa">x</ee></article></dblp>',
            {"open_access": True},
        ),
        ({"id": "12", "title": "Kilns", "n_citation": 3}, {"source_citations": 3}),
        (
            '<dblp><article key="a/b" publtype="software"><title>Kilns</title></article></dblp>',
            {"type": "software"},
        ),
        (
            "<PubmedArticle><MedlineCitation><PMID>1</PMID><Article><ArticleTitle>Kilns</ArticleTitle>"
            '<AuthorList CompleteYN="N"><Author><LastName>Reed</LastName></Author></AuthorList>'
            "</Article></MedlineCitation></PubmedArticle>",
            {"byline_cut": True},
        ),
    ],
)
def test_what_the_source_says_is_kept(read, record, expected):
    paper = read(record)
    assert {name: getattr(paper, name) for name in expected} == expected


def test_openalexs_resolved_orcid_outranks_the_raw_one(read):
    def orcids(*pairs):
        people = [
            {"author": {"display_name": "Ann Reed", "orcid": own}, "raw_orcid": raw} for own, raw in pairs
        ]
        return [author.orcid for author in read(WORK | {"authorships": people}).authors]

    assert orcids((ANN, BO), (BO, BO)) == [ANN, BO]
    assert orcids((None, ANN), (None, BO), (BO, None)) == [ANN, None, BO]
