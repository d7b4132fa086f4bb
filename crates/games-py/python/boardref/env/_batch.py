"""Many games, stepped together."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, NamedTuple, Self, final

from .._archive.arguments import flag, whole, wrong_type
from .._errors import Error, MoveError
from .._native import env as native
from ._arrays import maker
from ._settings import Board, Kind, Size, checked_seed, element_type, environment

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import ArrayLike, DTypeLike, NDArray


class Step(NamedTuple):
    """What a `Batch` returns. Each array has a row for each game.

    - `observation`: the planes, from the side of the player to move.
    - `mask`: whether each action is legal.
    - `reward`: for **the player who has just moved**, 1 if that move ended the game in a win for
      them, -1 if in a loss, and otherwise 0. It is float32. The opponent's is its negative.
    - `terminated`: whether the game ended by its rules.
    - `truncated`: whether it was cut short, undecided, at `max_moves`.
    - `player`: who is to move, as int8. 0 is White in chess and Black in Go, and 1 is the other.

    Where a game has ended and restarted, `observation`, `mask` and `player` are of the new one.
    """

    observation: NDArray[Any]
    mask: NDArray[np.bool_]
    reward: NDArray[np.float32]
    terminated: NDArray[np.bool_]
    truncated: NDArray[np.bool_]
    player: NDArray[np.int8]


Step.__module__ = "boardref.env"


class ActionError(MoveError):
    """An action that a batch refused. No game was changed.

    `game` is the index of the first game with such an action, so it counts from 0.
    """

    __module__ = "boardref.env"

    def __str__(self) -> str:
        return f"game {self.game}: {self.message}"


@final
class Batch:
    """`count` games of "chess", "chess960" or "go", which each make one move in every step.

    - `seed` decides the starts of Chess960 and `random_actions`, on any number of `threads`. By
      default there is a thread for each core.
    - `history` is how many positions an observation shows, the present one included.
    - `dtype` is that of observations: bool, uint8, int8, float16, float32 or float64. By default it
      is float32 for chess and bool for Go.
    - `max_moves` truncates a game. By default it is 512 half-moves, or two moves for each point.
    - `restart` starts a new game in the step that ends one. Without it, a finished game stays until
      `reset`, and its mask allows every action, which is then ignored.
    - `size`, `rules` and `komi` are as for `go.Game`. The rules are by default "chinese-ogs", which
      has positional superko and komi 7.5. After two passes, the count has every stone alive.
    - `claim_draws`, by default on, ends chess at threefold repetition and after 50 moves. Without
      it, play goes on to fivefold repetition or 75 moves.

    A batch can be copied and pickled, and used after a fork. One thread may use it at a time.
    """

    __module__ = "boardref.env"

    def __init__(
        self,
        game: Kind,
        *,
        count: int = 1,
        seed: int | None = None,
        history: int = 8,
        dtype: DTypeLike | None = None,
        max_moves: int | None = None,
        restart: bool = True,
        threads: int | None = None,
        size: Size | None = None,
        rules: str | None = None,
        komi: float | None = None,
        claim_draws: bool | None = None,
    ) -> None:
        import numpy as np

        self._environment = settled = environment(
            game,
            history=history,
            size=size,
            rules=rules,
            komi=komi,
            claim_draws=claim_draws,
            max_moves=max_moves,
        )
        self._dtype = element_type(dtype, settled)
        self._count = count = whole("count", count, 1, 2**18)
        restart = flag("restart", restart)
        threads = None if threads is None else whole("threads", threads, 1, 1024)
        self._native = native.Batch(settled, count, checked_seed(seed), restart, threads)

        rows, columns, _ = settled.observation_shape
        own = {"size": (columns, rows), "rules": settled.rules}
        self._settings: dict[str, Any] = {
            "game": str(game),
            "count": count,
            **(own if game == "go" else {"claim_draws": claim_draws is None or bool(claim_draws)}),
            "history": int(history),
            "dtype": self._dtype.name,
            "max_moves": settled.max_moves,
            "restart": restart,
            "threads": threads,
        }
        self._layouts: list[tuple[tuple[int, ...], np.dtype[Any]]] = [
            ((count, *settled.observation_shape), self._dtype),
            ((count, settled.action_count), np.dtype("bool")),
            *(((count,), np.dtype(it)) for it in ("float32", "bool", "bool", "int8")),
        ]
        self._makers = [maker(*layout) for layout in self._layouts]

    @property
    def count(self) -> int:
        """The number of games, which `len` gives too."""
        return self._count

    @property
    def observation_shape(self) -> tuple[int, int, int]:
        """The rows, columns and planes of one game's observation."""
        return self._environment.observation_shape

    @property
    def action_count(self) -> int:
        """The number of actions, and so the length of one game's mask."""
        return self._environment.action_count

    @property
    def dtype(self) -> np.dtype[Any]:
        """The element type of observations."""
        return self._dtype

    @property
    def max_moves(self) -> int:
        """The number of moves at which a game is truncated. Each player's move counts."""
        return self._environment.max_moves

    def reset(self, seed: int | None = None, *, out: Step | None = None) -> Step:
        """Starts every game afresh. With a `seed`, all goes as in a new batch with that seed."""
        out = self._arrays(out)
        self._native.reset(checked_seed(seed), out)
        return out

    def step(self, actions: ArrayLike, *, out: Step | None = None) -> Step:
        """Plays one action in each game. If any is illegal, it raises `ActionError` and plays none.

        The arrays are new, and no later call changes them. With `out`, it fills the arrays of that
        `Step`: those of an earlier step, or your own with the same shapes and types.
        """
        import numpy as np

        given = np.asarray(actions)
        if given.shape != (self._count,):
            wanted = f"one for each game, in the shape ({self._count},)"
            raise Error("argument", f"the actions must be {wanted}, not {given.shape}")
        if given.dtype.kind not in "iu":
            raise TypeError(f"the actions must be integers of at most 64 bits, not {given.dtype}")
        out = self._arrays(out)
        try:
            self._native.step(given.astype(np.int64), given.dtype.kind == "u", out)
        except MoveError as why:
            raise ActionError(why.kind, why.message, game=why.game, points=why.points) from None
        return out

    def observe(self, *, out: Step | None = None) -> Step:
        """The games as they stand, as after `set_game` or unpickling. The rewards are 0."""
        out = self._arrays(out)
        self._native.observe(out)
        return out

    def random_actions(self) -> NDArray[np.int64]:
        """A legal action for each game, each as likely as any other."""
        return self._native.random_actions()

    def game(self, index: int) -> Any:
        """A copy of the game at `index`, as a `chess.Game` or a `go.Game`."""
        return self._native.game(index)

    def finished_game(self, index: int) -> Any:
        """A copy of the last game that ended at `index` since the reset, or None.

        It has its outcome, unless it was truncated.
        """
        return self._native.finished_game(index)

    def set_game(self, index: int, game: Board) -> None:
        """Goes on from a copy of `game` at `index`, as for an opening, an endgame or a handicap.

        The game must not be over. In Go it must have the batch's size; a `Game` keeps its own
        rules, and a `Position` gets the batch's. The game after it starts as usual.
        """
        self._native.set_game(index, game)

    def _arrays(self, out: Step | None) -> Step:
        if out is None:
            return Step._make([make() for make in self._makers])
        import numpy as np

        if not isinstance(out, Step):
            raise wrong_type("out", "a Step", out)
        for name, array, (shape, dtype) in zip(Step._fields, out, self._layouts, strict=True):
            if not isinstance(array, np.ndarray):
                raise wrong_type(f"out.{name}", "a NumPy array", array)
            if array.shape != shape or array.dtype != dtype:
                found = f"{array.dtype} of shape {array.shape}"
                raise Error("argument", f"out.{name} must be {dtype} of shape {shape}, not {found}")
            if not array.flags.carray:
                raise Error("argument", f"out.{name} must be writable, aligned and C-contiguous")
        return out

    def __len__(self) -> int:
        return self._count

    def __repr__(self) -> str:
        (_, game), *rest = self._settings.items()
        return f"Batch({game!r}, {', '.join(f'{name}={value!r}' for name, value in rest)})"

    def __copy__(self) -> Self:
        other = object.__new__(type(self))
        other.__dict__.update(self.__dict__, _native=self._native.copy())
        return other

    def __deepcopy__(self, memo: object) -> Self:
        return self.__copy__()

    def __getstate__(self) -> dict[str, Any]:
        games = [(self.game(index), self.finished_game(index)) for index in range(self._count)]
        return {"settings": self._settings, "seeds": self._native.seeds, "games": games}

    def __setstate__(self, state: dict[str, Any]) -> None:
        Batch.__init__(self, **state["settings"])
        self._native.seeds = state["seeds"]
        for index, (game, finished) in enumerate(state["games"]):
            self._native.restore_game(index, game, finished)
