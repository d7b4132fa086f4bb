"""Users store pickles, so these must open in every release. Add to them, and never change one."""

import pickle
from pathlib import Path

from boardref import chess, chess960, go
from boardref.chess import theory


def values():
    game = chess.Game.from_line(
        "r3k3/1P1p4/8/4P3/8/8/8/4K2R b Kq - moves d5 exd6 Kd7 O-O Ke6 bxa8=N"
    )
    state = theory.State("8/8/8/8/8/8/r7/7K")
    board = go.Game(7, "japanese", komi=0.5, handicap=2)
    for move in "A1", "A2", "pass", "B1":
        board.play(move)
    return [
        *(game.resign("black"), game, game.position, game.moves, game.piece_at("a8")),
        *(chess.Winnability("no", None), chess.Epd(game.start, {"bm": "d5"})),
        *(chess960.Start(0, 959), state, state.legal_moves("white")),
        *(board.score(), board.accept_score(), board, board.position),
        *(go.Ladder("escapes", "A1"), go.Tally(4, 3, 2, 1)),
    ]


def test_the_referees_open():
    assert (
        pickle.loads((Path(__file__).parent / "pickles/referees.pickle").read_bytes()) == values()
    )
