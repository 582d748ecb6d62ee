import pytest

from collegium.answers.reviewers.experts import ExpertSearch
from collegium.service.build import building
from collegium.service.reviewers import ask
from collegium.tables.records import Manuscript

from support.kilns import PAPERS, TITLE


@pytest.fixture
def search(workspace, load):
    """Search a small literature on kilns, by default for a manuscript by Mara Quill."""
    load(papers=PAPERS)
    building.build(workspace, ["citations", "authors", "experts"])

    def run(authors=({"id": "quill", "name": "Mara Quill"},), top=10, year=2024, **wanted):
        manuscript = Manuscript.parse({"id": "M1", "title": TITLE, "authors": [*authors]})
        return ask.recommend(workspace, manuscript, top=top, year=year, search=ExpertSearch(**wanted))

    return run
