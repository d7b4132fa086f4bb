"""The Prolog chess domain theory of machine-learning research.

Squares are numbered 1 to 71, with a hole after each rank. Pawns only block, there is no castling,
and a possible move may take a king.
"""

from .._native.theory import Op, State, number, parse, square

__all__ = ["Op", "State", "number", "parse", "square"]
