"""An officer's work on a demand: its need, its outcomes and the short list."""

import pytest
from playwright.sync_api import expect

from collegium.service.build import building
from collegium.service.labs import editing
from collegium.tables.records import Demand

from support.console import audit, card, console, downloaded_rows, field, press

TWO_LINES = "Heavy metals in waste water\nLaser welding of steel"
POSTED = "We are a maker of steel pipes by laser welding. We need to remove heavy metals from waste water."


@pytest.fixture
def office(workspace, load):
    load(
        labs=[{"id": name.lower(), "name": name, "region": f"{name}shire"} for name in ("Water", "Laser")],
        outputs=[
            {"lab": "water", "kind": "patent", "title": "Removing heavy metals from waste water"},
            {"lab": "laser", "kind": "patent", "title": "Laser welding of steel pipes"},
        ],
    )
    building.build(workspace, ["labs"])
    return workspace


def ask(page, text):
    field(page, "What the company needs").fill(text)
    press(page, "Find labs")


def entry(page, name, among="Ranked by fit"):
    return (
        card(page, among).locator(".entries > li").filter(has=page.get_by_role("link", name=name, exact=True))
    )


def record(page, lab, status, note=""):
    press(lab, "Record the outcome")
    field(page, "Outcome").select_option(status)
    field(page, "Note").fill(note)
    press(page, "Save")
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_the_need_is_shown_changed_and_kept(office, found):
    profile = "We are a maker of steel pipes by laser welding."
    with console(office, "labs") as page:
        ask(page, POSTED)
        need, first = card(page, "Taken as the need"), card(page, "Ranked by fit").locator("h3 a").first
        expect(field(need, profile)).not_to_be_checked()
        expect(first).to_have_text("Water")
        audit(page)
        record(page, entry(page, "Water"), "Contacted")
        field(need, profile).check()
        need.get_by_label("We need").uncheck()
        expect(first).to_have_text("Laser")
        press(need, "Keep with the stored demand")
        expect(need.get_by_role("button")).to_have_text(["Find the need again"])
        assert found("MATCH (d:Demand) RETURN d.core_need") == {(profile,)}

        page.reload()
        ask(page, POSTED)
        expect(first).to_have_text("Laser")
        press(need, "Find the need again")
        expect(first).to_have_text("Water")

        ask(page, "Medieval chant")
        expect(page.locator("main")).to_contain_text("No lab fits this demand")
        expect(card(page, "Ranked by fit")).to_have_count(0)
        press(page, "Show the nearest")
        expect(entry(page, "Water")).to_contain_text("Weak")


def test_outcomes_are_found_again_and_never_overwritten_unseen(office, found):
    with console(office, "labs", expected_error="ERR_FAILED") as page:
        water = entry(page, "Water")
        ask(page, TWO_LINES)
        record(page, water, "None")
        assert found("MATCH (d:Demand) RETURN d.id") == set()
        record(page, water, "Signed", "In May")

        page.reload()
        ask(page, TWO_LINES.replace("\n", " \n\n"))
        expect(water).to_contain_text("Signed · In May")
        press(water, "Record the outcome")
        field(page, "Note").fill("")
        press(page, "Save")
        expect(water).not_to_contain_text("In May")
        assert found("MATCH (:Demand)-[o:OUTCOME]->() RETURN o.status, o.note") == {("signed", None)}

        page.reload()
        page.route(
            "**/graphql",
            lambda route: route.abort() if "storedDemand" in route.request.post_data else route.continue_(),
        )
        ask(page, TWO_LINES)
        expect(water).to_contain_text("Outcome unknown")
        expect(water.get_by_role("button", name="Record the outcome")).to_be_disabled()
        field(water, "Put on the short list").check()
        assert (
            downloaded_rows(page, page.get_by_role("button", name="Export"))[0]["Outcome"]
            == "Outcome unknown"
        )
        page.unroute("**/graphql")
        press(page, "Try again")
        expect(water).to_contain_text("Signed")


def test_the_short_list_takes_a_consortium_and_outlives_its_demand(office):
    editing.add_demand(office, Demand.parse({"id": "D1", "title": "Welding", "description": "Laser welding"}))
    with console(office, "labs") as page:
        ask(page, TWO_LINES)
        for name in ("Water", "Laser"):  # each is first for its need
            field(entry(page, name, "Proposed consortium"), "Put on the short list").check()
        record(page, entry(page, "Laser", "Proposed consortium"), "Signed")
        audit(page)
        field(page, "Or a stored demand").select_option("D1")
        expect(card(page, "Proposed consortium")).to_have_count(0)
        expect(card(page, "Short list")).to_contain_text("2 labs")
        field(entry(page, "Laser"), "Put on the short list").check()
        press(page, "Compare")
        expect(page.get_by_role("dialog")).not_to_contain_text("Outcome unknown")
        press(page, "Close")
        rows = downloaded_rows(page, page.get_by_role("button", name="Export"))
        assert [row["No."] for row in rows] == ["1", "2", "3"]
        assert {(row["Lab"], row["Demand"], row["For the need"], row["Outcome"]) for row in rows} == {
            ("Water", TWO_LINES, "Heavy metals in waste water", ""),
            ("Laser", TWO_LINES, "Laser welding of steel", "Signed"),
            ("Laser", "D1 · Welding", "", ""),
        }
        press(page, "Clear")
        expect(card(page, "Short list")).to_have_count(0)
