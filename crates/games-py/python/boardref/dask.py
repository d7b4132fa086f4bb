"""The tables of `pgn.table` and `sgf.table`, read on many processes or machines with Dask.

    frame = boardref.dask.dataframe(pgn.table("lichess.pgn", rows="moves"))

The rows and their order are those of one process, whatever the partition size. The work goes to the
current `distributed.Client`, or without one to threads. Every worker must see the files at the same
paths, and have the same version of boardref.
"""

import errno
import os
import shutil
import uuid

try:
    import dask.dataframe as dd
    import pyarrow  # type: ignore[import-untyped, unused-ignore]

    from ._dask import plan, work
except ImportError as _error:
    _why = f'boardref.dask needs its extra: pip install "boardref[dask]" ({_error})'
    raise ImportError(_why, name=_error.name) from _error

from ._archive.arguments import wrong_type
from ._archive.source import Path
from ._archive.summary import Summary
from ._archive.table import Table
from ._errors import Error

__all__ = ["dataframe", "dataframe_and_errors", "to_parquet"]

_MOST_WARNINGS = 1000


def dataframe(table: Table, *, partition_size: int | str = "16 MiB") -> dd.DataFrame:
    """The rows of `table` as a Dask DataFrame, whose columns have Arrow's types.

    A plain file is cut at the first game from each multiple of `partition_size` bytes. The workers
    find those cuts now, and read the rows when they are computed. A compressed file is never cut,
    and small files share a partition. A table with `unique` or `limit` is refused.

    Under the table's `errors="warn"`, each bad game gives a `RecordWarning` in the caller's
    process, and under "raise" the computation raises its `RecordError`. For a list of them all, use
    `dataframe_and_errors`. A file that has changed since this call always raises.
    """
    plan.check(table)
    if table._query.errors == "collect":
        why = 'a DataFrame has no place for what errors="collect" finds; use dataframe_and_errors'
        raise Error("argument", why)
    partitions = plan.partitions(table, plan.bytes_of(partition_size))
    frame: dd.DataFrame = dd.from_map(
        work.read_rows, partitions, meta=_meta(table), label="boardref-read", enforce_metadata=False
    )
    return frame


def dataframe_and_errors(
    table: Table, *, partition_size: int | str = "16 MiB"
) -> tuple[dd.DataFrame, dd.DataFrame]:
    """As `dataframe`, with a second DataFrame of the games and files that were left out.

    Its columns are file, game, move_number, line, column, kind and message. Pass both to one
    `dask.compute` or `dask.persist`, and the files are read once.
    """
    plan.check(table)
    partitions = plan.partitions(table, plan.bytes_of(partition_size))
    pairs = [plan.task(work.read_rows_and_errors, partition) for partition in partitions]
    rows, errors = (
        dd.from_delayed([pair[side] for pair in pairs], meta=_meta(columns), verify_meta=False)
        for side, columns in enumerate((table, work.ERROR_COLUMNS))
    )
    return rows, errors


def to_parquet(table: Table, folder: Path, *, partition_size: int | str = "16 MiB") -> Summary:
    """Has the workers write `table` into `folder`, a file for each partition, in bounded memory.

    The folder must be empty or absent. It gets its files only once all are whole, and their names
    sort in the order of the rows. Partitions are as in `dataframe`. The result has the totals and
    every error, and the table's `errors` says whether those also warn or raise.
    """
    plan.check(table)
    size = plan.bytes_of(partition_size)
    if not isinstance(folder, str | os.PathLike):
        raise wrong_type("folder", "a path", folder)
    os.makedirs(folder, exist_ok=True)
    folder = os.path.realpath(os.fsdecode(folder))
    # The parts of an earlier table would be read as more rows of this one.
    if os.listdir(folder):
        raise FileExistsError(errno.ENOTEMPTY, os.strerror(errno.ENOTEMPTY), folder)
    partitions = plan.partitions(table, size)
    # Readers pass over a hidden folder, and it takes what a stopped worker leaves behind.
    unfinished = os.path.join(folder, f".unfinished-{uuid.uuid4().hex}")
    os.mkdir(unfinished)
    try:
        parts = plan.compute(plan.task(work.write, it, unfinished) for it in partitions)
        total = _total(parts)
        if total.errors and not total.games:
            raise total.errors[0]
        for cause in work.announcements(total, table._query.errors):
            table._query.caller.warn(cause)
        for partition, part in zip(partitions, parts, strict=True):
            if part.games or not part.errors:
                name = work.part_name(partition)
                os.rename(os.path.join(unfinished, name), os.path.join(folder, name))
    finally:
        shutil.rmtree(unfinished, ignore_errors=True)
    return total


def _meta(columns: object) -> object:
    return work.to_pandas(pyarrow.schema(columns).empty_table())


def _total(parts: list[Summary]) -> Summary:
    return Summary(
        files=sum(part.files for part in parts),
        games=sum(part.games for part in parts),
        kept=sum(part.kept for part in parts),
        moves=sum(part.moves for part in parts),
        errors=[error for part in parts for error in part.errors],
        warnings=[warning for part in parts for warning in part.warnings][:_MOST_WARNINGS],
        warning_count=sum(part.warning_count for part in parts),
        notes=parts[0].notes,
    )
