"""The table that `pgn.table` and `sgf.table` return."""

import os
from typing import TYPE_CHECKING, Any, Literal, Self, final

from .._errors import Error, RecordError
from .._native import archive as native
from .arguments import text, texts
from .output import Output, Writer, name_of, opened
from .query import Query, Texts
from .summary import Summary, summary, summary_so_far

if TYPE_CHECKING:
    from numpy.typing import NDArray

_FORMATS = {
    ".csv": "csv",
    ".json": "jsonl",
    ".jsonl": "jsonl",
    ".ndjson": "jsonl",
    ".parq": "parquet",
    ".parquet": "parquet",
    ".pq": "parquet",
}


@final
class Table:
    """A row for each game or move that `pgn.table` or `sgf.table` selects.

    It is an Arrow stream: pass it to `pyarrow.table` or `polars.DataFrame`, or name it in a DuckDB
    query. It holds no rows itself, so each use reads the files again.
    """

    __module__ = "boardref"

    def __init__(self, query: Query, rows: str, columns: Texts | None) -> None:
        if not isinstance(query, Query):
            raise TypeError("a Table comes from pgn.table or sgf.table")
        self._query = query
        self._rows = text("rows", rows)
        self._names = _names(columns)
        self._log = self._latest = query.log()
        self._native = native.Table(query, self._log, rows, self._names)
        self._columns = self._native.columns()

    def __reduce__(self) -> tuple[type[Self], tuple[object, ...]]:
        return type(self), (self._query, self._rows, self._names or None)

    def __repr__(self) -> str:
        return f"<Table of the {self._rows} of {self._query}: {', '.join(self._columns)}>"

    def __arrow_c_schema__(self) -> object:
        """The types of the columns, for the Arrow PyCapsule interface."""
        return self._native.schema()

    def __arrow_c_stream__(self, requested_schema: object = None) -> object:
        """The rows, for the Arrow PyCapsule interface. They always have their own types."""
        self._latest = self._log
        return self._native.stream()

    @property
    def columns(self) -> list[str]:
        """The names of the columns, in order."""
        return list(self._columns)

    @property
    def errors(self) -> list[RecordError]:
        """The games and files that the latest reading has left out so far."""
        return self._latest.errors()

    @property
    def summary(self) -> Summary | None:
        """The totals of the latest reading, or None until it has come to its end."""
        return summary_so_far(self._latest)

    def to_numpy(self) -> dict[str, "NDArray[Any]"]:
        """Reads the table into an array for each column.

        Counts such as `game` and `ply` are int64. Numbers that may be missing are float64, with NaN
        for a null. Text and lists are arrays of objects, with None for a null.
        """
        self._latest = self._log
        return self._native.to_numpy()

    def save(
        self, out: Output, *, format: Literal["csv", "jsonl", "parquet"] | None = None
    ) -> Summary:
        """Writes the table to a path or file object, in bounded memory.

        The default `format` is what the name's extension says, or CSV if it has none. A path gets
        its file only once it is whole, and never in place of an input.
        """
        log = self._latest = self._query.log()
        with opened(out, self._query) as (target, query):
            chosen = _format_of(name_of(out)) if format is None else text("format", format)
            if chosen == "parquet" and isinstance(target, Writer) and target.is_text:
                raise TypeError("Parquet is not text; open the file in binary mode")
            native.Table(query, log, self._rows, self._names).save(target, chosen)
        return summary(log)


def _names(columns: Texts | None) -> list[str]:
    names = texts("columns", columns.split(",") if isinstance(columns, str) else columns)
    if columns is not None and not names:
        raise Error("argument", "columns is empty; leave it out for the usual ones")
    return list(names)


def _format_of(name: str) -> str:
    # A file object may compress what it is given.
    for packed in (".gz", ".zst", ".bz2", ".xz"):
        name = name.lower().removesuffix(packed)
    ending = os.path.splitext(name)[1] or ".csv"
    if ending not in _FORMATS:
        why = f"there is no {ending} format; end the name in .csv, .jsonl or .parquet"
        raise Error("argument", f"{why}, or pass format=")
    return _FORMATS[ending]
