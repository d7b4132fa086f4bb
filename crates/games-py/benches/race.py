"""Times our side of a workload against a peer's, in one process."""

import gc
import time
from collections.abc import Callable
from dataclasses import dataclass


@dataclass(frozen=True)
class Side:
    """`run` does the work once, and returns how many units that was."""

    name: str
    run: Callable[[], int]

    def rate(self) -> float:
        gc.collect()
        start = time.perf_counter()
        units = self.run()
        return units / (time.perf_counter() - start)


@dataclass(frozen=True)
class Row:
    workload: str
    unit: str
    ours: Side
    peer: Side
    target: float

    def race(self, rounds: int) -> tuple[float, float]:
        """Each side's best rate. They take turns, so that both meet the same noise."""
        rates = [(self.ours.rate(), self.peer.rate()) for _ in range(rounds)]
        return max(ours for ours, _ in rates), max(peer for _, peer in rates)
