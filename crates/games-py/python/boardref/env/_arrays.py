"""New arrays in memory that old ones have given back.

The system hands out large blocks as untouched pages, and faulting those in takes several times as
long as a step.
"""

from __future__ import annotations

import functools
import math
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from numpy.typing import DTypeLike, NDArray

# Below this many bytes, the allocator reuses memory by itself.
_LARGE = 64 << 10
_MOST_SPARE = 2


class _Lease:
    """The base of an array. It outlives that array, and every view and tensor made from it."""

    __slots__ = ("__array_interface__", "_block", "_spare")

    def __init__(self, block: NDArray[Any], spare: list[NDArray[Any]]) -> None:
        self._block = block
        self._spare = spare
        self.__array_interface__ = block.__array_interface__

    def __del__(self) -> None:
        if len(self._spare) < _MOST_SPARE:
            self._spare.append(self._block)


def maker(shape: tuple[int, ...], dtype: DTypeLike) -> Callable[[], NDArray[Any]]:
    """A function that gives an array to be filled. No two that are alive share memory."""
    import numpy as np

    new = functools.partial(np.empty, shape, np.dtype(dtype))
    if math.prod(shape) * np.dtype(dtype).itemsize < _LARGE:
        return new
    spare: list[NDArray[Any]] = []

    def make() -> NDArray[Any]:
        try:
            block = spare.pop()
        except IndexError:
            block = new()
        return np.asarray(_Lease(block, spare))

    return make
