"""Every query, as a commented `.cypher` file that runs as it stands once its parameters are set."""

from functools import cache
from pathlib import Path

_FOLDER = Path(__file__).parent


@cache
def query(name: str) -> str:
    """The text of a query, by its path without the suffix, such as "write/papers/write"."""
    return (_FOLDER / f"{name}.cypher").read_text(encoding="utf-8")


def names(folder: str = "") -> list[str]:
    paths = (_FOLDER / folder).rglob("*.cypher")
    return sorted(path.relative_to(_FOLDER).with_suffix("").as_posix() for path in paths)
