import contextlib
import time

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from collegium import limits
from collegium.errors import InputError
from collegium.etl.readers.bibliographies import wos
from collegium.tables.records import Paper

from support.bibliographies import (
    CITED,
    CITING,
    RIS,
    SAMPLES,
    SCOPUS,
    SOUTH,
    WOS_BIBTEX,
    as_csv,
    records_of,
)


@pytest.mark.parametrize("name", sorted(SAMPLES.keys() - {"custom table", "AMiner"}))
def test_a_file_that_is_cut_short_says_so_and_keeps_its_whole_records(read, name):
    whole = read(text := SAMPLES[name])
    *kept, cut = read(text + text[: -min(len(text) // 3, 40)].rstrip())
    assert kept[: len(whole)] == whole
    assert "cut short" in cut


@pytest.mark.parametrize("name", ["WoS", "RIS", "WoS BibTeX", "RefWorks"])
def test_a_record_past_the_limit_is_refused_alone(read, monkeypatch, name):
    text = SAMPLES[name]
    lines = text.splitlines(keepends=True)
    monkeypatch.setattr(limits, "RECORD_CHARACTERS", 2_000)
    refused, kept = read("".join([*lines[:-2], "   more\n" * 500, *lines[-2:], text]))
    assert refused == "the record is over 2,000 characters"
    assert isinstance(kept, Paper)


@pytest.mark.parametrize("text", [RIS[RIS.index("TY") :], WOS_BIBTEX])
def test_exports_that_were_joined_without_a_line_break(read, text):
    assert read(text.rstrip() * 2) == read(text) * 2


def test_strings_that_double_cannot_fill_the_memory(read):
    doubling = "".join(f"@string{{s{n + 1} = s{n} # s{n}}}\n" for n in range(60))
    [paper] = read(f'@string{{s0 = "ab"}}\n{doubling}@book{{a, title = s60}}')
    assert len(paper.title) <= 10_000


@seed(7)
@settings(max_examples=100, deadline=None)
@given(st.sampled_from(sorted(SAMPLES)), st.data())
def test_a_damaged_export_gives_records_and_causes_and_nothing_else(tmp_path_factory, name, data):
    text = SAMPLES[name]
    for _ in range(data.draw(st.integers(1, 4))):
        at = data.draw(st.integers(0, len(text)))
        put = data.draw(st.text('{}"\\%#@$;,.()[]<>&=-\n\t aA1王', max_size=4))
        text = text[:at] + put + text[at + data.draw(st.integers(0, 30)) :]
    (path := tmp_path_factory.getbasetemp() / "damaged.dat").write_text(text, encoding="utf-8")
    with contextlib.suppress(InputError):
        records_of(path)


@seed(7)
@settings(max_examples=30, deadline=None)
@given(
    st.lists(st.text('abcé王 ,;=@#%"', min_size=1, max_size=30).map(lambda text: f"A {text}Z"), min_size=1)
)
def test_every_title_comes_back_as_it_was_written(tmp_path_factory, titles):
    path = tmp_path_factory.getbasetemp() / "titles.dat"
    for record in (
        "PT J\nTI {}\nER\n",
        "TY  - JOUR\nTI  - {}\nER  -\n",
        "@book{{k,\ntitle = {{{}}}}}\n",
        "PMID- 1\nTI  - {}\n",
        "#*{}\n#index1\n",
    ):
        path.write_text("".join(map(record.format, titles)), encoding="utf-8")
        assert [paper.title for paper in records_of(path)] == [" ".join(title.split()) for title in titles]


def test_a_cut_export_keeps_its_whole_records():
    whole, cut = wos.rows(CITED.splitlines(keepends=True)[:-1])
    assert whole.values["id"] == "WOS:2"
    assert (cut.line, cut.error) == (9, "the file is cut short: the record has no ER line")


@settings(max_examples=30, deadline=None)
@given(st.lists(st.sampled_from(CITING.splitlines()) | st.text(max_size=20), max_size=30))
def test_every_started_record_gives_a_row_or_an_error(lines):
    starts = {number for number, line in enumerate(lines, 1) if line.startswith("PT ")}
    assert starts <= {row.line for row in wos.rows(f"{line}\n" for line in lines)}


def test_a_byline_of_five_thousand_is_read_in_seconds(read):
    names = [f"N{''.join(chr(97 + int(digit)) for digit in str(n))}, A." for n in range(5_000)]
    cells = {
        "Authors": "; ".join(names),
        "Authors with affiliations": "; ".join(f"{n}, {SOUTH}" for n in names),
    }
    started = time.process_time()
    for text in (
        as_csv(cells | SCOPUS, (cells | SCOPUS).values()),
        f"@article{{a, title = {{A}}, author = {{{' and '.join(names)}}}}}",
        "TY  - JOUR\nTI  - A\n" + "".join(f"AU  - {name}\nAD  - {SOUTH}\n" for name in names) + "ER  -\n",
    ):
        assert len(read(text)[0].authors) == 5_000
    assert time.process_time() - started < 10
