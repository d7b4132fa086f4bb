"""Chess, Chess960 and Go for PettingZoo. It needs the extra `boardref[pettingzoo]`."""

from typing import Any, ClassVar, Literal

import numpy as np

try:
    from gymnasium import spaces
    from pettingzoo import AECEnv  # type: ignore[import-untyped]
except ImportError as missing:
    advice = "boardref.env.pettingzoo needs PettingZoo: pip install 'boardref[pettingzoo]'"
    raise ImportError(advice, name=missing.name) from missing

from .._errors import Error
from ._batch import Batch
from ._settings import Kind
from ._single import observation

__all__ = ["Env"]


class Env(AECEnv):  # type: ignore[misc]
    """One game of "chess", "chess960" or "go", as an `AECEnv`.

    "player_0" is White in chess and Black in Go. An observation is a dict of the "observation" from
    that agent's side, and an int8 "action_mask" that is all 0 unless it is the agent's turn. An
    illegal action raises `ActionError` and changes nothing.

    `render_mode` is "ansi" for a board as text, or "human" to print it after every move. `history`
    and the other `settings` are those of a `Batch`, without `count` and `restart`.
    """

    metadata: ClassVar[dict[str, Any]] = {
        "name": "boardref_v0",
        "render_modes": ["ansi", "human"],
        "is_parallelizable": False,
    }

    def __init__(
        self,
        game: Kind,
        *,
        render_mode: Literal["ansi", "human"] | None = None,
        history: int = 8,
        **settings: Any,
    ) -> None:
        super().__init__()
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise Error("argument", f'render_mode must be "ansi" or "human", not {render_mode!r}')
        self.render_mode = render_mode
        self._batch = Batch(game, count=1, restart=False, history=history, **settings)
        self._history = history
        self.possible_agents = ["player_0", "player_1"]
        colors = ("black", "white") if game == "go" else ("white", "black")
        self._colors: dict[str, Any] = dict(zip(self.possible_agents, colors, strict=True))
        self.observation_spaces = {it: self._observation_space(game) for it in self.possible_agents}
        actions = self._batch.action_count
        self.action_spaces = {it: spaces.Discrete(actions) for it in self.possible_agents}
        self._step = self._batch.observe()
        self._begin()

    def _observation_space(self, game: Kind) -> Any:
        batch = self._batch
        dtype: Any = batch.dtype
        high = np.ones(batch.observation_shape, dtype)
        if game != "go" and dtype.kind == "f":
            # The counters of moves and of the clock.
            high[..., -6], high[..., -1] = max(1, batch.max_moves / 512), 1.5
        elif game != "go" and dtype.kind != "b":
            high[..., [-6, -1]] = np.iinfo(dtype).max
        planes = spaces.Box(np.zeros_like(high), high, dtype=dtype)
        mask = spaces.Box(0, 1, (batch.action_count,), np.int8)
        return spaces.Dict({"observation": planes, "action_mask": mask})

    def _begin(self) -> None:
        self.agents = list(self.possible_agents)
        self.agent_selection = self.agents[0]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}

    @property
    def game(self) -> Any:
        """A copy of the game, as a `chess.Game` or a `go.Game`."""
        return self._batch.game(0)

    def observation_space(self, agent: str) -> Any:
        """A `Dict` of the planes and the mask."""
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        """A `Discrete` of all actions."""
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Starts a new game. `seed` decides the start of Chess960, and `options` are ignored."""
        self._step = self._batch.reset(seed)
        self._begin()

    def observe(self, agent: str) -> dict[str, Any]:
        """The planes from the side of `agent`, and its legal actions."""
        step = self._step
        mask = np.zeros(self._batch.action_count, np.int8)
        if agent != self.possible_agents[step.player[0]]:
            viewer, dtype = self._colors[agent], self._batch.dtype
            planes = observation(self.game, history=self._history, dtype=dtype, viewer=viewer)
            return {"observation": planes, "action_mask": mask}
        if not (step.terminated[0] or step.truncated[0]):
            mask[:] = step.mask[0]
        return {"observation": step.observation[0].copy(), "action_mask": mask}

    def step(self, action: int | None) -> None:
        """Plays for the selected agent. Once the game is over, each agent steps with None."""
        mover = self.agent_selection
        if not self.agents:
            raise Error("finished", "the game is over; call reset")
        if self.terminations[mover] or self.truncations[mover]:
            self._was_dead_step(action)
            return
        self._step = step = self._batch.step(np.reshape(np.asarray(action), -1))
        self.agent_selection = self.possible_agents[step.player[0]]
        reward = float(step.reward[0])
        self.rewards = {it: reward if it == mover else 0.0 - reward for it in self.agents}
        self.terminations = dict.fromkeys(self.agents, bool(step.terminated[0]))
        self.truncations = dict.fromkeys(self.agents, bool(step.truncated[0]))
        self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """Prints the board in the mode "human", and otherwise returns it."""
        board = str(self.game.diagram())
        if self.render_mode != "human":
            return board
        print(board)
        return None

    def close(self) -> None:
        """Does nothing, since a game holds only memory."""
