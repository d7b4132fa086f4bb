"""Trains a tiny policy to predict the moves of records, with NumPy alone.

    python train_policy.py games.pgn
    python train_policy.py records/ --game go --size 9
    python train_policy.py

Without a file, it learns from chess games that a greedy player makes up. Each loss is measured
before the network learns from that batch, so in the first pass it is a loss on unseen moves.
"""

import argparse
import itertools
import random
import sys
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

import boardref
from boardref import chess, env

HIDDEN = 64
RATE = 0.003
REPORTS = 10


class Policy:
    """One hidden layer, and a softmax over the legal actions. It learns by Adam."""

    def __init__(self, inputs: int, actions: int) -> None:
        first = np.random.default_rng(0).normal(0, inputs**-0.5, (inputs, HIDDEN))
        # The last layer starts at zero, so the first loss is that of a random legal move.
        layers = [first, np.zeros(HIDDEN), np.zeros((HIDDEN, actions)), np.zeros(actions)]
        self.weights = [it.astype(np.float32) for it in layers]
        self.means = [np.zeros_like(it) for it in self.weights]
        self.squares = [np.zeros_like(it) for it in self.weights]
        self.steps = 0

    def learn(self, batch: env.Examples) -> tuple[float, float]:
        """Takes one step. Returns the loss and the share of right guesses, from before it."""
        into, into_bias, out, out_bias = self.weights
        rows = np.arange(len(batch.action))
        inputs = batch.observation.reshape(len(rows), -1)
        hidden = np.maximum(inputs @ into + into_bias, 0)
        logits = np.where(batch.mask, hidden @ out + out_bias, -np.inf)
        logits -= logits.max(axis=1, keepdims=True)
        chances = np.exp(logits)
        totals = chances.sum(axis=1, keepdims=True)
        loss = np.mean(np.log(totals[:, 0]) - logits[rows, batch.action])
        right = np.mean(logits.argmax(axis=1) == batch.action)

        error = chances / totals
        error[rows, batch.action] -= 1
        error /= len(rows)
        back = (error @ out.T) * (hidden > 0)
        self.descend([inputs.T @ back, back.sum(axis=0), hidden.T @ error, error.sum(axis=0)])
        return float(loss), float(right)

    def descend(self, gradients: list[NDArray[np.floating]]) -> None:
        self.steps += 1
        rate = RATE * (1 - 0.999**self.steps) ** 0.5 / (1 - 0.9**self.steps)
        parts = zip(self.weights, self.means, self.squares, gradients, strict=True)
        for weight, mean, square, gradient in parts:
            mean += 0.1 * (gradient - mean)
            square += 0.001 * (gradient * gradient - square)
            weight -= rate * mean / (np.sqrt(square) + 1e-8)


def greedy_games() -> Iterator[chess.Game]:
    """Games of a player who takes what it can, and otherwise heads for the centre."""
    rng = random.Random(0)

    def appeal(move: chess.Move) -> float:
        file, rank = move.uci[2], move.uci[3]
        distance = abs(ord(file) - ord("d") - 0.5) + abs(int(rank) - 4.5)
        return 4 * move.is_capture - distance + 2 * rng.random()

    while True:
        game = chess.Game()
        for _ in range(40):
            if game.outcome is None:
                game.play(max(game.legal_moves(), key=appeal))
        yield game


def batches(options: argparse.Namespace) -> Iterator[tuple[int, env.Examples]]:
    """The records again and again, each batch with the number of its pass."""
    for number in itertools.count(1):
        is_empty = True
        for batch in env.read(
            options.game,
            options.records or greedy_games(),
            size=options.size,
            count=128,
            history=2,
            dtype=np.float32,
            symmetry="random",
            shuffle=10_000,
            seed=number,
            errors="warn" if number == 1 else "collect",
        ):
            is_empty = False
            yield number, batch
        if is_empty:
            sys.exit("error: there is no move to learn from")


def main() -> None:
    layout = argparse.RawDescriptionHelpFormatter
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=layout)
    parser.add_argument("records", nargs="*", help="PGN or SGF files, or folders of them")
    parser.add_argument("--game", choices=["chess", "go"], help="by default go for an .sgf file")
    parser.add_argument("--size", type=int, help="the size of Go boards; 19 by default")
    parser.add_argument("--steps", type=int, default=300, help="batches to learn from")
    options = parser.parse_args()
    is_go = options.size or any(".sgf" in name.lower() for name in options.records)
    options.game = options.game or ("go" if is_go else "chess")
    if options.game == "go" and not options.records:
        parser.error("Go needs records")

    policy, scores = None, []
    for step, (number, batch) in zip(range(1, options.steps + 1), batches(options), strict=False):
        policy = policy or Policy(batch.observation[0].size, batch.mask.shape[1])
        scores.append(policy.learn(batch))
        if step == 1 or step % max(1, options.steps // REPORTS) == 0:
            loss, right = np.mean(scores, axis=0)
            print(f"step {step:4}  pass {number}  loss {loss:.3f}  right {right:.1%}")
            scores.clear()


if __name__ == "__main__":
    try:
        main()
    except (boardref.Error, OSError) as error:
        sys.exit(f"error: {error}")
