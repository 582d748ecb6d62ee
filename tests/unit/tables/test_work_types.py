"""What a source calls a work, or its title, decides whether it is a research paper."""

import pytest

from collegium.tables.records import Paper
from collegium.tables.work_types import UNCOUNTED, named

NAMES = {
    "dataset": ["Data Set", "dataset", "Data Study", "数据集", "數據集"],
    "software": ["computerProgram", "Software"],
    "supplement": ["supplementary-materials", "component", "补充材料"],
    "front matter": ["paratext", "Front Matter", "journal-issue", "目录"],
    "peer review": ["peer-review", "Peer Review", "referee-report", "decision-letter", "审稿意见"],
    "book review": ["Book Review", "book-review", "Review-Book", "Film Review", "Software Review", "书评"],
    "news": ["News Item", "newspaperArticle", "Historical Article; News", "Biographical-Item", "报纸"],
    "erratum": ["Correction, Addition", "Published Erratum", "Expression of Concern"],
    "retraction": ["Retraction of Publication", "Retraction Notice", "撤稿声明"],
    "article": [
        "Article; Data Paper",
        "Dataset; Journal Article",
        "Article; Proceedings Paper",
        "Article; Publication with Expression of Concern",
        "Journal Article; Evidence Synthesis",
        "Peer-reviewed journal article",
        "期刊论文",
    ],
    "conference": ["proceedings-article", "conference proceedings article", "conferencePaper", "会议论文"],
    "chapter": ["Article; Book Chapter", "bookSection", "book-chapter"],
    "review": ["Review", "Systematic Review", "综述"],
    "editorial": ["Editorial Material"],
    "report": ["Report"],
}


@pytest.mark.parametrize("kind", NAMES)
def test_each_sources_words_name_the_type(kind):
    assert {name: named(name) for name in NAMES[kind]} == dict.fromkeys(NAMES[kind], kind)


def test_a_stored_type_reads_back_as_itself():
    assert [named(kind) for kind in (*UNCOUNTED, *NAMES)] == [*UNCOUNTED, *NAMES]


@pytest.mark.parametrize(
    ("title", "kind"),
    [
        ("Editorial Board", "front matter"),
        ("[Front cover]", "front matter"),
        ("《窑业研究》征稿启事", "front matter"),
        ("2020年总目录", "front matter"),
        ("Decision letter: Glazes of the north", "peer review"),
        ("Reviewer #2 (Public Review): Glazes of the north", "peer review"),
        ("Faculty Opinions recommendation of Glazes of the north", "peer review"),
        ("Additional file 3 of Glazes of the north", "supplement"),
        ("Supplementary Figure S2 from Glazes of the north", "supplement"),
        ("Data from: Glazes of the north", "dataset"),
        ("Book Review: Glazes of the north", "book review"),
        ("Erratum to: Glazes of the north", "erratum"),
        ("Editorial boards and who sits on them", "article"),
        ("Index of glazes", "article"),
        ("Peer review of grants in ceramics", "article"),
        ("Book reviews as a genre", "article"),
        ("Data from kilns show a decline", "article"),
        ("Supplementary data to the flora of the north", "article"),
        ("Supporting information for patients", "article"),
        ("《四库全书总目》与古典目录", "article"),
    ],
)
def test_a_title_can_say_more_than_a_databases_type(title, kind):
    assert Paper.parse({"title": title, "type": "article", "source": "Crossref"}).type == kind


def test_the_type_in_a_users_own_table_outranks_the_title():
    assert Paper.parse({"title": "Index", "type": "article"}).type == "article"
    assert Paper.parse({"title": "Index"}).type == "front matter"


@pytest.mark.parametrize(("kind", "authors"), [("peer-review", 0), ("paratext", 0), ("dataset", 1)])
def test_a_referee_or_an_editor_is_no_author(kind, authors):
    assert len(Paper.parse({"title": "Glazes", "type": kind, "authors": "Rae Field"}).authors) == authors
