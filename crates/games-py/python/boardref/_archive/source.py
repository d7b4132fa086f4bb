"""Paths and file objects."""

import codecs
import io
import os
import stat
from collections.abc import Iterable
from typing import Any, NamedTuple, Protocol, TypeAlias

from .._errors import Error
from .arguments import several, wrong_type

_CHUNK = 256 << 10


class Readable(Protocol):
    def read(self, size: int, /) -> bytes | str: ...


Path: TypeAlias = str | os.PathLike[str]
Source: TypeAlias = Path | Readable | Iterable[Path | Readable]


class Stream:
    """A file object. Each reading of it starts where the first did."""

    def __init__(self, file: Any) -> None:
        name = getattr(file, "name", None)
        self.file = file
        self.name = printable(name) if isinstance(name, str) and name else "<stream>"
        self.is_seekable = bool(getattr(file, "seekable", bool)())
        self._start: int | None = None
        self._readings: list[int] = []

    def read(self, reading: int) -> bytes:
        """The next bytes, for the reading that this number stands for."""
        is_first = reading not in self._readings
        if is_first:
            self._rewind()
            self._readings.append(reading)
        elif reading != self._readings[-1]:
            raise Error("busy", f"{self.name} is being read twice at once; pass a path instead")
        # `read` would wait for a pipe to give the whole chunk.
        is_pipe = not self.is_seekable and type(self.file) is io.BufferedReader
        try:
            data = self.file.read1(_CHUNK) if is_pipe else self.file.read(_CHUNK)
        except StopIteration as error:  # It would pass for the end of the records.
            raise RuntimeError("read() raised StopIteration") from error
        if isinstance(data, bytes | bytearray | memoryview):
            return bytes(data)
        if not isinstance(data, str):
            raise wrong_type("the result of read()", "bytes or a string", data)
        encoded = data.encode(errors="surrogateescape")
        # The text is decoded already, and a byte-order mark overrules an SGF record's CA.
        is_unmarked = is_first and data and not encoded.startswith(codecs.BOM_UTF8)
        return codecs.BOM_UTF8 + encoded if is_unmarked else encoded

    def _rewind(self) -> None:
        if self._start is not None:
            self.file.seek(self._start)
        elif self._readings:
            raise Error("argument", f"{self.name} cannot seek, so it can be read only once")
        elif self.is_seekable:
            try:
                self._start = self.file.tell()
            except OSError:  # A text file does not tell once it has been iterated over.
                self.is_seekable = False


class Span(NamedTuple):
    """A file, or a byte range of one, as `boardref.dask` has planned it."""

    name: str
    path: str
    file_index: int
    file_length: int
    written: int
    fault: str | None
    # Where the splitter stands. The first number is the offset.
    start: list[int]
    end: list[int] | None

    @property
    def length(self) -> int:
        return (self.end[0] if self.end else self.file_length) - self.start[0]


def printable(name: str) -> str:
    return name.encode(errors="replace").decode()


def path_of(name: str, value: object) -> str:
    if not isinstance(value, str | os.PathLike):
        raise wrong_type(name, "a path or a file object", value)
    return os.fsdecode(value)


def _one(source: object) -> str | Stream:
    if hasattr(source, "read") and not isinstance(source, os.PathLike):
        return Stream(source)
    path = path_of("source", source)
    try:
        # Opening a pipe to try it would cost its writer.
        if stat.S_ISREG(os.stat(path).st_mode):
            open(path, "rb").close()
    except OSError as error:
        if path.lstrip().startswith(("[", "(", "1.")):
            error.add_note("A string is a path. To read it as a record, wrap it in io.StringIO.")
        elif "*" in path:
            error.add_note("For a pattern, pass sorted(glob.glob(...)).")
        raise
    return path


def sources(source: object) -> tuple[str | Stream, ...]:
    """The paths, which exist, and the file objects."""
    is_one = source is None or hasattr(source, "read") or isinstance(source, os.PathLike)
    found = tuple(map(_one, [source] if is_one else several(source)))
    files = [id(it.file) for it in found if isinstance(it, Stream)]
    if len(set(files)) < len(files):
        raise Error("argument", "source has the same file object twice")
    return found
