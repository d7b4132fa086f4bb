"""The adapter, by PettingZoo's own tests and through a whole game."""

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

from boardref import env
from boardref.env.pettingzoo import Env


# Every game with a mask gets these, unless PettingZoo knows it by name.
@pytest.mark.filterwarnings("ignore:Observation (space for each|is not a NumPy|numpy array is all)")
@pytest.mark.filterwarnings("ignore:Action mask numpy array is all zeros")
@pytest.mark.parametrize(
    ("game", "settings"),
    [
        ("chess", {}),
        ("chess960", {"history": 1}),
        ("chess", {"history": 1, "dtype": "uint8", "max_moves": 20}),
        ("go", {"size": 5}),
        ("go", {"size": 19, "dtype": "float32", "max_moves": 30}),
    ],
)
def test_it_passes_pettingzoos_tests(game, settings):
    api_test(Env(game, **settings), num_cycles=300)
    seed_test(lambda: Env(game, **settings), num_cycles=20)


def test_a_game_from_both_sides():
    table = Env("chess", render_mode="ansi")
    table.reset()
    with pytest.raises(env.ActionError):
        table.step(0)
    for move in "f3", "e5", "g4":
        table.step(env.to_action(table.game, move))
    waiting = table.observe("player_0")
    assert np.array_equal(waiting["observation"], env.observation(table.game, viewer="white"))
    assert not waiting["action_mask"].any()
    assert table.render() == str(table.game.diagram())

    table.step(env.to_action(table.game, "Qh4"))
    rewards = {}
    for agent in table.agent_iter():
        _, rewards[agent], terminated, truncated, _ = table.last()
        assert terminated and not truncated
        table.step(None)
    assert rewards == {"player_0": -1, "player_1": 1}
