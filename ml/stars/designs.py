"""MGCNA and its ablations. They stand apart from the network, so that naming one imports no PyTorch."""

from collections.abc import Sequence
from dataclasses import dataclass

from collegium.ml.stars.features import FEATURES, PUBLISHED


@dataclass(frozen=True)
class Design:
    graphs: Sequence[str] = ("coauthors", "neighbours")
    attention: bool = True  # else the graphs weigh the same
    features: int = len(FEATURES)  # the published ones come first


DESIGNS = {
    "mlp": Design(["none"], attention=False),
    "gcn": Design(["coauthors"], attention=False),
    "mgcna": Design(),
    # A branch whose graph is turned off keeps its layers, so that only the edges differ.
    "mgcna-no-coauthors": Design(["none", "neighbours"]),
    "mgcna-no-neighbours": Design(["coauthors", "none"]),
    "mgcna-no-attention": Design(attention=False),
    "mgcna-22": Design(features=len(PUBLISHED)),
}
