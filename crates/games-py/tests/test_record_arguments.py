"""Throws wrong arguments at every callable and every settable property of the records."""

import contextlib
import inspect
import io
import itertools

import pytest

import boardref
from boardref import chess, go, pgn, sgf

PGN = "1. e4 {Best.} e5 (1... c5) 2. Nf3 *"
SGF = "(;SZ[5]AB[aa];B[cc]LB[aa:x](;W[dd])(;W[bb]))"
# A panic is no Exception, so it is never caught.
REFUSALS = (TypeError, ValueError, OverflowError, KeyError, AttributeError, OSError)
VALID = {"name": "AB", "text": "x", "centipawns": 1, "dead": "auto", "effort": 2}


def removed(module, text):
    node = module.parse(text).end
    node.remove()
    return node


def sizeless():
    record = sgf.parse(SGF)
    node = record.tree.next
    record.tags["SZ"] = "huge"
    return node


def shrunk():
    record = sgf.parse(SGF)
    assert record.end.position.size == (5, 5)
    record.tags["SZ"] = 1
    return record.end


SUBJECTS = {
    "pgn.Record": lambda: pgn.parse(PGN),
    "pgn.Node": lambda: pgn.parse(PGN).tree.next,
    "pgn root": lambda: pgn.Record().tree,
    "pgn removed": lambda: removed(pgn, PGN),
    "pgn.Tags": lambda: pgn.Record().tags,
    "sgf.Record": lambda: sgf.parse(SGF),
    "sgf.Node": lambda: sgf.parse(SGF).tree.next,
    "sgf removed": lambda: removed(sgf, SGF),
    "sgf sizeless": sizeless,
    "sgf sizeless record": lambda: sizeless().record,
    "sgf shrunk": shrunk,
    "sgf.Tags": lambda: sgf.parse(SGF).tags,
    "sgf.Properties": lambda: sgf.parse(SGF).tree.properties,
}


class Boundless:
    """A sequence that claims more items than memory holds."""

    def __len__(self):
        return 2**60

    def __getitem__(self, index):
        raise ValueError("no item")


def wrong_values():
    scalars = [None, True, -1, 0, 256, 2**31, 2**64, float("nan"), float("inf"), -0.5, object()]
    texts = ["", "\0", "\ud800", "pass", "Z99", "FEN", "é" * 300, "$999", "]\\", b"\xff(;"]
    others = [[], [None], [-1], [2**70], ["\ud800"], ("black", 1), {"A1": 1}, {1: "x"}, Boundless()]
    return [*scalars, *texts, *others, chess.Game(), go.Game(1), io.StringIO()]


def calls(function):
    """Each wrong value for each parameter, with the others left out and with them valid."""
    parameters = inspect.signature(function).parameters.values()
    parameters = [it for it in parameters if it.kind is not it.VAR_KEYWORD]
    if not parameters:
        yield (), {}
    for aim, value, is_full in itertools.product(parameters, wrong_values(), (False, True)):
        chosen = {
            it: value if it is aim else VALID.get(it.name, ["A1"])
            for it in parameters
            if it is aim or it.default is it.empty or (is_full and it.name in VALID)
        }
        named = {it.name: given for it, given in chosen.items() if it.kind is it.KEYWORD_ONLY}
        yield [given for it, given in chosen.items() if it.name not in named], named


@pytest.fixture(autouse=True)
def scratch(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("function", [pgn.parse, sgf.parse, pgn.Record, sgf.Record])
def test_functions(function):
    refused = 0
    for arguments, named in calls(function):
        try:
            repr(function(*arguments, **named))
        except REFUSALS:
            refused += 1
    assert refused > len(wrong_values())


@pytest.mark.parametrize("subject", SUBJECTS)
def test_members(subject):
    make = SUBJECTS[subject]
    kind = type(make())
    dunders = ["__getitem__", "__setitem__", "__delitem__", "__eq__", "__reduce__", "__iter__"]
    names = [it for it in dir(kind) if not it.startswith("_") or it in [*dunders, "_restore"]]
    for name in names:
        if inspect.isdatadescriptor(getattr(kind, name)):
            with contextlib.suppress(*REFUSALS):
                getattr(make(), name)
            for value in wrong_values():
                with contextlib.suppress(*REFUSALS):
                    setattr(make(), name, value)
            continue
        for arguments, named in calls(getattr(make(), name)):
            with contextlib.suppress(*REFUSALS):
                getattr(target := make(), name)(*arguments, **named)
            assert repr(target)


@pytest.mark.parametrize(("module", "move"), [(pgn, "e4"), (sgf, "E4")])
def test_an_argument_may_edit_the_record(module, move):
    node = module.Record().tree.add_move("a3")

    def moves():
        node.remove()
        yield move

    with pytest.raises(ValueError, match="removed"):
        node.add_line(moves())


@pytest.mark.parametrize("module", [pgn, sgf])
def test_an_endless_argument_is_refused(module):
    with pytest.raises(ValueError, match="at most"):
        module.Record().node_at(itertools.repeat(0))


@pytest.mark.parametrize("module", [pgn, sgf])
def test_plain_text_is_not_written_under_a_compressed_name(module, tmp_path):
    with pytest.raises(boardref.Error, match="not compressed"):
        module.Record().write(tmp_path / "game.GZ")
    assert list(tmp_path.iterdir()) == []


def test_a_float_in_a_tag_is_whole_where_it_can_be_and_never_nan():
    record = pgn.Record(tags={"WhiteElo": 2000.0, "Round": 1.5})
    assert (record.tags["WhiteElo"], record.tags["Round"]) == ("2000", "1.5")
    with pytest.raises(boardref.Error, match="nan"):
        sgf.Record().tags["KM"] = float("nan")
