import copy
import io
import pickle
import signal

import pytest

import boardref
from boardref import go, sgf

TEXT = r"""(;SZ[9]KM[650]RU[Chinese]PB[Alpha]PW[Beta \[2k\]]AB[aa:ba]AW[ii]C[Two
lines];B[ee]BL[12.5]LB[cc:A][dd:b\:c](;W[cc]RE[W+R];AE[aa];B[])(;W[gg]TR[ee];B[gc]))"""
FINISHED = "(;SZ[3]KM[0.5]RU[Chinese]RE[B+8.5]AB[ba:bc][cb]AW[aa];B[];W[])"


@pytest.fixture
def record():
    return sgf.parse(TEXT)


def test_facts(record):
    assert (record.black, record.white) == ("Alpha", "Beta [2k]")
    assert (record.result, record.winner, record.is_draw) == ("W+R", "white", False)
    assert (record.size, record.komi, record.handicap) == ((9, 9), 6.5, 0)
    assert record.rules == go.Game(9, "chinese", komi=6.5).rules
    assert (record.file, record.game, record.source) == (None, 1, TEXT)
    assert [warning.kind for warning in record.warnings] == ["komi"]
    assert record.moves == [("black", "E5"), ("white", "C7"), ("black", "pass")]
    assert [node.move for node in record] == record.moves == record.to_game().moves
    assert record.start.stones("black") == ["A9", "B9"]
    assert repr(record) == "<sgf.Record 'Alpha' against 'Beta [2k]', 3 moves, result 'W+R'>"


@pytest.mark.parametrize("size", ["1", "19", "5:13", "52"])
def test_vertices_follow_the_size(size):
    record = sgf.parse(f"(;SZ[{size}];B[aa])")
    assert record.moves == [("black", f"A{size.split(':')[-1]}")]


def test_the_tree(record):
    root, e5, c7, setup, last = record.main_line()
    g3 = e5.children[1]
    assert (root, last, root.parent, root.move) == (record.tree, record.end, None, None)
    assert (e5.next, g3.parent, last.next, g3.end.vertex) == (c7, e5, None, "G7")
    assert (g3.color, g3.vertex, g3.ply, setup.ply) == ("white", "G3", 2, 2)
    assert (c7.is_main_line, g3.next.is_main_line) == (True, False)
    assert (record.node_at(g3.path), record.after_moves(2)) == (g3, setup)
    assert (e5.child("g3"), e5.child(("black", "G3"))) == (g3, None)
    assert (len(record.nodes()), repr(g3)) == (7, "<sgf.Node 2. white G3>")


def test_a_walk_sees_what_a_fresh_replay_does():
    record = sgf.parse("(;SZ[5];B[aa](;W[ba];AB[cc]PL[W];W[ab];C[x];W[cc]KO[])(;W[bb]))")
    for node in record.nodes() + record.nodes()[::-1]:
        assert node.position == node.to_game().position
    assert record.end.position.stone_at("E1") is None
    record.tree.set_points("AB", ["E1"])
    assert record.end.position.stone_at("E1") == "black"


def test_properties(record):
    root, e5 = record.main_line()[:2]
    assert dict(e5.properties) == {"B": ("ee",), "BL": ("12.5",), "LB": ("cc:A", "dd:b:c")}
    assert (e5.clock, e5.number("BL"), e5.number("B")) == (12.5, 12.5, None)
    assert e5.labels == {"C7": "A", "D6": "b:c"}
    assert (root.points("AB"), root.points("TR")) == (["A9", "B9"], [])
    assert (root.comment, root.raw_values("PW")) == ("Two\nlines", (r"Beta \[2k\]",))
    e5.properties.update(V=-1.5, XX=["a", "b"])
    del e5.properties["BL"]
    e5.labels = {"A1": "x:]"}
    e5.set_points("TR", ["B9", "A9", "a9"])
    e5.set_raw_values("AP", [r"a\:b:1"])
    assert r";B[ee]LB[ai:x\:\]]V[-1.5]XX[a][b]TR[aa][ba]AP[a\:b:1]" in str(record)
    with pytest.raises(boardref.RecordError, match="capital"):
        e5.properties["c"] = "x"


@pytest.mark.parametrize(
    "text", ["a]b", "ends in \\", r"\]", "a\\\nb", "(;GM[1]FF[4]SZ[9])", "囲碁"]
)
def test_text_stays_text(text):
    record = sgf.Record(tags={"GC": text})
    record.tree.add_move("D4").comment = text
    record.tree.properties["N"] = text
    again = sgf.parse(str(record).encode())
    assert (again.tags["GC"], again.end.comment, *again.tree.properties["N"]) == (text,) * 3
    assert again == record


def test_tags_reach_late_game_information(record):
    tags = record.tags
    assert list(tags) == ["SZ", "KM", "RU", "PB", "PW", "AB", "AW", "C", "RE"]
    assert (tags["KM"], tags["C"], tags.get("B")) == ("650", "Two\nlines", None)
    tags["RE"], tags["AB"] = "B+2", "aa,bb"
    assert (str(record).count("RE["), record.winner) == (1, "black")
    assert (tags["AB"], record.tree.points("AB")) == ("aa,bb", ["A9", "B8"])
    record.result = None
    assert "RE" not in tags
    tags.clear()
    assert len(tags) == 0


def test_building():
    record = sgf.Record(9, tags={"HA": 2, "KM": 0.5})
    record.tree.set_points("AB", ["C3", "G7"])
    first = record.tree.add_move("E5")
    first.add_comment("One.")
    first.add_comment("Two.")
    first.add_line(["D4", "pass", ("white", "A1")])
    assert (first.color, first.comment) == ("white", "One.\nTwo.")
    assert record.moves[1:] == [("black", "D4"), ("white", "pass"), ("white", "A1")]
    before = record.copy()
    with pytest.raises(boardref.MoveError) as caught:
        record.end.add_line(["B2", "E5"])
    assert (caught.value.kind, caught.value.move_number, record) == ("occupied", 6, before)
    assert record.end.add_move("B2").color == "black"


def test_a_game_comes_back_with_its_outcome():
    game = go.Game((9, 13), "japanese", komi=3.75)
    game.play("E5")
    game.resign("white")
    record = sgf.parse(str(sgf.Record(game)))
    assert (record.result, record.restore_game()) == ("B+R", game)
    assert record.to_game().outcome is None


def test_other_rules_keep_the_komi(record):
    assert record.to_game("aga").rules == go.Game(9, "aga", komi=6.5).rules
    assert record.end.to_game("aga,komi=2").komi == 2


def test_an_illegal_move_shows_when_it_is_played():
    record = sgf.parse("(;SZ[5];B[cc](;W[cc])(;W[aa]))")
    for play in (record.check, record.to_game, record.count, lambda: record.end.position):
        with pytest.raises(boardref.RecordError) as caught:
            play()
        assert (caught.value.kind, caught.value.column, caught.value.move_number) == (
            "occupied",
            16,
            2,
        )
    record.node_at([0, 1]).promote_to_main()
    assert [warning.kind for warning in record.check()] == ["occupied"]


@pytest.mark.parametrize(
    "remove",
    [
        lambda record: record.node_at([0, 1]).remove(),
        lambda record: record.remove_variations(),
        lambda record: record.tree.remove(),
    ],
)
def test_a_removed_node_raises(record, remove):
    node = record.node_at([0, 1, 0])
    properties = node.properties
    remove(record)
    record.tree.add_line(["A1", "A2", "A3"])
    for use in (lambda: node.move, lambda: node.position, lambda: properties["B"], node.add_node):
        with pytest.raises(boardref.Error) as caught:
            use()
        assert caught.value.kind == "removed"
    assert node not in record.nodes()


def test_a_record_that_was_read_knows_its_place(tmp_path):
    path = tmp_path / "club.sgf"
    path.write_text("(;B[aa])\n(;B[aa](;W[bb])(;W[aa]))")
    _, second = pickle.loads(pickle.dumps(list(sgf.read(path))))
    assert (second.file, second.game) == (str(path), 2)
    assert [(it.kind, it.game, it.line) for it in second.warnings] == [("occupied", 2, 2)]
    second.node_at([1]).promote()
    with pytest.raises(boardref.RecordError) as caught:
        second.to_game()
    assert (caught.value.file, caught.value.game) == (str(path), 2)


def test_counting():
    record = sgf.parse(FINISHED)
    assert (record.count().dead_source, record.unmarked_dead_stones()) == ("none", ["A3"])
    named = record.count(dead=["A3"])
    assert (str(named), named.agreement, named.is_finished) == ("B+8.5", "exact", True)
    assert (named.dead_source, named.estimate, named.warnings) == ("argument", None, ())
    guessed = record.count(dead="auto", effort=50, seed=3)
    assert (guessed.score, guessed.estimate.dead) == (named.score, ["A3"])
    assert str(record.count(dead=["A3"], komi=2)) == "B+7"
    assert str(record.count(dead=["A3"], rules="japanese")) == "B+5.5"
    assert pickle.loads(pickle.dumps(guessed)) == guessed
    with pytest.raises(boardref.Error, match="no stone on C1"):
        record.count(dead=["C1"])
    with pytest.raises(boardref.Error, match="auto"):
        record.count(effort=5)


@pytest.mark.skipif(not hasattr(signal, "setitimer"), reason="it needs a timer's signal")
def test_a_signal_stops_an_estimate():
    record = sgf.parse("(;SZ[52]AB[dd][pp]AW[dp][pd])")
    earlier = signal.signal(signal.SIGALRM, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt):
            signal.setitimer(signal.ITIMER_REAL, 0.05)
            record.count(dead="auto", effort=1_000_000)
    finally:
        signal.signal(signal.SIGALRM, earlier)


def test_encodings():
    text = "(;CA[GBK]PB[吴清源])"
    assert sgf.parse(text.encode("gbk")).black == sgf.parse(text).black == "吴清源"
    assert sgf.parse(b"(;PB[\xa3o\x9c])", encoding="windows-1250").black == "Łoś"
    assert sgf.parse("\ufeff" + text) == sgf.parse(text)
    with pytest.raises(boardref.RecordError, match="more than one game"):
        sgf.parse(text + text)


def test_writing(tmp_path):
    record = sgf.parse("(;KM[650]PB[Łoś]C[x](;B[aa])(;B[bb]))")
    record.write(tmp_path / "game.sgf")
    assert sgf.parse((tmp_path / "game.sgf").read_bytes()) == record
    record.normalize()
    record.write(file := io.BytesIO(), variations=False, comments=False)
    assert file.getvalue().decode() == "(;KM[6.5]PB[Łoś]FF[4]CA[UTF-8]\n;B[aa])\n"
    with pytest.raises(boardref.Error, match="cp1250"):
        record.write(io.TextIOWrapper(io.BytesIO(), "cp1250"))


@pytest.mark.parametrize(
    "clone", [copy.copy, copy.deepcopy, lambda it: pickle.loads(pickle.dumps(it))]
)
def test_copies_are_their_own(clone):
    record = sgf.parse("(;CA[GBK]KM[650]PB[吴](;B[aa])(;B[bb]))".encode("gbk"))
    other = clone(record)
    assert other == record
    assert [str(it) for it in other.warnings] == [str(record.warnings[0])]
    assert clone(record.tree.children[1]).vertex == "B18"
    other.end.remove()
    assert (other != record, record.end.vertex) == (True, "A19")


def test_a_stored_pickle_loads():
    stored = (
        b"c__builtin__\ngetattr\n(cboardref.sgf\nRecord\nV_restore\ntR"
        b"(V(;B[dd])\nVgame.sgf\nI7\n(ttR."
    )
    record = pickle.loads(stored)
    assert (record, record.file, record.game) == (sgf.parse("(;B[dd])"), "game.sgf", 7)


def test_a_record_stays_within_what_can_be_read():
    record = sgf.Record(2)
    with pytest.raises(boardref.RecordError, match="at most"):
        record.tree.comment = "x" * (17 << 20)
    record = sgf.parse("(" + ";" * 500_000 + ")")
    with pytest.raises(boardref.RecordError, match="500000 nodes"):
        record.tree.add_node()
    record.end.remove()
    assert record.tree.add_node().parent == record.tree
