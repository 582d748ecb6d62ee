"""Which lab can meet this demand?"""

from collegium.service.labs import ask

__all__ = ["ask"]
