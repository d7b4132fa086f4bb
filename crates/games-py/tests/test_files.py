"""Sources, selection and faults, which all the calls on whole files share."""

import bz2
import contextlib
import gzip
import inspect
import io
import pickle
import sys
import warnings
from pathlib import Path

import pytest

import boardref
from boardref import RecordError, RecordWarning, chess, go, pgn, sgf

SAMPLES = Path(__file__).parent / "samples"
CLUB, RECORDS = SAMPLES / "club.pgn", SAMPLES / "records"
BAD = {
    pgn: '[White "A"] 1. e4 e5 1-0\n\n[White "B"] 1. e4 e5 2. Ke3 *\n\n[White "C"] 1. d4 0-1\n',
    sgf: "(;PW[A];B[dd])\n\n(;PW[B];B[dd];W[dd])\n\n(;PW[C];B[pp])\n",
}

pytestmark = pytest.mark.filterwarnings("error")


def whites(module, source, **keywords):
    return [record.white for record in module.read(source, **keywords)]


def to_numpy(module, source, **keywords):
    table = module.table(source, **keywords)
    table.to_numpy()
    return table.summary


def read(module, source, **keywords):
    records = module.read(source, **keywords)
    kept = len(list(records))
    assert records.summary.kept == kept
    return records.summary


JOBS = {
    "read": read,
    "to_numpy": to_numpy,
    "save": lambda module, source, **more: module.table(source, **more).save(io.StringIO()),
    "check": lambda module, source, **more: module.check(source, **more),
    "tree": lambda module, source, **more: module.tree(source, **more).summary,
    "export": lambda module, source, **more: module.export(source, io.BytesIO(), **more),
    "arrays": lambda module, source, **more: module.arrays(source, **more).summary,
}


@pytest.fixture(
    params=[(it, job) for it in (pgn, sgf) for job in JOBS if (it, job) != (sgf, "arrays")],
    ids=lambda it: f"{it[0].__name__}.{it[1]}",
)
def job(request):
    """A module, and a call of it that gives a summary."""
    module, name = request.param
    return module, lambda source, **keywords: JOBS[name](module, source, **keywords)


def test_every_kind_of_source_gives_the_same_games(tmp_path):
    data = CLUB.read_bytes()
    (tmp_path / "in").mkdir()
    (tmp_path / "in/club.pgn.gz").write_bytes(gzip.compress(data))
    (tmp_path / "club.bz2").write_bytes(bz2.compress(data))
    with open(CLUB) as text, open(CLUB, "rb", 0) as raw, bz2.open(tmp_path / "club.bz2") as packed:
        sources = [CLUB, str(CLUB), tmp_path / "in", tmp_path / "club.bz2", text, raw, packed]
        sources += [io.BytesIO(gzip.compress(data)), io.StringIO("\ufeff" + data.decode())]
        for source in [*sources, [CLUB], tmp_path.glob("*.bz2")]:
            assert whites(pgn, source) == ["Alpha", "Beta", "Gamma"]
        assert not text.closed
    records = pgn.read([io.BytesIO(data), CLUB], where="game=2")
    assert [(it.file, it.game) for it in records] == [("<stream>", 2), (str(CLUB), 2)]
    assert whites(pgn, []) == []


def test_text_is_not_decoded_again():
    assert whites(sgf, io.StringIO("(;CA[gbk]PW[吴清源])")) == ["吴清源"]
    assert whites(sgf, io.BytesIO("(;CA[gbk]PW[吴清源])".encode("gbk"))) == ["吴清源"]
    assert whites(pgn, io.StringIO('[White "Таль"] *'), encoding="cp1251") == ["Таль"]
    (error,) = pgn.check(io.StringIO("1. e5 *")).errors
    assert (error.line, error.column) == (1, 4)


@pytest.mark.parametrize("encoding", ["cp1251", "koi8_r", "iso8859_5", "utf_8", "utf-8-sig"])
def test_an_encoding_has_the_name_that_python_gives_it(encoding):
    data = '[White "Таль"] *'.encode(encoding)
    assert whites(pgn, io.BytesIO(data), encoding=encoding) == ["Таль"]


def test_language_and_rules():
    assert pgn.check(io.StringIO("1. Sf3 *"), language="de").moves == 1
    suicide = "(;SZ[3]AW[ba][bb][ac]AB[aa];B[ab])"
    assert sgf.check(io.StringIO(suicide), rules="tromp-taylor", strict=True).kept == 1
    assert sgf.check(io.StringIO(suicide), rules="chinese", strict=True).kept == 0


def test_a_missing_file_raises_at_the_call(tmp_path):
    for call in pgn.read, pgn.table, sgf.read, sgf.table, pgn.check, sgf.tree:
        with pytest.raises(FileNotFoundError) as caught:
            call([CLUB, tmp_path / "none"])
        assert caught.value.filename == str(tmp_path / "none")
    with pytest.raises(FileNotFoundError, match="StringIO"):
        pgn.read("1. e4 *")


@pytest.mark.parametrize("error", [ZeroDivisionError("from read"), KeyboardInterrupt()])
def test_an_exception_of_read_comes_back(job, error):
    module, run = job

    class Failing(io.StringIO):
        def read(self, size):
            if self.tell():
                raise error
            return super().read(10)

    with pytest.raises(type(error)) as caught:
        run(Failing(BAD[module]))
    assert caught.value is error


def test_a_file_object_cannot_end_the_records_by_accident():
    class Chunks:
        def read(self, size):
            return next(iter([]))

    with pytest.raises(RuntimeError):
        list(pgn.read(Chunks()))


CHESS_SELECTIONS = [
    ({"where": "WhiteElo>=2000"}, "AG"),
    ({"where": ["WhiteElo>=2000", "winner=black"]}, "G"),
    ({"unless": "White|Black=Alpha"}, "B"),
    ({"position": "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b"}, "AG"),
    (
        {"position": [chess.Position().after("e4"), chess.Game.from_line("startpos moves e4 c5")]},
        "G",
    ),
    ({"pattern": "8/8/8/8/8/8/6B1/8"}, "B"),
    ({"material": "KQRRBBNNPPPPPPvKQRRBBNNPPPPPPP"}, "G"),
    ({"limit": 2}, "AB"),
    ({"limit": 0}, ""),
    ({"sample": 0}, ""),
    ({"sample": "100%"}, "ABG"),
]


@pytest.mark.parametrize(("keywords", "initials"), CHESS_SELECTIONS)
def test_selecting_chess_games(keywords, initials):
    assert "".join(name[0] for name in whites(pgn, CLUB, **keywords)) == initials
    assert "".join(it[0] for it in pgn.table(CLUB, **keywords).to_numpy()["White"]) == initials


def test_selecting_go_games(tmp_path):
    game = go.Game(9)
    for vertex in "E5", "C3", "G4":
        game.play(vertex)
    (tmp_path / "rows.txt").write_text("X?\n??\n?O\n")
    for position in game, game.position, RECORDS / "return.sgf", list(sgf.read(RECORDS))[1]:
        assert whites(sgf, RECORDS, position=position) == ["Gamma"]
    games = "(;PW[A];B[pd];W[qc]) (;PW[B];B[kk];W[ll]) (;PW[C];B[pd];W[qf])"
    assert whites(sgf, io.StringIO(games), corner="..../..../..O./...X") == ["A"]
    assert whites(sgf, io.StringIO(games), pattern="O./.X") == ["A", "B"]
    assert whites(sgf, io.StringIO(games), pattern=str(tmp_path / "rows.txt")) == ["C"]
    assert whites(sgf, RECORDS, where="komi=6.5") == ["Beta"]
    with pytest.raises(boardref.Error, match="join rows"):
        sgf.read(RECORDS, pattern=["XO", "OX"])


def test_copies_and_samples():
    assert len(whites(pgn, [CLUB, CLUB], unique=True)) == 3

    def drawn(**keywords):
        games = io.StringIO("1. e4 *\n" * 2000)
        return [it.game for it in pgn.read(games, sample=0.1, **keywords)]

    assert 150 < len(drawn()) < 250
    assert drawn(seed=7, threads=1) == drawn(seed=7, threads=3) != drawn(seed=8)


@pytest.mark.parametrize(
    ("keywords", "words"),
    [
        ({"where": "WhiteElo"}, "where 'WhiteElo', character"),
        ({"material": "KXvK"}, "material 'KXvK', character 2"),
        ({"columns": "game,plys"}, "did you mean plies"),
        ({"columns": []}, "columns is empty"),
        ({"rows": "plies"}, '"games", "moves"'),
        ({"errors": "ignore"}, '"warn", "raise", "collect"'),
        ({"sample": 10}, "`limit` takes a count"),
        ({"threads": 0}, "from 1 to 1024"),
        ({"encoding": "ebcdic"}, "encoding: no such"),
    ],
)
def test_a_wrong_question_is_refused_at_the_call(keywords, words):
    with pytest.raises(boardref.Error, match=words):
        pgn.table(CLUB, **keywords)


def test_a_bad_game_is_warned_of_raised_or_collected(job, tmp_path):
    module, run = job
    path = tmp_path / "bad"
    path.write_text(BAD[module])
    place = (str(path), 2, 3, 25 if module is pgn else 15)

    def place_of(error):
        assert isinstance(error, RecordError)
        return error.file, error.game, error.line, error.column

    summary = run(path, errors="collect")
    assert (summary.files, summary.games, summary.kept) == (1, 3, 2)
    assert [place_of(it) for it in summary.errors] == [place]
    assert pickle.loads(pickle.dumps(summary)).errors[0].kind == summary.errors[0].kind
    with pytest.warns(RecordWarning, match="game 2") as caught:
        assert run(path, errors="warn").kept == 2
    assert [(it.filename, place_of(it.message.error)) for it in caught] == [(__file__, place)]
    with pytest.raises(RecordError) as raised:
        run(path, errors="raise")
    assert place_of(raised.value) == place
    with pytest.raises(RecordWarning):  # As this file's filter asks.
        run(path, errors="warn")


def test_the_same_warning_shows_again_and_a_flood_is_counted():
    with warnings.catch_warnings(record=True, action="default") as caught:
        for _ in range(3):
            whites(pgn, io.StringIO(BAD[pgn]))
        assert len(caught) == 3
        summary = read(pgn, io.StringIO("1. e5 *\n" * 500))
    assert len(caught) == 3 + 22 and "500 errors" in str(caught[-1].message)
    assert [it.game for it in summary.errors] == list(range(1, 501))


def test_notes_reach_the_user(job):
    module, run = job
    test, meant = ("Whte=A", "White") if module is pgn else ("PWW=A", "PW")
    with pytest.warns(RecordWarning, match=f"did you mean {meant}"):
        summary = run(io.StringIO(BAD[module]), where=test, errors="collect")
    assert len(summary.notes) == 1


def test_strict_makes_a_repair_an_error(job):
    module, run = job
    repaired = "1. e2-e4 *" if module is pgn else "(;B[dd]"
    summary = run(io.StringIO(repaired))
    assert (summary.kept, summary.warning_count, len(summary.warnings)) == (1, 1, 1)
    strict = run(io.StringIO(repaired), strict=True, errors="collect")
    assert (strict.kept, [str(it) for it in strict.errors]) == (0, [str(summary.warnings[0])])


def test_only_check_holds_every_warning():
    text = "1. e2-e4 *\n" * 1200
    assert len(pgn.check(io.StringIO(text)).warnings) == 1200
    summary = read(pgn, io.StringIO(text))
    assert (len(summary.warnings), summary.warning_count) == (1000, 1200)


def test_a_damaged_file_is_reported_and_costs_no_other():
    cut = io.BytesIO(gzip.compress(CLUB.read_bytes())[:-4])
    summary = pgn.check([io.BytesIO(b"PK\3\4"), cut, CLUB])
    assert [(it.kind, it.game) for it in summary.errors if not it.game] == [
        ("unsupported", None),
        ("truncated", None),
    ]
    assert summary.kept >= 5


def test_flag_falls():
    text = '[Termination "Time forfeit"] [FEN "7k/8/8/8/8/8/q7/7K b - - 0 1"] [Result "1-0"] 1-0'
    for flag_falls, kind in (False, "result_mismatch"), (True, "flag_fall"):
        (warning,) = pgn.check(io.StringIO(text), flag_falls=flag_falls).warnings
        assert warning.kind == kind


@pytest.mark.parametrize("module", [pgn, sgf])
def test_a_reader_raises_at_the_bad_game_and_can_go_on(module):
    with module.read(io.StringIO(BAD[module]), errors="raise") as records:
        assert (next(records).white, records.errors, records.summary) == ("A", [], None)
        with pytest.raises(RecordError):
            next(records)
        assert [it.white for it in records] == ["C"]
    assert (records.summary.kept, len(records.errors)) == (2, 1)


def test_go_records_without_a_replay():
    assert whites(sgf, io.StringIO(BAD[sgf]), replay=False) == ["A", "B", "C"]


def test_a_reader_is_lazy_and_keeps_little_ahead():
    class Endless:
        calls = 0

        def read(self, size):
            self.calls += 1
            return b"1. e4 e5 *\n" * 100

    file = Endless()
    with pgn.read(file, threads=2) as records:
        assert file.calls == 0
        assert next(records).game == 1
    assert list(records) == [] and records.summary is None and file.calls < 1000


@pytest.mark.parametrize("module", [pgn, sgf])
def test_records_on_a_pipe_do_not_wait_for_a_whole_chunk(module):
    class Pipe(io.RawIOBase):
        arrived = io.BytesIO(BAD[module].encode() * (10 if module is pgn else 1000))

        def readable(self):
            return True

        def readinto(self, buffer):
            return self.arrived.readinto(buffer) or pytest.fail("a real pipe would wait here")

    with module.read(io.BufferedReader(Pipe())) as records:
        assert next(records).white == "A"


def test_a_reader_cannot_be_entered_twice():
    class Nosy:
        def read(self, size):
            return next(records)

    records = pgn.read(Nosy())
    with pytest.raises(boardref.Error, match="another call"):
        next(records)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such a name")
def test_a_name_that_is_no_text(tmp_path):
    (tmp_path / "\udcff.pgn").write_bytes(CLUB.read_bytes())
    with open(tmp_path / "\udcff.pgn") as file:
        assert pgn.check([tmp_path, tmp_path / "\udcff.pgn", file]).kept == 9


class Odd:
    """A file object that breaks its protocol."""

    def read(self, size):
        return 7

    def write(self, data):
        raise TypeError


WRONG = [None, True, -1, 0, 2**40, 2**70, -1e308, float("nan"), "", "\0", "\ud800", "é" * 999]
WRONG += [b"\xff", [], [None], [[]], ["\0"], (0, 99), {"a": "x"}, object(), Odd(), int, go.Game(1)]
CALLS = [pgn.read, pgn.table, pgn.arrays, pgn.tree, pgn.check, pgn.export]
CALLS += [sgf.read, sgf.table, sgf.tree, sgf.check, sgf.export]


@pytest.mark.parametrize("call", CALLS, ids=lambda it: f"{it.__module__[-3:]}.{it.__name__}")
def test_no_argument_causes_a_panic(call, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    warnings.simplefilter("ignore", RecordWarning)
    parameters = inspect.signature(call).parameters
    for name, value in ((name, value) for name in parameters for value in WRONG):
        arguments = {"source": io.StringIO("1. e4 *" if "language" in parameters else "(;B[aa])")}
        arguments |= {"out": io.BytesIO()} if "out" in parameters and name != "out_dir" else {}
        try:
            result = call(**{**arguments, name: value})
            if isinstance(result, boardref.Table):
                result.__arrow_c_schema__(), result.__arrow_c_stream__(value), result.to_numpy()
            repr(list(result) if isinstance(result, boardref.Reader) else result)
        # A panic is a BaseException, and fails the test.
        except (ValueError, TypeError, OverflowError, OSError):
            pass


def test_no_argument_of_a_method_causes_a_panic(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    table = pgn.table(CLUB)
    calls = [table.save, lambda it: table.save(io.BytesIO(), format=it), pgn.tree(CLUB).__getitem__]
    for call in [*calls, boardref.Reader, lambda it: boardref.Table(it, it, it)]:
        for value in WRONG:
            with contextlib.suppress(ValueError, TypeError, IndexError, OSError):
                call(value)
