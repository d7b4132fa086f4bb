import copy
import pickle

import pytest

import boardref
from boardref import go, sgf

FINISHED = """
    . X . X O . O
    O X X X O O O
    . X . X O . O
    black to play"""


def test_a_capture_and_a_suicide():
    game = go.Game(5)
    assert [game.play(move) for move in ("A2", "A1", "B1")] == [[], [], ["A1"]]
    assert game.prisoners("black") == 1 and "A1" not in game.legal_moves()
    with pytest.raises(boardref.MoveError, match=r"^move 4: A1 is suicide") as refusal:
        game.play("A1")
    assert (refusal.value.kind, refusal.value.points) == ("suicide", ("A1",))
    assert game.undo() == "B1" and game.moves == [("black", "A2"), ("white", "A1")]


def test_a_move_on_a_board_of_digits():
    position = go.Position("10\n11", "white")
    assert position.after("B2").to_numpy().tolist() == [[0, 2], [0, 0]]
    with pytest.raises(boardref.PositionError) as refusal:
        go.Position("10\n1?", "white")
    assert (refusal.value.line, refusal.value.column) == (2, 2)


def test_ko_holds_unless_it_is_forced():
    game = go.Game.from_position(go.Position(".XO.\nXO.O\n.XO.", "black"))
    assert game.play("C2") == ["B2"] and game.ko == "B2" and not game.is_legal("B2")
    assert game.play("B2", force=True) == ["C2"]


def test_rectangles_count_rows_from_the_top():
    game = go.Game((4, 2))
    game.setup(black="D1", white=["A2"])
    assert game.size == (4, 2) and game.to_numpy().tolist() == [[2, 0, 0, 0], [0, 0, 0, 1]]
    assert game.coordinates("D1") == (1, 3) and game.vertex(1, 3) == "D1"
    assert game.position.transform("transpose").stones("black") == ["B1"]


def test_rules_komi_and_handicap():
    game = go.Game(19, "japanese,ko=positional", komi=0.5, handicap=2)
    assert (game.komi, game.turn, game.stones("black")) == (0.5, "white", ["Q16", "D4"])
    assert go.Game(19, game.rules, handicap=["D4", "Q16"]) == game
    for wrong in {"komi": float("nan")}, {"komi": 0.001}, {"rules": "ing"}, {"handicap": 10}:
        with pytest.raises(boardref.Error):
            go.Game(**wrong)


def test_an_estimate_settles_the_score():
    game = go.Game.from_position(go.Position(FINISHED), "japanese")
    estimate = game.estimate()
    assert estimate.dead == ["A2"] and estimate.is_settled
    assert estimate.ownership[game.coordinates("A2")] == 1 and estimate.ownership[0, 6] == -1
    game.dead = estimate.dead
    score = game.score()
    assert (score.black_points, score.white_points, score.white_territory) == (6, 8.5, ["F3", "F1"])
    assert game.accept_score() == go.Outcome("score", "white", "W+2.5", -2.5)
    for other in copy.deepcopy(game), pickle.loads(pickle.dumps(game)):
        assert other == game and other.phase == "finished"
        other.resume()
        assert other != game
    with pytest.raises(boardref.Error, match="no stone at A1"):
        game.dead = ["A1"]


def test_tactics():
    position = go.Position(".XX...\nXO....\n.X....\n......\n......", "white")
    assert position.chains_in_atari("white") == [("B4", "C4")]
    assert position.chain("B5") == ["B5", "C5"] and position.liberties("B4") == ["C4"]
    assert position.ladder("B4") == go.Ladder("captured", None) and position.ladder("F1") is None


def test_random_games_follow_their_seed():
    game = go.Game(5)
    tally = game.playouts(100, seed=1)
    assert tally == game.playouts(100, seed=1) and tally.black_wins + tally.white_wins == 100
    assert game.playouts(100, komi=26).white_wins == 100
    assert game.random_move(1) == game.random_move(1) in game.legal_moves()


def test_gtp():
    engine = go.GtpEngine()
    assert engine.execute("7 play b Q16") == "=7 \n\n"
    assert engine.execute("play w Q16").startswith("? illegal move")
    assert engine.game.stone_at("Q16") == "black" and engine.execute("# nothing") == ""


def test_an_engine_estimates_if_asked_and_takes_a_game():
    game = sgf.parse("(;SZ[3]KM[0.5]RU[Chinese]AB[ba:bc][cb]AW[aa])").to_game()
    for dead, result in (None, "B+4.5"), ("auto", "B+8.5"):
        engine = go.GtpEngine(dead=dead, effort=200, seed=1)
        engine.game = game
        assert engine.execute("final_score") == f"= {result}\n\n"
    with pytest.raises(boardref.Error, match="dead must be"):
        go.GtpEngine(dead="A1")


def test_a_position_comes_back_from_an_array_and_from_a_record():
    position = go.Position(".XO.\nXO.O\n.XO.", "white")
    assert go.Position.from_numpy(position.to_numpy(), "white") == position
    assert go.Position.from_numpy([[0, 1]]).stone_at("B1") == "black"
    for array, why in ([[0, 3]], r"array\[0, 1\]"), ([0], "shape"), ([[1, 2]], "libert"):
        with pytest.raises(boardref.Error, match=why):
            go.Position.from_numpy(array)
    record = sgf.Record(position)
    assert record.to_game().position == position and record.komi is None


@pytest.mark.parametrize("seed", [-1, 2**64])
def test_a_seed_out_of_range_is_named(seed):
    game = go.Game(3)
    for call in game.estimate, game.random_move, go.GtpEngine, boardref.chess960.draw:
        with pytest.raises(boardref.Error, match="seed must be from 0"):
            call(seed=seed)
