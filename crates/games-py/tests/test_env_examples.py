"""Examples from records, and the policy that learns from them."""

import io
import re
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

import boardref
from boardref import chess, env, go, pgn, sgf

PGN = """\
1. f3 e5 2. g4 Qh4# 0-1

1. e4 e5 2. Ke3 1-0

1. d4 -- 2. c4 (2. e4) d5 1/2-1/2

[FEN "4k3/8/8/8/8/8/4P3/4K3 b - - 0 40"]

40... Kd7 41. e4 *
"""
SGF = """\
(;SZ[5]RE[W+R];B[bb];W[dc];B[];W[ad])
(;SZ[7]RE[B+1];B[aa])
(;SZ[5]HA[2]RE[0]AB[bb][dd];W[cc];W[ca];AE[bb];B[ee])
(;SZ[5];B[aa];W[aa])
(;SZ[5]RE[Void];B[cc])
"""


def joined(batches):
    return env.Examples(*map(np.concatenate, zip(*batches, strict=True)))


def rows(examples):
    return [b"".join(it.tobytes() for it in row) for row in zip(*examples, strict=True)]


def test_examples_are_what_a_batch_shows():
    for kind, record, size in (
        ("chess", pgn.parse("1. f3 e5 2. g4 Qh4# 0-1"), None),
        (
            "go",
            sgf.parse(SGF.splitlines()[0]),
            5,
        ),
    ):
        examples, envs = env.examples(record), env.Batch(kind, size=size)
        step = envs.reset()
        for observation, mask, action, _, player, _ in zip(*examples, strict=True):
            assert np.array_equal(step.observation[0], observation)
            assert np.array_equal(step.mask[0], mask) and step.player[0] == player
            step = envs.step([action])
        assert examples.observation.dtype == step.observation.dtype
        assert examples.result.tolist() == [-1, 1, -1, 1]
        assert examples.move_number.tolist() == [1, 2, 3, 4]


def test_chess_files_report_all_that_they_leave_out(tmp_path):
    (tmp_path / "a.pgn").write_text(PGN)
    with pytest.warns(boardref.RecordWarning) as warned:
        reader = env.read("chess", tmp_path, count=4, history=1)
        batches = list(reader)
    assert [len(it.action) for it in batches] == [4, 4, 1]
    found = joined(batches)
    np.testing.assert_equal(found.result, [-1, 1, -1, 1, 0, 0, 0, np.nan, np.nan])
    assert found.move_number.tolist() == [1, 2, 3, 4, 1, 3, 4, 1, 2]
    assert found.player.tolist() == [0, 1, 0, 1, 0, 0, 1, 1, 0]
    assert [(it.game, it.move_number) for it in reader.errors][1:] == [(3, 2)]
    assert len(warned) == 2 and all(it.filename == __file__ for it in warned)
    assert all(it.file.endswith("a.pgn") for it in reader.errors)


def test_go_files_with_handicap_setup_and_other_sizes():
    reader = env.read("go", io.StringIO(SGF), size=5, history=1, errors="collect")
    found = joined(reader)
    assert {(it.game, it.kind) for it in reader.errors} == {(2, "size"), (4, "occupied")}
    assert found.action.tolist() == [6, 13, 25, 15, 12, 2, 24, 12]
    assert found.player.tolist() == [0, 1, 0, 1, 1, 1, 0, 0]
    np.testing.assert_equal(found.result, [-1, 1, -1, 1, 0, 0, 0, np.nan])
    stones = [
        [np.flatnonzero(it[..., side]).tolist() for side in (0, 1)] for it in found.observation
    ]
    assert stones[4:7] == [[[], [6, 18]], [[12], [6, 18]], [[18], [2, 12]]]


def test_raising_can_be_followed_by_more_reading():
    records = sgf.read(io.StringIO(SGF), replay=False)
    reader = env.read("go", records, size=5, errors="raise")
    for game in 2, 4:
        with pytest.raises(boardref.RecordError) as caught:
            next(reader)
        assert caught.value.game == game
    assert len(next(reader).action) == 8
    with env.read("go", io.StringIO(SGF), size=5, count=1) as reader:
        next(reader)
    assert list(reader) == []


def test_symmetries_turn_planes_masks_and_actions_alike():
    record = sgf.parse("(;SZ[4:3];B[ba];W[db];B[];W[ac])")
    plain = env.examples(record)
    turns = {
        "rotate90": lambda it: np.rot90(it, -1, (1, 2)),
        "rotate180": lambda it: np.rot90(it, 2, (1, 2)),
        "rotate270": lambda it: np.rot90(it, 1, (1, 2)),
        "flip_horizontal": lambda it: it[:, :, ::-1],
        "flip_vertical": lambda it: it[:, ::-1],
        "transpose": lambda it: it.swapaxes(1, 2),
        "anti_transpose": lambda it: it[:, ::-1, ::-1].swapaxes(1, 2),
    }
    for name, turn in turns.items():
        turned = env.examples(record, symmetry=name)
        order = [*turn(np.arange(12).reshape(1, 3, 4)).ravel(), 12]
        assert np.array_equal(turned.observation, turn(plain.observation))
        assert np.array_equal(turned.mask, plain.mask[:, order])
        assert [order[it] for it in turned.action] == plain.action.tolist()
    every = env.examples(record, symmetry="all")
    assert every.move_number.tolist() == [1] * 4 + [2] * 4 + [3] * 4 + [4] * 4
    drawn = [rows(env.examples(record, symmetry="random", seed=seed)) for seed in range(30)]
    assert {row for it in drawn for row in it} == set(rows(every))
    assert drawn[3] == rows(env.examples(record, symmetry="random", seed=3))
    assert len(env.examples(sgf.parse("(;B[ab])"), symmetry="all").action) == 8


def test_shuffling_goes_by_the_seed_and_loses_nothing():
    envs = env.Batch("go", size=4, count=10, seed=1, restart=False)
    for _ in range(envs.max_moves):
        envs.step(envs.random_actions())
    games = [envs.game(index) for index in range(10)]

    def read(**options):
        return rows(joined(env.read("go", iter(games), size=4, count=7, **options)))

    assert len(read()) == sum(len(game.moves) for game in games)
    assert read(shuffle=50, seed=1) == read(shuffle=50, seed=1) != read(shuffle=50, seed=2)
    assert read(shuffle=50) != read() and sorted(read(shuffle=50)) == sorted(read())


def test_rules_decide_the_mask():
    record = sgf.parse("(;SZ[2];B[ab];W[ba];B[bb];W[aa];B[ab];W[bb];B[])")
    assert env.examples(record).mask[-1, 2]
    assert not env.examples(record, rules="chinese-ogs").mask[-1, 2]


def test_nothing_to_read_and_wrong_arguments(tmp_path):
    assert env.examples(go.Game(9)).observation.shape == (0, 9, 9, 17)
    assert list(env.read("chess", [])) == []
    with pytest.raises(FileNotFoundError):
        list(env.read("chess", tmp_path / "missing.pgn"))
    with pytest.raises(boardref.RecordError, match="occupied"):
        env.examples(sgf.parse("(;B[aa];W[aa])"))
    for options in [
        {"count": 0},
        {"count": 10**9},
        {"shuffle": -1},
        {"symmetry": "rotate90"},
        {"errors": "ignore"},
        {"size": 9},
    ]:
        with pytest.raises(boardref.Error):
            env.read("chess", [chess.Game()], **options)
    for source in 3, None, [go.Game()], [chess.Game(), "a.pgn"]:
        with pytest.raises(TypeError):
            list(env.read("chess", source))


def losses(*arguments):
    script = Path(__file__).parent.parent / "examples/train_policy.py"
    done = subprocess.run([sys.executable, script, *arguments], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return [float(it) for it in re.findall(r"loss (\S+)", done.stdout)]


def test_the_policy_learns(tmp_path):
    found = losses("--steps", "30")
    assert found[-1] < 0.9 * found[0]
    (tmp_path / "a.sgf").write_text(SGF)
    found = losses(tmp_path / "a.sgf", "--size", "5", "--steps", "100")
    assert found[-1] < 0.9 * found[0]
