"""Use the console as a person would, by what it shows."""

import csv
import io

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from collegium.gql.http.app import create_app
from collegium.gql.http.guards import OPEN

from support.pages import page_of

HTML = '<img src=x onerror="alert(1)"><b>bold</b>'


def console(workspace, view="", **options):
    return page_of(create_app(workspace, OPEN), f"/#/{view}", **options)


def press(scope, name):
    scope.get_by_role("button", name=name, exact=True).click()


def follow(scope, name):
    scope.get_by_role("link", name=name, exact=True).click()


def card(scope, name):
    return scope.get_by_role("region", name=name, exact=True)


def field(scope, label):
    return scope.get_by_label(label, exact=True)


def rows(scope, table):
    return scope.get_by_role("table", name=table, exact=True).locator("tr[data-index]")


def fact(scope, name):
    return scope.locator(f"dt:text-is('{name}') + dd").first


def settle(page):
    expect(page.locator("h1")).to_be_visible()
    expect(page.locator(".loading, [aria-busy=true], progress")).to_have_count(0)


def audit(page):
    """Once it has loaded: no serious finding by axe, no sideways scrolling, and no markup out of a text."""
    settle(page)
    found = Axe().run(page).response["violations"]
    serious = [each for each in found if each["impact"] in ("serious", "critical")]
    assert [(each["id"], each["nodes"][0]["html"]) for each in serious] == []
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert page.locator("img[onerror]").count() == 0


def downloaded(page, button):
    with page.expect_download() as download:
        button.click()
    return download.value.path().read_text(encoding="utf-8-sig")


def downloaded_rows(page, button):
    return list(csv.DictReader(io.StringIO(downloaded(page, button))))


def drop(page, name, text):
    """Drag a file onto the page's place for files."""
    script = """([name, text]) => {
        const dragged = new DataTransfer();
        dragged.items.add(new File([text], name));
        return dragged;
    }"""
    page.locator(".drop").dispatch_event("drop", {"dataTransfer": page.evaluate_handle(script, [name, text])})
