"""What `pgn.arrays` returns."""

from __future__ import annotations

import dataclasses
import functools
import sys
from typing import TYPE_CHECKING

from .._native import archive as native
from .query import Query
from .summary import Summary, counted, summary

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray


@dataclasses.dataclass(frozen=True, repr=False, eq=False)
class Arrays:
    """The main lines of chess games, as NumPy arrays.

    A square is a number from 0 for a1 and 1 for b1 to 63 for h8, or -1 for none. A piece is a
    number from 1 to 6 for White's pawn, knight, bishop, rook, queen and king, and its negative for
    Black's. A board is 8×8, by rank and then file, with 0 for an empty square.

    These have a row for each move, and describe the position before it: `board`, `white_to_move`,
    `castling` (the rights K, Q, k and q), `en_passant` (only if the capture is legal) and
    `halfmove_clock`. The move is `from_square`, `to_square` (the king's, in castling) and
    `promotion` (a white piece, or 0). From its comment come `clock` in seconds, `eval` in
    centipawns for White and `mate`, each NaN if missing.

    These have a row for each game: `file`, `game` (its number there), `tags`, `result` (White's
    points, or NaN), `last_board` and `plies`. Game `i` has the moves from `offsets[i]` up to
    `offsets[i + 1]`.
    """

    __module__ = "boardref.pgn"

    board: NDArray[np.int8]
    white_to_move: NDArray[np.bool_]
    castling: NDArray[np.bool_]
    en_passant: NDArray[np.int8]
    halfmove_clock: NDArray[np.uint32]
    from_square: NDArray[np.int8]
    to_square: NDArray[np.int8]
    promotion: NDArray[np.int8]
    clock: NDArray[np.float32]
    eval: NDArray[np.float32]
    mate: NDArray[np.float32]
    file: list[str]
    game: NDArray[np.int64]
    result: NDArray[np.float32]
    last_board: NDArray[np.int8]
    plies: NDArray[np.int64]
    offsets: NDArray[np.int64]
    summary: Summary
    # A line feed ends each name and value, and a carriage return each game.
    _tags: bytes

    @functools.cached_property
    def tags(self) -> list[dict[str, str]]:
        """The tags of each game. They take far more room as dicts, so those are made on demand."""
        games = (game.split("\n") for game in self._tags.decode().split("\r")[:-1])
        return [dict(zip(map(sys.intern, it[:-1:2]), it[1::2], strict=True)) for it in games]

    def __repr__(self) -> str:
        return f"<Arrays of {counted(len(self.game), 'game')}, {counted(len(self.board), 'move')}>"


def collect(query: Query) -> Arrays:
    import numpy as np

    log = query.log()
    fields = native.arrays(query, log)
    for name, shape in {"board": (8, 8), "last_board": (8, 8), "castling": (4,)}.items():
        fields[name] = fields[name].reshape(-1, *shape)
    offsets = np.concatenate(([0], fields["plies"].cumsum()))
    return Arrays(**fields, offsets=offsets, summary=summary(log))
