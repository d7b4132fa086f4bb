"""A referee for chess, Chess960 and Go.

`chess`, `chess960` and `go` hold the rules, `pgn` and `sgf` the records and their tables, and `env`
the environments for training. `boardref.dask` spreads tables over a cluster.
"""

from . import chess, chess960, env, go, pgn, sgf
from ._archive.reader import Reader
from ._archive.summary import RecordWarning, Summary
from ._archive.table import Table
from ._archive.tree import Tree
from ._errors import Error, MoveError, PositionError, RecordError
from ._native import Diagram, __version__

__all__ = [
    "Diagram",
    "Error",
    "MoveError",
    "PositionError",
    "Reader",
    "RecordError",
    "RecordWarning",
    "Summary",
    "Table",
    "Tree",
    "__version__",
    "chess",
    "chess960",
    "env",
    "go",
    "pgn",
    "sgf",
]
