"""Which journal suits this manuscript?"""

from collegium.service.journals import ask

__all__ = ["ask"]
