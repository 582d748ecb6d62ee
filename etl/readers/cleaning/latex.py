"""A BibTeX value as plain text. Databases write % and & and $ bare, and people write LaTeX."""

import re
from functools import cache
from typing import Any

from collegium import limits

_LATEX = re.compile(r"[\\{}$~]|--|``|''")
_MATH = re.compile(r"(?<!\\)(\$[^\s$](?:[^$]{0,300}[^\s$\\])?\$(?!\d))")  # not "from $5 to $6"
_BARE = re.compile(r"(?<!\\)[%&#$]")
_ABOUT = re.compile(r"(?<![\w.\\}])~")  # as in "~100", where it is no tie
# The library knows these as nothing, or drops their text.
_SYMBOLS = {"textless": "<", "textgreater": ">", "LaTeX": "LaTeX", "TeX": "TeX", "textunderscore": "_"}
_SYMBOL = re.compile(rf"\\({'|'.join(_SYMBOLS)})(?![A-Za-z])")
_WRAPPER = re.compile(r"\\(?:texttt|textsf|textup|textnormal|mbox|hbox|url|href\{[^{}]*\})(?![A-Za-z])")
_SORT_KEY = re.compile(r"\\(?:noopsort|noop|sortkey)\{[^{}]*\}")


def plain(value: str) -> str:
    value = " ".join(value.split())
    return _converted(value) if _LATEX.search(value) else value


def _converted(value: str) -> str:
    value = _SYMBOL.sub(lambda symbol: _SYMBOLS[symbol[1]], _WRAPPER.sub("", _SORT_KEY.sub("", value)))
    parts = _MATH.split(_ABOUT.sub("∼", value))
    parts[::2] = [_BARE.sub(r"\\\g<0>", part) for part in parts[::2]]
    # The library is slow, and is kept for what needs it.
    if ("\\" not in value and len(parts) == 1) or len(value) > limits.TEXT_CHARACTERS:
        for latex, text in {"---": "—", "--": "–", "``": "“", "''": "”", "{": "", "}": ""}.items():
            value = value.replace(latex, text)
        return _ABOUT.sub("∼", value).replace("~", " ")
    try:
        return " ".join(_converter().latex_to_text("".join(parts)).split())
    except (RecursionError, LookupError, TypeError, AttributeError, ValueError):
        # The library fails on a command without its arguments.
        return re.sub(r"\\[A-Za-z]+|[\\{}]", "", value)


@cache
def _converter() -> Any:
    from pylatexenc.latex2text import LatexNodes2Text

    return LatexNodes2Text()
