"""Chess, Chess960 and Go as environments for training, in the layouts of AlphaZero and pgx.

A `Batch` plays many games at once. `observation`, `mask`, `to_action` and `to_move` serve one game
of your own. `examples` and `read` give the same planes from records. `boardref.env.pettingzoo` has
an adapter for PettingZoo.
"""

from ._batch import ActionError, Batch, Step
from ._examples import ExampleReader, Examples, examples, read
from ._single import mask, observation, to_action, to_move

__all__ = [
    "ActionError",
    "Batch",
    "ExampleReader",
    "Examples",
    "Step",
    "examples",
    "mask",
    "observation",
    "read",
    "to_action",
    "to_move",
]
