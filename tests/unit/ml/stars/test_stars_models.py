"""The methods, the measures and the parsers, which need no graph."""

from dataclasses import replace
from functools import cache

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.ensemble import RandomForestClassifier
from sklearn.metrics import average_precision_score, brier_score_loss, roc_auc_score

from collegium.countries import address_country, country_code
from collegium.errors import InputError
from collegium.ml.stars import choice, forecast, forest, metrics
from collegium.ml.stars.careers import Career
from collegium.ml.stars.cohort import Cohort, tenth
from collegium.ml.stars.features import FEATURES, PUBLISHED, THEMES
from collegium.ml.stars.methods import METHODS
from collegium.ml.stars.training import Training
from collegium.ml.store import ModelStore
from collegium.service.stars.forecasts import Forecaster
from collegium.tables.records import Paper
from collegium.tables.yearly_citations import yearly_counts


def cohort(year, people=120, *, through_ties=False):
    """Features show talent. The outcome follows one's own, or with `through_ties` one's co-author's."""
    random = np.random.default_rng(year)
    talent, partner = random.lognormal(size=people), np.arange(people) ^ 1
    counts = random.poisson(3 * talent[:, None], (people, len(FEATURES))).astype(np.float32)
    yearly = random.poisson(3 * (talent[partner] if through_ties else talent)[:, None], (people, 6))
    ties = np.array([np.arange(people), partner])[:, partner < people]
    ids = [f"{year}-{number}" for number in range(people)]
    return Cohort(year, 5, ids, counts, counts[:, 0], *[yearly[:, :5]] * 2, ties, yearly.cumsum(axis=1))


PAST, UNSEEN = [cohort(year) for year in range(2000, 2010)], cohort(2010)
TRAINING = Training.for_forecast(UNSEEN, PAST, "gain")


@cache
def trained(name):
    return forecast.train(name, TRAINING)


def test_the_themes_cover_every_feature_once():
    assert sorted(name for theme in THEMES.values() for name in theme.features) == sorted(FEATURES)
    assert FEATURES[:22] == PUBLISHED


@pytest.mark.parametrize("name", METHODS)
def test_every_method_learns_reloads_and_takes_a_cohort_of_one(name, tmp_path):
    made = forecast.predict(trained(name), UNSEEN)
    assert made.method == name
    assert roc_auc_score(UNSEEN.stars(), made.scores) > 0.85
    if name != "record":
        assert made.probabilities.mean() == pytest.approx(UNSEEN.stars().mean(), abs=0.04)
        assert (np.diff(made.probabilities[np.argsort(made.scores)]) >= 0).all()
    store = ModelStore(tmp_path)
    store.save("model", trained(name))
    assert np.array_equal(forecast.predict(store.open("model", dict, ""), UNSEEN).scores, made.scores)
    assert np.isfinite(forecast.predict(trained(name), cohort(2010, 1)).scores).all()


def test_mgcna_is_seeded_stops_early_and_each_ablation_differs():
    model = trained("mgcna")
    assert model["best_epoch"] < model["epochs"] < 200
    assert all(np.array_equal(part, model[key]) for key, part in forecast.train("mgcna", TRAINING).items())
    scores = {forecast.predict(trained(name), UNSEEN).scores.tobytes() for name in METHODS if "mgcna" in name}
    assert len(scores) == 5


def test_the_coauthor_graph_helps_where_the_outcome_runs_through_it():
    unseen, *past = (cohort(year, through_ties=True) for year in (2010, *range(2000, 2006)))
    training = Training.for_forecast(unseen, past, "gain")
    with_graph, without = (
        roc_auc_score(unseen.stars(), forecast.predict(forecast.train(name, training), unseen).scores)
        for name in ("mgcna", "mgcna-no-coauthors")
    )
    assert with_graph > 0.8 > without + 0.1


def test_the_saved_forest_is_scikit_learns():
    fitted = ~TRAINING.held_out
    theirs = RandomForestClassifier(forest.TREES, min_samples_leaf=forest.SMALLEST_LEAF, random_state=0)
    theirs.fit(TRAINING.features[fitted], TRAINING.stars[fitted])
    ours = 1 / (1 + np.exp(-forest.score(trained("forest"), UNSEEN, UNSEEN.features)))
    assert ours == pytest.approx(theirs.predict_proba(UNSEEN.features)[:, 1], abs=forest.SUREST * 1.01)


def test_training_sees_only_the_outcomes_that_were_known():
    assert [(each.year, each.outcome_years) for each in TRAINING.cohorts[-4:]] == [
        (2005, 5),
        (2006, 4),
        (2007, 3),
        (2008, 2),
    ]
    assert not (TRAINING.held_out & ~TRAINING.complete).any()
    assert forecast.train("svm", Training.for_forecast(UNSEEN, PAST[6:], "gain")) == {"method": "record"}


def test_a_saved_model_serves_a_changed_cohort_until_its_teachers_change(tmp_path, monkeypatch):
    trainings = []
    monkeypatch.setattr(
        forecast, "train", lambda *given, train=forecast.train: trainings.append(1) or train(*given)
    )
    first = Forecaster(ModelStore(tmp_path), PAST).forecast("mgcna", UNSEEN)
    smaller = Forecaster(ModelStore(tmp_path), PAST).forecast("mgcna", cohort(2010, 60))
    assert (len(first.scores), len(smaller.scores), len(trainings)) == (120, 60, 1)
    Forecaster(ModelStore(tmp_path), PAST[1:]).forecast("mgcna", UNSEEN)
    assert len(trainings) == 2


@pytest.mark.parametrize(("noise", "winner"), [(0.1, "citations"), (1.0, "ensemble")])
def test_the_default_changes_only_for_a_clear_winner(noise, winner):
    def scores(name, each):
        error = np.random.default_rng([each.year, len(name)]).normal(size=len(each.ids))
        return np.log1p(each.outcome("gain")) + error * (noise if name == "citations" else 1.0)

    assert choice.choose(PAST, "gain", scores) == winner


def test_the_two_labels():
    some = replace(cohort(2000, 2), later=np.array([[100, 110, 120, 130, 140, 150], [0, 0, 1, 2, 2, 4]]))
    assert some.outcome("gain").tolist() == [50, 4]
    assert some.outcome("aric")[1] == pytest.approx((0 + 1 + 1 / 2 + 0 + 2 / 4) / 5)
    assert (some.stars("gain").tolist(), some.stars("aric").tolist()) == ([True, False], [False, True])


@given(st.lists(st.tuples(st.integers(0, 9), st.booleans(), st.integers(1, 3)), max_size=40))
def test_the_measures_agree_with_scikit_learn(people):
    tenths, stars, weights = map(np.array, zip((3, True, 1), (4, False, 1), *people, strict=True))
    scores = tenths / 10
    measured = metrics.ranking(scores, stars, weights[None].astype(float))
    assert measured["auc"][0] == pytest.approx(roc_auc_score(stars, scores, sample_weight=weights))
    assert measured["average_precision"][0] == pytest.approx(
        average_precision_score(stars, scores, sample_weight=weights)
    )
    once, untied = np.ones((1, len(stars))), scores + np.arange(len(stars)) / 1e3
    assert metrics.calibration(scores, stars, once)["brier"][0] == pytest.approx(
        brier_score_loss(stars, scores)
    )
    top = stars[np.argsort(-untied)[: tenth(len(stars))]]
    measured = metrics.ranking(untied, stars, once)
    assert (measured["precision"][0], measured["f1"][0]) == pytest.approx(
        (top.mean(), 2 * top.sum() / (len(top) + stars.sum()))
    )


@given(st.sets(st.integers(1995, 2015)))
def test_every_career_has_one_fifth_year_whatever_its_breaks(breaks):
    career = Career(2000, breaks)
    (fifth,) = [year for year in range(2000, 2030) if len(career.ends(year)) == 5]
    assert career.cohort(fifth) == fifth - 4 == 2000 + len(career.away(fifth)) == career.cohort(2030)


@given(st.dictionaries(st.integers(1900, 2030), st.integers(0, 10**6)))
def test_yearly_counts_read_alike_in_every_form(counts):
    forms = [
        counts,
        "; ".join(f"{year}: {count}" for year, count in counts.items()),
        "；".join(f"{year}：{count}" for year, count in counts.items()),
        [{"year": year, "cited_by_count": count} for year, count in counts.items()],
        [{"year": float(year), "cited_by_count": count} for year, count in counts.items()],
    ]
    assert [yearly_counts(form) for form in forms] == [sorted(counts.items())] * 5


@pytest.mark.parametrize("cell", ["12", "2019:-1", "2019:1,500", "2019:3; 2019:4", "19:3", [{"year": 2019}]])
def test_doubtful_yearly_counts_are_refused(cell):
    with pytest.raises(InputError, match="citations_by_year: "):
        Paper.parse({"title": "A", "citations_by_year": cell})


def test_countries_are_known_by_their_names_and_from_addresses():
    assert set(map(country_code, ["China", "中国", "中國", "cn", "Peoples R China"])) == {"CN"}
    ends = [
        "Tucson, AZ 85721 USA.",
        "BERKELEY,CA 94720.",
        "Glasgow, SCOTLAND.",
        "Ankara, Turkiye.",
        "DAVIS,CA.",
        "",
    ]
    assert [address_country(f"Univ North, {end}") for end in ends] == ["US", "US", "GB", "TR", None, None]
