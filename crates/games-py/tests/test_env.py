"""Batches, and the planes and actions of single games."""

import copy
import hashlib
import os
import pickle
import signal
import threading
import warnings

import numpy as np
import pytest

import boardref
from boardref import chess, env, go

KINDS = [("chess", {}), ("chess960", {}), ("go", {"size": 5})]
DTYPES = ["bool", "uint8", "int8", "float16", "float32", "float64"]


def same(one, other):
    return all(np.array_equal(a, b) for a, b in zip(one, other, strict=True))


def play(game, moves):
    for move in moves.split():
        game.play(move)
    return game


def test_the_shapes_and_types_of_a_step():
    envs = env.Batch("go", size=9, count=70, seed=1)
    for step in envs.reset(), envs.step(envs.random_actions()):
        assert [(it.shape, it.dtype.name) for it in step] == [
            ((70, 9, 9, 17), "bool"),
            ((70, 82), "bool"),
            ((70,), "float32"),
            ((70,), "bool"),
            ((70,), "bool"),
            ((70,), "int8"),
        ]
    assert step.player.all() and step.observation[..., -1].all()
    assert (len(envs), envs.action_count, envs.max_moves) == (70, 82, 162)
    planes = env.Batch("chess").reset().observation
    assert (planes.shape, planes.dtype) == ((1, 8, 8, 119), np.float32)
    assert env.Batch("go", size=(7, 5), history=1).observation_shape == (5, 7, 3)
    assert repr(eval(repr(envs), {"Batch": env.Batch})) == repr(envs)


CHESS = """e3 e6 Nf3 Nf6 Ng1 Ng8 e4 a5 e5 d5 exd6 a4 b4 axb3 dxc7 bxa2 cxb8=N axb1=Q Rxb1 Rxb8
    Nf3 Bd6 Bc4 Ne7 O-O O-O"""
GO = "B5 C5 A4 D4 B3 C3 pass B4 C4 E1 A1 B4 pass"


@pytest.mark.parametrize(
    ("game", "moves", "digest"),
    [(chess.Game(), CHESS, "3579ccb4fbbb126f"), (go.Game(5), GO, "0dd7c5a400bc0254")],
)
def test_planes_and_actions_are_pinned(game, moves, digest):
    """The digests are those of what pgx 2.6.0 gives for these games."""
    found = hashlib.sha256()
    for move in moves.split():
        action = env.to_action(game, move)
        game.play(env.to_move(game, action))
        planes = np.round(env.observation(game, dtype="float32") * 12_800).astype("<i4")
        found.update(planes.tobytes() + env.mask(game).tobytes() + str(action).encode())
    assert found.hexdigest()[:16] == digest


@pytest.mark.parametrize("dtype", DTYPES)
@pytest.mark.parametrize(("kind", "settings"), KINDS)
def test_a_batch_shows_what_its_games_show_alone(kind, settings, dtype):
    envs = env.Batch(kind, count=3, seed=2, history=3, dtype=dtype, max_moves=7, **settings)
    for _ in range(12):
        step = envs.step(envs.random_actions())
        game = envs.game(-1)
        assert step.observation.dtype == dtype
        assert np.array_equal(step.observation[2], env.observation(game, history=3, dtype=dtype))
        assert np.array_equal(step.mask[2], env.mask(game))
        exact = env.observation(game, history=3, dtype="float32")
        assert np.array_equal(step.observation[2, ..., :-6], exact[..., :-6])


def test_the_reward_is_the_movers_and_the_game_restarts():
    envs = env.Batch("go", size=3, count=3, komi=0)
    start = envs.reset()
    envs.set_game(1, play(go.Game(3, komi=0), "A1 pass A2"))
    envs.step([4, 4, 9])
    envs.step([9, 9, 9])
    step = envs.step([9, 9, 0])
    assert step.reward.tolist() == [1, -1, 0]
    assert step.terminated.tolist() == [True, True, False] and not step.truncated.any()
    assert np.array_equal(step.observation[:2], start.observation[:2])
    assert [str(envs.finished_game(it).outcome) for it in range(3)] == ["B+9", "B+1", "0"]


def test_a_go_position_gets_the_rules_of_the_batch():
    envs = env.Batch("go", size=3, count=2, rules="tromp-taylor", komi=0.5)
    envs.set_game(0, play(go.Game(3), "B2").position)
    envs.set_game(1, go.Game(3, komi=2))
    assert envs.game(0).rules == go.Game(3, rules="tromp-taylor", komi=0.5).rules
    assert envs.game(1).komi == 2


def test_truncation_and_draws():
    shuffle = "Nf3 Nf6 Ng1 Ng8 " * 4
    for settings, length, terminated in [
        ({}, 8, True),
        ({"claim_draws": False}, 16, True),
        ({"max_moves": 5}, 5, False),
    ]:
        envs = env.Batch("chess", restart=False, **settings)
        for count, move in enumerate(shuffle.split()[:length], 1):
            assert envs.finished_game(0) is None
            step = envs.step([env.to_action(envs.game(0), move)])
            assert step.terminated[0] == (count == length and terminated)
            assert step.truncated[0] == (count == length and not terminated)
        assert step.mask.all() and step.reward[0] == 0
        assert same(envs.step([-1]), step)


@pytest.mark.parametrize(("kind", "settings"), KINDS)
def test_a_seed_gives_the_same_games_on_any_number_of_threads(kind, settings):
    one, many = (
        env.Batch(kind, count=200, seed=5, history=1, max_moves=2, threads=threads, **settings)
        for threads in (1, 3)
    )
    first = many.reset()
    assert same(one.reset(), first)
    for _ in range(3):
        actions = one.random_actions()
        assert np.array_equal(actions, many.random_actions())
        assert same(one.step(actions), many.step(actions))
    assert same(one.reset(seed=5), first)


def test_an_illegal_action_names_its_game_and_changes_nothing():
    envs = env.Batch("go", size=9, count=3, seed=1)
    out = envs.step([40, 40, 40])
    before, twin = copy.deepcopy(out), copy.copy(envs)
    for actions, kind, text in [
        ([40, 0, 40], "occupied", "game 0: action 40 is illegal: E5 is occupied by a black stone"),
        ([0, 0, -1], "no_such_action", "game 2: there is no action -1: they go from 0 to 81"),
        (np.array([0, 2**64 - 1, 0], "uint64"), "no_such_action", f"action {2**64 - 1}:"),
    ]:
        with pytest.raises(env.ActionError, match=text) as caught:
            envs.step(actions, out=out)
        again = pickle.loads(pickle.dumps(caught.value))
        assert (again.kind, again.game, str(again)) == (kind, caught.value.game, str(caught.value))
    assert same(out, before)
    assert same(envs.step(envs.random_actions()), twin.step(twin.random_actions()))


def test_a_chess_refusal_has_the_referees_kind():
    envs = env.Batch("chess", count=2)
    envs.set_game(1, chess.Position("4k3/4r3/8/8/8/8/4N3/4K3 w - -"))
    with pytest.raises(boardref.MoveError, match=r"game 1: action 2477 \(e2d4\) is illegal") as it:
        envs.step([2426, 2477])
    assert it.value.kind == "pinned" and "e7" in it.value.points


def test_no_step_overwrites_arrays_that_are_still_held():
    envs = env.Batch("chess", count=16, seed=1)
    held = []
    for keep in [lambda it: it, lambda it: it[3:, 1], memoryview, np.from_dlpack] * 2:
        step = envs.step(envs.random_actions())
        held += [(keep(it), np.array(keep(it))) for it in step[:2]]
        del step
        envs.step(envs.random_actions())
    assert all(np.array_equal(kept, copied) for kept, copied in held)


def test_out_is_filled_in_place():
    envs, twin = (env.Batch("chess960", count=4, seed=1, history=1) for _ in range(2))
    store = [np.ones((3, *it.shape), it.dtype) for it in envs.observe()]
    rows = [env.Step(*(it[row] for it in store)) for row in range(3)]
    assert envs.reset(out=rows[0]) is rows[0] and same(rows[0], twin.reset())
    for out in rows[1:]:
        actions = envs.random_actions()
        envs.step(actions, out=out)
        assert same(out, twin.step(actions))


def test_a_bad_out_is_refused_before_any_move():
    envs = env.Batch("go", size=3, count=2)
    good = envs.reset()
    frozen = good.reward.copy()
    frozen.flags.writeable = False
    for out in [
        good._replace(observation=good.observation.astype("float32")),
        good._replace(observation=np.asfortranarray(good.observation)),
        good._replace(mask=good.mask[:1]),
        good._replace(reward=frozen),
        good._replace(reward=np.zeros(4, "float32")[::2]),
        good._replace(reward=np.zeros(9, "uint8")[1:].view("float32")),
        good._replace(truncated=good.terminated),
        good._replace(player=[0, 0]),
        tuple(good),
    ]:
        with pytest.raises((boardref.Error, TypeError)):
            envs.step([0, 0], out=out)
    assert envs.game(0).moves == []


@pytest.mark.parametrize(
    "settings",
    [
        *({"count": it} for it in (0, -1, 10**6, 2**63, 10**30, 1.5, None)),
        {"count": 100_000, "size": 52},
        {"count": 40_000, "history": 64, "size": 21},
        *({"history": it} for it in (0, 65, -1, "8")),
        *({"size": it} for it in (0, 53, (3,), "big", 1e99)),
        *({"dtype": it} for it in ("complex64", object, ">f4", "nonsense")),
        *({"seed": it} for it in (-1, 2**64, "x")),
        {"threads": 0},
        {"threads": 10**6},
        {"max_moves": 0},
        {"rules": "\ud800"},
        {"komi": float("nan")},
        {"claim_draws": False},
        {"restart": "no"},
        {"game": "chess", "size": 9},
        {"game": "shogi"},
    ],
    ids=ascii,
)
def test_wrong_settings_are_refused(settings):
    with pytest.raises((ValueError, TypeError)):
        env.Batch(**{"game": "go", **settings})


def test_wrong_calls_are_refused():
    envs = env.Batch("go", size=3, count=2)
    for actions in [0], [[0, 0]], [0.0, 1.0], [True, False], [10**30, 0], None, "ab", 3:
        with pytest.raises((boardref.Error, TypeError)):
            envs.step(actions)
    for index in 2, -3:
        with pytest.raises(IndexError, match="in a batch of 2"):
            envs.game(index)
    for game, kind in (go.Game(5), "size"), (play(go.Game(3), "pass pass"), "finished"):
        with pytest.raises(boardref.Error) as caught:
            envs.set_game(0, game)
        assert caught.value.kind == kind
    for call in lambda: envs.set_game(0, chess.Game()), lambda: env.mask("e4"):
        with pytest.raises(TypeError):
            call()
    for game, move, action in (chess.Game(), "e5", 4672), (play(go.Game(3), "A3"), "A3", 0):
        with pytest.raises(boardref.MoveError):
            env.to_action(game, move)
        with pytest.raises(boardref.MoveError):
            env.to_move(game, action)


@pytest.mark.parametrize("restart", [True, False])
@pytest.mark.parametrize(("kind", "settings"), KINDS)
def test_copies_and_pickles_go_on_alike(kind, settings, restart):
    envs = env.Batch(kind, count=5, history=2, max_moves=4, restart=restart, **settings)
    for _ in range(5):
        envs.step(envs.random_actions())
    twins = [copy.copy(envs), copy.deepcopy(envs), pickle.loads(pickle.dumps(envs))]
    assert all(it.finished_game(4) == envs.finished_game(4) for it in twins)
    for _ in range(5):
        step = envs.step(envs.random_actions())
        assert all(same(it.step(it.random_actions()), step) for it in twins)


STORED = (
    b"ccopy_reg\n_reconstructor\np0\n(cboardref.env\nBatch\np1\nc__builtin__\nobj"
    b"ect\np2\nNtp3\nRp4\n(dp5\nVsettings\np6\n(dp7\nVgame\np8\nVgo\np9\nsVcount\np10\nI"
    b"1\nsVsize\np11\n(I3\nI3\ntp12\nsVrules\np13\nVchinese-ogs,komi=0.5\np14\nsVhis"
    b"tory\np15\nI2\nsVdtype\np16\nVbool\np17\nsVmax_moves\np18\nI18\nsVrestart\np19\n"
    b"I01\nsVthreads\np20\nNssVseeds\np21\n(lp22\nL1646259440506682318L\naL137816"
    b"49495232077965L\nasVgames\np23\n(lp24\n(c__builtin__\ngetattr\np25\n(cboard"
    b'ref.go\nGame\np26\nV_restore\np27\ntp28\nRp29\n(V{"rules":"chinese-ogs,komi'
    b'=0.5","handicap":0,"start":". . .\\u005cn. . .\\u005cn. . .\\u005cnblac'
    b'k to play\\u005cn","events":[{"black":"B2"}],"dead":[],"outcome":null'
    b"}\np30\ntp31\nRp32\nNtp33\nasb."
)


def test_a_stored_pickle_still_loads():
    envs = pickle.loads(STORED)
    assert envs.game(0).moves == [("black", "B2")] and envs.game(0).komi == 0.5
    assert envs.observe().observation.shape == (1, 3, 3, 5)


@pytest.mark.skipif(not hasattr(os, "fork"), reason="it needs fork")
def test_a_batch_works_after_a_fork():
    envs, unused = (env.Batch("go", size=3, count=256, seed=1, threads=3) for _ in range(2))
    envs.reset(), unused.reset()
    wanted = copy.copy(envs).step([4] * 256)
    with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
        child = os.fork()
    if not child:
        code = 1
        try:
            signal.alarm(60)
            del unused
            code = 0 if same(envs.step([4] * 256), wanted) else 1
        finally:
            os._exit(code)
    assert os.waitpid(child, 0)[1] == 0


def test_threads_that_share_a_batch_are_refused_and_do_no_harm():
    envs, passes = env.Batch("go", size=3, count=300, history=1), []

    def work():
        for _ in range(20):
            try:
                passes.append(envs.step([9] * 300).terminated.all())
            except RuntimeError:
                continue

    threads = [threading.Thread(target=work) for _ in range(3)]
    [it.start() for it in threads]
    [it.join() for it in threads]
    assert sum(passes) == len(passes) // 2 and len(envs.game(0).moves) == len(passes) % 2


def test_arrays_of_out_that_overlap_are_refused():
    batch = env.Batch("go", size=5, count=2)
    step = batch.reset()
    with pytest.raises(boardref.Error, match="overlaps another"):
        batch.step([25, 25], out=step._replace(truncated=step.terminated))
    assert batch.game(0).moves == []
