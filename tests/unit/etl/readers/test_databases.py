"""The JSON and XML exports of databases."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from collegium.etl.readers.databases import aminer, crossref, openalex, semantic_scholar
from collegium.etl.readers.formats import read_tables
from collegium.etl.readers.parsing.database_records import json_rows
from collegium.etl.readers.parsing.json_objects import objects
from collegium.etl.readers.source import Source
from collegium.tables.cells import Reference
from collegium.tables.records import Paper, Patent

ORCID, SHA, OTHER_SHA = "0000-0002-1825-0097", "a1" * 20, "b2" * 20
OPENALEX = {
    "id": "https://openalex.org/W1",
    "doi": "https://doi.org/10.5555/POT",
    "display_name": "RETRACTED: Pots of <i>Homo</i> &amp; kin",
    "publication_year": 2019,
    "type": "article",
    "is_retracted": True,
    "ids": {
        "pmid": "https://pubmed.ncbi.nlm.nih.gov/7",
        "pmcid": "https://example.org/pmc/articles/8",
        "mag": 1,
    },
    "primary_location": {
        "source": {"id": "https://openalex.org/S1", "display_name": "Kilns", "type": "conference"}
    },
    "abstract_inverted_index": {"pots": [1, 3], "Old": [0], "new": [2]},
    "counts_by_year": [{"year": 2021, "cited_by_count": 2}, {"year": 2020, "cited_by_count": 1}],
    "referenced_works": ["https://openalex.org/W2"],
    "authorships": [
        {
            "author": {
                "id": "https://openalex.org/A1",
                "display_name": "Ann Lee",
                "orcid": f"https://orcid.org/{ORCID}",
            },
            "institutions": [
                {"display_name": "North", "ror": "https://ror.org/012abcd60", "country_code": "NZ"}
            ],
            "affiliations": [{"raw_affiliation_string": "Pot Shop", "institution_ids": []}],
        },
        {"author": {"id": "https://openalex.org/A9999999999", "orcid": "0"}, "raw_author_name": "Bo Wu"},
    ],
}
CROSSREF = {
    "DOI": "10.5555/pot",
    "type": "journal-article",
    "title": ["Pots"],
    "subtitle": ["a study of $\\alpha$"],
    "abstract": "<jats:title>Abstract</jats:title>"
    "<jats:p>SiO<jats:sub>2</jats:sub> &lt; 5.</jats:p><jats:p>So.</jats:p>",
    "issued": {"date-parts": [[None]]},
    "published-print": {"date-parts": [[2019, 3]]},
    "container-title": ["Kilns &amp; Clay"],
    "page": "11-19",
    "author": [
        {
            "given": "Ann",
            "family": "Lee",
            "ORCID": f"http://orcid.org/{ORCID}",
            "affiliation": [{"name": "North"}],
        },
        {"name": "The Pot Consortium"},
    ],
    "reference": [
        {"DOI": "10.5555/A"},
        {"author": "Wu B.", "year": "2001a", "volume": "3", "first-page": "9"},
        {"unstructured": "Dunn (2002) Clay. doi:10.5555/b."},
        {"key": "ref4"},
    ],
}
GRAPH_API = {
    "paperId": SHA,
    "externalIds": {"CorpusId": 5, "ArXiv": "2101.00001v2", "PubMedCentral": "8", "DBLP": "a/b"},
    "title": "Pots",
    "venue": "arXiv.org",
    "authors": [{"authorId": "17", "name": "A. Lee"}, {"authorId": None, "name": "B. Wu"}],
    "references": [{"paperId": OTHER_SHA}, {"paperId": None, "title": "Lost"}],
}
AMINER = {
    "id": 12,
    "title": "Pots",
    "n_citation": 0,
    "venue": {"raw": "Kilns"},
    "authors": [{"id": 3, "name": "Ann Lee", "org": "North#TAB#"}],
    "references": [13],
    "indexed_abstract": {"InvertedIndex": {"Old": [0], "pots": [1]}},
}
DBLP = f"""<?xml version="1.0" encoding="ISO-8859-1"?>
<!DOCTYPE dblp SYSTEM "dblp.dtd">
<dblp>
<inproceedings key="conf/k/M19"><author orcid="{ORCID}">J&ouml;rg Müller</author>
<author>Wei Wang 0001</author>
<title>Pots of SiO<sub>2</sub>.</title><booktitle>KILN</booktitle><year>2019</year><pages>3-9</pages>
<ee>https://example.org/a</ee><ee>https://doi.org/10.5555/POT</ee><cite>...</cite><cite>a/b</cite></inproceedings>
<article key="journals/corr/x" publtype="informal"><title>Pans?</title><journal>CoRR</journal>
<volume>abs/2101.00001</volume></article>
<www key="homepages/1"><author>Wei Wang 0001</author><title>Home Page</title></www>
</dblp>
"""
PUBMED = f"""<?xml version="1.0" ?>
<PubmedArticleSet><PubmedArticle><MedlineCitation><PMID>1</PMID><Article>
<Journal><JournalIssue><PubDate><MedlineDate>1998 Dec-1999 Jan</MedlineDate></PubDate></JournalIssue>
<Title>Kilns</Title></Journal><ArticleTitle>[Pots of <i>Homo</i>].</ArticleTitle>
<Abstract><AbstractText Label="AIM">Dig.</AbstractText>
<AbstractText Label="END">Found.</AbstractText></Abstract>
<AuthorList><Author><LastName>Lee</LastName><ForeName>Ann</ForeName>
<Identifier Source="ORCID">{ORCID}</Identifier>
<AffiliationInfo>
<Affiliation>North, Norway. Electronic address: ann@example.org.</Affiliation></AffiliationInfo>
</Author><Author><CollectiveName>Pot Group</CollectiveName></Author></AuthorList></Article>
<CommentsCorrectionsList><CommentsCorrections RefType="RetractionIn"><PMID>2</PMID></CommentsCorrections>
</CommentsCorrectionsList></MedlineCitation><PubmedData><ReferenceList><Reference><ArticleIdList>
<ArticleId IdType="doi">10.5555/cited</ArticleId><ArticleId IdType="pubmed">9</ArticleId></ArticleIdList>
</Reference></ReferenceList></PubmedData></PubmedArticle>
<PubmedArticle><MedlineCitation><PMID>2</PMID><Article><ArticleTitle>Retraction.</ArticleTitle></Article>
<CommentsCorrectionsList><CommentsCorrections RefType="RetractionOf"><PMID>1</PMID></CommentsCorrections>
</CommentsCorrectionsList></MedlineCitation></PubmedArticle>
<PubmedBookArticle><BookDocument><PMID>3</PMID><Book><BookTitle>Clay</BookTitle>
<PubDate><Year>2001</Year></PubDate>
<AuthorList Type="editors"><Author><LastName>Ed</LastName></Author></AuthorList></Book>
<ArticleTitle>Glaze</ArticleTitle>
<AuthorList Type="authors"><Author><LastName>Wu</LastName></Author></AuthorList>
</BookDocument></PubmedBookArticle></PubmedArticleSet>
"""
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: (
        st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from(["id", "name", "DOI"]), inner)
    ),
    max_leaves=4,
)


def records_in(path):
    """Each record, or the cause for which it is none."""
    kinds = {"patents": Patent}
    return [
        row.error or kinds.get(table.name, Paper).parse(row.values)
        for table in read_tables(Source(path))
        for row in table.rows
    ]


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    path = tmp_path_factory.mktemp("formats") / "export"

    def run(*documents, encoding="utf-8"):
        lines = (each if isinstance(each, str) else json.dumps(each) for each in documents)
        path.write_text("\n".join(lines), encoding=encoding)
        return records_in(path)

    return run


def test_openalex(read):
    (paper,) = read(OPENALEX)
    assert (paper.id, paper.doi, paper.other_ids) == (
        "openalex:W1",
        "10.5555/pot",
        ["pmid:7", "pmc:PMC8", "mag:1"],
    )
    assert (paper.title, paper.abstract) == ("Pots of Homo & kin", "Old pots new pots")
    assert (paper.type, paper.retracted, paper.citations_by_year) == (
        "conference",
        True,
        [(2020, 1), (2021, 2)],
    )
    assert paper.references == [Reference("openalex:W2")]
    ann, bo = paper.authors
    assert (ann.orcid, ann.other_ids, ann.countries) == (ORCID, ["openalex:A1"], ["NZ"])
    assert ann.affiliations == ["North <https://ror.org/012abcd60>", "Pot Shop"]
    assert (bo.name, bo.orcid, bo.other_ids) == ("Bo Wu", None, [])


def test_a_line_above_the_records_costs_none_of_them(tmp_path):
    (path := tmp_path / "a.jsonl").write_text(f"// exported today\n{json.dumps(OPENALEX)}")
    cause, paper = records_in(path)
    assert ("not valid JSON" in cause, paper.id) == (True, "openalex:W1")


def test_crossref(read):
    (paper,) = read(CROSSREF)
    assert (paper.id, paper.title, paper.abstract) == (None, "Pots: a study of α", "SiO2 < 5. So.")
    assert (paper.year, paper.venue, paper.page, paper.type) == (2019, "Kilns & Clay", "11", "article")
    assert [(each.name, each.orcid, each.affiliations) for each in paper.authors] == [
        ("Lee, Ann", ORCID, ["North"])
    ]
    assert [each.key for each in paper.references] == ["10.5555/a", "wu|2001|3|9", "10.5555/b"]


@pytest.mark.parametrize(
    ("more", "expected"),
    [
        ({"updated-by": [{"type": "retraction", "DOI": "10.5555/n"}]}, {"retracted": True}),
        ({"updated-by": [{"type": "correction", "DOI": "10.5555/n"}]}, {"retracted": None}),
        ({"update-to": [{"type": "retraction", "DOI": "10.5555/POT"}]}, {"retracted": True, "retracts": []}),
        (
            {"update-to": [{"type": "retraction", "DOI": "10.5555/p"}]},
            {"type": "retraction", "retracted": None, "retracts": [Reference("10.5555/p")]},
        ),
        ({"title": ["Correction to: Pots"]}, {"type": "erratum"}),
        ({"title": ["Correction of pots"]}, {"type": "article"}),
        ({"update-to": [{"type": "erratum", "DOI": "10.5555/p"}]}, {"type": "erratum", "retracts": []}),
        (
            {
                "type": "posted-content",
                "relation": {"is-preprint-of": [{"id-type": "doi", "id": "10.5555/p"}]},
            },
            {"type": "preprint", "published_as": "10.5555/p"},
        ),
    ],
)
def test_crossref_notices_and_preprints(read, more, expected):
    assert expected.items() <= dict(*read(CROSSREF | more)).items()


def test_semantic_scholar(read):
    (paper,) = read(GRAPH_API)
    assert (paper.id, paper.type, paper.references) == (
        f"s2:{SHA}",
        "preprint",
        [Reference(f"s2:{OTHER_SHA}")],
    )
    assert paper.other_ids == ["corpusid:5", "pmc:PMC8", "dblp:a/b", "arxiv:2101.00001"]
    assert [each.other_ids for each in paper.authors] == [["s2:17"], []]
    url = f"https://www.semanticscholar.org/paper/{SHA}"
    (paper,) = read(
        {"corpusid": 5, "externalids": {"DOI": "10.5555/a", "MAG": None}, "url": url, "title": "Pots"}
    )
    assert (paper.id, paper.other_ids, paper.doi) == (f"s2:{SHA}", ["corpusid:5"], "10.5555/a")
    lee = {"first": "Ann", "middle": ["B"], "last": "Lee"}
    (paper,) = read({"paper_id": "5", "title": "Pots", "authors": [lee], "outbound_citations": ["6"]})
    assert (paper.id, paper.authors[0].name, paper.references[0].key) == (
        "corpusid:5",
        "Lee, Ann B",
        "corpusid:6",
    )


def test_aminer_in_its_versions(read):
    paper, patent = read("[", AMINER, ",", AMINER | {"id": 14, "doc_type": "Patent"}, "]")
    assert (paper.id, paper.abstract, paper.venue, paper.references[0].key) == (
        "mag:12",
        "Old pots",
        "Kilns",
        "mag:13",
    )
    assert (paper.authors[0].other_ids, paper.authors[0].affiliations) == (["mag:3"], ["North"])
    assert patent.inventors == ["Ann Lee"]
    uuid, key = "00127ee2-cb05-48ce-bc49-9de556b93346", "53e99784b7602d9701f3e151"
    (v10,) = read(
        {"id": uuid, "title": "Pots", "n_citation": 1, "authors": ["Ann Lee"], "venue": "", "year": 0}
    )
    assert (v10.id, v10.authors[0].name, v10.year) == (f"aminer:{uuid}", "Ann Lee", None)
    (v13,) = read(
        f'[\n{{ \n    "_id" : "{key}", \n    "title" : "Pots", \n    "year" : NumberInt(2011)\n}}\n]'
    )
    assert (v13.id, v13.year) == (f"aminer:{key}", 2011)
    (v14,) = read([AMINER | {"id": key, "v12_id": 12, "doi": "", "issn": "n/a"}])
    assert (v14.id, v14.other_ids) == (f"aminer:{key}", ["mag:12"])


def test_dblp(read):
    paper, preprint, person = read(DBLP, encoding="latin-1")
    assert (paper.id, paper.title, paper.doi) == ("dblp:conf/k/M19", "Pots of SiO2", "10.5555/pot")
    assert (paper.type, paper.page, paper.references) == ("conference", "3", [Reference("dblp:a/b")])
    authors = [(each.name, each.orcid, each.other_ids) for each in paper.authors]
    assert authors == [("Jörg Müller", ORCID, []), ("Wei Wang", None, ["dblp:Wei Wang 0001"])]
    assert (preprint.type, preprint.other_ids, preprint.volume) == ("preprint", ["arxiv:2101.00001"], None)
    assert "no paper" in person
    assert read(DBLP.split("\n", 2)[2])[0] == read(DBLP, encoding="utf-8-sig")[0] == paper


def test_pubmed(read):
    paper, notice, chapter = read(PUBMED)
    assert (paper.id, paper.doi, paper.title, paper.year) == ("pmid:1", None, "Pots of Homo", 1998)
    assert (paper.abstract, paper.retracted) == ("AIM: Dig. END: Found.", True)
    assert paper.references == [Reference("10.5555/cited", "pmid:9")]
    (ann,) = paper.authors
    assert (ann.name, ann.orcid, ann.email, ann.affiliations) == (
        "Lee, Ann",
        ORCID,
        "ann@example.org",
        ["North, Norway"],
    )
    assert (notice.type, notice.retracts, notice.retracted) == ("retraction", [Reference("pmid:1")], None)
    assert (chapter.type, chapter.venue, [each.name for each in chapter.authors]) == (
        "chapter",
        "Clay",
        ["Wu"],
    )
    assert read(*[PUBMED] * 100) == [paper, notice, chapter] * 100


@pytest.mark.parametrize(
    ("work", "wrap"),
    [
        (OPENALEX, lambda works: {"meta": {"count": 2}, "results": works, "group_by": []}),
        (CROSSREF, lambda works: {"status": "ok", "message-type": "work-list", "message": {"items": works}}),
        (GRAPH_API, lambda works: {"total": 2, "offset": 0, "data": works}),
        (GRAPH_API, lambda works: {"offset": 0, "data": [{"contexts": [], "citingPaper": w} for w in works]}),
        (GRAPH_API, lambda works: {"total": 1, "data": [{"authorId": "1", "papers": [w]} for w in works]}),
    ],
)
def test_pages_give_their_works_and_an_empty_one_is_no_fault(read, work, wrap):
    twice = read(work) * 2
    assert read(work, work) == read([work, work]) == read(json.dumps(wrap([work, work]), indent=2)) == twice
    assert read(wrap([work]), wrap([]), wrap([work])) == twice
    assert read(wrap([])) == []


@pytest.mark.parametrize(
    "row",
    [
        {"id": "openalex:W1", "source": "OpenAlex", "other_ids": ["mag:1"], "authors": [{"name": "Ann Lee"}]},
        {"id": "https://openalex.org/W1", "counts_by_year": [{"year": 2020, "cited_by_count": 1}]},
        {"id": "12", "DOI": "10.5555/a", "source": "Crossref", "venue": "Kilns", "references": ["13"]},
        {"id": "p1", "n_citation": 3},
    ],
)
def test_own_rows_are_not_taken_for_an_export(read, row):
    row = row | {"title": "<i>Pots</i>"}
    for paper in (*read(row), *read({"papers": [row]})):
        assert (paper.id, paper.title) == (row["id"], row["title"])


@settings(max_examples=30, deadline=None)
@given(st.sampled_from([PUBMED, DBLP.split("\n", 1)[1], json.dumps({"results": [OPENALEX] * 3})]), st.data())
def test_a_cut_file_keeps_the_records_before_the_cut_and_says_so(read, text, data):
    whole = read(text)
    *kept, last = read(text[: data.draw(st.integers(len(text) // 2, len(text.strip()) - 1))])
    assert kept == whole[: len(kept)]
    assert "cut short" in last


@settings(max_examples=30, deadline=None)
@given(
    st.sampled_from(
        [(openalex, OPENALEX), (crossref, CROSSREF), (semantic_scholar, GRAPH_API), (aminer, AMINER)]
    ),
    st.data(),
)
def test_a_field_of_any_shape_gives_one_row(pair, data):
    module, work = pair
    changed = work | data.draw(st.dictionaries(st.sampled_from(sorted(work)), JSON, max_size=3))
    (row,) = json_rows(
        objects([json.dumps(changed)]), module.paper_of if module is openalex else module._paper
    )
    assert row.values or (row.error and row.text)
