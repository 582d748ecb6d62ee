import io

import docx
import pytest
from hypothesis import given
from hypothesis import strategies as st
from matplotlib import rc_context
from matplotlib.figure import Figure

from collegium import limits
from collegium.errors import InputError
from collegium.etl.readers.manuscripts.sections import find_parts
from collegium.ml.journals.text.bibliography import dois_in
from collegium.notices import Wording, worded
from collegium.service.data import uploads
from collegium.service.data.batches import read_manuscript

TITLE = "Genome editing for drought tolerance in rice"
ABSTRACT = "We edit three genes. Yield rises by a tenth."
CITED = "Lee, A. (2020). Roots. doi:10.5555/roots.1"
LINES = [
    "Ann Lee",
    "Abstract",
    ABSTRACT,
    "Keywords: rice; drought",
    "1. Introduction",
    "Rice feeds.",
    "References",
]
TEXTS = {
    "plain.txt": "\n".join(["", TITLE, *LINES, CITED]),
    "run-in.txt": f"TITLE: {TITLE}\r\n\r\nABSTRACT—{ABSTRACT}\r\n"
    f"Key words: rice, drought.\r\nREFERENCES\r\n{CITED}",
    "marked.md": f"# {TITLE}\n\n## Abstract\n\n{ABSTRACT}\n\n**Keywords:** rice, drought\n\n"
    f"## Why\n\nText.\n\n"
    f"## References\n\n1. {CITED}\n",
    "front.md": f'---\ntitle: "{TITLE}"\nabstract: |\n  {ABSTRACT}\nkeywords: [rice, drought]\n---\n\n'
    f"# References\n{CITED}",
    "whole.tex": r"""\documentclass{article} % \title{A draft}
\title[Short]{Genome editing for \emph{drought} tolerance in rice\thanks{Funded.}}
\begin{document}\begin{abstract} We edit \href{https://example.org}{three genes}\cite{lee}.
Yield rises by a~tenth. \end{abstract}\keywords{rice \and drought}
\begin{thebibliography}{9}\bibitem{lee} Lee. Roots. \doi{10.5555/roots.1}\end{thebibliography}""",
}


def written(path, text):
    path.write_text(text, encoding="utf-8")
    return path


def parts(path):
    read = read_manuscript(path)
    dois = set(dois_in(" ".join(f"{each.key} " for each in read.references)))
    return read.title, read.abstract, read.keywords, dois


EXPECTED = (TITLE, ABSTRACT, ["rice", "drought"], {"10.5555/roots.1"})


@pytest.mark.parametrize("name", TEXTS)
def test_text_markdown_and_latex(tmp_path, name):
    assert parts(written(tmp_path / name, TEXTS[name])) == EXPECTED


def test_word(tmp_path):
    document = docx.Document()
    document.add_paragraph("Draft 3")
    document.add_heading(TITLE, 0)
    for line in [*LINES, CITED]:
        document.add_paragraph(line)
    document.save(tmp_path / "paper.docx")
    assert parts(tmp_path / "paper.docx") == EXPECTED


def test_a_structured_abstract_is_whole_and_a_table_does_not_replace_the_references(tmp_path):
    document = docx.Document()
    for text, level in [(TITLE, 0), ("Abstract", 1), ("Introduction", 2), ("Rice.", None), ("Results", 2)]:
        document.add_paragraph(text) if level is None else document.add_heading(text, level)
    document.add_paragraph("More.")
    for heading, text in [("Methods", "Fields."), ("References", CITED)]:
        document.add_heading(heading, 1)
        document.add_paragraph(text)
    for cell, text in zip(document.add_table(2, 1).columns[0].cells, ["Reference", "Lee 2020"], strict=True):
        cell.text = text
    document.save(tmp_path / "paper.docx")
    assert parts(tmp_path / "paper.docx") == (TITLE, "Introduction Rice. Results More.", [], EXPECTED[3])


def test_pdf(tmp_path):
    page = Figure((8, 11))
    lines = ["Preprint", "Genome editing for drought", "tolerance in rice", *LINES, CITED]
    for number, line in enumerate(lines):
        page.text(0.1, 0.9 - number / 30, line, size=18 if number in (1, 2) else 10)
    with rc_context({"pdf.use14corefonts": True}):
        page.savefig(tmp_path / "paper.pdf")
    assert parts(tmp_path / "paper.pdf") == EXPECTED


def test_latex_reads_what_it_cites_and_nothing_outside_its_folder(tmp_path, caplog):
    (folder := tmp_path / "paper").mkdir()
    written(tmp_path / "outside.tex", r"\keywords{outside}")
    written(folder / "front.tex", rf"\title{{{TITLE}}}\abstract{{{ABSTRACT}}}\input{{main}}")
    written(
        folder / "refs.bib", "@article{lee, title={Roots}, DOI={10.5555/roots.1}}\n@book{x, doi={10.5555/x}}"
    )
    main = r"\input{../outside}\input{front}\keywords{rice, drought}\citep[p.~2]{lee}\bibliography{refs}"
    assert parts(written(folder / "main.tex", main)) == EXPECTED
    assert "../outside is not read" in caplog.text


def test_chinese_headings_in_either_script(tmp_path):
    text = "水稻耐旱性研究\n王偉\n摘 要：編輯三個\n基因。\n關鍵詞：水稻 耐旱\n"
    text += "Abstract: Other.\n0 引言\n正文\n參考文獻：\n[1] 根系"
    read = read_manuscript(written(tmp_path / "稿.txt", text))
    assert (read.title, read.abstract, read.keywords) == (
        "水稻耐旱性研究",
        "編輯三個基因。",
        ["水稻", "耐旱"],
    )
    assert [each.key for each in read.references] == ["[1] 根系"]


def test_without_headings_the_first_line_is_the_title_and_typing_overrules(tmp_path):
    path = written(tmp_path / "pasted.txt", f"{TITLE}\n\n{ABSTRACT}")
    assert parts(path)[:2] == (TITLE, ABSTRACT)
    assert read_manuscript(path, title="Other", authors="Ann Lee").title == "Other"


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("a.pdf", "not a PDF", "not a sound PDF"),
        ("a.docx", "not a zip", "not a sound Word"),
        ("a.doc", "old", "save it as"),
        ("a.txt", " \n", "no text"),
        ("a.tex", r"\section{Only}", "main file"),
        ("a.tex", r"\title{Open", "not closed"),
        ("a.md", "x\n" * (limits.LIST_ITEMS + 1), "lines"),
    ],
    ids=lambda value: value[:12],
)
def test_a_bad_file_is_named_with_its_cause(tmp_path, name, text, cause):
    with pytest.raises(InputError, match=f"{name}: .*{cause}"):
        read_manuscript(written(tmp_path / name, text))


@pytest.mark.parametrize(
    ("text", "doi"),
    [
        ("(https://doi.org/10.1016/0305-4403(95)90001-X). Next", "10.1016/0305-4403(95)90001-x"),
        ("doi:10.1016/ j.jas.2014.03.034. Smith, J.", "10.1016/j.jas.2014.03.034"),
        ("10.1016/j.jas. 2014.03.034 [2] Lee", "10.1016/j.jas.2014.03.034"),
        ("10.1007/s12520-016- 0462-5. 12. Lee", "10.1007/s12520-016-0462-5"),
    ],
)
def test_dois_survive_line_breaks_and_punctuation(text, doi):
    assert dois_in(text) == [doi]
    assert dois_in(f"{doi}. {doi}") == [doi, doi]


@given(
    st.lists(st.sampled_from([*LINES, "", "# ", "title:", "摘要", "---"]) | st.text(max_size=20), max_size=12)
)
def test_any_lines_give_parts(lines):
    found = find_parts(lines)
    assert "\n" not in found["title"] + found["abstract"]
    assert all(found["keywords"] + found["references"])


def test_a_bad_upload_is_named_without_its_temporary_folder():
    with pytest.raises(InputError) as caught:
        uploads.read_manuscript(uploads.Upload("draft.tex", io.BytesIO(b"Words")), "utf-8")
    assert worded(caught.value.notice, Wording("zh")).startswith("draft.tex：文件中既没有")
