"""The arguments that batches, single games and examples share."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Literal, TypeAlias

from .._archive.arguments import flag, text, whole, wrong_type
from .._errors import Error
from .._native import chess, go
from .._native.env import Environment

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import DTypeLike

Kind: TypeAlias = Literal["chess", "chess960", "go"]
Size: TypeAlias = int | tuple[int, int]
Board: TypeAlias = chess.Game | chess.Position | go.Game | go.Position

_DTYPES = ("bool", "uint8", "int8", "float16", "float32", "float64")


def environment(
    game: Kind,
    *,
    history: int,
    size: Size | None = None,
    rules: str | None = None,
    komi: float | None = None,
    claim_draws: bool | None = None,
    max_moves: int | None = None,
) -> Environment:
    if text("game", game) not in ("chess", "chess960", "go"):
        raise Error("argument", f'game must be "chess", "chess960" or "go", not {game!r}')
    history = whole("history", history, 1, 64)
    max_moves = None if max_moves is None else whole("max_moves", max_moves, 1, 1_000_000)
    if game == "go":
        _refuse(game, claim_draws=claim_draws)
        return Environment.go(size, rules, komi, history, max_moves)
    _refuse(game, size=size, rules=rules, komi=komi)
    claims = claim_draws is None or flag("claim_draws", claim_draws)
    return Environment.chess(game == "chess960", claims, history, max_moves)


def _refuse(game: Kind, **settings: object) -> None:
    for name, value in settings.items():
        if value is not None:
            raise Error("argument", f"{game} takes no {name}")


def environment_of(board: Board, history: int = 1) -> Environment:
    if isinstance(board, chess.Game | chess.Position):
        return environment("chess", history=history)
    if isinstance(board, go.Game | go.Position):
        return environment("go", history=history, size=board.size)
    raise wrong_type("game", "a Game or Position of chess or go", board)


def element_type(dtype: DTypeLike | None, environment: Environment) -> np.dtype[Any]:
    """By default pgx's: bool for Go, and float32 for chess."""
    import numpy as np

    if dtype is None:
        return np.dtype("float32" if environment.rules is None else "bool")
    found: np.dtype[Any] = np.dtype(dtype)
    if found.name not in _DTYPES or not found.isnative:
        raise Error("argument", f"dtype must be one of {', '.join(_DTYPES)}, not {found}")
    return np.dtype(found.name)


def checked_seed(seed: int | None) -> int | None:
    return None if seed is None else whole("seed", seed)
