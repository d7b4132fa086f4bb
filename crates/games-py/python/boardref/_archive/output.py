"""Where an export or a table goes."""

import codecs
import contextlib
import dataclasses
import errno
import io
import os
import pathlib
from collections.abc import Iterator
from typing import Any, Protocol, TypeAlias

from .._errors import Error
from .query import Query
from .source import Path, Span, Stream, path_of


class Writable(Protocol):
    def write(self, data: Any, /) -> object: ...


Output: TypeAlias = Path | Writable


class Writer:
    """A file object that takes bytes or text."""

    def __init__(self, file: Any) -> None:
        self._file = file
        try:
            file.write(b"")
            self.is_text = False
        except TypeError:
            self.is_text = True
        self._decoder = codecs.getincrementaldecoder("utf-8")()

    def write(self, data: bytes) -> None:
        if self.is_text:
            self._file.write(self._decoder.decode(data))
        elif isinstance(self._file, io.RawIOBase):
            while data:  # An unbuffered file may take only a part.
                written = self._file.write(data)
                if written is None:
                    raise BlockingIOError(errno.EAGAIN, os.strerror(errno.EAGAIN))
                data = data[written:]
        else:
            self._file.write(data)


def name_of(out: object) -> str:
    """The path of a file or file object, or nothing."""
    if not _is_file(out):
        return path_of("out", out)
    name = getattr(out, "name", None)
    return name if isinstance(name, str) else ""


@contextlib.contextmanager
def opened(out: Output, query: Query) -> Iterator[tuple[str | Writer, Query]]:
    """`out` as the native module takes it, and `query` such that it cannot feed on it."""
    name = name_of(out)
    if _is_file(out):
        is_on_disk = os.path.isfile(name)
        yield Writer(out), dataclasses.replace(query, output=name if is_on_disk else None)
    elif os.path.exists(name) and not os.path.isfile(name):
        # A device or a pipe cannot be replaced, and a folder gives its error here.
        with open(name, "wb") as file:
            yield Writer(file), query
    else:
        _refuse(name, query)
        # Through a link, it is the file at its end that is meant.
        yield os.path.realpath(name), query


def refuse_compressed(name: str) -> None:
    """Plain text under such a name would mislead every other program."""
    if name.lower().endswith((".gz", ".zst", ".bz2", ".xz", ".zip")):
        why = "the output is not compressed; pass a file object, such as gzip.open(path, 'wb')"
        raise Error("argument", why, file=name)


def _is_file(out: object) -> bool:
    return hasattr(out, "write") and not isinstance(out, os.PathLike)


def _refuse(name: str, query: Query) -> None:
    path = pathlib.Path(os.path.realpath(name))
    if not os.path.basename(name) or not path.parent.is_dir():
        raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT), name)
    refuse_compressed(name)
    if path.exists() and any(_holds(source, path, query.format) for source in query.sources):
        raise Error("argument", "it is one of the inputs; choose another name", file=name)


def _holds(source: str | Span | Stream, path: pathlib.Path, ending: str) -> bool:
    name = source if isinstance(source, str) else source.name
    if os.path.isdir(name):
        return path.suffix.lower() == f".{ending}" and path.is_relative_to(os.path.realpath(name))
    return os.path.exists(name) and path.samefile(name)
