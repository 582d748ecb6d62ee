"""The README and docs/ hold together."""

import re

import pytest

from support import ROOT

README = ROOT / "README.md"
PAGES = sorted((ROOT / "docs").glob("*.md"))


def prose(page):
    return re.sub(r"^```.*?^```", "", page.read_text(encoding="utf-8"), flags=re.M | re.S)


def links(page):
    """Each as a path and an anchor, but for those to other sites."""
    found = re.findall(r'(?:\]\(|src=")(?!https?:)([^)"#]*)#?([^)"]*)', prose(page))
    return [((page.parent / path).resolve() if path else page, anchor) for path, anchor in found]


def anchors(page):
    """As GitHub makes them from headings."""
    headings = re.findall(r"^#+ (.+)", prose(page), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", [README, *PAGES], ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    assert [path for path, _ in links(page) if not path.exists()] == []
    assert [
        (path.name, anchor) for path, anchor in links(page) if anchor and anchor not in anchors(path)
    ] == []


def test_the_readme_lists_every_page():
    assert {page.resolve() for page in PAGES} <= {path for path, _ in links(README)}
