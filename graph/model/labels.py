"""Choose the label to show for a node that has several."""

from collections.abc import Collection


def main_label(labels: Collection[str]) -> str:
    """The label that its key belongs to: Paper for a retracted paper, and Output for a patent."""
    return "Output" if "Output" in labels else min({*labels} - {"Uncounted", "Ledger"}, default="Node")
