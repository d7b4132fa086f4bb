import copy
import gzip
import io
import pickle

import pytest

import boardref
from boardref import chess, chess960, pgn

ANNOTATED = """[Event "Club night"]
[White "Alpha"]
[Black "Beta"]
[Result "1-0"]
[WhiteElo "2100"]

{Round one.} 1. e4 {[%eval 0.3,20] [%clk 0:02:57.7]} e5?! {Old.} {Sound.}
({Or} 1... c5 2. Nf3 (2. c3)) 2. Qh5 {[%eval #3] [%emt 0:00:04]} Nc6 1-0
"""
ENDING = "4k3/8/8/8/8/8/4P3/4K3 b - - 3 40"


@pytest.fixture
def record():
    return pgn.parse(ANNOTATED)


def movetext(record):
    return " ".join(str(record).split("\n\n")[1].split())


def test_facts(record):
    assert (record.white, record.black) == ("Alpha", "Beta")
    assert (record.result, record.winner, record.is_draw) == ("1-0", "white", False)
    assert (record.file, record.game, record.warnings) == (None, 1, ())
    assert [move.uci for move in record.moves] == ["e2e4", "e7e5", "d1h5", "b8c6"]
    assert [node.move for node in record] == record.moves
    assert record.start == chess.Position()
    assert repr(record) == "<pgn.Record 'Alpha' against 'Beta', 4 moves, result '1-0'>"


def test_the_tree(record):
    root, e4, e5, qh5, nc6 = record.main_line()
    c5 = e4.children[1]
    assert (root, nc6) == (record.tree, record.end)
    assert (root.parent, root.move, root.san, root.color) == (None,) * 4
    assert (e4.next, c5.parent, nc6.next, c5.end.san) == (e5, e4, None, "Nf3")
    assert (c5.san, c5.color, c5.move_number, c5.ply) == ("c5", "black", 1, 2)
    assert (e5.is_main_line, c5.next.is_main_line) == (True, False)
    assert " ".join(node.san for node in record.nodes()[1:]) == "e4 e5 Qh5 Nc6 c5 Nf3 c3"
    assert record.node_at(c5.children[1].path).san == "c3"
    assert (record.after_moves(3), e4.child("c7c5"), e4.child("d5")) == (qh5, c5, None)
    assert c5.next.to_game().fen == c5.next.position.fen
    assert repr(c5) == "<pgn.Node 1... c5>"
    assert len({e4, record.tree.next, pgn.parse(ANNOTATED).tree.next}) == 2


@pytest.mark.parametrize("number", [1, 40, 999_999_999])
def test_plies_count_from_the_root(number):
    record = pgn.Record(f"4k3/8/8/8/8/8/4P3/4K3 b - - 3 {number}")
    record.tree.add_line(["Kd7", "e4", "Ke6", "e5"])
    assert [node.ply for node in record.main_line()] == [0, 1, 2, 3, 4]


def test_notes(record):
    root, e4, e5, qh5, _ = record.main_line()
    assert root.comment == "Round one."
    assert (e4.clock, e4.eval, e4.eval_depth, e4.mate) == (177.7, 30, 20, None)
    assert (qh5.clock, qh5.eval, qh5.mate, qh5.elapsed) == (None, None, 3, 4)
    assert (e5.comments, e5.comment) == (("Old.", "Sound."), "Old. Sound.")
    assert (e5.nags, e5.symbols) == ((6,), ("?!",))
    assert e4.children[1].introductions == ("Or",)
    assert (e4.command("clk"), e4.command("cal")) == ("0:02:57.7", None)


def test_none_removes_a_command():
    node = pgn.parse("1. e4 {A [%clk 0:01:00] [%clkx 1] b.} {[%eval 0.3] [%emt 4]} *").end
    node.clock = node.elapsed = None
    node.set_eval()
    assert node.comments == ("A [%clkx 1] b.",)


def test_a_record_that_was_read_knows_its_place(tmp_path):
    path = tmp_path / "club.pgn"
    path.write_text("1. e4 *\n\n1. d4 (1. d5) *\n")
    _, second = pickle.loads(pickle.dumps(list(pgn.read(path))))
    assert (second.file, second.game) == (str(path), 2)
    assert [(it.file, it.game, it.line) for it in second.warnings] == [(str(path), 2, 3)]
    with pytest.raises(boardref.RecordError, match="read takes a path"):
        pgn.parse(str(path))


def test_building():
    record = pgn.Record(tags={"White": "Alpha", "WhiteElo": 2100})
    e4 = record.tree.add_move("e4")
    e4.clock, e4.nags = 0.1, ["!", 14, "$250"]
    e4.set_eval(-35, depth=9)
    e4.add_line(["e7e5", "--"]).comment = "a } b"
    c5 = e4.add_move(e4.position.parse_san("c5"))
    c5.introductions = ["Or"]
    c5.comment = "Sharper."
    c5.add_nag("!?")
    record.result = "1/2-1/2"
    assert movetext(record) == (
        "1. e4 $1 $14 $250 {[%eval -0.35,9] [%clk 0:00:00.1]} 1... e5 "
        "({Or} 1... c5 $5 {Sharper.}) 2. -- {a \N{FULLWIDTH RIGHT CURLY BRACKET} b} 1/2-1/2"
    )
    assert record.tags["WhiteElo"] == "2100"
    assert pgn.parse(str(record)) == record


def test_an_illegal_line_adds_nothing():
    record = pgn.Record()
    with pytest.raises(boardref.MoveError):
        record.tree.add_line(["e4", "e5", "Ke3"])
    with pytest.raises(boardref.MoveError):
        record.tree.add_move(chess.Position(ENDING).parse_san("Kd7"))
    assert record == pgn.Record()


def test_a_game_comes_back_with_its_outcome():
    game = chess.Game(ENDING)
    game.play("Kd7")
    game.resign("black")
    record = pgn.parse(str(pgn.Record(game)))
    assert (record.result, record.tags["FEN"]) == ("1-0", ENDING)
    assert record.restore_game() == game
    assert record.to_game().outcome is None
    assert pgn.Record(chess960.draw(seed=1)).tags["Variant"] == "Chess960"


def test_promoting(record):
    c3 = record.node_at([0, 1, 1])
    c3.promote()
    assert (c3.path, c3.is_main_line) == ((0, 1, 0), False)
    c3.promote_to_main()
    assert [node.san for node in record] == ["e4", "c5", "c3"]


@pytest.mark.parametrize(
    "remove",
    [
        lambda record: record.node_at([0, 1]).remove(),
        lambda record: record.remove_variations(),
        lambda record: record.tree.remove(),
    ],
)
def test_a_removed_node_raises(record, remove):
    c3 = record.node_at([0, 1, 1])
    remove(record)
    record.tree.add_line(["d4", "d5", "c4", "e6", "Nc3", "Nf6", "Bg5"])
    for use in (lambda: c3.san, lambda: c3.parent, lambda: c3.add_move("d5"), c3.remove):
        with pytest.raises(boardref.Error) as caught:
            use()
        assert caught.value.kind == "removed"
    assert c3 not in record.nodes()
    assert repr(c3) == "<pgn.Node, removed>"


def test_tags_are_a_mapping(record):
    tags = record.tags
    assert " ".join(tags) == "Event Site Date Round White Black Result WhiteElo"
    assert (tags.get("ECO"), "ECO" in tags, 5 in tags, len(tags)) == (None, False, False, 8)
    tags.update(ECO="C20", Site='a "b"\\\n')
    assert pgn.parse(str(record)).tags["Site"] == 'a "b"\\ '
    assert (tags.pop("ECO"), tags.popitem()) == ("C20", ("WhiteElo", "2100"))
    with pytest.raises(KeyError):
        tags.popitem()
    with pytest.raises(KeyError):
        del tags["ECO"]
    del tags["White"]
    assert (tags["White"], record.white) == ("?", None)
    tags.clear()
    assert tags == pgn.Record().tags


@pytest.mark.parametrize(("name", "value"), [("a b", "c"), ("Result", "won"), ("FEN", ENDING)])
def test_a_bad_tag_is_refused(record, name, value):
    with pytest.raises(boardref.RecordError, match=name) as caught:
        record.tags[name] = value
    assert (caught.value.kind, record) == ("tag", pgn.parse(ANNOTATED))


@pytest.mark.parametrize(
    "header",
    [
        f'[SetUp "1"] [FEN "{ENDING}"] [Variant "From Position"]',
        '[Variant "Standard"] [ECO "A00"]',
        '[Variant "Chess960"] [FEN "qrknbrnb/pppppppp/8/8/8/8/PPPPPPPP/QRKNBRNB w FBfb - 0 1"]',
    ],
)
def test_the_tags_of_one_record_make_another(header):
    record = pgn.parse(header + " *")
    assert pgn.Record(tags=record.tags) == record


def test_a_bad_fen_tag_changes_nothing():
    record = pgn.Record()
    with pytest.raises(boardref.PositionError):
        record.tags["FEN"] = "8/8/8/8/8/8/8/8 w - - 0 1"
    assert record == pgn.Record()


def test_faults_have_their_place():
    with pytest.raises(boardref.RecordError) as caught:
        pgn.parse("1. e4 e5\n2. Ke3 *")
    fault = caught.value
    assert (fault.line, fault.column, fault.game, fault.move_number) == (2, 4, 1, 2)
    (warning,) = pgn.parse("1. e4 (1. Ke2) *").warnings
    assert (type(warning), warning.column) == (boardref.RecordError, 11)
    with pytest.raises(boardref.RecordError, match="more than one game"):
        pgn.parse("1. e4 *\n\n1. d4 *")


def test_encodings_and_languages():
    text = '[White "Цой"] 1. Nf3 *'
    assert pgn.parse(text.encode("cp1251"), encoding="windows-1251") == pgn.parse(text)
    assert pgn.parse(text.encode("utf-16")) == pgn.parse("\ufeff" + text)
    assert pgn.parse(text).to_string(language="de").endswith("1. Sf3 *\n")
    assert pgn.parse("1. Sf3 *", language="de") == pgn.parse("1. Nf3 *")
    with pytest.raises(boardref.Error, match="already decoded"):
        pgn.parse(text, encoding="utf-8")


def test_writing(record, tmp_path):
    record.tags["White"] = "Łoś"
    expected = f"{record}\n"
    record.write(tmp_path / "one.pgn")
    assert (tmp_path / "one.pgn").read_bytes() == expected.encode()
    with gzip.open(tmp_path / "two.gz", "wb") as file:
        record.write(file)
        record.write(file)
    assert gzip.decompress((tmp_path / "two.gz").read_bytes()).decode() == 2 * expected
    record.write(text := io.StringIO(), variations=False, comments=False)
    assert text.getvalue().endswith("1. e4 e5 $6 2. Qh5 Nc6 1-0\n\n")
    assert f"{record}\n" == expected


@pytest.mark.parametrize(
    "clone", [copy.copy, copy.deepcopy, lambda it: pickle.loads(pickle.dumps(it))]
)
def test_copies_are_their_own(clone):
    record = pgn.parse("1. e2-e4 {Best.} (1. d4) *")
    other = clone(record)
    assert other == record
    assert [str(it) for it in other.warnings] == [str(record.warnings[0])]
    assert clone(record.tree.children[1]).san == "d4"
    other.end.remove()
    assert (other != record, record.end.san) == (True, "e4")


def test_a_stored_pickle_loads():
    stored = (
        b"c__builtin__\ngetattr\n(cboardref.pgn\nRecord\nV_restore\ntR"
        b"(V1. e4 *\\u000a\nVclub.pgn\nI7\n(ttR."
    )
    record = pickle.loads(stored)
    assert (record, record.file, record.game) == (pgn.parse("1. e4 *"), "club.pgn", 7)


def test_what_could_not_be_loaded_is_not_pickled():
    record = pgn.Record()
    node = record.tree
    for move in ["Nf3", "Nf6", "Ng1", "Ng8"] * 2501:
        # Each variation lies inside the one before, deeper than the reader follows.
        node.add_move("--")
        node = node.add_move(move)
    with pytest.raises(boardref.RecordError) as caught:
        pickle.dumps(record)
    assert caught.value.kind == "limit"


def test_a_partial_record_ends_at_its_fault():
    record = pgn.parse("1. e4 e5 2. Ke3 Nc6 1-0", partial=True)
    assert [node.san for node in record] == ["e4", "e5"]
    assert [(fault.column, fault.move_number) for fault in record.warnings] == [(13, 2)]
    assert pgn.parse("1. e4 *", partial=True).warnings == ()
