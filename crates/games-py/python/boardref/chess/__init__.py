"""The rules of chess and Chess960.

Colours are "white" and "black", squares are names such as "e4", and roles such as "knight".
"""

from dataclasses import dataclass
from typing import Literal, NoReturn

from .._native.chess import Epd, Game, Move, MoveList, Position
from . import theory

__all__ = [
    "Epd",
    "Game",
    "Move",
    "MoveList",
    "Outcome",
    "Piece",
    "Position",
    "Winnability",
    "theory",
]


@dataclass(frozen=True)
class Piece:
    """A colour and a role. `str` gives its letter in a FEN."""

    color: Literal["white", "black"]
    role: Literal["pawn", "knight", "bishop", "rook", "queen", "king"]

    def __str__(self) -> str:
        letter = "n" if self.role == "knight" else self.role[0]
        return letter.upper() if self.color == "white" else letter


@dataclass(frozen=True)
class Outcome:
    """How a game ended.

    `name` is the cause, such as "checkmate", and `winner` is None for a draw. `result` is "1-0",
    "0-1" or "1/2-1/2", which `str` gives too.
    """

    name: str
    winner: Literal["white", "black"] | None
    result: str

    def __str__(self) -> str:
        return self.result


@dataclass(frozen=True)
class Winnability:
    """Whether a player can still mate.

    `answer` is "yes", with the `line` that ends in that mate; "no", which is proved; or "unknown"
    when the nodes ran out.
    """

    answer: Literal["yes", "no", "unknown"]
    line: tuple[Move, ...] | None

    def __bool__(self) -> NoReturn:
        raise TypeError('compare its answer with "yes", "no" or "unknown"')
