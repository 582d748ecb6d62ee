"""Venues are split and merged in the console."""

from playwright.sync_api import expect

from support.console import audit, card, console, field, follow, press, rows


def test_a_venue_is_split_and_merged_and_the_merge_undone(workspace, load, found):
    named = [
        ("Kiln Notes", "1234-5679", 2020),
        ("Glaze Notes", "1234-5679", 2010),
        ("Oven Letters", None, 2000),
    ]
    load(papers=[{"title": name, "venue": name, "issn": issn, "year": year} for name, issn, year in named])
    venues = "MATCH (v:Venue) RETURN v.name, COUNT { (v)<-[:PUBLISHED_IN]-() }"
    with console(workspace, "explore?type=Venue&id=kiln-notes") as page:
        follow(page, "Merge or split")
        names = card(page, "Merge or split venues")
        field(names, "Glaze Notes · 1234-5679").check()
        press(names, "Split these off")
        expect(names.get_by_role("checkbox")).to_have_count(1)
        field(names, "The same venue as").fill("oven")
        press(names, "Oven Letters")
        audit(page)
        press(names, "Merge with Oven Letters")
        expect(names.get_by_role("checkbox")).to_have_count(2)
        assert found(venues) == {("Kiln Notes", 2), ("Glaze Notes", 1)}
        press(rows(page, "Decisions so far").filter(has_text="Merged"), "Undo")
        expect(names.get_by_role("checkbox")).to_have_count(1)
        assert found(venues) == {("Kiln Notes", 1), ("Glaze Notes", 1), ("Oven Letters", 1)}
