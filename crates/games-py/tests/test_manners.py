"""What holds for the whole package: docstrings, wrong arguments, Ctrl-C and the GIL."""

import copy
import inspect
import itertools
import pickle
import signal
import subprocess
import sys
import warnings

import pytest

import boardref
from boardref import chess, chess960, env, go, pgn, sgf
from boardref.chess import theory


def referees():
    game, board = chess.Game(), go.Game(3)
    state = theory.State("8/8/8/8/8/8/r7/7K")
    values = [game, chess.Position(), game.play("e4"), chess.Epd(chess.Position())]
    values += [chess960.Start(0), state, state.legal_moves("white")[0]]
    return [*values, board, board.position]


def public(owner):
    return getattr(owner, "__all__", [name for name in dir(owner) if not name.startswith("_")])


@pytest.mark.parametrize("module", [boardref, chess, chess960, theory, go, pgn, sgf, env])
def test_everything_has_a_docstring(module):
    for name in public(module):
        item = getattr(module, name)
        assert inspect.getdoc(item), name
        if inspect.isclass(item):
            for member in filter(lambda it: not it.startswith("_"), vars(item)):
                assert inspect.getdoc(getattr(item, member)), f"{name}.{member}"


def test_values_copy_and_pickle():
    board = go.Game(3)
    results = [chess.Game().winnability("white"), chess.Game().agree_draw(), board.annul()]
    results += [board.score(), board.estimate(), board.playouts(1), chess.Game().piece_at("a1")]
    for value in referees() + results:
        assert pickle.loads(pickle.dumps(value)) == copy.copy(value) == value != object()
        assert " at 0x" not in repr(value)
    assert len(set(results + results)) == len(results)


WRONG = [None, -1, 0, 2, 2**40, 2**70, float("nan"), "", "\ud800", "é" * 9, "a1", "white", "pass"]
WRONG += [b"\xff" * 32, [], [None], (0, 99), {"a1": "x"}, object(), chess.Game().play("e4")]


def callables():
    for module in chess, chess960, theory, go:
        yield from (getattr(module, name) for name in public(module))
    for value in [*referees(), go.GtpEngine()]:
        yield from (
            getattr(value, name) for name in [*public(value), "_restore"] if name in dir(value)
        )


@pytest.mark.parametrize("call", [*filter(callable, callables())], ids=lambda it: it.__qualname__)
def test_no_argument_causes_a_panic(call):
    parameters = inspect.signature(call).parameters.values()
    named = [it.name for it in parameters if it.default is not it.empty]
    required = len(parameters) - len(named)
    if required <= 2:
        firsts = list(itertools.product(WRONG, repeat=required))
    else:
        firsts = [(value,) * required for value in WRONG]
    options = [{}] + [{name: value} for name in named for value in WRONG]
    for arguments, option in itertools.product(firsts, options):
        if "white" in arguments and option.get("nodes") is None and "nodes" in named:
            option = {"nodes": 100}
        try:
            with warnings.catch_warnings(action="ignore"):
                call(*arguments, **option)
        # A panic is a BaseException, and fails the test.
        except (boardref.Error, TypeError, OverflowError, UnicodeError):
            pass
        except ValueError as error:
            assert "length" in str(error)


UNDECIDED = "chess.Game('6k1/p1p1p1P1/6PB/6P1/8/8/P1P1P1PP/1K6 w - -')"
LONG_CALLS = [
    "chess.Position().perft(15)",
    f"{UNDECIDED}.winnability('black', nodes=10**8)",
    f"{UNDECIDED}.rule_on_flag_fall('white', nodes=10**8)",
    "go.Game().playouts(10**9)",
    "board.estimate(effort=10**6)",
]


@pytest.mark.skipif(sys.platform == "win32", reason="it sends a POSIX signal")
@pytest.mark.parametrize("call", LONG_CALLS)
def test_a_long_call_lets_other_threads_run_and_stops_on_ctrl_c(call):
    # Nothing switches threads by itself, so only a call that lets go of the GIL gets the signal.
    script = f"""if True:
        import os, signal, sys, threading
        from boardref import chess, go
        signal.signal(signal.SIGINT, signal.default_int_handler)
        board = go.Game(52)
        board.play("A1"), board.play("B2"), board.to_numpy()
        sys.setswitchinterval(1000)
        threading.Timer(0.1, os.kill, (os.getpid(), signal.SIGINT)).start()
        {call}
        os._exit(0)
    """
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, timeout=60)
    assert result.returncode == -signal.SIGINT and b"KeyboardInterrupt" in result.stderr


def test_a_message_cannot_steer_the_terminal():
    error = boardref.RecordError("syntax", "\x1b[2J", file="a\n.pgn", line=3, column=4, game=2)
    assert str(error) == r"a\n.pgn:3:4: game 2: \x1b[2J"
