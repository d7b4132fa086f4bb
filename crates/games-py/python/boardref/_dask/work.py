"""The tasks that workers run. Any of them may be run twice, and gives the same result."""

import contextlib
import dataclasses
import os
from collections.abc import Iterator
from typing import Any

import distributed
import pandas  # type: ignore[import-untyped, unused-ignore]
import pyarrow  # type: ignore[import-untyped, unused-ignore]

from .._archive.query import Caller, Query
from .._archive.source import Span
from .._archive.summary import RecordWarning, Summary, summary
from .._archive.table import Table
from .._errors import Error, RecordError
from .._native import __version__
from .._native import archive as native

# So many errors of a partition become a warning each.
_MOST_ANNOUNCED = 20

ERROR_COLUMNS = pyarrow.schema(
    [("file", pyarrow.string())]
    + [(name, pyarrow.int64()) for name in ("game", "move_number", "line", "column")]
    + [("kind", pyarrow.string()), ("message", pyarrow.string())]
)


class _Nobody(Caller):
    """A warning given on a worker would stay there."""

    def warn(self, cause: RecordError | str) -> None:
        pass


@dataclasses.dataclass(frozen=True)
class Partition:
    """Some spans of a table's files, and all else that a worker needs to read them."""

    query: Query
    rows: str
    columns: tuple[str, ...]
    number: int = 0
    count: int = 1
    version: str = __version__

    def checked_query(self) -> Query:
        if self.version != __version__:
            why = f"a worker has boardref {__version__}, and the client has {self.version}"
            raise Error("version", f"{why}; install the same version on all machines")
        return dataclasses.replace(
            self.query,
            errors="raise" if self.query.errors == "raise" else "collect",
            # A worker already runs a task on each of its threads.
            threads=self.query.threads or 1,
            caller=_Nobody("", 0, ""),
        )

    @contextlib.contextmanager
    def table(self) -> Iterator[Table]:
        """The table to read. A file that has changed raises, whatever `errors` says."""
        table = Table(self.checked_query(), self.rows, self.columns or None)
        try:
            yield table
        except (pyarrow.ArrowException, OSError):
            # An Arrow stream carries only the text of an error.
            if self.query.errors == "raise" and table.errors:
                raise table.errors[0] from None
            raise
        for error in table.errors:
            if error.kind == "changed":
                raise error

    def summary(self, table: Table) -> Summary:
        found = summary(table._latest)
        # That a tag is in no game of one partition says little, so only the first may say so.
        where = "in the first partition, " if self.count > 1 else ""
        notes = [where + note for note in found.notes if self.number == 0]
        return dataclasses.replace(found, notes=notes)


def survey(planned: Partition, file: Span, size: int, start: int, end: int) -> list[list[int]]:
    query = planned.checked_query()
    return native.survey(query, query.log(), file, size, start, end)


def cut(planned: Partition, file: Span, size: int, *surveys: list[list[int]]) -> list[Span]:
    query = planned.checked_query()
    return [Span(*span) for span in native.cut(query, query.log(), file, size, list(surveys))]


def to_pandas(table: Any) -> Any:
    """Arrow's own types hold nulls and lists, and are the same in every partition."""
    return table.to_pandas(types_mapper=pandas.ArrowDtype)


def announcements(found: Summary, errors: str) -> Iterator[RecordError | str]:
    """What the caller is to be warned of."""
    if errors == "warn":
        yield from found.errors[:_MOST_ANNOUNCED]
        if rest := found.errors[_MOST_ANNOUNCED:]:
            start = f"{rest[0].file}, game {rest[0].game}" if rest[0].game else rest[0].file
            yield f"{len(rest):,} further errors, from {start!r} on, get no warning of their own"
    yield from found.notes


def _read(partition: Partition) -> tuple[Any, list[RecordError]]:
    with partition.table() as table:
        rows = pyarrow.table(table)
    found = partition.summary(table)
    for cause in announcements(found, partition.query.errors):
        distributed.warn(RecordWarning(cause))
    return to_pandas(rows), found.errors


def read_rows(partition: Partition) -> Any:
    return _read(partition)[0]


def read_rows_and_errors(partition: Partition) -> tuple[Any, Any]:
    rows, errors = _read(partition)
    return rows, to_pandas(pyarrow.Table.from_pylist([*map(vars, errors)], ERROR_COLUMNS))


def part_name(partition: Partition) -> str:
    """Names of one length sort in the order of the rows."""
    return f"part-{partition.number:0{max(5, len(str(partition.count)))}}.parquet"


def write(partition: Partition, folder: str) -> Summary:
    with partition.table() as table:
        try:
            table.save(os.path.join(folder, part_name(partition)))
        except RecordError:
            # With no game at all there is no file, and the summary says why.
            if partition.query.errors == "raise":
                raise
    return partition.summary(table)
