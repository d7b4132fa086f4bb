"""The rules of Go.

Colours are "black" and "white". A point is a vertex such as "Q16", and a move is a vertex or
"pass". Lists of vertices run row by row from the top left.
"""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal, NoReturn

from ._native.go import Game, GtpEngine, Position

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

__all__ = ["Estimate", "Game", "GtpEngine", "Ladder", "Outcome", "Position", "Score", "Tally"]


@dataclass(frozen=True)
class Outcome:
    """How a game ended.

    `name` is the cause, such as "score" or "resignation". `winner` is None for a draw or no result.
    `result` is a text such as "B+4.5", which `str` gives too. `black_lead` is None without a count.
    """

    name: str
    winner: Literal["white", "black"] | None
    result: str
    black_lead: float | None

    def __str__(self) -> str:
        return self.result


@dataclass(frozen=True)
class Score:
    """A count of the board. White's points include the komi, and `str` gives the result."""

    outcome: Outcome
    black_points: float
    white_points: float
    black_territory: list[str] = field(repr=False, hash=False)
    white_territory: list[str] = field(repr=False, hash=False)
    dead: list[str] = field(hash=False)
    seki: list[str] = field(hash=False)

    def __str__(self) -> str:
        return str(self.outcome)


@dataclass(frozen=True)
class Estimate:
    """A guess at the stones that are `dead`, `unsettled` or alive in `seki`.

    `is_settled` says whether the game looks finished. `ownership` has a number for each point, in
    rows from the top: 1 for surely Black's, and −1 for surely White's. Equality ignores it.
    """

    dead: list[str] = field(hash=False)
    unsettled: list[str] = field(hash=False)
    seki: list[str] = field(hash=False)
    is_settled: bool
    ownership: "NDArray[np.float64]" = field(repr=False, compare=False)


@dataclass(frozen=True)
class Ladder:
    """The reading of a ladder. `move` is the first move, if the player to move wins by one."""

    answer: Literal["captured", "escapes", "unknown"]
    move: str | None

    def __bool__(self) -> NoReturn:
        raise TypeError('compare its answer with "captured", "escapes" or "unknown"')


@dataclass(frozen=True)
class Tally:
    """The totals of some playouts."""

    playouts: int
    moves: int
    black_wins: int
    white_wins: int
