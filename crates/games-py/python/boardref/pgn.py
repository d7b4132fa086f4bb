"""Chess records."""

from ._archive.arrays import Arrays
from ._archive.pgn import arrays, check, export, read, table, tree
from ._archive.tree import ChessBranch as Branch

__all__ = ["Arrays", "Branch", "arrays", "check", "export", "read", "table", "tree"]
