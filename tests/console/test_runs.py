"""A chair's weeks after the first assignment."""

from playwright.sync_api import expect

from collegium.answers.reviewers.assignments import Pin, RunSettings
from collegium.answers.reviewers.solving import Quotas
from collegium.service.reviewers.assignment import assigning
from collegium.service.reviewers.committee.pins import set_pins

from support.console import HTML, audit, card, console, downloaded_rows, field, follow, press, rows
from support.rows import person, submission


def test_a_small_meeting_is_repaired_with_other_quotas_and_sends_lists(workspace, load):
    people = {"Ann Lee": "kilns", "Bo Wu": "bones", "Cy Fox": "coins"}
    load(
        "Meet",
        2026,
        submissions=[
            submission(str(key), person("Wim Orr"), title=f"On {area} {HTML}")
            for key, area in enumerate(people.values(), 1)
        ],
        reviewers=[
            {"id": name[0], "name": name, "areas": area, "email": f"{name[0]}@{area}.org"}
            for name, area in people.items()
        ],
    )
    assigning.assign(workspace, "Meet", RunSettings(Quotas(1, 1)))
    with console(workspace, "reviewers?tab=upload") as page:
        download = page.get_by_role("button", name="Download")
        assert [row["name"] for row in downloaded_rows(page, download)] == [*people]

        follow(page, "Reviewers' loads")
        press(page, "Withdraw: Ann Lee")
        faults = page.get_by_role("status").filter(has_text="This assignment no longer holds")
        expect(faults).to_contain_text("Ann Lee has withdrawn")
        expect(faults.get_by_role("button")).to_have_text(["Repair, with up to 2 papers each"])
        audit(page)
        press(page, "Repair, with up to 2 papers each")
        expect(rows(page, "Pairs that moved").first).to_contain_text("Ann Lee WithdrawnRemoved")
        expect(faults).to_have_count(0)

        follow(page, "Export")
        download.click()
        lists = rows(page, "Each reviewer's list")
        expect(lists.first).to_contain_text(f"No longer yours: 1. On kilns {HTML}")
        expect(rows(page, "Pairs to remove")).to_contain_text(["Ann Lee"])
        assert lists.first.get_by_role("link").get_attribute("href").startswith("mailto:A@kilns.org?")
        audit(page)

        press(page, "Withdraw or bring back")
        press(card(page, "Committee"), "Bring back: Ann Lee")
        expect(page.get_by_role("button", name="Withdraw: Ann Lee")).to_be_visible()
        audit(page)

        set_pins(workspace, "Meet", [Pin("2", "A", "pinned"), Pin("2", "C", "pinned")])
        page.reload()
        unmet = page.get_by_role("status").filter(has_text="2 decisions of yours")
        expect(unmet).to_contain_text("more forced reviewers than seats")
        expect(unmet.get_by_role("button")).to_have_count(0)
        unmet.get_by_text("Other quotas").click()
        field(unmet, "Reviews for each paper").fill("3")
        press(unmet, "Repair with these quotas")
        expect(page.get_by_role("alert")).to_contain_text("No assignment meets these quotas")
        expect(field(unmet, "Reviews for each paper")).to_have_value("3")
        field(unmet, "Reviews for each paper").fill("2")
        press(unmet, "Repair with these quotas")
        expect(field(page, "Assignment")).to_have_value("3")
        expect(unmet).to_have_count(0)
