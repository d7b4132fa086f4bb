"""What a reading found."""

import dataclasses

from .._errors import RecordError
from .._native import archive as native


class RecordWarning(UserWarning):
    """A game or file that was left out, or a likely slip in the question.

    `error` is the `RecordError` that it tells of, if there is one.
    """

    __module__ = "boardref"

    def __init__(self, cause: RecordError | str) -> None:
        super().__init__(cause)
        self.error = cause if isinstance(cause, RecordError) else None


@dataclasses.dataclass(frozen=True, repr=False)
class Summary:
    """The totals of a reading.

    It read `files` files with `games` games, of which `kept` were selected and had no error.
    `moves` counts the moves of either player that `check` played on main lines.

    `errors` has a `RecordError` for each game that was left out, and for each file that could not
    be read to its end. `warning_count` things were repaired or skipped. `warnings` has them all
    after `check`, and otherwise the first 1,000. `notes` has the likely slips in the question, such
    as a tag that no game had.
    """

    __module__ = "boardref"

    files: int
    games: int
    kept: int
    moves: int
    errors: list[RecordError]
    warnings: list[RecordError]
    warning_count: int
    notes: list[str]

    def __repr__(self) -> str:
        files, games = counted(self.files, "file"), counted(self.games, "game")
        errors, warnings = (
            counted(len(self.errors), "error"),
            counted(self.warning_count, "warning"),
        )
        return f"<Summary: {files}, {games}, {self.kept:,} kept, {errors}, {warnings}>"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def summary_so_far(log: native.Log) -> Summary | None:
    fields = log.summary()
    return None if fields is None else Summary(**fields)


def summary(log: native.Log) -> Summary:
    """That of a reading which has come to its end."""
    found = summary_so_far(log)
    assert found is not None
    return found
