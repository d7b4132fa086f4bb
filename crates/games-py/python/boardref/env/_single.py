"""The planes and actions of one game."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Literal, overload

from .._archive.arguments import whole
from .._native import chess, go
from ._settings import Board, element_type, environment_of

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import DTypeLike, NDArray


def observation(
    game: Board,
    *,
    history: int = 8,
    dtype: DTypeLike | None = None,
    viewer: Literal["white", "black"] | None = None,
) -> NDArray[Any]:
    """The planes of a game, as a `Batch` with this `history` and `dtype` would give them.

    They are from the side of `viewer`, who is by default the player to move. A `Position` counts as
    the start of a game.
    """
    import numpy as np

    environment = environment_of(game, history)
    out = np.empty(environment.observation_shape, element_type(dtype, environment))
    environment.write_observation(game, game.turn if viewer is None else viewer, out)
    return out


def mask(game: Board) -> NDArray[np.bool_]:
    """Whether each action is legal for the player to move, under the game's own rules."""
    import numpy as np

    environment = environment_of(game)
    out = np.empty(environment.action_count, np.bool_)
    environment.write_mask(game, out)
    return out


def to_action(game: Board, move: chess.Move | str) -> int:
    """The action that plays `move` now. An illegal move raises `MoveError`.

    A chess move is a `Move`, SAN or UCI. A Go move is a vertex or "pass".
    """
    return environment_of(game).to_action(game, move)


@overload
def to_move(game: chess.Game | chess.Position, action: int) -> chess.Move: ...
@overload
def to_move(game: go.Game | go.Position, action: int) -> str: ...
def to_move(game: Board, action: int) -> chess.Move | str:
    """The move that `action` plays now. An illegal action raises `MoveError`."""
    return environment_of(game).to_move(game, whole("action", action, 0, 2**32 - 1))
