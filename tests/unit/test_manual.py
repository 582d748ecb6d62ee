"""The manual holds together, and names only what exists."""

import json
import re
import shlex
import subprocess
import sys
import tomllib

import click
import pytest

from collegium.cli.main import collegium
from collegium.etl.readers.source import Source
from collegium.graph.model.kinds import KINDS

from support import ROOT
from support.manual import DOCS, FENCED, blocks, command_lines

PAGES = sorted(DOCS.rglob("*.md"))
ALL = [*sorted(ROOT.glob("*.md")), *PAGES]
WRITTEN = [page for page in ALL if page.parent.name != "reference"]
OTHER_PROGRAMS_FLAGS = {"--build-arg", "--encode", "--help"}


def each(pages):
    return pytest.mark.parametrize("page", pages, ids=lambda page: page.relative_to(ROOT).as_posix())


def prose(page):
    return FENCED.sub("", page.read_text(encoding="utf-8"))


def links(page):
    """Each as a path and an anchor, but for those to other sites."""
    found = re.findall(r'(?:\]\(|src=")(?!https?:)([^)"#]*)#?([^)"]*)', re.sub("`[^`]*`", "", prose(page)))
    return [((page.parent / path).resolve() if path else page, anchor) for path, anchor in found]


def anchors(page):
    """As GitHub makes them from headings."""
    headings = re.findall(r"^#+ (.+)", prose(page), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def flags(command):
    own = {flag for option in command.params for flag in option.opts}
    return own.union(*map(flags, getattr(command, "commands", {}).values()))


def unknown_words(arguments):
    """The commands and flags of a command line that do not exist."""
    command, rest = collegium, [*arguments]
    while isinstance(command, click.Group) and rest and not rest[0].startswith("-"):
        if (name := rest.pop(0)) not in command.commands:
            return [name]
        command = command.commands[name]
    return [word for word in rest if word.startswith("--") and word not in {*flags(command), "--help"}]


@each(ALL)
def test_every_link_leads_somewhere(page):
    assert [path for path, _ in links(page) if not path.exists()] == []
    assert [
        (path.name, anchor) for path, anchor in links(page) if anchor and anchor not in anchors(path)
    ] == []


def test_the_contents_and_the_sites_menu_list_every_page():
    assert {*PAGES} - {path for path, _ in links(DOCS / "index.md")} == {DOCS / "index.md"}
    menu = tomllib.loads((ROOT / "zensical.toml").read_text("utf-8"))["project"]["nav"]
    assert sorted(DOCS / name for name in re.findall(r"[\w./-]+\.md", str(menu))) == PAGES


def test_every_picture_is_shown():
    assert {*DOCS.glob("images/*")} <= {path for page in ALL for path, _ in links(page)}


@each(WRITTEN)
def test_every_command_and_flag_exists(page):
    spans = re.findall("`([^`]*)`", prose(page))
    typed = [shlex.split(span)[1:] for span in spans if span.startswith("collegium ")]
    assert [word for line in [*command_lines(page), *typed] for word in unknown_words(line)] == []
    named = {*re.findall(r"(?<![\w-])--[a-z][\w-]*", " ".join(spans))}
    assert named - flags(collegium) - OTHER_PROGRAMS_FLAGS == set()


def test_a_wrong_command_or_flag_is_noticed():
    assert unknown_words(["db", "halt"]) == ["halt"]
    assert unknown_words(["stars", "--top", "3", "--to", "x"]) == ["--to"]


def test_the_assistants_configuration_starts_a_command():
    local, _ = (json.loads(text) for text in blocks("integrate/assistants.md", "json"))
    assert unknown_words(local["mcpServers"]["collegium"]["args"]) == []


def test_the_recipes_name_files_that_exist():
    paths = re.findall(r"`((?!build/|zh/)[a-z]+/[a-z_./]*)`", prose(ROOT / "CONTRIBUTING.md"))
    assert len(paths) > 30
    assert [path for path in paths if not (ROOT / path).exists()] == []


def test_the_plugin_reads_its_format(file):
    (source,) = blocks(ROOT / "CONTRIBUTING.md", "python")
    exec(source, plugin := {})
    shelf = Source(file("SHELF\n2019\tKilns\nGlazes\n"))
    (table,) = plugin["read"](shelf)
    kilns, glazes = table.rows
    assert plugin["accepts"](shelf)
    assert (kilns.values["year"], glazes.error) == ("2019", "it has no tab")


@pytest.mark.parametrize("page", [ROOT / "README.md", DOCS / "start.md"], ids=lambda page: page.name)
def test_the_chinese_page_has_the_same_steps_and_figures(page):
    chinese = page.with_suffix(".zh.md")
    assert [line[0] for line in command_lines(chinese)] == [line[0] for line in command_lines(page)]
    assert sorted(re.findall(r"\d+%|\d\.\d+", prose(chinese))) == sorted(
        re.findall(r"\d+%|\d\.\d+", prose(page))
    )


def test_the_reference_is_current():
    done = subprocess.run(
        [sys.executable, ROOT / "tools/reference", "--check"], capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr


def test_every_answer_is_described_in_words():
    """A dataclass without a docstring has its signature for one."""
    assert re.findall(r"^\w+\(\w+:", prose(DOCS / "reference/answers.md"), re.M) == []


def test_every_setting_and_limit_is_described():
    assert re.findall(r".*\|  \|$", prose(DOCS / "reference/settings.md"), re.M) == []
    assert re.findall(r"^\|  \|.*", prose(DOCS / "reference/limits.md"), re.M) == []


def test_the_graph_model_shows_every_relationship_that_can_be_walked():
    (diagram,) = blocks("reference/graph-model.md", "text")
    assert {walk.type for kind in KINDS.values() for walk in kind.walks} <= {*re.findall(r"\w+", diagram)}
