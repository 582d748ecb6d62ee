"""What holds for all four recommenders."""

from dataclasses import is_dataclass

import pytest

from collegium import limits
from collegium.errors import InputError, NotReadyError
from collegium.notices import Notice
from collegium.service.build import building
from collegium.service.data.demo import DEMAND, MANUSCRIPT
from collegium.service.freshness import EVERYTHING
from collegium.service.recommenders import RECOMMENDERS
from collegium.service.workspace import Workspace

QUESTIONS = {"reviewers": MANUSCRIPT, "journals": MANUSCRIPT, "stars": 2016, "labs": DEMAND}


@pytest.fixture(params=RECOMMENDERS, ids=lambda recommender: recommender.name)
def recommender(request):
    return request.param


@pytest.fixture
def ask(recommender):
    def run(workspace, top=5, method=recommender.methods[0]):
        return recommender.ask(workspace, QUESTIONS[recommender.name], top=top, method=method)

    return run


def test_an_empty_graph_is_not_ready_for_any_verb(recommender, ask, workspace):
    for verb in (ask, recommender.evaluate, lambda empty: recommender.build(empty, EVERYTHING)):
        with pytest.raises(NotReadyError) as refusal:
            verb(workspace)
        assert isinstance(refusal.value.notice, Notice)
    assert recommender.name not in building.built_answers(workspace)


def test_matches_are_distinct_ranked_and_show_their_evidence(ask, sample):
    matches = ask(sample)
    assert [match.rank for match in matches] == [1, 2, 3, 4, 5]
    assert len({match.id for match in matches}) == 5
    assert all(match.name for match in matches)
    assert matches[0].evidence
    assert all(work.id and work.title for match in matches for work in match.evidence)


def test_a_shorter_answer_is_the_start_of_a_longer_one(ask, sample):
    assert [match.id for match in ask(sample, top=2)] == [match.id for match in ask(sample)[:2]]


@pytest.mark.parametrize("wrong", [{"top": 0}, {"top": limits.TOP + 1}, {"method": "oracle"}], ids=str)
def test_a_wrong_option_is_refused(ask, sample, wrong):
    with pytest.raises(InputError):
        ask(sample, **wrong)


def test_a_model_that_is_built_and_opened_again_answers_alike(recommender, ask, sample):
    before = ask(sample)
    (step,) = building.build(sample, [recommender.step])
    assert step.done
    with Workspace(sample.settings) as reopened:
        assert ask(reopened) == before


def test_asking_and_evaluating_leave_the_graph_as_it_is(recommender, ask, sample):
    before = sample.header
    assert ask(sample)
    assert is_dataclass(recommender.evaluate(sample))
    assert sample.header == before
