"""Read a demand: which of its sentences state the need, and what is left of them to match."""

from collections.abc import Mapping, Sequence
from typing import Any

from collegium.answers.labs.matches import DemandSentence
from collegium.errors import InputError, require_range
from collegium.ml.labs.text.boilerplate import without_boilerplate
from collegium.ml.labs.text.needs import joined, split_needs
from collegium.ml.labs.text.sentences import Sentence, find_need, is_headline, sentences_of
from collegium.ml.labs.text.spelling import plain
from collegium.notices import Notice


class DemandReading:
    """The title is the first sentence. A `core_need` is the officer's word, and overrules what is found."""

    def __init__(self, demand: Mapping[str, Any]) -> None:
        body = sentences_of(demand.get("description") or "")
        if demand.get("title"):
            self._titles = [Sentence.of(demand["title"], -1)]
        else:
            self._titles, body = (body[:1], body[1:]) if is_headline(body) else ([], body)
        self._all = [*self._titles, *body]
        if core_need := demand.get("core_need"):
            self._taken = self._as_stated(core_need.splitlines())
        else:
            title = self._titles[0].terms if self._titles else frozenset()
            self._taken = [bool(title)] * len(self._titles) + find_need(title, body)

    @property
    def sentences(self) -> list[DemandSentence]:
        pairs = enumerate(zip(self._all, self._taken, strict=True), 1)
        return [DemandSentence(number, sentence.text, taken) for number, (sentence, taken) in pairs]

    @property
    def problem(self) -> str:
        """The whole need as one text, without boilerplate."""
        return ". ".join(filter(None, (without_boilerplate(plain(joined(part))) for part in self._need())))

    @property
    def needs(self) -> list[str]:
        """A title sums up the description's needs, so it is split only where it stands alone."""
        title, body = self._need()
        return split_needs(body if any(sentence.terms for sentence in body) else title)

    @property
    def statements(self) -> list[str]:
        """Each sentence of the need, without boilerplate."""
        title, body = self._need()
        return [without_boilerplate(plain(sentence.text)) for sentence in title + body if sentence.terms]

    def core_need(self, numbers: Sequence[int]) -> str:
        """The text that says of a demand that its need is in the sentences of these numbers."""
        if not numbers:
            raise InputError(Notice("labs.no_sentence"))
        for number in numbers:
            require_range("A sentence's number", number, 1, len(self._all))
        return "\n".join(self._all[number - 1].text for number in sorted(set(numbers)))

    def _need(self) -> tuple[list[Sentence], list[Sentence]]:
        # A heading has no terms of its own, and still shows where a list or the specifications begin.
        kept = [
            (place < len(self._titles), sentence)
            for place, (sentence, taken) in enumerate(zip(self._all, self._taken, strict=True))
            if taken or (not sentence.terms and sentence.text.endswith((":", "：")))
        ]
        return [part for titled, part in kept if titled], [part for titled, part in kept if not titled]

    def _as_stated(self, lines: list[str]) -> list[bool]:
        """A line in the officer's own words is listed after the demand's sentences."""
        stated, written = dict.fromkeys(lines), {sentence.text for sentence in self._all}
        last = max((sentence.line for sentence in self._all), default=0)
        own = [line for line in stated if line not in written]
        self._all += [Sentence.of(line, last + place) for place, line in enumerate(own, 1)]
        return [sentence.text in stated for sentence in self._all]


def problem_of(demand: Mapping[str, Any]) -> str:
    return DemandReading(demand).problem
