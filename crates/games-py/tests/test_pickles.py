"""Users store pickles, so these must open in every release. Add to them, and never change one."""

import pickle
from pathlib import Path

from boardref import chess, chess960, go, pgn, sgf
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


def parts():
    """Of records: nodes, counts, and warnings with their places."""
    chess_record = pgn.parse("1. e4 (1. d4 {Or this.}) e5 2. Ke3 *", partial=True)
    go_record = sgf.parse("(;SZ[3]KM[0.5]RU[Unheard]RE[B+8.5]AB[ba:bc][cb]AW[aa];B[];W[])")
    nodes = chess_record.tree.child("d4"), go_record.end
    return *nodes, chess_record, go_record, go_record.count(dead="auto"), go_record.diagram()


def test_the_parts_of_records_open():
    stored = pickle.loads((Path(__file__).parent / "pickles/parts.pickle").read_bytes())
    variation, end, chess_record, go_record, count, diagram = stored
    assert (variation.san, variation.comment, variation.is_main_line) == ("d4", "Or this.", False)
    assert end.move == ("white", "pass") and (chess_record, go_record) == parts()[2:4]
    assert [(it.line, it.column, it.move_number) for it in chess_record.warnings] == [(1, 32, 2)]
    assert [it.kind for it in go_record.warnings] == ["rules"]
    assert (str(count), count.estimate.dead, count.estimate.ownership.shape) == (
        "B+5.5",
        ["A3"],
        (3, 3),
    )
    assert diagram.svg.startswith("<svg") and "X" in str(diagram)
