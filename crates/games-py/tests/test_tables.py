"""Tables, arrays, trees and exports."""

import gzip
import io
import json
import math
import pickle
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import duckdb
import numpy as np
import polars
import pyarrow
import pyarrow.parquet
import pytest

import boardref
from boardref import RecordError, RecordWarning, chess, pgn, sgf

SAMPLES = Path(__file__).parent / "samples"
CLUB, RECORDS = SAMPLES / "club.pgn", SAMPLES / "records"
START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"
BAD = "1. e4 e5 1-0\n1. e4 e5 2. Ke3 *\n1. d4 0-1\n"

pytestmark = pytest.mark.filterwarnings("error::boardref.RecordWarning")


def by_duckdb(rows):
    return duckdb.sql("select * from rows").to_arrow_table().to_pylist()


CONSUMERS = {
    "pyarrow": lambda rows: pyarrow.table(rows).to_pylist(),
    "polars": lambda rows: polars.DataFrame(rows).to_dicts(),
    "duckdb": by_duckdb,
}


@pytest.fixture(params=CONSUMERS)
def consume(request):
    return CONSUMERS[request.param]


def test_rows_of_chess(consume):
    games = pgn.table(CLUB, columns="White, WhiteElo,ending,Site,san,clocks", where="plies<8")
    with pytest.warns(RecordWarning, match="no game has the tag Site"):
        assert consume(games) == [
            {
                "White": "Alpha",
                "WhiteElo": 2050,
                "ending": "checkmate",
                "Site": None,
                "san": ["e4", "e5", "Bc4", "Nc6", "Qh5", "Nf6", "Qxf7#"],
                "clocks": [300, 300, 298, 295, 291, 280, 290],
            }
        ]
    moves = consume(pgn.table(CLUB, rows="moves"))
    assert len(moves) == 25
    assert list(moves[0].values()) == [str(CLUB), 1, 0, START, "e2e4", "e4", 300, 30, None]
    winners = consume(pgn.table(CLUB, rows="moves", columns="winner"))
    assert [it["winner"] for it in winners] == ["white"] * 7 + [None] * 8 + ["black"] * 10


def test_rows_of_go(consume):
    table = sgf.table(
        io.StringIO("(;SZ[3:2]PB[吴];B[ba];W[])"), rows="moves", columns="black,size,vertex,board"
    )
    assert consume(table) == [
        {"black": "吴", "size": [3, 2], "vertex": "B2", "board": ["000", "000"]},
        {"black": "吴", "size": [3, 2], "vertex": "pass", "board": ["010", "000"]},
    ]


def test_no_rows(consume):
    assert consume(pgn.table(CLUB, where="plies>99")) == []


def test_the_types_are_known_before_anything_is_read():
    file = io.StringIO(BAD)
    table = pgn.table(file, columns=["game", "base_time", "White", "uci", "evals"])
    assert table.columns == ["game", "base_time", "White", "uci", "evals"]
    types = ["int64", "double", "string", "list<item: string>", "list<item: int64>"]
    assert [str(it) for it in pyarrow.schema(table).types] == types
    table.__arrow_c_stream__()
    assert (file.tell(), table.summary) == (0, None)
    assert repr(table) == "<Table of the games of '<stream>': game, base_time, White, uci, evals>"


def test_a_table_can_be_read_again_and_at_once(consume):
    table = pgn.table(CLUB, rows="moves")
    rows = consume(table)
    assert consume(pickle.loads(pickle.dumps(table))) == rows
    with ThreadPoolExecutor(3) as pool:
        assert list(pool.map(CONSUMERS["pyarrow"], [table] * 6)) == [rows] * 6
    joined = duckdb.sql('select count(*) from "table" a join "table" b using (game, ply)')
    assert joined.fetchall() == [(25,)]


def test_a_file_object_is_read_again_from_where_it_stood(consume):
    file = io.BytesIO(b"1. d4 *\n" + CLUB.read_bytes())
    file.readline()
    table = pgn.table(file, columns="plies")
    assert consume(table) == consume(table) == [{"plies": 7}, {"plies": 8}, {"plies": 10}]


def test_a_stream_that_cannot_seek_is_read_once(consume):
    class Once:
        read = io.BytesIO(CLUB.read_bytes()).read

    table = pgn.table(Once())
    assert len(consume(table)) == 3
    with pytest.raises(Exception, match="can be read only once"):
        consume(table)


def test_faults_cross_the_stream(consume):
    table = pgn.table(io.StringIO(BAD), columns="game")
    with pytest.warns(RecordWarning, match="<stream>:2:13: game 2") as caught:
        assert consume(table) == [{"game": 1}, {"game": 3}]
    assert len(caught) == len(table.errors) == len(table.summary.errors) == 1
    table = pgn.table(io.StringIO(BAD), errors="raise")
    with pytest.raises(Exception, match="RecordError: <stream>:2:13: game 2, move 2: Ke3"):
        consume(table)
    assert ([it.game for it in table.errors], table.summary) == ([2], None)


def test_an_exception_of_read_crosses_the_stream(consume):
    class Failing:
        def read(self, size):
            raise ZeroDivisionError("a\0b")

    with pytest.raises(Exception, match=r"ZeroDivisionError: a\\0b"):
        consume(pgn.table(Failing()))


def test_a_failed_stream_never_seems_whole():
    batches = pyarrow.RecordBatchReader.from_stream(pgn.table(io.StringIO(BAD), errors="raise"))
    for _ in range(2):
        with pytest.raises(pyarrow.ArrowInvalid):
            batches.read_all()


def test_rows_stream_from_an_endless_file():
    class Endless:
        def read(self, size):
            return b"1. e4 *\n" * 10 + b"1. d4 d5 *\n"

    table = pgn.table(Endless(), columns="game", where="plies=2")
    batch = pyarrow.RecordBatchReader.from_stream(table).read_next_batch()
    assert batch["game"].to_pylist()[:2] == [11, 22]


def test_to_numpy():
    arrays = pgn.table(CLUB, columns="plies,WhiteElo,increment,winner,evals,uci").to_numpy()
    assert [it.dtype.name for it in arrays.values()] == ["int64"] + ["float64"] * 2 + ["object"] * 3
    assert arrays["plies"].tolist() == [7, 8, 10]
    assert arrays["winner"].tolist() == ["white", None, "black"]
    assert (arrays["evals"][0][:2], arrays["uci"][2][0]) == ([30, None], "e2e4")
    evals = pgn.table(CLUB, rows="moves", columns="eval").to_numpy()["eval"]
    assert evals[0] == 30 and np.isnan(evals[1:]).all()
    assert sgf.table(RECORDS).to_numpy()["size"].tolist() == [[9, 9], [9, 9]]
    assert pgn.table(CLUB, limit=0).to_numpy()["plies"].shape == (0,)


def test_save(tmp_path):
    table = pgn.table(CLUB, columns="White,plies", limit=1)
    for name in "a.csv", "a.JSONL", "a.parquet":
        assert table.save(tmp_path / name).kept == table.summary.kept == 1
    assert (tmp_path / "a.csv").read_text() == "White,plies\nAlpha,7\n"
    row = {"White": "Alpha", "plies": 7}
    assert json.loads((tmp_path / "a.JSONL").read_text()) == row
    assert pyarrow.parquet.read_table(tmp_path / "a.parquet").to_pylist() == [row]
    table.save(data := io.BytesIO(), format="parquet")
    assert data.getvalue() == (tmp_path / "a.parquet").read_bytes()
    with gzip.open(tmp_path / "a.jsonl.gz", "wt") as file:
        table.save(file, format="jsonl")
    assert json.loads(gzip.decompress((tmp_path / "a.jsonl.gz").read_bytes())) == row
    with pytest.raises(boardref.Error, match=r"no \.xlsx format"):
        table.save(tmp_path / "a.xlsx")
    with pytest.raises(TypeError, match="binary"):
        table.save(io.StringIO(), format="parquet")


WRITERS = {
    "save": lambda source, out, **more: pgn.table(source, **more).save(out, format="csv"),
    "export": pgn.export,
}


@pytest.mark.parametrize("write", WRITERS.values(), ids=WRITERS)
def test_a_file_is_whole_or_as_it_was(write, tmp_path):
    class Failing(io.StringIO):
        def read(self, size):
            return super().read(size) or 1 / 0

    out = tmp_path / "out"
    out.write_text("old")
    with pytest.raises(RecordError):
        write(io.StringIO(BAD), out, errors="raise")
    with pytest.raises(ZeroDivisionError):
        write(Failing("1. e4 *"), out)
    with pytest.raises(RecordError, match="zip"):
        write(io.BytesIO(b"PK\3\4"), out, errors="collect")
    with pytest.raises(boardref.Error, match="one of the inputs"):
        write(out, out)
    with open(out) as file, pytest.raises(boardref.Error, match="one of the inputs"):
        write(file, out)
    with pytest.raises(FileNotFoundError):
        write(CLUB, tmp_path / "none/out")
    with pytest.raises(OSError, match=tmp_path.name):
        write(CLUB, tmp_path)
    with pytest.raises(boardref.Error, match="not compressed"):
        write(CLUB, tmp_path / "out.gz")
    assert (list(tmp_path.iterdir()), out.read_text()) == ([out], "old")


def test_an_export_does_not_feed_on_itself(tmp_path):
    (tmp_path / "a.pgn").write_bytes(CLUB.read_bytes())
    with open(tmp_path / "z.pgn", "wb", 0) as out:
        assert pgn.export(tmp_path, out, threads=1).kept == 3
    with pytest.raises(boardref.Error, match="one of the inputs"):
        pgn.export(tmp_path, tmp_path / "a.pgn")
    assert (
        pgn.export(tmp_path, tmp_path / "new.pgn").kept == 6 == pgn.check(tmp_path / "new.pgn").kept
    )


def exported(module, text, **keywords):
    module.export(io.StringIO(text), out := io.StringIO(), **keywords)
    return out.getvalue()


def test_export_pgn():
    game = "1. Nf3 {Quiet.} (1. e4) e5 *"
    assert exported(pgn, game).endswith("\n1. Nf3 {Quiet.} (1. e4) 1... e5 *\n\n")
    bare = exported(pgn, game, variations=False, comments=False, to_language="de")
    assert bare.endswith("\n1. Sf3 e5 *\n\n")
    assert exported(pgn, game, to="raw") == game + "\n\n"
    assert exported(pgn, game, to="uci") == "startpos moves g1f3 e7e5\n"
    assert exported(pgn, game, to="fen").splitlines()[0] == START
    assert "e1h1" in exported(pgn, CLUB.read_text(), to="uci", chess960=True)
    with pytest.raises(boardref.Error, match="changes nothing"):
        exported(pgn, game, to="raw", comments=False)
    pgn.export(io.BytesIO(b'[White "R\xe9ti"] 1. e4 *'), out := io.BytesIO(), to="raw")
    assert out.getvalue().startswith(b'[White "R\xe9ti"]')


def test_export_sgf(tmp_path):
    game = "(;KM[650]C[Hello](;B[aa])(;B[bb]))"
    assert exported(sgf, game, to="raw") == game + "\n"
    bare = exported(sgf, game, variations=False, comments=False)
    assert "".join(bare.split()) == "(;KM[6.5]FF[4]CA[UTF-8];B[aa])"
    assert sgf.export(RECORDS, out_dir=tmp_path / "new").kept == 2
    assert sorted(it.name for it in (tmp_path / "new").iterdir()) == ["game.sgf", "return.sgf"]
    with pytest.raises(RecordError, match="not overwritten"):
        sgf.export(RECORDS, out_dir=tmp_path / "new", errors="raise")
    with pytest.raises(TypeError, match="either"):
        sgf.export(RECORDS)


def test_a_tree_of_chess():
    tree = pgn.tree(CLUB, depth=2)
    assert tree[1] == pgn.Branch("c7c5", "c5", 1, 0, 0, 1, 0.5, 2, ("e2e4",), None)
    assert str(tree).splitlines() == [
        "Move  Games  White  Draw  Black",
        "e4        2      1     0      1",
        "  c5      1      0     0      1",
        "  e5      1      1     0      0",
        "Nf3       1      0     1      0",
        "  d5      1      0     1      0",
        "All       3      1     1      1",
    ]
    assert pickle.loads(pickle.dumps(tree)) == tree
    assert polars.DataFrame(tree.branches)["games"].to_list() == [2, 1, 1, 1, 1]
    assert [it.san for it in pgn.tree(CLUB, min_games=2)] == ["e4"]
    after_e4 = chess.Position().after("e4")
    for start in {"after": "1.e4 c5"}, {"after": ["e2e4", "c5"]}, {"fen": after_e4, "after": "c5"}:
        assert [it.san for it in pgn.tree(CLUB, **start)] == ["Nf3"]
    with pytest.raises(boardref.MoveError):
        pgn.tree(CLUB, after="e5")


def test_a_tree_names_transpositions():
    tree = pgn.tree(io.StringIO("1. e3 e6 2. d3 d6 *\n1. d3 e6 2. e3 d6 *"), depth=4)
    assert [(it.after, it.transposes_to) for it in tree if it.transposes_to] == [
        (("e2e3", "e7e6"), ("d2d3", "e7e6", "e2e3"))
    ]


def test_a_tree_of_go():
    (reply,) = sgf.tree(RECORDS, size=9, after="E5")
    assert reply == sgf.Branch("G7", 2, 1, 0, 1, 1.0, 1, (), None)
    assert len(sgf.tree(RECORDS)) == 0
    assert sgf.tree(io.StringIO("(;HA[2]AB[pd][dp];W[pp])"), handicap=2).games == 1


SPECIAL_MOVES = """
[FEN "r3k2r/1P6/8/8/3p4/8/4P3/R3K2R w KQkq - 7 9"] 9. e4 dxe3 10. bxa8=N O-O 11. O-O-O -- 1/2-1/2
[FEN "rk6/8/8/8/8/8/8/5KR1 w Ga - 0 1"] {[%clk 0:00:09]} 1. O-O {[%eval #-3]} O-O-O *
[Event "No moves"] *
"""


def board_of(position):
    board = np.zeros((8, 8), np.int8)
    for square, piece in position.pieces().items():
        number = ["pawn", "knight", "bishop", "rook", "queen", "king"].index(piece.role) + 1
        board.flat[square_number(square)] = number if piece.color == "white" else -number
    return board.tolist()


def square_number(square):
    return "abcdefgh".index(square[0]) + 8 * int(square[1]) - 8 if square else -1


def test_arrays_agree_with_the_records():
    text = CLUB.read_text() + SPECIAL_MOVES
    arrays, records = pgn.arrays(io.StringIO(text)), list(pgn.read(io.StringIO(text)))
    history = [step for record in records for step in record.to_game().history()]
    assert arrays.board.tolist() == [board_of(position) for position, _ in history]
    assert arrays.last_board.tolist() == [board_of(record.to_game()) for record in records]
    assert arrays.white_to_move.tolist() == [it.turn == "white" for it, _ in history]
    assert arrays.halfmove_clock.tolist() == [it.halfmove_clock for it, _ in history]
    assert arrays.en_passant.tolist() == [square_number(it.en_passant) for it, _ in history]
    rights = [[letter in it.fen.split()[2] for letter in "KQkq"] for it, _ in history]
    assert arrays.castling.tolist() == rights
    assert [it.get("White") for it in arrays.tags] == ["Alpha", "Beta", "Gamma", None, None, None]
    assert all(
        a.items() <= dict(b.tags).items() for a, b in zip(arrays.tags[:3], records, strict=False)
    )
    assert (len(arrays.tags[0]), arrays.tags[5]) == (8, {"Event": "No moves"})
    assert arrays.offsets.tolist() == [0, 7, 15, 25, 31, 33, 33]
    assert (arrays.file, arrays.game.tolist()) == (["<stream>"] * 6, [1, 2, 3, 4, 5, 6])
    assert arrays.from_square[25:].tolist() == [12, 27, 49, 60, 4, -1, 5, 57]
    assert arrays.to_square[25:].tolist() == [28, 20, 56, 62, 2, -1, 6, 58]
    assert arrays.promotion[25:].tolist() == [0, 0, 2, 0, 0, 0, 0, 0]
    np.testing.assert_equal(arrays.result, [1, 0.5, 0, 0.5, math.nan, math.nan])
    columns = pgn.table(io.StringIO(text), rows="moves", columns="clock,eval,mate").to_numpy()
    for name, column in columns.items():
        np.testing.assert_equal(getattr(arrays, name), column)


def test_arrays_keep_no_move_of_a_bad_game():
    arrays = pgn.arrays(io.StringIO(BAD), errors="collect")
    assert (arrays.game.tolist(), arrays.to_square.tolist()) == ([1, 3], [28, 36, 27])
    assert pgn.arrays(CLUB, limit=0).board.shape == (0, 8, 8)


def test_arrays_keep_odd_tags_apart():
    text = '[A ""] [B "two\r\nlines"]\n[C "\\"é\\\\"] *\n1. e4 *\n[D "d"] *'
    tags = [{"A": "", "B": "two lines", "C": '"é\\'}, {}, {"D": "d"}]
    assert pgn.arrays(io.StringIO(text)).tags == tags


@pytest.mark.parametrize("keywords", [{"threads": 1}, {"threads": 3}, {"limit": 10**6}])
def test_arrays_of_many_batches_repeat_those_of_one(keywords):
    text, times = CLUB.read_text() + SPECIAL_MOVES + BAD, 4000
    one = pgn.arrays(io.StringIO(text), errors="collect")
    many = pgn.arrays(io.StringIO(text * times), errors="collect", **keywords)
    assert many.tags == one.tags * times
    for name in "board", "last_board", "castling", "clock", "plies":
        np.testing.assert_equal(getattr(many, name), np.concatenate([getattr(one, name)] * times))
