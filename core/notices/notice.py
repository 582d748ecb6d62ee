"""A notice, and how its parameters are filled into its template."""

import re
from collections.abc import Collection
from dataclasses import is_dataclass
from functools import partial
from numbers import Integral, Real
from string import Formatter
from typing import Any, Self

from collegium.notices.wording import Wording

FOR_PYTHON = Wording()
_OTHER_SPACES = re.compile(r"[\xa0\u1680\u2000-\u200a\u202f\u205f\u3000]")


class Notice(str):
    """It is also its English text, so that a result or an error that carries one reads as it is.

    A parameter is a number, a text, another notice, an error, or a list of those. A template is as for
    `str.format`. `{kind:term}` translates a name of ours, and `{cause:capital}` opens a sentence.
    """

    code: str
    parameters: dict[str, Any]

    def __new__(cls, code: str, /, **parameters: object) -> Self:
        plain = {name: _plain(value) for name, value in parameters.items()}
        notice = super().__new__(cls, _Filler(FOR_PYTHON).fill(code, plain))
        notice.code, notice.parameters = code, plain
        return notice

    def __reduce__(self) -> tuple[Any, ...]:
        return partial(Notice, self.code, **self.parameters), ()


def some(names: Collection[object], shown: int = 5) -> Notice:
    """The first few of many names."""
    if len(names) <= shown:
        return Notice("general.names", names=[*names])
    return Notice("general.names_and_more", names=[*names][:shown], more=len(names) - shown)


def sentence(clause: str) -> Notice:
    """A cause that was written to follow a colon, to stand alone."""
    return Notice("general.sentence", clause=clause)


def worded(value: Any, wording: Wording) -> Any:
    """A notice, or JSON that holds some, in the words of one language and one way in."""
    if isinstance(value, Notice):
        return _Filler(wording).fill(value.code, value.parameters)
    if isinstance(value, dict):
        return {key: worded(item, wording) for key, item in value.items()}
    return [worded(item, wording) for item in value] if isinstance(value, list) else value


def stored(value: Any) -> Any:
    """A result as JSON's own types, from which `restored` makes its notices again."""
    if isinstance(value, Notice):
        return {"notice": value.code, "parameters": stored(value.parameters), "text": str(value)}
    if is_dataclass(value):
        return stored(vars(value))
    if isinstance(value, dict):
        return {key: stored(item) for key, item in value.items()}
    return [*map(stored, value)] if isinstance(value, list | tuple) else value


def restored(value: Any) -> Any:
    if isinstance(value, dict) and value.keys() == {"notice", "parameters", "text"}:
        try:
            return Notice(value["notice"], **restored(value["parameters"]))
        except (KeyError, FileNotFoundError):  # another release stored it, and had other codes
            return value["text"]
    if isinstance(value, dict):
        return {key: restored(item) for key, item in value.items()}
    return [*map(restored, value)] if isinstance(value, list) else value


def recalled(text: str, *codes: str) -> str:
    """A table's cell keeps a notice as its English text. These codes have no parameter but `detail`."""
    for code in codes:
        before, _, after = FOR_PYTHON.template(code).partition("{detail}")
        if (notice := Notice(code, detail=text.removeprefix(before).removesuffix(after))) == text:
            return notice
    return text


def _plain(value: object) -> object:
    if isinstance(value, BaseException) and value.args and isinstance(value.args[0], Notice):
        return value.args[0]
    if isinstance(value, list | tuple):
        return [*map(_plain, value)]
    if value is None or isinstance(value, Notice | bool):
        return value
    if isinstance(value, Real):
        return int(value) if isinstance(value, Integral) else float(value)
    return str(value)


class _Filler(Formatter):
    def __init__(self, wording: Wording) -> None:
        self._wording = wording

    def fill(self, code: str, parameters: dict[str, Any]) -> str:
        return self.vformat(self._wording.template(code), (), parameters)

    def convert_field(self, value: Any, conversion: str | None) -> Any:
        """In quotes, a wide or no-break space shows as a space, and not as its code."""
        if conversion == "r" and isinstance(value, str):
            value = _OTHER_SPACES.sub(" ", value)
        return super().convert_field(value, conversion)

    def format_field(self, value: Any, format_spec: str) -> str:
        if isinstance(value, list):
            items = [self.format_field(item, format_spec) for item in value]
            joint = "semicolon" if "," in "".join(items) else "comma"
            return self._wording.template(f"general.{joint}").join(items)
        if isinstance(value, Notice) and self._wording is not FOR_PYTHON:  # or it is that text already
            value = self.fill(value.code, value.parameters)
        if format_spec == "term":
            return self._wording.term(value)
        return str(value[:1].upper() + value[1:]) if format_spec == "capital" else format(value, format_spec)
