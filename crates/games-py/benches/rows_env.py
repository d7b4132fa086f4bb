"""Steps of random games, each with its observation and mask, against OpenSpiel.

In a step, both sides draw a legal action evenly, play it, restart a finished game, and write the
planes and a full mask, on one thread. Each uses its own default type.

| | ours | OpenSpiel's |
| --- | --- | --- |
| a call serves | 1,024 games | one game, since it has no batch |
| chess planes | 21 of float32 | 20 of float32 |
| Go planes | 3 of bool, or 17 with eight positions | always 4 of float32, with no history |
| superko | left out of the mask | allowed, and it ends the game |
"""

import random
from collections.abc import Callable, Iterator
from pathlib import Path

import numpy as np
import pyspiel
from open_spiel.python.observation import make_observation
from race import Row, Side

from boardref import env

GAMES = 1024
# As many as the longest game has, so that a round covers all its stages.
STEPS = 722
PEER_STEPS = 15_000


def ours(batch: env.Batch) -> Callable[[], int]:
    """The plain loop, which gets new arrays from every step."""

    def run() -> int:
        for _ in range(STEPS):
            batch.step(batch.random_actions())
        return GAMES * STEPS

    # The first games take their memory from the system, which later ones reuse.
    run()
    return run


def usual_loop(game: pyspiel.Game) -> Callable[[], int]:
    """OpenSpiel's calls for an observation and a mask, which give lists."""
    state, draw = game.new_initial_state(), random.Random(1).random

    def run() -> int:
        nonlocal state
        for _ in range(PEER_STEPS):
            legal = state.legal_actions()
            state.apply_action(legal[int(draw() * len(legal))])
            if state.is_terminal():
                state.returns()
                state = game.new_initial_state()
            state.observation_tensor()
            state.legal_actions_mask()
        return PEER_STEPS

    return run


def tuned_loop(game: pyspiel.Game) -> Callable[[], int]:
    """Its quickest loop: planes go straight into one array, and the mask is set from the list."""
    observation, mask = make_observation(game), np.zeros(game.num_distinct_actions(), bool)
    state, draw = game.new_initial_state(), random.Random(1).random

    def run() -> int:
        nonlocal state
        legal = state.legal_actions()
        for _ in range(PEER_STEPS):
            state.apply_action(legal[int(draw() * len(legal))])
            if state.is_terminal():
                state.returns()
                state = game.new_initial_state()
            observation.set_from(state, state.current_player())
            legal = state.legal_actions()
            mask.fill(False)
            mask.put(legal, True)
        return PEER_STEPS

    return run


def check_masks(game: pyspiel.Game, size: int | None) -> None:
    """Both sides allow the same actions, for some moves from the start."""
    batch = env.Batch("go", size=size, seed=1) if size else env.Batch("chess", seed=1)
    state, step = game.new_initial_state(), batch.reset()
    for _ in range(6):
        assert np.flatnonzero(step.mask[0]).tolist() == state.legal_actions()
        actions = batch.random_actions()
        step = batch.step(actions)
        state.apply_action(actions[0])


def rows(corpus: Path) -> Iterator[Row]:
    for name, size, history, target in [
        ("chess, one position", None, 1, 15),
        ("Go 9×9, one position", 9, 1, 15),
        ("Go 19×19, one position", 19, 1, 15),
        ("Go 9×9, eight positions", 9, 8, 10),
    ]:
        game = pyspiel.load_game(f"go(board_size={size})" if size else "chess")
        check_masks(game, size)
        batch = env.Batch(
            "go" if size else "chess", size=size, count=GAMES, history=history, seed=1, threads=1
        )
        our_side = Side("boardref", ours(batch))
        usual, tuned = (
            Side("OpenSpiel", usual_loop(game)),
            Side("OpenSpiel, tuned", tuned_loop(game)),
        )
        yield Row(f"Environment steps: {name}", "steps", our_side, usual, target)
        yield Row("The same", "steps", our_side, tuned, target)
