"""The catalogues. The code `loads.unknown` is the entry `unknown` of `en/loads.toml` and of `zh/loads.toml`.

An entry is a text, or a table with a `text` and the advice that follows it: `advice` for every way in, or
`command`, `api`, `console` and `python` for one. Python callers get the command's if they have none.
"""

import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Literal

Language = Literal["en", "zh"]
WayIn = Literal["python", "command", "api", "console"]
Entry = str | dict[str, str]


@cache
def catalogue(language: Language, area: str) -> dict[str, Entry]:
    return tomllib.loads((Path(__file__).parent / language / f"{area}.toml").read_text(encoding="utf-8"))


@dataclass(frozen=True)
class Wording:
    """For whom a notice is worded."""

    language: Language = "en"
    way_in: WayIn = "python"

    def template(self, code: str) -> str:
        area, _, name = code.partition(".")
        if isinstance(entry := catalogue(self.language, area)[name], str):
            return entry
        ways = (self.way_in, "command" if self.way_in == "python" else "advice", "advice")
        if not (advice := next((entry[way] for way in ways if way in entry), None)):
            return entry["text"]
        joint = "sentence" if entry["text"].endswith((".", "?", "。", "？")) else "clause"
        return entry["text"] + self.template(f"general.after_{joint}") + advice

    def term(self, word: str) -> str:
        """The name of a table, a step or the like. Those of the code are the English ones."""
        return word if self.language == "en" else str(catalogue(self.language, "terms").get(word, word))
