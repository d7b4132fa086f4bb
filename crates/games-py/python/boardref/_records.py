"""The mappings of a record, and writing one to a file."""

import codecs
import math
import os
from collections.abc import Iterable, Iterator, MutableMapping
from numbers import Integral, Real
from typing import IO, Any, TypeAlias

from ._archive.output import refuse_compressed
from ._errors import Error
from ._native import pgn, sgf

Target: TypeAlias = str | os.PathLike[str] | IO[str] | IO[bytes]


def _text(value: object) -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, Real) and not isinstance(value, bool):
        if isinstance(value, Integral):
            return str(value)
        if not math.isfinite(value):
            raise Error("argument", f"a record cannot hold the number {value}")
        # A column of ratings with a gap comes as floats.
        return str(value).removesuffix(".0")
    raise TypeError(f"a value must be a str or a number, not {type(value).__name__}")


class Tags(MutableMapping[str, str]):
    """The tags of a record. Changing them changes the record, and a number is kept as its text."""

    __slots__ = ("_record",)

    def __init__(self, record: pgn.Record | sgf.Record) -> None:
        self._record = record

    def __getitem__(self, name: str) -> str:
        value = self._record._tag(name) if isinstance(name, str) else None
        if value is None:
            raise KeyError(name)
        return value

    def __setitem__(self, name: str, value: str | float) -> None:
        self._record._set_tag(name, _text(value))

    def __delitem__(self, name: str) -> None:
        if name not in self:
            raise KeyError(name)
        self._record._remove_tag(name)

    def __iter__(self) -> Iterator[str]:
        return iter(self._record._tag_names())

    def __len__(self) -> int:
        return len(self._record._tag_names())

    def __repr__(self) -> str:
        return f"Tags({dict(self)})"

    def clear(self) -> None:
        """Removes every tag that the record can do without."""
        self._record._clear_tags()

    def popitem(self) -> tuple[str, str]:
        """Removes and gives the last tag that the record can do without."""
        names = list(self)
        if isinstance(self._record, pgn.Record):
            names = [name for name in names[7:] if name not in ("FEN", "SetUp", "Variant")]
        if not names:
            raise KeyError("no tag can be removed")
        return names[-1], self.pop(names[-1])


class Properties(MutableMapping[str, tuple[str, ...]]):
    """The properties of an SGF node, each with its values. Changing them changes the record.

    One value may be set without a list around it, and an empty list removes the property.
    """

    __slots__ = ("_node",)

    def __init__(self, node: sgf.Node) -> None:
        self._node = node

    def __getitem__(self, name: str) -> tuple[str, ...]:
        values = self._node._values(name) if isinstance(name, str) else ()
        if not values:
            raise KeyError(name)
        return values

    def __setitem__(self, name: str, values: str | float | Iterable[str | float]) -> None:
        if isinstance(values, Iterable) and not isinstance(values, str | bytes | bytearray):
            self._node._set_values(name, map(_text, values))
        else:
            self._node._set_values(name, [_text(values)])

    def __delitem__(self, name: str) -> None:
        if name not in self:
            raise KeyError(name)
        self._node._set_values(name, ())

    def __iter__(self) -> Iterator[str]:
        return iter(self._node._names())

    def __len__(self) -> int:
        return len(self._node._names())

    def __repr__(self) -> str:
        return f"Properties({dict(self)})"


def write(target: Target, text: str) -> None:
    """Writes `text` in place of the file at a path, or to a file that is open in either mode."""
    if isinstance(target, str | os.PathLike):
        refuse_compressed(os.fsdecode(target))
        with open(target, "wb") as new:
            new.write(text.encode())
        return
    if not hasattr(target, "write"):
        raise TypeError(f"target must be a path or an open file, not {type(target).__name__}")
    file: IO[Any] = target
    try:
        file.write(text)
    except TypeError:
        file.write(text.encode())


def write_sgf(target: Target, text: str) -> None:
    """As `write`, for a text that says it is UTF-8."""
    encoding = getattr(target, "encoding", None)
    if encoding and not text.isascii() and not codecs.lookup(encoding).name.startswith("utf-8"):
        why = f'the file is open as {encoding}, but the record says UTF-8; give encoding="utf-8"'
        raise Error("argument", why)
    write(target, text)
