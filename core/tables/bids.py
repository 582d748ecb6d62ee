"""Interpret the words that conference systems use for bids and for seniority."""

import re

from collegium.text import words

CONFLICT = -100.0  # HotCRP's convention
_BIDS = {
    1.0: "yes, y, true, eager, very high, want, 是, 愿意, 非常愿意",
    0.6: "willing, high",
    0.4: "maybe, in a pinch, 可以, 可能",
    0.0: "neutral, not entered, no bid, none, no response, 中立",
    -0.5: "low",
    -1.0: "no, n, false, not willing, unwilling, very low, 否, 不愿意",
    CONFLICT: "conflict, conflicted, conflict of interest, coi, 冲突, 利益冲突, 回避",
}
_VALUES = {word: value for value, spellings in _BIDS.items() for word in spellings.split(", ")}
_NUMBER = re.compile(r"[-+]?\d{1,7}(?:[.,]\d+)?")
_SENIOR = re.compile(
    r"\b(?:senior|spc|chair|meta|metareviewer|ac|professor|prof|yes|true|1)\b|资深|高级|教授|主席"
)
_JUNIOR = re.compile(r"\b(?:junior|assistant|not|non)\b|助理")


def bid_value(bid: str) -> float | None:
    """Give a number above 0 for a wish, below 0 for a refusal, and None for a word that is no bid."""
    if _NUMBER.fullmatch(number := bid.replace("−", "-")):
        return max(float(number.replace(",", ".")), CONFLICT)
    # CMT puts a number before the word.
    return _VALUES.get(" ".join(words(bid)).lstrip("0123456789 "))


def is_senior(seniority: str | None) -> bool:
    text = " ".join(words(seniority or ""))
    return bool(_SENIOR.search(text)) and not _JUNIOR.search(text)
