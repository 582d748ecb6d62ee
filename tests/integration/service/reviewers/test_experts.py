import pytest

from collegium.answers.reviewers.affinity import AffinitySettings
from collegium.errors import NotReadyError
from collegium.ml.encoding import Encoder
from collegium.ml.terms import text_of
from collegium.service.admin import database
from collegium.service.reviewers import ask
from collegium.service.reviewers.evaluate import evaluate
from collegium.tables.records import Manuscript

from support.rows import paper, person


def test_an_editor_gets_unconflicted_experts_and_nothing_is_stored(sample):
    title, before = "Surface coating extends the cycle life of silicon anodes", database.stats(sample)
    free = ask.recommend(sample, Manuscript.parse({"title": title}), top=5, year=2025)
    first = free.experts[0]
    assert (free.conflicted, first.weak, "silicon anodes" in first.terms) == ([], False, True)

    authors = [{"id": first.id, "name": first.name}, {"name": "A New Student", "affiliations": ["New Place"]}]
    found = ask.recommend(sample, Manuscript.parse({"title": title, "authors": authors}), top=5, year=2025)
    assert (found.conflicted[0].reviewer, found.conflicted[0].rule) == (first.id, "own_paper")
    assert [expert.rank for expert in found.experts] == [1, 2, 3, 4, 5]
    assert not {expert.id for expert in found.experts} & {conflict.reviewer for conflict in found.conflicted}
    assert database.stats(sample) == before
    assert ask.recommend(sample, Manuscript.parse({"title": "Zzyzx"})).experts == []


def test_the_vector_of_an_editors_manuscript_is_not_cached(sample, tiny_model):
    manuscript, settings = Manuscript.typed("Silicon anodes in a kiln"), AffinitySettings(encoder=tiny_model)
    assert ask.recommend(sample, manuscript, top=1, affinity=settings).experts
    for confidential in (False, True):
        assert Encoder(sample.settings, tiny_model, confidential=confidential).lacking(
            [text_of(dict(manuscript))]
        )


def test_the_evaluation_finds_experts_by_earlier_papers_alone(workspace, load, command):
    with pytest.raises(NotReadyError, match="No withheld paper"):
        evaluate(workspace)
    load(
        papers=[
            paper("Glazed pottery kilns", 2010, person("potter")),
            paper("Cattle bones", 2011, person("herder")) | {"id": "bones"},
            paper("Pottery kilns again", 2020, person("potter")) | {"references": ["bones"]},
            paper("Zymurgy of quokkas", 2020, person("herder")),
            paper("Kilns of a newcomer", 2020, person("newcomer")),
        ]
    )
    found = command("evaluate", "reviewers", "--json", home=workspace)
    assert (found["from_year"], found["indexed"]) == (2020, 2)
    assert [[*figures.values()] for figures in found["figures"]] == [
        ["tfidf", "own authors", 2, 0.5, 0.5, 0.5],
        ["tfidf", "cited authors", 1, 0, 0, 0],
    ]
