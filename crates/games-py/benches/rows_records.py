"""Reading SGF files and playing their moves."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from race import Row, Side
from sgfmill import common, sgf_moves
from sgfmill.sgf import Sgf_game

from boardref import go, sgf

PASSES = 50


def replay(data: bytes) -> go.Game:
    return sgf.parse(data).to_game()


def sgfmill_replay(data: bytes) -> Any:
    board, moves = sgf_moves.get_setup_and_moves(Sgf_game.from_bytes(data))
    for color, point in moves:
        if point:
            board.play(*point, color)
    return board


def stones(game: go.Game) -> set[tuple[str, str]]:
    return {(color[0], vertex) for color in ("black", "white") for vertex in game.stones(color)}


def rows(corpus: Path) -> Iterator[Row]:
    folder = corpus / "sgf/engines-alphago"
    paths = sorted(folder.glob("*.sgf"))
    texts = [path.read_bytes() for path in paths]
    for text in texts:
        theirs = sgfmill_replay(text).list_occupied_points()
        assert stones(replay(text)) == {(it, common.format_vertex(at)) for it, at in theirs}
    moves = sum(len(replay(text).moves) for text in texts)

    def from_memory() -> int:
        for text in texts * PASSES:
            replay(text)
        return moves * PASSES

    def sgfmill_from_memory() -> int:
        for text in texts:
            sgfmill_replay(text)
        return moves

    def from_files() -> int:
        # `read` plays every move of a record before it gives it.
        games = sum(1 for _ in sgf.read([folder] * PASSES, threads=1))
        assert games == len(paths) * PASSES
        return moves * PASSES

    def sgfmill_from_files() -> int:
        for path in paths:
            sgfmill_replay(path.read_bytes())
        return moves

    sides = Side("boardref", from_memory), Side("sgfmill", sgfmill_from_memory)
    yield Row("Read and replay SGF, from bytes", "moves", *sides, 100)
    sides = Side("boardref", from_files), Side("sgfmill", sgfmill_from_files)
    yield Row("Read and replay SGF, from files", "moves", *sides, 100)
