"""What `pgn.tree` and `sgf.tree` return."""

import dataclasses
from collections.abc import Callable, Iterator
from typing import Generic, TypeVar

from .._native import archive as native
from .._native import chess, go
from .arguments import whole
from .query import Query
from .summary import Summary, counted, summary

_DEEPEST = 255
_MOST_LINES_SHOWN = 40


@dataclasses.dataclass(frozen=True)
class _Named:
    """Puts a chess move's names before its counts."""

    uci: str
    san: str


@dataclasses.dataclass(frozen=True)
class _Vertex:
    """Puts a Go move's name before its counts."""

    vertex: str


@dataclasses.dataclass(frozen=True)
class _Played:
    games: int
    white_wins: int
    draws: int
    black_wins: int
    share: float
    depth: int
    after: tuple[str, ...]
    transposes_to: tuple[str, ...] | None


@dataclasses.dataclass(frozen=True)
class ChessBranch(_Played, _Named):
    """A move of a tree, as `uci` and `san`.

    So many `games` played it, which is this `share` of those that moved from the position before.
    They include the games whose result is not known. `depth` counts from 1, and `after` has the
    moves that lead to this one, in UCI. `transposes_to` is None, or the line that leads to the same
    position and has its replies.
    """

    __module__ = "boardref.pgn"
    __qualname__ = "Branch"


@dataclasses.dataclass(frozen=True)
class GoBranch(_Played, _Vertex):
    """A move of a tree, as a `vertex`.

    So many `games` played it, which is this `share` of those that moved from the position before.
    They include the games whose result is not known. `depth` counts from 1, and `after` has the
    moves that lead to this one. `transposes_to` is None, or the line that leads to the same
    position and has its replies.
    """

    __module__ = "boardref.sgf"
    __qualname__ = "Branch"


B = TypeVar("B", bound=ChessBranch | GoBranch)


@dataclasses.dataclass(frozen=True, repr=False)
class Tree(Generic[B]):
    """The moves that games played from a position.

    `branches` has every move, each followed by its replies, with the most played first. The tree
    iterates over them. `games`, `white_wins`, `draws` and `black_wins` count the games that moved
    from the position. A game counts once at every position that it reaches, so a reply may have
    more games than the move before it.
    """

    __module__ = "boardref"

    branches: list[B]
    games: int
    white_wins: int
    draws: int
    black_wins: int
    summary: Summary

    def __iter__(self) -> Iterator[B]:
        return iter(self.branches)

    def __len__(self) -> int:
        return len(self.branches)

    def __getitem__(self, index: int) -> B:
        return self.branches[index]

    def __str__(self) -> str:
        return self._text(self.branches)

    def __repr__(self) -> str:
        hidden = len(self) - _MOST_LINES_SHOWN
        more = f"\nand {counted(hidden, 'more move')}" if hidden > 0 else ""
        return self._text(self.branches[:_MOST_LINES_SHOWN]) + more

    def _text(self, branches: list[B]) -> str:
        def counts(it: "_Played | Tree[B]") -> list[str]:
            return [f"{count:,}" for count in (it.games, it.white_wins, it.draws, it.black_wins)]

        rows = [["Move", "Games", "White", "Draw", "Black"]]
        it: ChessBranch | GoBranch
        for it in branches:
            name = it.san if isinstance(it, ChessBranch) else it.vertex
            rows.append(["  " * (it.depth - 1) + name, *counts(it)])
        rows.append(["All", *counts(self)])
        first, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
        lines = ([row[0].ljust(first), *map(str.rjust, row[1:], widths)] for row in rows)
        return "\n".join(map("  ".join, lines))


def grow(
    query: Query,
    root: chess.Position | go.Position,
    depth: int,
    min_games: int,
    branch: Callable[..., B],
) -> Tree[B]:
    log = query.log()
    reach = whole("depth", depth, 1, _DEEPEST), whole("min_games", min_games)
    at_root, moves = native.tree(query, log, root, *reach)
    branches = []
    line: tuple[str, ...] = ()
    for code, name, level, counts, share, other in moves:
        after = line[: level - 1]
        line = (*after, code)
        names = (code, name) if query.format == "pgn" else (code,)
        branches.append(branch(*names, *counts, share, level, after, other and tuple(other)))
    return Tree(branches, *at_root, summary(log))
