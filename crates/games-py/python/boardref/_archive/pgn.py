"""The calls of `boardref.pgn` on whole files."""

import re
import sys
from collections.abc import Iterable
from typing import Literal, TypeAlias

from .._native import archive as native
from .._native import chess
from .._native.pgn import Record
from .arguments import flag, several, text
from .arrays import Arrays, collect
from .output import Output, opened
from .query import Errors, Query, Texts
from .reader import Reader
from .source import Source
from .summary import Summary, summary
from .table import Table
from .tree import ChessBranch as Branch
from .tree import Tree, grow

Board: TypeAlias = str | chess.Position | chess.Game
Boards: TypeAlias = Board | Iterable[Board]


def read(
    source: Source,
    *,
    where: Texts = (),
    unless: Texts = (),
    position: Boards = (),
    pattern: Boards = (),
    material: Texts = (),
    unique: bool = False,
    sample: float | str | None = None,
    seed: int = 0,
    limit: int | None = None,
    encoding: str | None = None,
    language: str = "en",
    threads: int | None = None,
    strict: bool = False,
    errors: Errors = "warn",
) -> Reader[Record]:
    """Iterates over the records of PGN files, in bounded memory.

    `source` is a file, a folder, a file object, or a list of them. Files may be in gzip, zstd or
    bzip2. A game is kept if all of these hold. The first five take one value or a list.

    - `where`: it passes this test of a tag or column, such as "WhiteElo>=2000" or "plies<40".
    - `unless`: it does not pass this test.
    - `position`: its main line reaches this FEN or position, by any order of moves.
    - `pattern`: at some time the pieces of this FEN placement stand there, whatever else does.
    - `material`: at some time the players have just these pieces, such as "KRPvKR".
    - `unique`: no earlier game that was kept has its start and main line.
    - `sample`: it is drawn, with a chance such as 0.01 or "1%". `seed` chooses the draw.
    - `limit`: it is among the first so many that are kept. Reading then stops.

    `encoding` overrules detection, and `language` names the piece letters, such as "de". `threads`
    is all cores by default, and never changes the result.

    A game with an error is left out and listed in the result's `errors`. `errors="warn"` also gives
    a `RecordWarning`, "raise" raises the `RecordError`, and "collect" does neither. `strict` makes
    a game's first warning its error.
    """
    return Reader(Query.of("pgn", locals()))


def table(
    source: Source,
    *,
    rows: Literal["games", "moves"] = "games",
    columns: Texts | None = None,
    where: Texts = (),
    unless: Texts = (),
    position: Boards = (),
    pattern: Boards = (),
    material: Texts = (),
    unique: bool = False,
    sample: float | str | None = None,
    seed: int = 0,
    limit: int | None = None,
    encoding: str | None = None,
    language: str = "en",
    threads: int | None = None,
    strict: bool = False,
    errors: Errors = "warn",
) -> Table:
    """A table with a row for each game, or for each move of each main line.

    `columns` is a list of names, or one string with commas. Any tag is a column, and so are these:

    - Of games: file, game, result, winner, plies, fen (at the end), ending, base_time, increment,
      match_ply, and the lists uci, san, clocks, evals and mates.
    - Of moves: ply, fen and zobrist (before the move), uci, san, clock, eval, mate, and the other
      columns of the move's game.

    The other keywords are those of `read`. Nothing is read until the table is used.
    """
    return Table(Query.of("pgn", locals()), rows, columns)


def arrays(
    source: Source,
    *,
    where: Texts = (),
    unless: Texts = (),
    position: Boards = (),
    pattern: Boards = (),
    material: Texts = (),
    unique: bool = False,
    sample: float | str | None = None,
    seed: int = 0,
    limit: int | None = None,
    encoding: str | None = None,
    language: str = "en",
    threads: int | None = None,
    strict: bool = False,
    errors: Errors = "warn",
) -> Arrays:
    """Reads the boards, moves, clocks and evaluations of the main lines into NumPy arrays.

    They take about 90 bytes for each move. The keywords are those of `read`.
    """
    return collect(Query.of("pgn", locals()))


def tree(
    source: Source,
    *,
    fen: Board | None = None,
    after: str | Iterable[str | chess.Move] = (),
    depth: int = 1,
    min_games: int = 1,
    where: Texts = (),
    unless: Texts = (),
    position: Boards = (),
    pattern: Boards = (),
    material: Texts = (),
    unique: bool = False,
    sample: float | str | None = None,
    seed: int = 0,
    limit: int | None = None,
    encoding: str | None = None,
    language: str = "en",
    threads: int | None = None,
    strict: bool = False,
    errors: Errors = "warn",
) -> Tree[Branch]:
    """What the selected games played from a position, however they reached it, and how it scored.

    The position is `fen`, or the usual start, after the moves `after`, such as "e4 c5". The tree
    follows each line for `depth` moves of either player, and leaves out the moves of fewer than
    `min_games` games. The other keywords are those of `read`.
    """
    query = Query.of("pgn", locals())
    game = chess.Game(fen.position if isinstance(fen, chess.Game) else fen)
    if isinstance(after, str):
        after = re.sub(r"\b\d{1,5}\.+|,", " ", after).split()  # Without any move numbers.
    for move in several(after):
        game.play(move)
    return grow(query, game.position, depth, min_games, Branch)


def check(
    source: Source,
    *,
    flag_falls: bool = False,
    where: Texts = (),
    unless: Texts = (),
    position: Boards = (),
    pattern: Boards = (),
    material: Texts = (),
    unique: bool = False,
    sample: float | str | None = None,
    seed: int = 0,
    limit: int | None = None,
    encoding: str | None = None,
    language: str = "en",
    threads: int | None = None,
    strict: bool = False,
    errors: Errors = "collect",
) -> Summary:
    """Plays every move of every game against the rules, and returns all errors and warnings.

    `flag_falls` also warns of a win on time by a player who could not have mated. The other
    keywords are those of `read`.
    """
    query = Query.of("pgn", locals())
    log = query.log(most_warnings=sys.maxsize)
    native.check(query, log, flag("flag_falls", flag_falls))
    return summary(log)


def export(
    source: Source,
    out: Output,
    *,
    to: Literal["pgn", "raw", "uci", "fen"] = "pgn",
    variations: bool = True,
    comments: bool = True,
    to_language: str = "en",
    chess960: bool = False,
    where: Texts = (),
    unless: Texts = (),
    position: Boards = (),
    pattern: Boards = (),
    material: Texts = (),
    unique: bool = False,
    sample: float | str | None = None,
    seed: int = 0,
    limit: int | None = None,
    encoding: str | None = None,
    language: str = "en",
    threads: int | None = None,
    strict: bool = False,
    errors: Errors = "warn",
) -> Summary:
    """Writes the selected games to `out`, a path or a file object.

    `to="pgn"` is export format, with the piece letters of `to_language`, and with or without
    `variations` and `comments`. "raw" copies each game as it stands. "uci" is a line for each game,
    in which `chess960` writes all castling as king takes rook. "fen" is a line for each position.

    A path gets its file only once it is whole, and never in place of an input. The other keywords
    are those of `read`.
    """
    query = Query.of("pgn", locals())
    log = query.log()
    keeping = flag("variations", variations), flag("comments", comments)
    options = text("to", to), keeping, text("to_language", to_language), flag("chess960", chess960)
    with opened(out, query) as (target, query):
        native.export_pgn(query, log, target, *options)
    return summary(log)
