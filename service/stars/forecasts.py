"""A method's forecast for a cohort: trained when it is first asked for, then saved with its model."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import fields
from typing import Any

from collegium.errors import NotReadyError, UntrainedError, require_choice
from collegium.ml.stars import choice, forecast, methods
from collegium.ml.stars.careers import EARLY_YEARS
from collegium.ml.stars.cohort import LABELS, Cohort
from collegium.ml.stars.forecast import Forecast
from collegium.ml.stars.methods import AUTO
from collegium.ml.stars.training import Training, teachers
from collegium.ml.store import ModelStore, Parts
from collegium.text import fingerprint

METHODS = (AUTO, *methods.METHODS)
REVISION = 3  # raise it with a change to a method, so that what was saved is trained again
_FIELDS = [field.name for field in fields(Forecast)]


class _Saved:
    def __init__(self, trained_on: str, made_for: str, **parts: Any) -> None:
        self.trained_on, self.made_for = trained_on, made_for
        self.forecast = Forecast(*(parts[name] for name in _FIELDS))
        self.model = {
            name.removeprefix("model."): part for name, part in parts.items() if name not in _FIELDS
        }


class Forecaster:
    def __init__(
        self,
        store: ModelStore,
        cohorts: Sequence[Cohort],
        label: str = LABELS[0],
        *,
        may_train: bool = True,
        with_breaks: bool = False,
    ) -> None:
        require_choice("label", label, LABELS)
        self._store, self._cohorts, self.label, self._may_train = store, cohorts, label, may_train
        # What breaks have changed is saved apart, or it and the public forecast would replace each other.
        self._folders = ("stars/with-breaks", "stars") if with_breaks else ("stars",)

    def forecast(self, method: str, cohort: Cohort) -> Forecast:
        saved = self._saved(method, cohort)
        if saved and (saved.trained_on, saved.made_for) == (self._digest(method, cohort), cohort.digest):
            return saved.forecast
        if not self._may_train:
            raise UntrainedError(f"The method {method} has not been trained for the cohort of {cohort.year}.")
        return self._refresh(method, cohort).forecast

    def training(self, cohort: Cohort) -> Training:
        return Training.for_forecast(cohort, self._cohorts, self.label)

    def _refresh(self, method: str, cohort: Cohort) -> _Saved:
        saved, digest = self._saved(method, cohort), self._digest(method, cohort)
        if saved and saved.trained_on == digest:
            if saved.made_for == cohort.digest:
                return saved
            model: Parts = saved.model
        elif method == AUTO:
            model = self._refresh(self._winner(cohort), cohort).model
        else:
            model = forecast.train(method, self.training(cohort))
        made = forecast.predict(model, cohort)
        parts = {name: getattr(made, name) for name in _FIELDS} | {
            f"model.{name}": model[name] for name in model
        }
        parts |= {"trained_on": digest, "made_for": cohort.digest}
        self._store.save(self._names(method, cohort)[0], parts)
        return _Saved(**parts)

    def _winner(self, cohort: Cohort) -> str:
        ended = [each for each in self._grown(cohort) if each.known_by(cohort.as_of).complete]
        judged = [each for each in ended if each.stars(self.label).any() and self.training(each).enough]
        return choice.choose(judged, self.label, lambda name, each: self.forecast(name, each).scores)

    def _grown(self, cohort: Cohort) -> list[Cohort]:
        return [each for each in self._cohorts if each.age == EARLY_YEARS and each.as_of < cohort.as_of]

    def _digest(self, method: str, cohort: Cohort) -> str:
        taught = teachers(cohort, self._cohorts) + (self._grown(cohort) if method == AUTO else [])
        return fingerprint(REVISION, *(each.digest for each in taught))

    def _saved(self, method: str, cohort: Cohort) -> _Saved | None:
        for name in self._names(method, cohort):
            with suppress(NotReadyError):
                return self._store.open(name, _Saved, "")
        return None

    def _names(self, method: str, cohort: Cohort) -> list[str]:
        return [f"{folder}/{method}-{self.label}-{cohort.year}-{cohort.age}" for folder in self._folders]
