"""From a table to its partitions."""

import dataclasses
import functools
import uuid
from collections.abc import Callable, Iterable
from typing import Any

import dask.base
import dask.utils
from dask.delayed import delayed

from .._archive.arguments import whole, wrong_type
from .._archive.source import Span, Stream
from .._archive.table import Table
from .._errors import Error
from .._native import archive as native
from . import work
from .work import Partition

# A survey of less would not be worth a task.
LEAST_STRETCH = 8 << 20
_LARGEST = 1 << 60


def task(work: Callable[..., Any], *values: object, after: Iterable[Any] = ()) -> Any:
    """A call on `values`, which Dask need not search for tasks, and on the results of `after`."""
    key = f"boardref-{work.__name__}-{uuid.uuid4().hex}"
    return delayed(functools.partial(work, *values), name=key + "-call")(*after, dask_key_name=key)


def compute(tasks: Iterable[Any]) -> list[Any]:
    return list(dask.base.compute(*tasks))


def bytes_of(size: int | str) -> int:
    if isinstance(size, str):
        why = f'partition_size must be a number of bytes, or text such as "16 MiB", not {size!r}'
        try:
            # Dask reads text without a number as one of its unit.
            size = dask.utils.parse_bytes(size if size[:1].isdigit() else "0" + size)
        except (ValueError, OverflowError):
            raise Error("argument", why) from None
    return whole("partition_size", size, 1, _LARGEST)


def check(table: Table) -> None:
    """Refuses a table that cannot be read in partitions."""
    if not isinstance(table, Table):
        raise wrong_type("table", "what pgn.table or sgf.table returns", table)
    query = table._query
    if query.unique:
        why = "unique compares each game with all before it, so it cannot be read in partitions"
        raise Error("argument", f"{why}; export the unique games on one machine first")
    if query.limit is not None:
        why = "limit counts the games from the very first, so it cannot be read in partitions"
        raise Error("argument", f"{why}; use sample, or read the table in one process")
    if any(isinstance(source, Stream) for source in query.sources):
        raise Error("argument", "workers cannot read a file object; pass a path that they can see")


def partitions(table: Table, size: int) -> list[Partition]:
    """Lists the files here, and has the workers find the cuts."""
    query = table._query
    files = [Span(*span) for span in native.spans(query, query.log())]
    empty = Partition(dataclasses.replace(query, sources=()), table._rows, tuple(table._names))
    large = [it for it in files if it.length > size and native.can_be_cut(it, size)]
    cuts = compute(_cut(empty, file, size) for file in large)
    pieces = {file.file_index: spans for file, spans in zip(large, cuts, strict=True)}
    groups = _grouped(
        (span for file in files for span in pieces.get(file.file_index, [file])), size
    )
    return [
        dataclasses.replace(
            empty,
            query=dataclasses.replace(query, sources=tuple(spans)),
            number=number,
            count=len(groups),
        )
        for number, spans in enumerate(groups)
    ]


def _cut(empty: Partition, file: Span, size: int) -> Any:
    stretch = -(-LEAST_STRETCH // size) * size
    starts = range(0, file.length, stretch)
    surveys = [task(work.survey, empty, file, size, at, at + stretch) for at in starts]
    return task(work.cut, empty, file, size, after=surveys)


def _grouped(spans: Iterable[Span], size: int) -> list[list[Span]]:
    """Neighbours share a partition while they fit. There is always one."""
    groups: list[list[Span]] = [[]]
    room = size
    for span in spans:
        if groups[-1] and span.length > room:
            groups.append([])
            room = size
        groups[-1].append(span)
        room -= span.length
    return groups
