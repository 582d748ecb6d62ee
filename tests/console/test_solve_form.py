"""The form that makes a run: roles, tracks and panel rules."""

from playwright.sync_api import expect

from collegium.service.reviewers.assignment import runs

from support.console import audit, card, console, field, press
from support.rows import person, submission


def test_a_chair_sets_rules_keeps_the_form_after_a_failure_and_assigns_area_chairs(workspace, load):
    people = [("Ann Lee", "Chile", "industry"), ("Bo Wu", "Chile", None), ("Cy Fox", "Peru", None)]
    load(
        "Meet",
        2026,
        submissions=[submission(track, person("Wim Orr"), track=track) for track in ("Main", "Demo")],
        reviewers=[
            *({"name": name, "country": country, "labels": label} for name, country, label in people),
            {"name": "Di Roy", "role": "area chair", "tracks": "Main; Demo"},
        ],
    )
    with console(workspace, "reviewers") as page:
        expect(page.get_by_role("list", name="Tracks")).to_contain_text("Track Demo: 1 submission, 3 members")
        field(page, "Reviews for each paper").fill("2")
        field(page, "Most from any one country").fill("1")
        page.get_by_label("Lets no two people review each other").check()
        press(page, "Add a rule on labels")
        audit(page)
        press(page, "Assign reviewers")
        expect(page.get_by_text("Every panel:")).to_contain_text("At least 1 with the label “industry”")

        press(page, "Solve again")
        field(page, "Reviews for each paper").fill("3")
        field(page, "Time limit").fill("9")
        press(page, "Assign reviewers")
        expect(page.get_by_role("alert")).to_contain_text("Under the panel rules (country<=1)")
        expect(card(page, "Change it and try again")).to_be_visible()
        expect(field(page, "Time limit")).to_have_value("9")
        expect(field(page, "Reviews for each paper")).to_have_value("3")
        audit(page)

        field(page, "Whom to assign").select_option("area chair")
        expect(field(page, "Reviews for each paper")).to_have_value("1")
        press(page, "Assign reviewers")
        expect(field(page, "Role")).to_have_value("area chair")
    asked = [(run.role, run.settings.solver.rules) for run in runs.list_runs(workspace, "Meet")]
    assert asked == [("reviewer", ("no-cycles", "country<=1", "industry>=1")), ("area chair", ())]
