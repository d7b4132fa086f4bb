"""Records, as examples to learn from."""

from __future__ import annotations

import itertools
import math
import os
from collections.abc import Callable, Iterable, Iterator
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, Self, TypeAlias, final

from .. import chess, go, pgn, sgf
from .._archive.arguments import text, whole, wrong_type
from .._archive.query import Caller, Errors
from .._archive.reader import Reader
from .._archive.source import Source
from .._errors import Error, RecordError
from .._native import env as native
from ._arrays import maker
from ._settings import Kind, Size, checked_seed, element_type, environment

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import DTypeLike, NDArray

Played: TypeAlias = pgn.Record | sgf.Record | chess.Game | go.Game
Symmetry: TypeAlias = Literal[
    "identity",
    "rotate90",
    "rotate180",
    "rotate270",
    "flip_horizontal",
    "flip_vertical",
    "transpose",
    "anti_transpose",
    "random",
    "all",
]

_MOST_ELEMENTS = 2**31
_MOST_SHUFFLED = 10_000_000


class Examples(NamedTuple):
    """Moves that were played. Each array has a row for each.

    - `observation`, `mask`: what a `Batch` would have shown the player before the move.
    - `action`: the move, as int64. The mask always allows it.
    - `result`: 1 if that player won the game, -1 if they lost, 0 for a draw, and NaN if the result
      is unknown or void. It is float32.
    - `player`: who moved, as int8. 0 is White in chess and Black in Go, and 1 is the other.
    - `move_number`: which move of the game it was, from 1, as int32. Each player's move counts.
    """

    observation: NDArray[Any]
    mask: NDArray[np.bool_]
    action: NDArray[np.int64]
    result: NDArray[np.float32]
    player: NDArray[np.int8]
    move_number: NDArray[np.int32]


Examples.__module__ = "boardref.env"


def examples(
    game: Played,
    *,
    history: int = 8,
    dtype: DTypeLike | None = None,
    symmetry: Symmetry = "identity",
    seed: int | None = None,
    rules: str | None = None,
) -> Examples:
    """The moves of one game, or of the main line of one record.

    `history` and `dtype` are as for a `Batch`. `symmetry` turns or mirrors Go. It is a name such as
    "rotate90"; "random", for one that `seed` draws for each move; or "all", for each move under
    each symmetry in turn. Those two use only the symmetries that keep the board's shape, and chess
    has only the identity. `rules` overrule those of a Go record.

    A Go move out of turn is seen from the side of the player who made it. A null move in chess has
    no action, so it is left out with a `RecordWarning`.
    """
    if isinstance(game, pgn.Record | chess.Game):
        settled = environment("chess", history=history, rules=rules)
    elif isinstance(game, sgf.Record | go.Game):
        settled = environment("go", history=history, size=game.size)
    else:
        raise wrong_type("game", "a Record or a Game", game)
    pool = _Pool(settled, dtype, symmetry, shuffles=False, rules=rules, seed=seed)
    for fault in pool.add(game):
        Caller.find().warn(fault)
    return pool.take(len(pool))


def read(
    game: Kind,
    source: Source | Played | Iterable[Played],
    *,
    count: int = 256,
    shuffle: int = 0,
    seed: int | None = None,
    history: int = 8,
    dtype: DTypeLike | None = None,
    symmetry: Symmetry = "identity",
    size: Size | None = None,
    rules: str | None = None,
    errors: Errors = "warn",
) -> ExampleReader:
    """Iterates over the moves of many games, as `Examples` of `count` rows. The last may be short.

    `game` is "chess" or "chess960", which read alike, or "go". `source` is a file, a folder, a file
    object or a list of them. It may also be any iterable of records or games, such as
    `pgn.read(path, where="WhiteElo>=2000")`.

    With `shuffle`, each row is drawn by `seed` from among at least so many that wait. `size` is
    that of Go boards, and 19 by default. The other keywords are those of `examples`.

    A game with an error or on another size of board is left out, and so is a null move. Each is
    listed in the result's `errors`. `errors="warn"` also gives a `RecordWarning`, "raise" raises
    the `RecordError`, and "collect" does neither.
    """
    settled = environment(game, history=history, size=size, rules=rules)
    count = whole("count", count, 1, _MOST_ELEMENTS // math.prod(settled.observation_shape))
    shuffle = whole("shuffle", shuffle, 0, _MOST_SHUFFLED)
    if text("errors", errors) not in ("warn", "raise", "collect"):
        raise Error("argument", f'errors must be "warn", "raise" or "collect", not {errors!r}')
    pool = _Pool(settled, dtype, symmetry, shuffles=shuffle > 0, rules=rules, seed=seed)

    def read_files(files: Source) -> Iterator[Played]:
        if game == "go":
            return sgf.read(files, rules=rules, errors=errors)
        return pgn.read(files, errors=errors)

    return ExampleReader(_games(source, read_files), pool, count, shuffle, errors)


def _games(source: Any, read_files: Callable[[Source], Iterator[Played]]) -> Iterator[Played]:
    if isinstance(source, Reader):
        return source
    if isinstance(source, Played):
        return iter([source])
    is_file = isinstance(source, str | bytes | os.PathLike) or hasattr(source, "read")
    if is_file or not isinstance(source, Iterable):
        return read_files(source)
    items = iter(source)
    first = list(itertools.islice(items, 1))
    whole_source: Iterator[Any] = itertools.chain(first, items)
    return whole_source if all(isinstance(it, Played) for it in first) else read_files(whole_source)


class _Pool:
    """The examples that wait, and the arrays for them."""

    def __init__(
        self,
        settled: native.Environment,
        dtype: DTypeLike | None,
        symmetry: Symmetry,
        *,
        shuffles: bool,
        rules: str | None,
        seed: int | None,
    ) -> None:
        name = text("symmetry", symmetry)
        self._native = native.Pool(settled, name, shuffles, rules, checked_seed(seed))
        self._layouts: list[tuple[tuple[int, ...], DTypeLike]] = [
            (self._native.observation_shape, element_type(dtype, settled)),
            ((settled.action_count,), "bool"),
            *(((), it) for it in ("int64", "float32", "int8", "int32")),
        ]
        self._count: int | None = None
        self._makers: list[Callable[[], NDArray[Any]]] = []

    def __len__(self) -> int:
        return len(self._native)

    def add(self, game: Played, number: int | None = None) -> list[RecordError]:
        """Returns the moves that are left out. `number` names a game that is not from a file."""
        file = None
        if isinstance(game, pgn.Record | sgf.Record) and game.file is not None:
            file, number = game.file, game.game
        try:
            nulls = self._native.add(game)
        except Error as why:
            place = {"line": why.line, "column": why.column, "move_number": why.move_number}
            fault = RecordError(why.kind, why.message, file=file, game=number, points=(), **place)
            raise fault from None
        words = "a null move has no action, so it gives no example"
        return [
            RecordError("null_move", words, file=file, game=number, move_number=it) for it in nulls
        ]

    def take(self, count: int) -> Examples:
        if count != self._count:
            self._makers = [maker((count, *shape), dtype) for shape, dtype in self._layouts]
            self._count = count
        out = Examples._make([make() for make in self._makers])
        self._native.take(count, out)
        return out


@final
class ExampleReader:
    """The batches of examples that `read` gives.

    Leaving a `with` block, `close` or dropping it stops the reading. After a `RecordError`, it can
    go on with the next game.
    """

    __module__ = "boardref.env"

    def __init__(
        self, games: Iterator[Played], pool: _Pool, count: int, shuffle: int, errors: Errors
    ) -> None:
        self._source = games
        self._games = enumerate(games, 1)
        self._pool = pool
        self._count = count
        self._wanted = count + shuffle
        self._policy = errors
        self._caller = Caller.find()
        self._errors: list[RecordError] = []
        self._is_closed = False

    def __iter__(self) -> Self:
        return self

    def __next__(self) -> Examples:
        while not self._is_closed and len(self._pool) < self._wanted:
            numbered = next(self._games, None)
            if numbered is None:
                break
            self._add(*numbered)
        if self._is_closed or not self._pool:
            raise StopIteration
        return self._pool.take(min(self._count, len(self._pool)))

    def _add(self, number: int, game: Played) -> None:
        try:
            faults = self._pool.add(game, number)
        except RecordError as fault:
            faults = [fault.with_traceback(None)]
        self._errors += faults
        for it in faults:
            if self._policy == "raise":
                raise it
            if self._policy == "warn":
                self._caller.warn(it)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __repr__(self) -> str:
        return f"<ExampleReader of {self._count:,} rows at a time>"

    def close(self) -> None:
        """Stops reading. File objects stay open."""
        self._is_closed = True
        if isinstance(self._source, Reader):
            self._source.close()

    @property
    def errors(self) -> list[RecordError]:
        """The games, files and null moves that have been left out so far."""
        return [*(self._source.errors if isinstance(self._source, Reader) else ()), *self._errors]
