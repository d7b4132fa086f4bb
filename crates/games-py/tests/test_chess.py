import copy
import pickle
import random
from collections.abc import Sequence

import numpy as np
import pytest

import boardref
from boardref import chess, chess960
from boardref.chess import theory

KIWIPETE = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"


def played(moves, start=None):
    game = chess.Game(start)
    for move in moves.split():
        game.play(move)
    return game


def test_a_game_is_played_judged_and_taken_back():
    game = played("f3 e7e5 g4")
    assert game.outcome is None and game.gives_check("Qh4")
    move = game.play_san("Qh4#")
    assert (move.from_square, move.to_square, str(move.piece)) == ("d8", "h4", "q")
    assert game.outcome == chess.Outcome("checkmate", "black", "0-1")
    assert game.checkers == ["h4"] and game.legal_moves() == []
    assert game.undo() is move and game.turn == "black"
    assert [position.san(move) for position, move in game.history()] == ["f3", "e5", "g4"]


@pytest.mark.parametrize("kind", [chess.Position, chess.Game])
def test_published_counts(kind):
    start = kind(KIWIPETE)
    assert start.fen == KIWIPETE
    assert sum(len(start.after(move).legal_moves()) for move in start.legal_moves()) == 2039
    assert len(start.filtered_moves("captures")) == 8
    assert kind().perft(5) == 4_865_609
    assert kind().polyglot_key == 0x463B96181691FC9C


@pytest.mark.parametrize("kind", [chess.Position, chess.Game])
def test_a_refused_move_says_why_and_changes_nothing(kind):
    board = kind("4r1k1/8/8/8/8/8/4N3/4K3 w - -")
    before = board.copy()
    with pytest.raises(boardref.MoveError, match="pinned by the rook on e8") as refusal:
        board.play("Nd4")
    assert refusal.value.kind == "pinned" and "e8" in refusal.value.points
    foreign = chess.Position().parse_san("e4")
    for call in board.play, board.san, board.after, board.gives_check:
        with pytest.raises(boardref.MoveError):
            call(foreign)
    assert board == before and not board.is_legal(foreign) and not board.is_legal("nonsense")


def test_a_refused_fen_has_its_column():
    with pytest.raises(boardref.PositionError, match=r"^column 23: ") as refusal:
        chess.Position("4k3/8/8/8/8/8/8/4K3 w K -")
    again = pickle.loads(pickle.dumps(refusal.value))
    assert (again.kind, again.column, str(again)) == ("castling_rights", 23, str(refusal.value))
    assert chess.Position("4k3/8/8/8/8/8/8/4K3 w K -", lenient=True).castling_rooks == []


def test_a_line_names_the_move_that_is_refused():
    assert chess.Game.from_line("position startpos moves e2e4 e5") == played("e4 e5")
    with pytest.raises(boardref.MoveError) as refusal:
        chess.Game.from_line("startpos moves e4 e4")
    assert (refusal.value.move_number, refusal.value.column) == (2, 19)


def test_pieces_make_a_position_again():
    position = chess.Position(KIWIPETE)
    assert position.piece_at("e5") == chess.Piece("white", "knight")
    assert list(position.pieces("black", "rook")) == ["a8", "h8"]
    assert position.bitboard("white", "king") == 1 << 4
    rooks = position.castling_rooks
    assert chess.Position.from_pieces(position.pieces(), castling_rooks=rooks) == position
    assert chess.Position.unpack(np.frombuffer(position.pack(), np.uint8)).fen == KIWIPETE
    assert position.static_exchange("Qxf6") == 300 - 900


def test_draws_are_claimed():
    game = played("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1")
    assert game.claims == ["threefold_repetition"] and not game.can_claim("threefold_repetition")
    assert game.can_claim("threefold_repetition", "Ng8")
    game.play("Ng8")
    assert game.repetitions == 3 and game.claim_draw("threefold_repetition").winner is None


def test_winnability_and_rulings():
    game = chess.Game("6Qk/7p/8/8/8/8/8/K7 b - -")
    assert game.winnability("white") == chess.Winnability("no", None)
    position = game.position
    for move in game.winnability("black").line:
        position.play(move)
    assert position.is_checkmate and position.turn == "white"
    with pytest.raises(TypeError):
        bool(game.winnability("white"))
    assert game.copy().lose_on_time("black").winner == "white"
    assert game.rule_on_flag_fall("black").name == game.outcome.name == "time_without_mate"


def test_every_kind_of_move_survives_a_pickle():
    rng, moves = random.Random(1), set()
    for start in chess960.draws(40, seed=1, double=True):
        position = chess.Position(start)
        for _ in range(200):
            if legal := position.legal_moves():
                moves.update(legal)
                position.play(rng.choice(legal))
    assert any(it.is_en_passant for it in moves) and any(it.castling_side for it in moves)
    assert any(it.promotion and it.captured for it in moves)
    assert pickle.loads(pickle.dumps(list(moves))) == list(moves)


def test_copies_are_independent():
    for game in played("e4"), chess.Position():
        for other in copy.copy(game), copy.deepcopy(game), pickle.loads(pickle.dumps(game)):
            assert other == game
            other.play_null()
            assert other != game
        with pytest.raises(TypeError):
            hash(game)


def test_epd():
    epd = chess.Epd(chess.Position(), {"bm": ["e4", "d4"], "id": "the start"})
    assert str(epd).endswith(' w KQkq - bm e4 d4; id "the start";')
    assert chess.Epd(str(epd)) == epd and epd.operations["id"] == ["the start"]
    assert [move.uci for move in epd.moves("bm")] == ["e2e4", "d2d4"]


def test_chess960():
    assert chess960.draw(seed=1).rank == "qrknbrnb"
    assert [it.rank for it in chess960.draws(3, seed=1)] == ["qrknbrnb", "rkqbnnbr", "bbqnrnkr"]
    assert sorted(chess960.draws(960, unique=True)) == [chess960.Start(n) for n in range(960)]
    assert len({chess960.draw() for _ in range(50)}) > 1
    assert chess.Position(chess960.Start(518)) == chess.Position()
    assert chess960.Start(0, "rnbqkbnr").black_number == 518
    for wrong, kind in (960, "out_of_range"), (-1, "out_of_range"), ("rbnbqknr", "bishop_colors"):
        with pytest.raises(boardref.PositionError) as refusal:
            chess960.Start(wrong)
        assert refusal.value.kind == kind


def test_the_domain_theory():
    state = theory.parse("on(s,1,white_king). on(s,11,black_queen).")["s"]
    assert state.in_check("white") and len(state.possible_moves("white")) == 3
    (op,) = state.legal_moves("white")
    assert str(op) == "op(1,11,white_king,black_queen)"
    assert op == theory.Op(1, 11, "white_king", "black_queen")
    assert state.apply(op) == theory.State("8/8/8/8/8/8/1K6/8")
    assert theory.parse(state.to_facts("t")) == {"t": state}
    assert (theory.number("a2"), theory.square(71)) == (10, "h8")
    with pytest.raises(boardref.PositionError) as refusal:
        theory.parse("\non(s,9,white_king).")
    assert (refusal.value.kind, refusal.value.line) == ("square", 2)


def test_the_legal_moves_are_a_sequence():
    game = chess.Game()
    legal = game.legal_moves()
    moves = list(legal)
    e4 = game.play("e4")
    assert isinstance(legal, Sequence) and len(legal) == 20 and legal == moves == legal
    assert legal == chess.Position().legal_moves() != game.legal_moves() and legal != 20
    assert [legal[index] for index in range(-20, 20)] == moves * 2
    assert legal[3:9:2] == moves[3:9:2] and list(reversed(legal)) == moves[::-1]
    assert e4 in legal and e4 not in game.legal_moves()
    assert legal[legal.index(e4)] == e4 and legal.count(e4) == 1
    assert random.choice(legal) in moves and set(random.sample(legal, 20)) == set(moves)
    assert pickle.loads(pickle.dumps(legal)) == moves and "e2e4" in repr(legal)
    for index in 20, -21:
        with pytest.raises(IndexError):
            legal[index]
    with pytest.raises(ValueError, match="e2e4 is not in"):
        game.legal_moves().index(e4)
    with pytest.raises(TypeError, match="is_legal"):
        _ = "e2e4" in legal
    most = chess.Position("R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - -").legal_moves()
    assert len(set(most)) == len(most) == 218
