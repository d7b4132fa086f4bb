"""Ctrl-C, the GIL, foreign threads and the end of the interpreter, each in a process of its own."""

import signal
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="it uses signals, fork and /proc")

CLUB = Path(__file__).parent / "samples/club.pgn"
# `MANY` names far more games than any test could read.
PRELUDE = """
import contextlib, os, signal, sys, threading, time, warnings
from boardref import pgn, sgf
MANY, MANY_GO = ["big.pgn"] * 5000, ["big.sgf"] * 5000
def is_working():
    for task in os.listdir("/proc/self/task"):
        with contextlib.suppress(OSError), open(f"/proc/self/task/{task}/comm") as name:
            if name.read().strip() == "boardref":
                return True
"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("big")
    (folder / "big.pgn").write_bytes((CLUB.read_bytes() + b"\n") * 5000)
    (folder / "big.sgf").write_text("(;B[dd];W[pp];B[dp])\n" * 100_000)
    (folder / "bad.pgn").write_text("1. e4 *\n1. e5 *\n")
    return folder


def run(folder, script):
    lines = "\n".join(line.removeprefix(" " * 8) for line in script.splitlines())
    command = [sys.executable, "-c", PRELUDE + lines]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=120)


def passes(folder, script):
    result = run(folder, script)
    assert (result.returncode, result.stderr) == (0, "")


NOTHING = 'MANY, where="White=Nobody", threads=1'
LONG_CALLS = {
    "read": ("", f"next(pgn.read({NOTHING}))"),
    "check": ("", "sgf.check(MANY_GO, threads=1)"),
    "tree": ("", "pgn.tree(MANY, threads=1)"),
    "arrays": ("import numpy", f"pgn.arrays({NOTHING})"),
    "export": ("", "pgn.export(MANY, 'out.pgn', threads=1)"),
    "save": ("", "pgn.table(MANY, threads=1).save('out.parquet')"),
    "pipe": ("", "pgn.check(f'/dev/fd/{os.pipe()[0]}')"),
    "to_numpy": ("import numpy", f"pgn.table({NOTHING}).to_numpy()"),
    "pyarrow": ("import pyarrow; pyarrow.table({})", f"pyarrow.table(pgn.table({NOTHING}))"),
    "polars": ("import polars", f"polars.DataFrame(pgn.table({NOTHING}))"),
    "duckdb": (
        "import duckdb",
        "t = pgn.table(MANY, threads=1); duckdb.sql('select count(*) from t').fetchall()",
    ),
}


@pytest.mark.parametrize(("imports", "call"), LONG_CALLS.values(), ids=LONG_CALLS)
def test_a_long_call_lets_other_threads_run_and_stops_on_ctrl_c(folder, imports, call):
    # Nothing switches threads by itself, so only a call that lets go of the GIL gets the signal.
    script = f"""
        {imports}
        def interrupt():
            while not is_working():
                time.sleep(0.05)
            os.kill(os.getpid(), signal.SIGINT)
        signal.signal(signal.SIGINT, signal.default_int_handler)
        sys.setswitchinterval(1000)
        threading.Thread(target=interrupt, daemon=True).start()
        {call}
        os._exit(0)
    """
    result = run(folder, script)
    assert result.returncode in (1, -signal.SIGINT) and "KeyboardInterrupt" in result.stderr
    assert sorted(it.name for it in folder.iterdir()) == ["bad.pgn", "big.pgn", "big.sgf"]


def test_ctrl_c_is_not_lost_with_the_exception_of_a_consumer(folder):
    script = """
        import pyarrow
        class Interrupted:
            def read(self, size):
                raise KeyboardInterrupt
        signal.signal(signal.SIGINT, signal.default_int_handler)
        try:
            pyarrow.table(pgn.table(Interrupted()))
        except Exception:
            pass
        time.sleep(0)
    """
    assert run(folder, script).returncode == -signal.SIGINT


def test_dropping_a_reader_or_stream_ends_its_threads(folder):
    script = """
        import pyarrow
        records, closed = pgn.read(MANY), pgn.read(MANY)
        batches = pyarrow.RecordBatchReader.from_stream(pgn.table(MANY, rows="moves"))
        next(records), next(closed), batches.read_next_batch()
        assert is_working()
        closed.close()
        del records, batches
        while is_working():
            time.sleep(0.01)
    """
    passes(folder, script)


CONSUMER = """
#include <pthread.h>
struct stream { void *schema; int (*next)(struct stream *, long *); };
static long rows;
static void *drain(void *stream) {
    for (long array[10]; !((struct stream *)stream)->next(stream, array) && array[8];)
        rows += array[0];
    return 0;
}
long count_on_a_thread(void *stream) {
    pthread_t thread;
    pthread_create(&thread, 0, drain, stream);
    pthread_join(thread, 0);
    return rows;
}
"""


def test_a_foreign_thread_reads_and_warns_while_the_gil_is_held(folder, tmp_path):
    library = tmp_path / "consumer.so"
    compiler = ["cc", "-shared", "-fPIC", "-pthread", "-xc", "-", "-o", library]
    subprocess.run(compiler, input=CONSUMER, text=True, check=True)
    # A PyDLL holds the GIL through its calls.
    script = f"""
        import ctypes
        pointer = ctypes.pythonapi.PyCapsule_GetPointer
        pointer.restype = ctypes.c_void_p
        table = pgn.table(["bad.pgn", "big.pgn"])
        capsule = table.__arrow_c_stream__()
        stream = ctypes.c_void_p(pointer(ctypes.py_object(capsule), b"arrow_array_stream"))
        with warnings.catch_warnings(record=True) as caught:
            assert ctypes.PyDLL({str(library)!r}).count_on_a_thread(stream) == 15_001
            time.sleep(0)
        assert [it.message.error.game for it in caught] == [2] == [it.game for it in table.errors]
    """
    passes(folder, script)


@pytest.mark.parametrize("source", ["MANY", "open('big.pgn', 'rb')"])
def test_the_interpreter_ends_with_streams_half_read(folder, source):
    script = f"""
        import duckdb, pyarrow
        warnings.simplefilter("ignore")
        table = lambda: pgn.table({source}, rows="moves", threads=1)
        records = pgn.read({source})
        batches = pyarrow.RecordBatchReader.from_stream(table())
        unread, t = table().__arrow_c_stream__(), table()
        query = duckdb.execute("select * from t")
        next(records), batches.read_next_batch(), query.fetchone()
        threading.Thread(target=lambda: pgn.check({source}, threads=1), daemon=True).start()
        time.sleep(0.1)
    """
    passes(folder, script)


def test_a_forked_child_is_told_that_the_reading_is_not_its_own(folder):
    script = """
        warnings.simplefilter("ignore", DeprecationWarning)
        records = pgn.read(MANY)
        next(records)
        time.sleep(0.2)
        if os.fork() == 0:
            try:
                list(records)
            except RuntimeError:
                os._exit(0 if pgn.check("bad.pgn").kept == 1 else 1)
        assert os.wait()[1] == 0
    """
    passes(folder, script)
