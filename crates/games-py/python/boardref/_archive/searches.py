"""Positions and patterns, as the text that the native module reads."""

import os
from collections.abc import Iterable

from .._errors import Error
from .._native import chess, go, sgf
from .arguments import several, text

_LARGEST_FILE = 16 << 20


def of_chess(name: str, value: object) -> tuple[str, ...]:
    def fen(item: object) -> str:
        if not isinstance(item, chess.Position | chess.Game):
            return text(name, item)
        return item.fen if name == "position" else item.fen.split()[0]

    return tuple(map(fen, _items(value, (chess.Position, chess.Game))))


def of_go(name: str, value: object) -> tuple[str, ...]:
    boards = (go.Position, go.Game, sgf.Record)

    def rows(item: object) -> str:
        if isinstance(item, os.PathLike) or (isinstance(item, str) and os.path.isfile(item)):
            with open(item, "rb") as file:
                data = file.read(_LARGEST_FILE + 1)
            if len(data) > _LARGEST_FILE:
                raise Error("limit", f"{name}: the file is over {_LARGEST_FILE >> 20} MiB")
            return data.decode("utf-8-sig", errors="replace")
        if isinstance(item, go.Position | go.Game):
            return "".join("".join(map(str, row)) + "/" for row in item.to_numpy())
        return str(item) if isinstance(item, sgf.Record) else text(name, item)

    found = tuple(map(rows, _items(value, boards)))
    if len(found) > 1 and not any(mark in it for it in found for mark in "/\n("):
        why = f'{name} takes each item of a list for a whole diagram; join rows with "/"'
        raise Error("argument", why)
    return found


def _items(value: object, single: tuple[type, ...]) -> Iterable[object]:
    return [value] if isinstance(value, single) else several(value)
