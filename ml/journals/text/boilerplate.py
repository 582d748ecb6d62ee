"""Remove publishers' boilerplate from abstracts. It gives the journal away, and no manuscript has it."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from typing import Any

from collegium.ml.terms import text_of
from collegium.text import simplified

REPEATS = 5
MOST_REPEATED = 0.05  # of all abstracts; where sentences repeat more often, they are the content
_SECTION = (
    r"(?:background|introduction|context|(?:research )?(?:aims?|objectives?|purpose)|(?:materials? and )?"
    r"methods?|methodology|design(?:/methodology/approach)?|setting|results?(?: and \w+)?|findings|discussion"
    r"|conclusions?|significance|limitations|originality/value|(?:practical|social) implications|abstract)"
)
_LABEL = re.compile(
    rf"(?:^|(?<=[.!?。] ))(?:{_SECTION}) ?(?::|：| [-–—] )\s*"
    r"|[\[【](?:目的|方法|结果|结论|意义|过程|背景|局限|摘要|/)+[\]】]"
    r"|(?:^|(?<=。))\s*(?:目的|方法|结果|结论|摘要)[:： ]",
    re.I,
)
_COPYRIGHT = re.compile(
    r"(?:(?:crown )?copyright ?(?:©|\(c\)|(?=\d{4}))|©|\(c\) ?(?=(?:19|20)\d\d,? (?:by |(?-i:[A-Z])))"
    r"|\(c\) the authors?|published by (?:elsevier|wiley|springer|informa|oxford university press)"
    r"|all rights reserved|this is an open.access article|版权所有).{0,300}$",
    re.I,
)
_SENTENCE_END = re.compile(r"(?<=[.!?]) |(?<=。)")


def learn_boilerplate(abstracts: Iterable[str | None]) -> list[str]:
    """The closing sentences that several abstracts share, such as a translator's credit."""
    closings = [_closing(_COPYRIGHT.sub("", abstract).strip()) for abstract in abstracts if abstract]
    counts = Counter(closing for closing in closings if len(closing) > 20)
    repeated = {closing: count for closing, count in counts.items() if count >= REPEATS}
    return sorted(repeated) if sum(repeated.values()) <= MOST_REPEATED * len(closings) else []


def plain_text(work: Mapping[str, Any], boilerplate: Collection[str] = ()) -> str:
    """A work's title, abstract and keywords, without copyright lines and section labels."""
    abstract = _COPYRIGHT.sub("", simplified(work.get("abstract") or "")).strip()
    if (closing := _closing(abstract)) in boilerplate:
        abstract = abstract.removesuffix(closing).strip()
    return simplified(text_of({**work, "abstract": _LABEL.sub("", abstract)}))


def _closing(abstract: str) -> str:
    return next(filter(None, reversed(_SENTENCE_END.split(abstract))), "")
