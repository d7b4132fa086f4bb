"""A PGN file to arrays."""

import re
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


def cut_apart(path: Path) -> Any:
    data = path.read_bytes()
    starts = [match.start() for match in re.finditer(rb"\[Event ", data)]
    buffers = map(pyarrow.py_buffer, (np.array([*starts, len(data)], np.int32), data))
    return pyarrow.chunked_array([pyarrow.StringArray.from_buffers(len(starts), *buffers)])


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
    tags, and makes no dict of them until asked. Only the peer looks for mate, stalemate and too
    little material at each game's end.

    The peer takes a string for each game, so in the first row it gets the file cut at each Event
    tag, without a copy or a check of its UTF-8. In the second that is done off the clock, while we
    still read the file. In the third we make other things: a FEN and UCI for each move.
    """
    path = corpus / "pgn/lichess-db-clk-eval.pgn"
    games = cut_apart(path)

    def parse(games: Any) -> Any:
        return peer.parse_games(games, num_threads=1)

    def arrays() -> pgn.Arrays:
        return pgn.arrays(path, threads=1)

    def table() -> Any:
        columns = ["game", "fen", "uci", "clock", "eval", "mate"]
        return pyarrow.table(pgn.table(path, rows="moves", columns=columns, threads=1))

    compare(arrays(), parse(games).chunks[0])
    assert table()["uci"].to_pylist() == [it for game in parse(games) for it in game.moves_uci()]
    from_file = Side(PEER, repeated(lambda: parse(cut_apart(path)).num_moves))
    from_memory = Side(PEER, repeated(lambda: parse(games).num_moves))
    ours = Side("pgn.arrays", repeated(lambda: len(arrays().board)))
    yield Row("A PGN file to arrays", "plies", ours, from_file, 3)
    yield Row("The same, with the peer's games in memory", "plies", ours, from_memory, 0)
    ours = Side("pgn.table", repeated(lambda: len(table())))
    yield Row("A PGN file to an Arrow table of moves", "plies", ours, from_file, 0)
