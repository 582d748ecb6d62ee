"""The constraints and indexes that the declarations ask for. A change needs a new format in `schema`."""

from collections.abc import Iterator

from collegium.graph.model.declaration import NodeKind
from collegium.graph.model.kinds import BOOKKEEPING, KINDS, SEARCHABLE


def index_statements() -> Iterator[str]:
    for kind in (*BOOKKEEPING, *KINDS.values()):
        yield from _indexes_of(kind)

    # Only a full-text index finds a node by one item of a list. This analyzer leaves each item whole.
    lists = [
        (label, property.name)
        for label, kind in KINDS.items()
        for property in kind.properties
        if property.index == "items"
    ]
    yield _full_text("known_keys", lists, "keyword")
    yield _full_text("family_keys", [("Patent", "family_keys")], "keyword")

    # Confidential texts are apart, or their words would change the scores in others' searches. This analyzer
    # drops accents, and takes each Chinese character as a word.
    for index in ("texts", "confidential_texts"):
        labels = [label for label in SEARCHABLE if KINDS[label].text_index == index]
        texts = [(label, name) for label in labels for name in KINDS[label].text]
        yield _full_text(index, texts, "standard-folding")


def _indexes_of(kind: NodeKind) -> Iterator[str]:
    prefix, nodes = kind.label.lower(), f"IF NOT EXISTS FOR (n:{kind.label})"
    if kind.unique:
        key = ", ".join(f"n.{name}" for name in kind.key)
        yield f"CREATE CONSTRAINT {prefix}_{kind.key[-1]} {nodes} REQUIRE ({key}) IS UNIQUE"
    for name in (property.name for property in kind.properties if property.index == "value"):
        yield f"CREATE INDEX {prefix}_{name} {nodes} ON (n.{name})"


def _full_text(index: str, properties: list[tuple[str, str]], analyzer: str) -> str:
    labels = "|".join(sorted({label for label, _ in properties}))
    names = ", ".join(sorted({f"n.{name}" for _, name in properties}))
    options = f"{{indexConfig: {{`fulltext.analyzer`: '{analyzer}'}}}}"
    return f"CREATE FULLTEXT INDEX {index} IF NOT EXISTS FOR (n:{labels}) ON EACH [{names}] OPTIONS {options}"
