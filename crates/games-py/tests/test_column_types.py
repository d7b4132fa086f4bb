"""Users store tables and arrays, so their types hold in every release. Add, and never change."""

import io
import pickle
import re
from pathlib import Path

import pyarrow
import pyarrow.parquet
import pytest

import boardref
from boardref import pgn, sgf

TESTS = Path(__file__).parent
SOURCES = {pgn: TESTS / "samples/club.pgn", sgf: TESTS / "samples/records"}

# In Arrow, in Parquet's own terms, and in NumPy.
COUNT = pyarrow.int64(), "INT64 None", "int64"
INTEGER = pyarrow.int64(), "INT64 None", "float64"
REAL = pyarrow.float64(), "DOUBLE None", "float64"
TEXT = pyarrow.string(), "BYTE_ARRAY String", "object"
INTEGERS, REALS, TEXTS = ((pyarrow.list_(it[0]), it[1], "object") for it in (INTEGER, REAL, TEXT))

SHARED = {"file": TEXT, "game": COUNT, "result": TEXT, "winner": TEXT, "match_ply": INTEGER}
CHESS = SHARED | {"plies": COUNT, "fen": TEXT, "ending": TEXT, "base_time": REAL, "increment": REAL}
CHESS |= {"uci": TEXTS, "san": TEXTS, "clocks": REALS, "evals": INTEGERS, "mates": INTEGERS}
CHESS_MOVES = CHESS | {"ply": COUNT, "zobrist": TEXT, "uci": TEXT, "san": TEXT, "clock": REAL}
CHESS_MOVES |= {"eval": INTEGER, "mate": INTEGER}
GO = SHARED | {"black": TEXT, "white": TEXT, "size": INTEGERS, "komi": REAL, "handicap": COUNT}
GO |= {"rules": TEXT, "date": TEXT, "moves": COUNT, "board": TEXTS, "vertices": TEXTS}
GO_MOVES = GO | {"ply": COUNT, "color": TEXT, "vertex": TEXT}
RATINGS = ["WhiteElo", "BlackELO", "WhiteRating", "BlackUSCF", "WhiteRatingDiff", "BlackEloDiff"]
TAGS = {
    pgn: {"White": TEXT, "Date": TEXT, "Round": TEXT, "tag:game": TEXT}
    | dict.fromkeys(RATINGS, INTEGER),
    sgf: {"PB": TEXT, "BR": TEXT, "KM": TEXT, "SZ": TEXT},
}

each_kind_of_row = pytest.mark.parametrize(
    ("module", "rows", "types"),
    [
        (pgn, "games", CHESS),
        (pgn, "moves", CHESS_MOVES),
        (sgf, "games", GO),
        (sgf, "moves", GO_MOVES),
    ],
    ids=["chess games", "chess moves", "go games", "go moves"],
)
pytestmark = pytest.mark.filterwarnings("ignore:no game has")


@each_kind_of_row
@pytest.mark.parametrize("limit", [None, 0])
def test_the_type_of_each_column(module, rows, types, limit):
    types = types | TAGS[module]
    table = module.table(SOURCES[module], rows=rows, columns=list(types), limit=limit)
    in_arrow, in_parquet, in_numpy = map(list, zip(*types.values(), strict=True))
    schema = pyarrow.schema(zip(types, in_arrow, strict=True))
    assert pyarrow.schema(table) == pyarrow.table(table).schema == schema
    table.save(data := io.BytesIO(), format="parquet")
    stored = pyarrow.parquet.ParquetFile(data)
    assert stored.schema_arrow == schema
    assert [f"{it.physical_type} {it.logical_type}" for it in stored.schema] == in_parquet
    assert stored.read().to_pylist() == pyarrow.table(table).to_pylist()
    assert [it.dtype.name for it in table.to_numpy().values()] == in_numpy


@each_kind_of_row
def test_no_column_is_left_unpinned(module, rows, types):
    with pytest.raises(boardref.Error, match="there are ") as caught:
        module.table([], rows=rows, columns=["[no such name at all]"])
    assert set(re.findall(r"\w+", str(caught.value).partition("there are ")[2])) == set(types)


def test_the_usual_columns():
    usual = [
        ",".join(it.table([], rows=rows).columns) for it in SOURCES for rows in ("games", "moves")
    ]
    assert usual == [
        "file,game,Date,Event,White,Black,WhiteElo,BlackElo,result,plies",
        "file,game,ply,fen,uci,san,clock,eval,mate",
        "file,game,black,white,size,komi,handicap,rules,date,result,winner,moves",
        "file,game,ply,color,vertex",
    ]


def test_the_types_and_shapes_of_arrays():
    fields = vars(pgn.arrays(SOURCES[pgn])).items()
    assert {name: (it.dtype.name, *it.shape) for name, it in fields if hasattr(it, "dtype")} == {
        "board": ("int8", 25, 8, 8),
        "white_to_move": ("bool", 25),
        "castling": ("bool", 25, 4),
        "en_passant": ("int8", 25),
        "halfmove_clock": ("uint32", 25),
        "from_square": ("int8", 25),
        "to_square": ("int8", 25),
        "promotion": ("int8", 25),
        "clock": ("float32", 25),
        "eval": ("float32", 25),
        "mate": ("float32", 25),
        "game": ("int64", 3),
        "result": ("float32", 3),
        "last_board": ("int8", 3, 8, 8),
        "plies": ("int64", 3),
        "offsets": ("int64", 4),
    }


def results():
    games = '[White "Réti"] 1. Nf3 {[%clk 0:01:00]} d5 1-0\n1. e5 *'
    return (
        pgn.tree(io.StringIO(games), depth=2, errors="collect"),
        sgf.tree(io.StringIO("(;RE[W+R];B[pd])")),
        pgn.arrays(io.StringIO(games), errors="collect"),
    )


def test_pickled_results_open():
    chess_tree, go_tree, arrays = pickle.loads((TESTS / "pickles/archives.pickle").read_bytes())
    assert (chess_tree.branches, go_tree) == (results()[0].branches, results()[1])
    assert [(it.kind, it.game, it.line) for it in chess_tree.summary.errors] == [
        ("illegal_move", 2, 2)
    ]
    assert (arrays.tags, arrays.to_square.tolist()) == ([{"White": "Réti"}], [21, 35])
    assert (arrays.clock[0], arrays.summary.kept) == (60, 1)
