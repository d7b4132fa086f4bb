"""The keywords that every call on files takes."""

import dataclasses
import numbers
import sys
import warnings
from collections.abc import Iterable, Mapping
from typing import Any, Literal, Self, TypeAlias

from .._errors import Error, RecordError
from .._native import archive as native
from . import searches
from .arguments import flag, text, texts, whole, wrong_type
from .source import Span, Stream, sources
from .summary import RecordWarning

Errors: TypeAlias = Literal["warn", "raise", "collect"]
Texts: TypeAlias = str | Iterable[str]

_MOST_THREADS = 1024


@dataclasses.dataclass(frozen=True)
class Caller:
    """The line that named the files, which their warnings point to."""

    file: str
    line: int
    module: str

    @classmethod
    def find(cls) -> Self:
        frame = sys._getframe()
        while frame.f_back and frame.f_globals.get("__name__", "").startswith("boardref."):
            frame = frame.f_back
        return cls(frame.f_code.co_filename, frame.f_lineno, frame.f_globals.get("__name__", ""))

    def warn(self, cause: RecordError | str) -> None:
        # Without a registry, Python does not hide a warning that it has shown for this line before.
        warnings.warn_explicit(RecordWarning(cause), None, self.file, self.line, self.module)


@dataclasses.dataclass(frozen=True)
class Query:
    """Which games to read, and how. The native module reads these fields."""

    format: Literal["pgn", "sgf"]
    sources: tuple[str | Span | Stream, ...]
    where: tuple[str, ...]
    unless: tuple[str, ...]
    position: tuple[str, ...]
    pattern: tuple[str, ...]
    material: tuple[str, ...]
    corner: tuple[str, ...]
    unique: bool
    sample: str | None
    seed: int
    limit: int | None
    encoding: str | None
    language: str | None
    rules: str | None
    threads: int | None
    strict: bool
    errors: str
    caller: Caller
    # The file that is being written, which a folder's walk passes over.
    output: str | None = None

    @classmethod
    def of(cls, format: Literal["pgn", "sgf"], keywords: Mapping[str, Any]) -> Self:
        """Takes the `locals()` of a public function. Only `source` must be among them."""
        get = keywords.get
        search = searches.of_chess if format == "pgn" else searches.of_go
        limit, threads = get("limit"), get("threads")

        def optional(name: str) -> str | None:
            return None if get(name) is None else text(name, get(name))

        return cls(
            format=format,
            sources=sources(keywords["source"]),
            where=texts("where", get("where")),
            unless=texts("unless", get("unless")),
            position=search("position", get("position")),
            pattern=search("pattern", get("pattern")),
            material=texts("material", get("material")),
            corner=search("corner", get("corner")),
            unique=flag("unique", get("unique", False)),
            sample=_sample(get("sample")),
            seed=whole("seed", get("seed", 0)),
            limit=None if limit is None else whole("limit", limit),
            encoding=optional("encoding"),
            language=optional("language"),
            rules=optional("rules"),
            threads=None if threads is None else whole("threads", threads, 1, _MOST_THREADS),
            strict=flag("strict", get("strict", False)),
            errors=text("errors", get("errors", "warn")),
            caller=Caller.find(),
        )

    def __str__(self) -> str:
        names = [repr(it if isinstance(it, str) else it.name) for it in self.sources[:1]]
        more = [f"{len(self.sources) - 1:,} more"] if len(self.sources) > 1 else []
        return " and ".join(names + more) or "no file"

    def log(self, most_warnings: int = 1000) -> native.Log:
        """A place for the faults and totals of its readings."""
        return native.Log(self.errors, self.caller.warn, most_warnings)


def _sample(value: object) -> str | None:
    if value is None or isinstance(value, str):
        return value
    if isinstance(value, bool) or not isinstance(value, numbers.Real):
        raise wrong_type("sample", 'a fraction, such as 0.01 or "1%"', value)
    if not 0 <= value <= 1:  # type: ignore[operator]
        raise Error("argument", "sample must be a fraction from 0 to 1; `limit` takes a count")
    return repr(float(value))
