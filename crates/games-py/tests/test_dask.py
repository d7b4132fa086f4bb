"""Tables through Dask: in this process, and on a cluster of worker processes on loopback."""

import dataclasses
import gzip
import io
import os
import subprocess
import sys
import warnings

import pytest

pytest.importorskip("distributed")

import dask
import dask.dataframe as dd
import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
from distributed import Client, LocalCluster, WorkerPlugin

import boardref
from boardref import pgn, sgf
from boardref._dask import plan, work
from boardref.dask import dataframe, dataframe_and_errors, to_parquet

GAMES = [
    '[Event "A"]\n[White "Ann"]\n[WhiteElo "2100"]\n\n1. e4 {[%clk 0:03:00]} e5 2. Nf3 1-0\n\n',
    '[Event "B"]\r\n[White "Пётр"]\r\n\r\n1. d4 {see\r\n[Event "Old"] 1. c4} d5 *\r\n\r\n',
    "1. c4 c5 2. g3\n",
    '[Event "No moves"]\n[WhiteElo "900"]\n\n*\n\n',
]
BAD_GAME = '[Event "Bad"]\n\n1. e4 e5 2. Ke3 *\n\n'
RECORDS = "(;SZ[9]PB[碁]KM[6.5];B[cc]C[as in\n(;B[aa\\])];W[gg])\n(;SZ[13];B[dd](;W[jj])(;W[kk]))"
LISTS = "file,game,White,WhiteElo,uci,clocks,mates"


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    """Relative paths, in a folder that is not the workers' own."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(plan, "LEAST_STRETCH", 400)
    good = "".join(GAMES * 4)
    (tmp_path / "good.pgn").write_bytes(good.encode())
    (tmp_path / "bad.pgn").write_bytes((good + BAD_GAME + GAMES[0] * 3 + BAD_GAME).encode())
    (tmp_path / "go.sgf").write_bytes((RECORDS * 5).encode())
    (tmp_path / "mixed").mkdir()
    (tmp_path / "mixed/a.pgn").write_bytes(good.encode("utf-16"))
    (tmp_path / "mixed/b.pgn").write_bytes(gzip.compress(good.encode()))
    (tmp_path / "mixed/c.pgn").write_bytes(good.encode("cp1251"))


@pytest.fixture
def here():
    with dask.config.set(scheduler="synchronous"):
        yield


@pytest.fixture(scope="module")
def cluster():
    with LocalCluster(
        host="127.0.0.1",
        protocol="tcp://",
        processes=True,
        dashboard_address=None,
        n_workers=2,
        threads_per_worker=1,
    ) as cluster:
        yield cluster


@pytest.fixture
def client(cluster):
    with Client(cluster) as client:
        client.wait_for_workers(2, timeout=120)
        yield client


def assert_same(frame, table):
    """Both the rows and the types, of the whole and of what Dask expects."""
    wanted = pa.table(table).to_pandas(types_mapper=pd.ArrowDtype)
    pd.testing.assert_frame_equal(frame.compute().reset_index(drop=True), wanted)
    assert frame.dtypes.equals(wanted.dtypes)


def places(errors):
    return [(it.file, it.game, it.move_number, it.line, it.column, it.kind) for it in errors]


@pytest.mark.parametrize("size", [1, 150, "1 kB", "16 MiB"])
@pytest.mark.parametrize(
    "make",
    [
        lambda: pgn.table("good.pgn", columns=LISTS),
        lambda: pgn.table("good.pgn", rows="moves", columns="game,ply,zobrist,clock,White"),
        lambda: pgn.table(["mixed", "good.pgn"], sample=0.5, seed=7, encoding="cp1251"),
        lambda: pgn.table("good.pgn", where="WhiteElo>=2000", material="KQvK", columns=LISTS),
        lambda: pgn.table("good.pgn", unless="game<9", columns=LISTS),
        lambda: sgf.table("go.sgf", columns="game,black,komi,vertices"),
        lambda: sgf.table("go.sgf", rows="moves", where="size=13"),
    ],
)
@pytest.mark.filterwarnings("ignore:in the first partition")
def test_the_rows_are_those_of_one_process(here, make, size):
    assert_same(dataframe(make(), partition_size=size), make())


def test_plain_files_are_cut_and_small_ones_share(here):
    def count(source, size):
        return dataframe(pgn.table(source), partition_size=size).npartitions

    assert count("good.pgn", 1) == count("mixed/a.pgn", 1) == 16
    assert count("mixed/b.pgn", 1) == 1
    assert count(["good.pgn"] * 6, 2 * os.path.getsize("good.pgn")) == 3
    assert_same(dataframe(pgn.table([])), pgn.table([]))


def test_choosing_columns_later_changes_no_row(here):
    # A table of tags alone plays no move, and so would keep the bad games.
    frame = dataframe(pgn.table("bad.pgn", columns="Event,plies"), partition_size=500)
    with pytest.warns(boardref.RecordWarning):
        assert len(frame["Event"].compute()) == 19


def test_what_cannot_be_partitioned_is_refused(here):
    for table, why in [
        (pgn.table("good.pgn", unique=True), "unique compares"),
        (sgf.table("go.sgf", limit=0), "limit counts"),
        (pgn.table(io.StringIO("1. e4 *")), "file object"),
        (pgn.table(os.devnull), "read only once"),
    ]:
        for call in (dataframe, dataframe_and_errors, lambda it: to_parquet(it, "out")):
            with pytest.raises(boardref.Error, match=why):
                call(table)
    with pytest.raises(boardref.Error, match="use dataframe_and_errors"):
        dataframe(pgn.table("good.pgn", errors="collect"))
    with pytest.raises(TypeError, match=r"what pgn\.table"):
        dataframe("good.pgn")
    for size in (0, -1, 2**70, "many", "", "inf", "0 MB", 1.5, None, True):
        with pytest.raises((boardref.Error, TypeError), match="partition_size"):
            dataframe(pgn.table("good.pgn"), partition_size=size)


@pytest.mark.parametrize("size", [300, "1 MB"])
def test_a_file_that_changes_after_planning_raises(here, size):
    frame = dataframe(pgn.table("good.pgn"), partition_size=size)
    with open("good.pgn", "a") as file:
        file.write(GAMES[0])
    with pytest.raises(boardref.RecordError, match=r"good\.pgn: the file has changed"):
        frame.compute()
    os.remove("good.pgn")
    with pytest.raises(boardref.RecordError, match="the file is gone") as raised:
        frame.compute()
    assert raised.value.kind == "changed"


def test_a_worker_with_another_version_refuses(here):
    [partition] = plan.partitions(pgn.table("good.pgn"), 1 << 20)
    with pytest.raises(boardref.Error, match=r"the client has 0\.0\.1"):
        work.read_rows(dataclasses.replace(partition, version="0.0.1"))


def test_a_slip_in_a_tag_is_noted_once(here):
    frame = dataframe(pgn.table("good.pgn", where="WhiteELO>0"), partition_size=300)
    with pytest.warns(boardref.RecordWarning, match="did you mean WhiteElo") as caught:
        assert len(frame) == 0
    assert len(caught) == 1


def test_parquet_has_the_totals_and_faults_of_one_process(here, tmp_path):
    (tmp_path / "mixed/empty.pgn").touch()
    table = pgn.table(["bad.pgn", "mixed"], columns=LISTS)
    with pytest.warns(boardref.RecordWarning) as caught:
        total = to_parquet(table, "out", partition_size=200)
    with pytest.warns(boardref.RecordWarning):
        wanted = table.save("one.parquet")
    assert pq.read_table("out").equals(pq.read_table("one.parquet"))
    assert repr(total) == repr(wanted)
    assert places(it.message.error for it in caught) == places(wanted.errors)
    assert places(total.errors + total.warnings) == places(wanted.errors + wanted.warnings)
    assert len(pd.read_parquet("out")) == total.kept


def test_parquet_is_whole_or_absent(here, tmp_path):
    with pytest.raises(boardref.RecordError, match="no white king can reach e3"):
        to_parquet(pgn.table("bad.pgn", errors="raise"), "out", partition_size=1000)
    with pytest.raises(boardref.RecordError, match=r"holds no \.sgf file"):
        to_parquet(sgf.table("mixed", errors="collect"), "out")
    assert os.listdir("out") == []
    to_parquet(sgf.table("go.sgf"), tmp_path / "out")
    with pytest.raises(FileExistsError):
        to_parquet(pgn.table("good.pgn"), "out")
    assert os.listdir("out") == ["part-00000.parquet"]


def test_many_errors_are_counted_past_the_first(here, tmp_path):
    (tmp_path / "worse.pgn").write_text(BAD_GAME * 25)
    with pytest.warns(boardref.RecordWarning) as caught:
        dataframe(pgn.table("worse.pgn")).compute()
    assert len(caught) == 21
    assert str(caught[-1].message).startswith("5 further errors, from 'worse.pgn, game 21' on")


def test_without_dask_the_import_names_the_extra():
    code = "import sys; sys.modules['dask'] = None; import boardref.dask"
    result = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert (
        'ImportError: boardref.dask needs its extra: pip install "boardref[dask]"' in result.stderr
    )


def test_workers_plan_and_read(client, monkeypatch):
    for name in ("survey", "cut"):
        monkeypatch.delattr(work.native, name)  # Only in this process.
    for table in (pgn.table("mixed", columns=LISTS), sgf.table("go.sgf", rows="moves")):
        assert_same(dataframe(table, partition_size=200), table)


def test_dask_writes_parquet_that_reads_back(client, tmp_path):
    table = pgn.table("good.pgn", columns=LISTS, unless="game<5")
    dataframe(table, partition_size=200).to_parquet(tmp_path / "out", write_index=False)
    found = dd.read_parquet(tmp_path / "out", dtype_backend="pyarrow").compute()
    assert pa.Table.from_pandas(found, preserve_index=False).to_pylist() == (
        pa.table(table).to_pylist()
    )


def test_bad_games_reach_the_caller(client):
    table = pgn.table("bad.pgn", errors="collect")
    rows = pa.table(table)
    wanted = places(table.errors)
    assert [place[1] for place in wanted] == [17, 21]

    with warnings.catch_warnings():
        warnings.simplefilter("error", boardref.RecordWarning)
        frame, errors = dask.compute(*dataframe_and_errors(table, partition_size=200))
    assert frame["game"].tolist() == rows["game"].to_pylist()
    assert places(errors.itertuples()) == wanted

    with pytest.warns(boardref.RecordWarning) as caught:
        dataframe(pgn.table("bad.pgn"), partition_size=200).compute()
    assert sorted(places(it.message.error for it in caught)) == wanted

    with pytest.raises(boardref.RecordError) as raised:
        dataframe(pgn.table("bad.pgn", errors="raise"), partition_size=200).compute()
    assert places([raised.value])[0] in wanted


def test_rows_and_errors_come_from_one_reading(here, monkeypatch):
    read, numbers = work._read, []
    monkeypatch.setattr(work, "_read", lambda it: numbers.append(it.number) or read(it))
    frames = dataframe_and_errors(pgn.table("bad.pgn", errors="collect"), partition_size=200)
    dask.compute(frames[0]["plies"].sum(), frames[1])
    assert sorted(numbers) == list(range(frames[0].npartitions))


def stop_a_worker(client, name, state, marker):
    """Has one worker end abruptly, as the third of its tasks with this name reaches `state`."""

    class Stop(WorkerPlugin):
        count = 0

        def transition(self, key, start, finish, **_):
            if name in str(key) and finish == state and "executing" in (start, finish):
                self.count += 1
                if self.count == 3:
                    try:
                        os.mkdir(marker)
                    except FileExistsError:
                        return
                    os._exit(1)

    client.register_plugin(Stop(), name=name)


def test_a_worker_that_stops_while_reading_loses_and_doubles_no_row(client, tmp_path):
    table = pgn.table("mixed", rows="moves")
    frame = dataframe(table, partition_size=100)
    stop_a_worker(client, "read", "executing", str(tmp_path / "stopped"))
    assert_same(frame, table)
    assert (tmp_path / "stopped").exists()


def test_a_worker_that_stops_after_writing_loses_and_doubles_no_row(client, tmp_path):
    table = pgn.table(["mixed", "bad.pgn"], columns=LISTS, errors="collect")
    # The part is on disk, but the scheduler never hears of it, so it is written again.
    stop_a_worker(client, "write", "memory", str(tmp_path / "stopped"))
    total = to_parquet(table, "out", partition_size=100)
    assert (tmp_path / "stopped").exists()
    assert pq.read_table("out").to_pylist() == pa.table(table).to_pylist()
    assert places(total.errors) == places(table.errors)
    assert all(name.startswith("part-") for name in os.listdir("out"))
