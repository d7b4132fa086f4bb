"""A PGN file to arrays."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow  # type: ignore[import-untyped, unused-ignore]
import rust_pgn_reader_python_binding as peer
from race import Row, Side

from boardref import pgn

ROUNDS = 20
PEER = "rust-pgn-reader-python-binding"


def repeated(count_plies: Callable[[], int]) -> Callable[[], int]:
    return lambda: sum(count_plies() for _ in range(ROUNDS))


def compare(ours: pgn.Arrays, theirs: Any) -> None:
    """The peer also has each game's last position, and numbers Black's pieces from 7."""
    last = theirs.position_offsets[1:] - 1
    boards = theirs.boards.astype(np.int8)
    boards = np.where(boards > 6, 6 - boards, boards)
    assert np.array_equal(ours.board, np.delete(boards, last, axis=0))
    assert np.array_equal(ours.last_board, boards[last])
    assert np.array_equal(ours.castling, np.delete(theirs.castling, last, axis=0))
    assert np.array_equal(ours.white_to_move, np.delete(theirs.turn, last))
    assert np.array_equal(ours.halfmove_clock, np.delete(theirs.halfmove_clock, last))
    assert np.array_equal(ours.from_square, theirs.from_squares)
    assert np.array_equal(ours.to_square, theirs.to_squares)
    assert np.array_equal(ours.promotion, theirs.promotions.clip(0))
    assert np.array_equal(ours.clock, theirs.clocks, equal_nan=True)
    assert np.allclose(ours.eval / 100, theirs.evals, equal_nan=True)
    assert ours.tags == theirs.headers


def rows(corpus: Path) -> Iterator[Row]:
    """Both sides replay every game on one thread, and `compare` holds their results equal.

    Each makes NumPy arrays of the board, turn, castling rights, en passant and half-move clock at
    every position, and of every move's squares, promotion, clock and evaluation. Each copies the
    tags, and makes no dict of them until asked. Only we read the file and find where its games
    part. Only the peer looks for mate, stalemate and too little material at each game's end.

    The second row has no target, since our side makes other things: a FEN and UCI for each move.
    """
    path = corpus / "pgn/lichess-db-clk-eval.pgn"
    # The peer reads no file, so it gets the games cut apart, off the clock.
    texts = path.read_text(encoding="utf-8").split("[Event ")[1:]
    games = pyarrow.chunked_array([["[Event " + text for text in texts]])

    def parse() -> Any:
        return peer.parse_games(games, num_threads=1)

    def arrays() -> pgn.Arrays:
        return pgn.arrays(path, threads=1)

    def table() -> Any:
        columns = ["game", "fen", "uci", "clock", "eval", "mate"]
        return pyarrow.table(pgn.table(path, rows="moves", columns=columns, threads=1))

    compare(arrays(), parse().chunks[0])
    assert table()["uci"].to_pylist() == [move for game in parse() for move in game.moves_uci()]
    theirs = Side(PEER, repeated(lambda: parse().num_moves))
    ours = Side("pgn.arrays", repeated(lambda: len(arrays().board)))
    yield Row("A PGN file to arrays", "plies/s", ours, theirs, 3)
    ours = Side("pgn.table", repeated(lambda: len(table())))
    yield Row("A PGN file to an Arrow table of moves", "plies/s", ours, theirs, 0)
