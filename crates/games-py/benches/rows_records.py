"""Reading SGF files and playing their moves."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from race import Row, Side
from sgfmill import common, sgf_moves
from sgfmill.sgf import Sgf_game

from boardref import go, sgf

PASSES = 50


def replay(path: Path) -> go.Game:
    return sgf.parse(path.read_bytes()).to_game()


def sgfmill_replay(path: Path) -> Any:
    board, moves = sgf_moves.get_setup_and_moves(Sgf_game.from_bytes(path.read_bytes()))
    for color, point in moves:
        if point:
            board.play(*point, color)
    return board


def stones(game: go.Game) -> set[tuple[str, str]]:
    return {(color[0], vertex) for color in ("black", "white") for vertex in game.stones(color)}


def rows(corpus: Path) -> Iterator[Row]:
    folder = corpus / "sgf/engines-alphago"
    paths = sorted(folder.glob("*.sgf"))
    for path in paths:
        theirs = sgfmill_replay(path).list_occupied_points()
        assert stones(replay(path)) == {(it, common.format_vertex(at)) for it, at in theirs}
    moves = sum(len(replay(path).moves) for path in paths)

    def each_file(name: str, work: Callable[[Path], object], passes: int) -> Side:
        def run() -> int:
            for path in paths * passes:
                work(path)
            return moves * passes

        return Side(name, run)

    def read_folder() -> int:
        return sum(len(record.moves) for record in sgf.read([folder] * PASSES, threads=1))

    assert read_folder() == moves * PASSES
    peer = each_file("sgfmill", sgfmill_replay, 1)
    yield Row("Read and replay SGF", "moves", each_file("boardref", replay, PASSES), peer, 100)
    yield Row(
        "The same by read, with lists of moves", "moves", Side("boardref", read_folder), peer, 100
    )
