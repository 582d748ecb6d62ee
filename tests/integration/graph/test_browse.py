"""Only what is declared for a caller leaves the graph."""

import pytest

from collegium.access import CHAIR, READER, Caller
from collegium.graph.browse.walks import Walker
from collegium.tables.venue_figures import FIGURES

from support.api import Api


@pytest.mark.parametrize(("role", "more"), [(READER, {}), (CHAIR, {"email": "ann@example.edu"})])
def test_private_and_undeclared_properties_are_not_read(workspace, role, more):
    ann = "id: 'a', email: 'ann@example.edu', career_breaks: [2020], undeclared: 1"
    forecast = "star_probability: 0.9, public_star_probability: 0.5"
    workspace.graph.write_together([f"CREATE (:Author {{{ann}, {forecast}}})-[:AUTHORED]->(:Paper)"], {})
    (found,) = Walker(workspace.graph, Caller("someone", role)).fetch("Author", [("a",)])
    known = {name: value for name, value in found.items() if value is not None}
    assert known == {"id": "a", "star_probability": 0.5, **more}


def test_a_venues_figures_are_listed_labelled_and_filtered(workspace, load):
    quick = {"name": "Quick", "review_weeks": 4, "apc": 500, "currency": "eur", "open_access": "no"}
    load(venues=[quick, {"name": "Slow", "review_weeks": 30}, {"name": "Unknown"}])
    ask = Api.of(workspace)
    found = ask("{ venues(filter: {maxReviewWeeks: 10}) { nodes { figures { label { zh } value } } } }")
    (venue,) = found["nodes"]
    shown = {figure["label"]["zh"]: figure["value"] for figure in venue["figures"]}
    assert shown == {"开放获取": "no", "版面费": "500 EUR", "审稿周数": "4"}
    listed = {
        figure["name"]: figure["filters"] for figure in ask("{ venueFigures { name filters { name } } }")
    }
    assert (list(listed), listed["review_weeks"]) == (list(FIGURES), [{"name": "max_review_weeks"}])
