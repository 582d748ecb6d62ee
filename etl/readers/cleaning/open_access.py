"""What an export says of open access: yes or no, a colour, or a licence."""

import re

from collegium.text import words

_OPEN = re.compile(r"^(?:true|yes|1)$|\b(?:open|oa|oapa|gold|green|bronze|hybrid|diamond|cc.?by)")


def is_open(text: str) -> bool | None:
    said = " ".join(words(text[:200]))
    return False if said in ("closed", "false", "no", "0") else bool(_OPEN.search(said)) or None
