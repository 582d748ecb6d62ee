"""Numbered nodes and edges as PyTorch Geometric's `HeteroData`."""

from collections.abc import Mapping, Sequence

import torch

from collegium.ml.geometric import HeteroData

Node = tuple[str, list[float]]  # its id and its features
Edge = tuple[int, int, list[float]]  # the numbers of its ends, and its features


def hetero_data(
    nodes_by_label: Mapping[str, Sequence[Node]], edges_by_kind: Mapping[tuple[str, str, str], Sequence[Edge]]
) -> HeteroData:
    data = HeteroData()
    for label, nodes in nodes_by_label.items():
        data[label].num_nodes = len(nodes)
        if nodes[0][1]:
            data[label].x = torch.tensor([values for _, values in nodes], dtype=torch.float32)
    for kind, edges in edges_by_kind.items():
        starts, ends, values = zip(*edges, strict=True)
        data[kind].edge_index = torch.tensor([starts, ends], dtype=torch.long)
        if values[0]:
            data[kind].edge_attr = torch.tensor(values, dtype=torch.float32)
    # The ids are not stored beside `x`, since the samplers index all of a node's store, and fail on text.
    data.ids = {label: [key for key, _ in nodes] for label, nodes in nodes_by_label.items()}
    return data
