"""What a chair checks before assigning."""

from playwright.sync_api import expect

from support.console import HTML, audit, card, console, field, press, rows
from support.rows import committee, person, submission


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
