"""Go records."""

from ._archive.sgf import check, export, read, table, tree
from ._archive.tree import GoBranch as Branch

__all__ = ["Branch", "check", "export", "read", "table", "tree"]
