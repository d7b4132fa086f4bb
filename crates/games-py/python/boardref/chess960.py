"""Chess960 start positions: drawing them fairly, and numbering them."""

from ._native.chess960 import Start, draw, draws

__all__ = ["Start", "draw", "draws"]
