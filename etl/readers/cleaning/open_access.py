"""What an export says of open access: yes or no, a colour, or a licence."""

import re

_CLOSED = re.compile(r"(?:closed|false|no|0)$", re.I)
_OPEN = re.compile(r"^(?:true|yes|1)$|\b(?:open|oa|oapa|gold|green|bronze|hybrid|diamond|cc.?by)", re.I)


def is_open(text: str) -> bool | None:
    return False if _CLOSED.match(text) else bool(_OPEN.search(text)) or None
