"""PyTorch Geometric, made to import beside any supported PyTorch."""

import torch

# Version 2.8 compiles two pooling classes as it is imported, with a function that PyTorch has since removed.
# They work as well uncompiled.
if _lacks_script := not hasattr(torch.jit, "script"):
    torch.jit.script = lambda compiled: compiled
try:
    from torch_geometric.data import Batch, Data, HeteroData
    from torch_geometric.nn import GCNConv
    from torch_geometric.nn.conv.gcn_conv import gcn_norm
    from torch_geometric.utils import to_torch_csr_tensor, to_undirected
finally:
    if _lacks_script:
        del torch.jit.script

__all__ = ["Batch", "Data", "GCNConv", "HeteroData", "gcn_norm", "to_torch_csr_tensor", "to_undirected"]
