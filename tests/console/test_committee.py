"""What a chair checks before assigning."""

import pytest
from playwright.sync_api import expect

from collegium.service.workspace import Workspace
from collegium.settings import Settings

from support.console import HTML, audit, card, console, field, press, rows
from support.openalex import profile, serving, work_by
from support.rows import committee, paper, person, submission


@pytest.fixture
def server(monkeypatch):
    yield from serving(monkeypatch)


def test_a_chair_waives_a_conflict_before_any_assignment(workspace, load, found):
    una, ben = person("Una Lark"), person("Ben Ivory")
    papers = [submission("1", una, title="Counting swifts"), submission("2", una, ben, title="Mending nets")]
    load("Meet", 2026, submissions=papers, reviewers=committee("Ben Ivory", "Cleo Jarrow"))
    with console(workspace, "reviewers") as page:
        press(page, "Conflicts")
        press(rows(page, "Conflicts").filter(has_text="Mending nets"), "Open")
        barred, waived = card(page, "Who must not review it"), card(page, "Waived conflicts")
        press(barred, "Waive…")
        field(page, "Why this is no conflict").fill("No harm")
        press(barred, "Waive")
        expect(barred.get_by_role("alert")).to_contain_text("Submission 2 is Ben Ivory's own paper")

        press(page, "Back to all conflicts")
        press(rows(page, "Conflicts").filter(has_text="Counting swifts"), "Open")
        expect(barred.locator(".path li")).to_have_text(
            ["Ben Ivory", "Submission 2: Mending nets", "Una Lark", "This submission"]
        )
        expect(page.get_by_role("dialog").get_by_role("status")).to_have_count(0)
        press(barred, "Waive…")
        field(page, "Why this is no conflict").fill(HTML)
        press(barred, "Waive")
        expect(waived).to_contain_text(f"wrote with Una Lark: submission 2{HTML}")
        expect(barred).to_contain_text("No reviewer has a conflict")
        audit(page)
        assert found("MATCH (r)-[:WAIVED]->(s) RETURN s.id, r.id") == {("1", "Ben Ivory")}
        press(waived, "Take back")
        expect(barred).to_contain_text("Ben Ivory")
        expect(waived).to_have_count(0)


def test_a_chair_fetches_papers_settles_a_doubt_and_leaves_a_paper_out(workspace, server, load, found):
    server.authors = [profile(1, "Ben Ivory"), profile(2, "Wei Wang"), profile(3, "Wei Wang", works=7)]
    server.works = [
        work_by(at, f"Kilns of the valley, part {at}", who) for at, who in enumerate(server.authors, 1)
    ]
    reviewers = [{"name": name, "affiliation": "University of Otago"} for name in ("Ben Ivory", "Wei Wang")]
    load("Meet", 2026, submissions=[submission("1", title="Kilns")], reviewers=reviewers)
    settings = Settings(**dict(workspace.settings) | {"openalex_url": server.url})
    with Workspace(settings) as home, console(home, "reviewers") as page:
        press(page, "Fetch their papers")
        audit(page)
        press(page, "Fetch from OpenAlex")
        expect(page.get_by_text("Found 1 of 2 reviewers in OpenAlex, and loaded 3 papers.")).to_be_visible()
        press(page, "Who is who")
        page.get_by_text("Wei Wang", exact=True).click()
        audit(page)
        page.get_by_role("button", name="Wei Wang University of Otago · 7 papers").click()
        expect(page.locator(".identities > li")).to_have_count(0)
        field(page, "Show").select_option("decided")
        field(page, "Kilns of the valley, part 3 · 2025").click()
        expect(field(page, "Kilns of the valley, part 3 · 2025")).not_to_be_checked()
        audit(page)
    assert found("MATCH (r:Reviewer) UNWIND r.left_out AS id RETURN r.name, id") == {
        ("Wei Wang", "openalex:W3")
    }


def test_a_chair_settles_many_confirms_a_duplicate_and_undoes_it(workspace, load, found):
    load(
        papers=[paper(f"By {name}", 2024, person(name)) for name in ("Ann Pike", "Cleo Jarrow", "Dov Quill")]
    )
    reviewers = [
        {"id": "a", "name": "Ann Pike"},
        {"id": "c", "name": "Cleo Jarrow"},
        {"id": "d", "name": "Dov Quill", "author_id": "Dov Quill", "email": "dov@north.test"},
        {"id": "e", "name": "Dov Quill", "affiliation": HTML},
    ]
    twins = [submission(key, "Una Lark", title="Counting swifts at dusk") for key in "12"]
    load("Meet", 2026, submissions=twins, reviewers=reviewers)
    decided = "MATCH (r:Reviewer {link_status: 'linked'}) RETURN r.id, r.settled_authors[0]"
    with console(workspace, "reviewers") as page:
        press(page, "Near-duplicates")
        expect(rows(page, "Near-duplicates")).to_contain_text(["100% · title onlyUna Lark"])
        page.keyboard.press("Escape")
        press(page, "Who is who")
        listed = page.locator(".identities > li")
        expect(listed).to_have_count(3)
        listed.get_by_text("Dov Quill", exact=True).click()
        audit(page)
        press(page, "The same person as Dov Quill (dov@north.test)")
        expect(page.get_by_role("button", name="The same person")).to_have_count(0)
        field(page, "Select all").check()
        page.get_by_role("button", name="Confirm as shown").click()
        expect(listed).to_have_count(0)
        assert {("a", "Ann Pike"), ("c", "Cleo Jarrow")} <= found(decided)
        assert found("MATCH (r:Reviewer {id: 'e'}) RETURN r.settled_same_as") == {("d",)}

        field(page, "Show").select_option("automatic")
        expect(listed).to_contain_text(["dov@north.testTaken for Dov Quill · 1 paper · by id"])
        field(page, "Show").select_option("decided")
        press(listed.filter(has_text=HTML), "Undo my choice")
        expect(listed).to_have_count(2)
        field(page, "Select all").check()
        press(page, "Undo my choices (2)")
        expect(listed).to_have_count(0)
    assert found(decided) == {("d", None)}
