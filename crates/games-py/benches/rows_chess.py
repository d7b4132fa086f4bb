"""The chess referee, one call at a time, on the moves and positions of real games."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any

import bulletchess
import cozy_chess
import fastchess
from race import Row, Side

from boardref import chess, pgn

Games = list[list[Any]]
PASSES = 10


def repeated(name: str, work: Callable[[], object], units: int) -> Side:
    def run() -> int:
        for _ in range(PASSES):
            work()
        return PASSES * units

    return Side(name, run)


def list_and_play(start: Callable[[], Any], games: Games) -> Any:
    for indices in games:
        board = start()
        for index in indices:
            board.play(board.legal_moves()[index])
    return board


def loop_and_play(games: Games) -> Any:
    for indices in games:
        board = chess.Position()
        for index in indices:
            legal = board.legal_moves()
            for _ in legal:
                pass
            board.play(legal[index])
    return board


def bullet_loop_and_play(games: Games) -> Any:
    for indices in games:
        board = bulletchess.Board()
        for index in indices:
            legal = board.legal_moves()
            for _ in legal:
                pass
            board.apply(legal[index])
    return board


def bullet_list_and_play(games: Games) -> Any:
    for indices in games:
        board = bulletchess.Board()
        for index in indices:
            board.apply(board.legal_moves()[index])
    return board


def cozy_list_and_play(games: Games) -> Any:
    for indices in games:
        board = cozy_chess.Board()
        for index in indices:
            board.play_unchecked(board.generate_moves()[index])
    return board


def replay(start: Callable[[], Any], games: Games) -> Any:
    for sans in games:
        board = start()
        for san in sans:
            board.play_san(san)
    return board


def bullet_replay(games: Games) -> Any:
    from_san = bulletchess.Move.from_san
    for sans in games:
        board = bulletchess.Board()
        for san in sans:
            board.apply(from_san(san, board))
    return board


def read(parse: Callable[[str], object], fens: Sequence[str]) -> None:
    for fen in fens:
        parse(fen)


def write(positions: Sequence[chess.Position]) -> None:
    for position in positions:
        _ = position.fen


def fast_write(boards: Sequence[Any]) -> None:
    for board in boards:
        _ = board.fen()


def indices(start: Any, moves: str, play: str, games: Games, text: Callable[[Any], str]) -> Games:
    """Where each move of each game stands in a library's list of legal moves."""
    found: Games = []
    for game in games:
        board = start()
        found.append([])
        for move in game:
            legal = getattr(board, moves)()
            found[-1].append([str(it) for it in legal].index(text(move)))
            getattr(board, play)(legal[found[-1][-1]])
    return found


def rows(corpus: Path) -> Iterator[Row]:
    table = pgn.table(corpus / "pgn/lichess-db-clk-eval.pgn", columns=["san"])
    sans: Games = [list(game) for game in table.to_numpy()["san"]]
    games = [replay(chess.Game, [game]) for game in sans]
    moves = [game.moves for game in games]
    plies, end = sum(map(len, sans)), games[-1].fen.split()[0]

    def row(workload: str, ours: Any, name: str, peer: Any, target: float) -> Row:
        assert ours().fen.split()[0] == peer().fen().split()[0] == end
        sides = repeated("boardref", ours, plies), repeated(name, peer, plies)
        return Row(workload, "plies", *sides, target)

    ours = indices(chess.Position, "legal_moves", "play", moves, str)
    bullet = indices(bulletchess.Board, "legal_moves", "apply", moves, str)
    cozy = indices(cozy_chess.Board, "generate_moves", "play", moves, lambda it: it.chess960_uci)
    listing = "Listing the legal moves and playing one"
    on_position = lambda: list_and_play(chess.Position, ours)  # noqa: E731
    on_game = lambda: list_and_play(chess.Game, ours)  # noqa: E731
    yield row(listing, on_position, "bulletchess", lambda: bullet_list_and_play(bullet), 3)
    yield row(
        "The same in a `Game`", on_game, "bulletchess", lambda: bullet_list_and_play(bullet), 3
    )
    yield row(listing, on_position, "cozy-chess-py", lambda: cozy_list_and_play(cozy), 4)
    # A `MoveList` makes objects only of the moves that are read, so this row reads them all.
    looping = "Looping over the legal moves and playing one"
    yield row(
        looping, lambda: loop_and_play(ours), "bulletchess", lambda: bullet_loop_and_play(bullet), 0
    )
    for workload, start in ("Replaying SAN", chess.Position), ("The same in a `Game`", chess.Game):
        ours_replay = lambda start=start: replay(start, sans)  # noqa: E731
        yield row(workload, ours_replay, "bulletchess", lambda: bullet_replay(sans), 1.5)

    positions = [position for game in games for position, _ in game.history()]
    fens = [position.fen for position in positions]
    boards = [fastchess.Board(fen) for fen in fens]
    assert [board.fen() for board in boards] == fens
    reading = repeated("boardref", lambda: read(chess.Position, fens), plies)
    fast_reading = repeated("fastchess", lambda: read(fastchess.Board, fens), plies)
    yield Row("Reading FEN", "positions", reading, fast_reading, 2)
    writing = repeated("boardref", lambda: write(positions), plies)
    fast_writing = repeated("fastchess", lambda: fast_write(boards), plies)
    yield Row("Writing FEN", "positions", writing, fast_writing, 2)
