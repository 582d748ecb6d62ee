"""The filters, methods and batches of the Python API give what the services do. They run on the sample."""

import pytest

from collegium.errors import InputError
from collegium.service.api import (
    Collegium,
    Demand,
    Judgements,
    LabFilters,
    Manuscript,
    Policy,
    StarFilters,
    VenueFilters,
)
from collegium.service.data.demo import DEMAND, MANUSCRIPT
from collegium.service.journals import ask as journals
from collegium.service.labs import ask as labs
from collegium.service.stars import ask as stars

RICE = "Genome editing for drought tolerance in rice"


@pytest.fixture
def graph(sample):
    with Collegium(sample.settings.home) as opened:
        yield opened


def ids(matches):
    return [match.id for match in matches]


def test_reviewers_are_free_of_conflicts_under_a_policy(graph):
    best, *_ = graph.reviewers(MANUSCRIPT.title, method="tfidf")
    theirs = Manuscript.typed(MANUSCRIPT.title, authors=[{"id": best.id, "name": best.name}])
    strict = graph.reviewers(theirs, top=20, year=2024, policy=Policy(coauthor_years=50))
    lax = graph.reviewers(theirs, top=20, year=2024, policy=Policy(rules=()))
    assert best.id not in ids(strict) + ids(lax)
    assert set(ids(lax)) - set(ids(strict))
    assert lax.frame()["rank"].tolist() == [*range(1, 21)]


def test_journals_take_filters_and_a_method(graph, sample):
    first, second = graph.journals(RICE, top=2)
    without = VenueFilters.parse({"exclude": [first.name]})
    assert ids(graph.journals(RICE, top=1, filters=without)) == [second.id]
    method = journals.METHODS[1]
    assert graph.journals(MANUSCRIPT, method=method) == journals.ask(sample, MANUSCRIPT, method=method)
    assert graph.journals(MANUSCRIPT, RICE) == graph.journals(MANUSCRIPT.title, RICE)


def test_stars_take_filters_and_the_other_options(graph, sample):
    options = {"filters": StarFilters(topics=["zeolite"]), "early_career": True, "within_field": True}
    assert graph.stars(**options) == stars.ask(sample, **options)
    assert ids(graph.stars(**options)) != ids(graph.stars(early_career=True))


def test_labs_take_filters_a_method_and_weights(graph, sample):
    patented = graph.labs(DEMAND.description, filters=LabFilters(kinds=("patent",)))
    assert {work.kind for lab in patented for work in lab.evidence} == {"patent"}
    for options in (
        {"method": "bm25", "weights": "equal"},
        {"judgements": Judgements(["patent", "paper"], [[1, 9], [None, 1]])},
    ):
        assert graph.labs(DEMAND, **options) == labs.ask(sample, DEMAND, **options) != graph.labs(DEMAND)


def test_a_batch_is_a_list_or_a_file(graph, tmp_path):
    (papers := tmp_path / "papers.csv").write_text(f"title\n{MANUSCRIPT.title}\n{RICE}\n")
    listed = graph.journals_for_batch([MANUSCRIPT, RICE], top=3)
    assert [ids(advice.matches) for advice in listed] == [
        ids(graph.journals(given, top=3)) for given in (MANUSCRIPT, RICE)
    ]
    assert graph.journals_for_batch(str(papers), top=3) == listed

    (demands := tmp_path / "demands.csv").write_text(f"id,description\nd,{DEMAND.description}\n", "gb18030")
    (advice,) = graph.labs_for_batch(demands, top=3, encoding="gb18030")
    assert (advice.id, advice.matches) == ("d", graph.labs(DEMAND, top=3))
    named = Demand.parse({"id": "d", "description": RICE})
    assert graph.labs_for_batch([named, RICE]).frame()["id"].tolist() == ["d", "2"]


def test_an_unknown_method_or_label_is_refused(graph):
    for ask in (graph.reviewers, graph.journals, graph.labs):
        with pytest.raises(InputError, match="'magic'"):
            ask(RICE, method="magic")
    for option in ("method", "label"):
        with pytest.raises(InputError, match="'magic'"):
            graph.stars(**{option: "magic"})
