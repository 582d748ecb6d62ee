"""Convert a subgraph to PyTorch Geometric's `HeteroData`."""

import torch

from collegium.ml.geometric import HeteroData
from collegium.service.browse.subgraphs import Subgraph


def hetero_data(subgraph: Subgraph) -> HeteroData:
    data = HeteroData()
    for label, nodes in subgraph.nodes.items():
        data[label].num_nodes = len(nodes)
        if nodes[0][1]:
            data[label].x = torch.tensor([values for _, values in nodes], dtype=torch.float32)
    for kind, edges in subgraph.edges.items():
        starts, ends, values = zip(*edges, strict=True)
        data[kind].edge_index = torch.tensor([starts, ends], dtype=torch.long)
        if values[0]:
            data[kind].edge_attr = torch.tensor(values, dtype=torch.float32)
    # The ids are not stored beside `x`, since the samplers index all of a node's store, and fail on text.
    data.ids = {label: [key for key, _ in nodes] for label, nodes in subgraph.nodes.items()}
    return data
