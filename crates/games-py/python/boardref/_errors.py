"""The exceptions, which the native module raises by name."""

from collections.abc import Iterable


class Error(ValueError):
    """A refusal, with its cause and as much of its place as is known.

    `kind` names the cause, such as "pinned", and `message` says it in words. `file`, `line`,
    `column`, `game` and `move_number` give the place. They count from 1, and are None when unknown.
    `points` holds the squares or vertices that the refusal is about.
    """

    __module__ = "boardref"

    def __init__(
        self,
        kind: str,
        message: str,
        *,
        file: str | None = None,
        line: int | None = None,
        column: int | None = None,
        game: int | None = None,
        move_number: int | None = None,
        points: Iterable[str] = (),
    ) -> None:
        super().__init__(kind, message)
        self.kind = kind
        self.message = message
        self.file = file
        self.line = line
        self.column = column
        self.game = game
        self.move_number = move_number
        self.points = tuple(points)

    def __str__(self) -> str:
        if self.line is None:
            spot = [self.file, self.column and f"column {self.column}"]
        else:
            spot = [":".join(str(it) for it in (self.file, self.line, self.column) if it)]
        counts = {"game": self.game, "move": self.move_number}
        within = ", ".join(f"{name} {number}" for name, number in counts.items() if number)
        text = ": ".join(str(part) for part in (*spot, within, self.message) if part)
        # A message may quote a file, which must not steer the terminal.
        return "".join(it if it.isprintable() else repr(it)[1:-1] for it in text)


class MoveError(Error):
    """A move that is malformed or illegal. Nothing was changed."""

    __module__ = "boardref"


class PositionError(Error):
    """A position that is malformed, or that cannot be played from."""

    __module__ = "boardref"


class RecordError(Error):
    """A fault in a PGN or SGF record, or in the file that holds it."""

    __module__ = "boardref"
