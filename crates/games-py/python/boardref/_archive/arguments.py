"""Checks of type and range, whose messages name the argument."""

import operator
from collections.abc import Iterable, Mapping
from typing import Any

from .._errors import Error


def wrong_type(name: str, wanted: str, value: object) -> TypeError:
    return TypeError(f"{name} must be {wanted}, not {type(value).__name__}")


def text(name: str, value: object) -> str:
    if not isinstance(value, str):
        raise wrong_type(name, "a string", value)
    value.encode()  # A lone surrogate raises.
    return value


def flag(name: str, value: object) -> bool:
    # NumPy's booleans are no `bool`s, but they are equal to them.
    if not getattr(value, "ndim", 0) and value in (False, True):
        return bool(value)
    raise wrong_type(name, "True or False", value)


def whole(name: str, value: Any, least: int = 0, most: int = 2**64 - 1) -> int:
    if isinstance(value, bool) or not hasattr(value, "__index__"):
        raise wrong_type(name, "an integer", value)
    number = operator.index(value)
    if not least <= number <= most:
        raise Error("argument", f"{name} must be from {least} to {most}")
    return number


def several(value: object) -> Iterable[Any]:
    """The items of a list or the like. Anything else, a string above all, is one item."""
    if isinstance(value, Iterable) and not isinstance(value, str | bytes | bytearray | Mapping):
        return value
    return () if value is None else (value,)


def texts(name: str, value: object) -> tuple[str, ...]:
    return tuple(text(name, item) for item in several(value))
