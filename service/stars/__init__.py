"""Who are the rising stars?"""

from collegium.service.stars import ask, breaks, evaluate

__all__ = ["ask", "breaks", "evaluate"]
