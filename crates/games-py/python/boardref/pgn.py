"""Chess records in PGN: reading, editing and writing them, and their tables."""

from ._archive.arrays import Arrays
from ._archive.pgn import arrays, check, export, read, table, tree
from ._archive.tree import ChessBranch as Branch
from ._native.pgn import Node, Record, parse
from ._records import Tags

__all__ = [
    "Arrays",
    "Branch",
    "Node",
    "Record",
    "Tags",
    "arrays",
    "check",
    "export",
    "parse",
    "read",
    "table",
    "tree",
]
