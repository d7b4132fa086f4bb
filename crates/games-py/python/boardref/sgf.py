"""Go records in SGF: reading, editing, counting and writing them, and their tables."""

from dataclasses import dataclass, field
from typing import Literal

from ._archive.sgf import check, export, read, table, tree
from ._archive.tree import GoBranch as Branch
from ._errors import RecordError
from ._native.sgf import Node, Record, parse
from ._records import Properties, Tags
from .go import Estimate, Game, Score

__all__ = [
    "Branch",
    "Count",
    "Node",
    "Properties",
    "Record",
    "Tags",
    "check",
    "export",
    "parse",
    "read",
    "table",
    "tree",
]


@dataclass(frozen=True)
class Count:
    """The last position of a record, counted. `str` gives the result.

    `agreement` says how far that bears out `RE`, and is None unless `RE` gives a count.
    `is_finished` says whether the game was played to one. `game` has the rules, komi and dead
    stones that were used, and `estimate` is there if they were estimated.
    """

    score: Score
    dead_source: Literal["argument", "record", "none", "estimate"]
    agreement: Literal["exact", "winner", "neither"] | None
    is_finished: bool
    estimate: Estimate | None = field(repr=False)
    game: Game = field(repr=False, hash=False)
    warnings: tuple[RecordError, ...] = field(repr=False, compare=False)

    def __str__(self) -> str:
        return str(self.score)
