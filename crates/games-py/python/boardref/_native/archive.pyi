from collections.abc import Callable
from typing import Any, Self, TypeAlias, final

from numpy.typing import NDArray

from .._archive.output import Writer
from .._archive.query import Query
from .._errors import RecordError
from . import chess, go

__all__ = [
    "Log",
    "Reader",
    "Table",
    "arrays",
    "can_be_cut",
    "check",
    "cut",
    "export_pgn",
    "export_sgf",
    "export_sgf_to_dir",
    "spans",
    "survey",
    "tree",
]

# Whether to keep variations, and comments.
_Keeping: TypeAlias = tuple[bool, bool]
# Games, White's wins, draws and Black's wins.
_Counts: TypeAlias = tuple[int, int, int, int]
# Where a splitter stands between two games.
_Cut: TypeAlias = list[int]
_Span: TypeAlias = tuple[str, str, int, int, int, str | None, _Cut, _Cut | None]

@final
class Log:
    def __new__(
        cls, errors: str, warn: Callable[[RecordError | str], None], most_warnings: int
    ) -> Self: ...
    def errors(self) -> list[RecordError]: ...
    def summary(self) -> dict[str, Any] | None: ...

@final
class Reader:
    def __new__(cls, query: Query, log: Log, replay: bool) -> Self: ...
    def __next__(self) -> Any: ...
    def close(self) -> None: ...

@final
class Table:
    def __new__(cls, query: Query, log: Log, rows: str, columns: list[str]) -> Self: ...
    def columns(self) -> list[str]: ...
    def schema(self) -> object: ...
    def stream(self) -> object: ...
    def to_numpy(self) -> dict[str, NDArray[Any]]: ...
    def save(self, out: str | Writer, format: str) -> None: ...

def arrays(query: Query, log: Log) -> dict[str, Any]: ...
def check(query: Query, log: Log, flag_falls: bool) -> None: ...
def export_pgn(
    query: Query,
    log: Log,
    out: str | Writer,
    to: str,
    keeping: _Keeping,
    to_language: str,
    chess960: bool,
) -> None: ...
def export_sgf(query: Query, log: Log, out: str | Writer, to: str, keeping: _Keeping) -> None: ...
def export_sgf_to_dir(query: Query, log: Log, folder: str, to: str, keeping: _Keeping) -> None: ...
def spans(query: Query, log: Log) -> list[_Span]: ...
def can_be_cut(file: _Span, size: int) -> bool: ...
def survey(query: Query, log: Log, file: _Span, size: int, start: int, end: int) -> list[_Cut]: ...
def cut(
    query: Query, log: Log, file: _Span, size: int, surveys: list[list[_Cut]]
) -> list[_Span]: ...
def tree(
    query: Query, log: Log, root: chess.Position | go.Position, depth: int, min_games: int
) -> tuple[_Counts, list[tuple[str, str, int, _Counts, float, list[str] | None]]]: ...
