"""Who should review this paper?"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collegium.service.reviewers.assigning import assign, read_constraints, repair, rerun
    from collegium.service.reviewers.training import train
else:

    def __getattr__(name: str) -> object:
        """On first use, since runs and conflicts are read without the models, which are slow to import."""
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(".training" if name == "train" else ".assigning", __name__), name)


__all__ = ["assign", "read_constraints", "repair", "rerun", "train"]
