"""Warnings, errors and explanations as data: a code with parameters, which a catalogue puts into words."""

from collegium.notices.notice import Notice, recalled, restored, sentence, some, stored, worded
from collegium.notices.warning import listener, unheard, warn
from collegium.notices.wording import Wording

__all__ = [
    "Notice",
    "Wording",
    "listener",
    "recalled",
    "restored",
    "sentence",
    "some",
    "stored",
    "unheard",
    "warn",
    "worded",
]
