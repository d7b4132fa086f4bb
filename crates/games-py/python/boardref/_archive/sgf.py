"""The calls of `boardref.sgf` on whole files."""

import os
import sys
from collections.abc import Iterable
from typing import Literal, TypeAlias

from .._native import archive as native
from .._native import go
from .._native.sgf import Record
from .arguments import flag, several, text
from .output import Output, opened
from .query import Errors, Query, Texts
from .reader import Reader
from .source import Path, Source
from .summary import Summary, summary
from .table import Table
from .tree import GoBranch as Branch
from .tree import Tree, grow

Board: TypeAlias = Path | go.Position | go.Game | Record
Boards: TypeAlias = Board | Iterable[Board]


def read(
    source: Source,
    *,
    replay: bool = True,
    where: Texts = (),
    unless: Texts = (),
    position: Boards = (),
    pattern: Boards = (),
    corner: Boards = (),
    unique: bool = False,
    sample: float | str | None = None,
    seed: int = 0,
    limit: int | None = None,
    encoding: str | None = None,
    rules: str | None = None,
    threads: int | None = None,
    strict: bool = False,
    errors: Errors = "warn",
) -> Reader[Record]:
    """Iterates over the records of SGF files, in bounded memory.

    `source` is a file, a folder, a file object, or a list of them. Files may be in gzip, zstd or
    bzip2. A game is kept if all of these hold. The first five take one value or a list.

    - `where`: it passes this test of a property or column, such as "PB~Seigen" or "size=19".
    - `unless`: it does not pass this test.
    - `position`: its main line reaches this board, in any symmetry. A board is rows of X, O and .
      with / between, a file of rows, a game, or a record that stands for its last board.
    - `pattern`: these rows, with ? for any point, stand anywhere, in any symmetry or colours.
    - `corner`: the same, with their top left point in a corner.
    - `unique`: no earlier game that was kept has its start and main line, under any symmetry.
    - `sample`: it is drawn, with a chance such as 0.01 or "1%". `seed` chooses the draw.
    - `limit`: it is among the first so many that are kept. Reading then stops.

    `encoding` overrules detection and CA, and `rules` overrules RU. `threads` is all cores by
    default, and never changes the result.

    A game with an error is left out and listed in the result's `errors`. `errors="warn"` also gives
    a `RecordWarning`, "raise" raises the `RecordError`, and "collect" does neither. `strict` makes
    a game's first warning its error. With `replay=False` no move is played unless the selection
    needs it, so a record with an illegal move is kept too.
    """
    return Reader(Query.of("sgf", locals()), replay=flag("replay", replay))


def table(
    source: Source,
    *,
    rows: Literal["games", "moves"] = "games",
    columns: Texts | None = None,
    where: Texts = (),
    unless: Texts = (),
    position: Boards = (),
    pattern: Boards = (),
    corner: Boards = (),
    unique: bool = False,
    sample: float | str | None = None,
    seed: int = 0,
    limit: int | None = None,
    encoding: str | None = None,
    rules: str | None = None,
    threads: int | None = None,
    strict: bool = False,
    errors: Errors = "warn",
) -> Table:
    """A table with a row for each game, or for each move of each main line.

    `columns` is a list of names, or one string with commas. Any property is a column, and so are
    these:

    - Of games: file, game, black, white, size, komi, handicap, rules, date, result, winner, moves,
      board (at the end), match_ply, and the list vertices.
    - Of moves: ply, color, vertex, board (before the move), and the other columns of the move's
      game.

    The other keywords are those of `read`. Nothing is read until the table is used.
    """
    return Table(Query.of("sgf", locals()), rows, columns)


def tree(
    source: Source,
    *,
    size: int | tuple[int, int] = 19,
    handicap: int = 0,
    after: Texts = (),
    depth: int = 1,
    min_games: int = 1,
    where: Texts = (),
    unless: Texts = (),
    position: Boards = (),
    pattern: Boards = (),
    corner: Boards = (),
    unique: bool = False,
    sample: float | str | None = None,
    seed: int = 0,
    limit: int | None = None,
    encoding: str | None = None,
    rules: str | None = None,
    threads: int | None = None,
    strict: bool = False,
    errors: Errors = "warn",
) -> Tree[Branch]:
    """What the selected games played from a position, in any symmetry, and how it scored.

    The position is a board of this `size`, with `handicap` stones on the star points, after the
    moves `after`, such as "Q16 D4". The tree follows each line for `depth` moves of either player,
    and leaves out the moves of fewer than `min_games` games. The other keywords are those of
    `read`.
    """
    query = Query.of("sgf", locals())
    game = go.Game(size, query.rules or "japanese", handicap=handicap)
    for move in after.replace(",", " ").split() if isinstance(after, str) else several(after):
        game.play(move)
    return grow(query, game.position, depth, min_games, Branch)


def check(
    source: Source,
    *,
    where: Texts = (),
    unless: Texts = (),
    position: Boards = (),
    pattern: Boards = (),
    corner: Boards = (),
    unique: bool = False,
    sample: float | str | None = None,
    seed: int = 0,
    limit: int | None = None,
    encoding: str | None = None,
    rules: str | None = None,
    threads: int | None = None,
    strict: bool = False,
    errors: Errors = "collect",
) -> Summary:
    """Plays every line of every game against the rules, and returns all errors and warnings.

    The keywords are those of `read`.
    """
    query = Query.of("sgf", locals())
    log = query.log(most_warnings=sys.maxsize)
    native.check(query, log, False)
    return summary(log)


def export(
    source: Source,
    out: Output | None = None,
    *,
    out_dir: Path | None = None,
    to: Literal["sgf", "raw"] = "sgf",
    variations: bool = True,
    comments: bool = True,
    where: Texts = (),
    unless: Texts = (),
    position: Boards = (),
    pattern: Boards = (),
    corner: Boards = (),
    unique: bool = False,
    sample: float | str | None = None,
    seed: int = 0,
    limit: int | None = None,
    encoding: str | None = None,
    rules: str | None = None,
    threads: int | None = None,
    strict: bool = False,
    errors: Errors = "warn",
) -> Summary:
    """Writes the selected games to `out`, a path or a file object, or else into `out_dir`.

    `to="sgf"` is FF[4] in UTF-8 with the repairs applied, and with or without `variations` and
    `comments`. "raw" copies each game as it stands.

    A path gets its file only once it is whole, and never in place of an input. `out_dir` gets a
    file for each input, and none there is overwritten. The other keywords are those of `read`.
    """
    query = Query.of("sgf", locals())
    log = query.log()
    options = text("to", to), (flag("variations", variations), flag("comments", comments))
    if out is not None and out_dir is None:
        with opened(out, query) as (target, query):
            native.export_sgf(query, log, target, *options)
    elif out is None and out_dir is not None:
        os.makedirs(out_dir, exist_ok=True)
        native.export_sgf_to_dir(query, log, os.fsdecode(out_dir), *options)
    else:
        raise TypeError("export takes either out or out_dir")
    return summary(log)
