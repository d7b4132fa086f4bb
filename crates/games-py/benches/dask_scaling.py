"""Times tables in one process, on one Dask worker and on two, each with one thread.

    python benches/dask_scaling.py CORPUS

CORPUS has pgn/lichess-db-clk-eval.pgn and sgf/engines-alphago/, which are repeated into one plain
file each. The times on a cluster include the planning, and each is the best of a few.
"""

import argparse
import shutil
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import pandas as pd  # type: ignore[import-untyped, unused-ignore]
import pyarrow as pa  # type: ignore[import-untyped, unused-ignore]
from distributed import Client, LocalCluster

from boardref import pgn, sgf
from boardref.dask import dataframe, to_parquet

# Each gives a count, which must be the same on both sides.
Run = Callable[[], int]


def repeated(files: list[Path], out: Path, megabytes: float) -> Path:
    text = b"".join(file.read_bytes() + b"\n\n" for file in files)
    out.write_bytes(text * max(1, round(megabytes * 1e6 / len(text))))
    return out


def summed(table: Any, column: str, size: int) -> tuple[Run, Run]:
    def alone() -> int:
        batches = pa.RecordBatchReader.from_stream(table)
        return sum(int(it.to_pandas(types_mapper=pd.ArrowDtype)[column].sum()) for it in batches)

    return alone, lambda: int(dataframe(table, partition_size=size)[column].sum().compute())


def written(table: Any, folder: Path, size: int) -> tuple[Run, Run]:
    def spread() -> int:
        shutil.rmtree(folder, ignore_errors=True)
        return to_parquet(table, folder, partition_size=size).kept

    return lambda: table.save(folder.with_suffix(".parquet")).kept, spread


def best(run: Callable[[], Any], repeats: int) -> tuple[float, Any]:
    def once() -> tuple[float, Any]:
        start = time.perf_counter()
        result = run()
        return time.perf_counter() - start, result

    return min((once() for _ in range(repeats)), key=lambda it: it[0])


def measure(corpus: Path, scratch: Path, megabytes: float, repeats: int) -> None:
    chess = repeated([corpus / "pgn/lichess-db-clk-eval.pgn"], scratch / "all.pgn", megabytes)
    records = sorted((corpus / "sgf/engines-alphago").glob("*.sgf"))
    go = repeated(records, scratch / "all.sgf", megabytes / 4)
    size = int(megabytes * 1e6 / 12) + 1
    games, moves = pgn.table(chess, threads=1), pgn.table(chess, rows="moves", threads=1)
    workloads = {
        "PGN games to a DataFrame": (games, size, summed(games, "plies", size)),
        "PGN moves to a DataFrame": (moves, size, summed(moves, "ply", size)),
        "PGN moves to Parquet": (moves, size, written(moves, scratch / "out", size)),
    }
    games, size = sgf.table(go, threads=1), size // 4 + 1
    workloads["SGF games to a DataFrame"] = (games, size, summed(games, "moves", size))

    alone = {name: best(runs[0], repeats) for name, (_, _, runs) in workloads.items()}
    spread, planning = {}, {}
    for workers in (1, 2):
        with (
            LocalCluster(  # type: ignore[no-untyped-call, unused-ignore]
                host="127.0.0.1",
                protocol="tcp://",
                processes=True,
                dashboard_address=None,
                n_workers=workers,
                threads_per_worker=1,
            ) as cluster,
            Client(cluster),  # type: ignore[no-untyped-call, unused-ignore]
        ):
            for name, (table, size, runs) in workloads.items():
                planning[name], _ = best(partial(dataframe, table, partition_size=size), repeats)
                spread[name, workers], count = best(runs[1], repeats)
                if count != alone[name][1]:
                    raise SystemExit(f"{name}: {count} on the cluster, {alone[name][1]} without")

    print(f"{chess.stat().st_size / 1e6:.0f} MB of PGN, {go.stat().st_size / 1e6:.0f} MB of SGF\n")
    print("| workload | one process | one worker | two workers | of which planning | speed-up |")
    print("| --- | ---: | ---: | ---: | ---: | ---: |")
    for name in workloads:
        one, two = spread[name, 1], spread[name, 2]
        times = " | ".join(f"{it:.2f} s" for it in (alone[name][0], one, two, planning[name]))
        print(f"| {name} | {times} | {one / two:.2f}× |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--megabytes", type=float, default=192, help="of PGN; SGF gets a quarter")
    parser.add_argument("--repeats", type=int, default=2)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        measure(arguments.corpus, Path(scratch), arguments.megabytes, arguments.repeats)


if __name__ == "__main__":
    main()
