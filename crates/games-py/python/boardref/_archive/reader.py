"""The iterator that `read` returns."""

import dataclasses
from typing import Generic, NoReturn, Self, TypeVar, final

from .._errors import RecordError
from .._native import archive as native
from .query import Query
from .source import Stream
from .summary import Summary, summary_so_far

R_co = TypeVar("R_co", covariant=True)


@final
class Reader(Generic[R_co]):
    """The records that `pgn.read` or `sgf.read` selects, in the order of their files.

    It reads only a little ahead. Leaving a `with` block, `close` or dropping it stops the work.
    After a `RecordError`, it can go on with the next game.
    """

    __module__ = "boardref"

    def __init__(self, query: Query, *, replay: bool = True) -> None:
        if not isinstance(query, Query):
            raise TypeError("a Reader comes from pgn.read or sgf.read")
        is_live = any(isinstance(it, Stream) and not it.is_seekable for it in query.sources)
        if is_live and query.threads is None:
            # A second thread would have us wait for more input while a record is ready.
            query = dataclasses.replace(query, threads=1)
        self._query = query
        self._log = query.log()
        self._native = native.Reader(query, self._log, replay)

    def __iter__(self) -> Self:
        return self

    def __next__(self) -> R_co:
        record: R_co = next(self._native)
        return record

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __repr__(self) -> str:
        return f"<Reader of {self._query}>"

    def __reduce__(self) -> NoReturn:
        raise TypeError("a Reader cannot be pickled; pickle its records, or read the files again")

    def close(self) -> None:
        """Stops reading. File objects stay open."""
        self._native.close()

    @property
    def errors(self) -> list[RecordError]:
        """The games and files that have been left out so far."""
        return self._log.errors()

    @property
    def summary(self) -> Summary | None:
        """The totals, or None until the records have run out."""
        return summary_so_far(self._log)
