"""PyTorch Geometric, made to import beside any supported PyTorch."""

import torch

# Version 2.8 compiles two pooling classes as it is imported, with a function that PyTorch has since removed.
# They work as well uncompiled.
if _lacks_script := not hasattr(torch.jit, "script"):
    torch.jit.script = lambda compiled: compiled
try:
    from torch_geometric.data import HeteroData
finally:
    if _lacks_script:
        del torch.jit.script

__all__ = ["HeteroData"]
