"""Pictures of Go positions, games, records and nodes."""

from typing import Any
from xml.etree import ElementTree

import pytest

import boardref
from boardref import go, sgf

TREE = "(;SZ[5]PB[A & B];B[aa](;W[ba]TR[aa];B[ca])(;W[bb]LB[cc:<x>];B[cb]VW[aa:cb]))"


def rows(diagram: boardref.Diagram) -> list[str]:
    return str(diagram).splitlines()


def texts(svg: str, tag: str = "text") -> list[str | None]:
    return [it.text for it in ElementTree.fromstring(svg).iterfind(f".//{{*}}{tag}")]


def capture() -> go.Game:
    game = go.Game(3)
    for move in ["A2", "A1", "B1", "pass", "A1"]:
        game.play(move)
    return game


@pytest.mark.parametrize("numbers", [(1, 5), (1, None), (1, 99), range(1, 6), "1-5", "1-"])
def test_a_game_and_its_record_give_the_same_figure(numbers: Any) -> None:
    game = capture()
    for diagram in game.diagram(numbers=numbers), sgf.Record(game).diagram(numbers=numbers):
        assert rows(diagram)[3] == "1 O2 X3 .  1"
        assert texts(diagram.svg)[-2:] == ["White 4 passes", "5 at 2"]


def test_an_early_figure_leaves_the_game_alone() -> None:
    game = capture()
    assert rows(game.diagram(numbers=(2, 2)))[2:4] == ["2 X  .  .  2", "1 O2 .  .  1"]
    assert game == capture()


def test_marks_and_a_title() -> None:
    diagram = go.Position((5, 1)).diagram(
        triangles="A1",
        squares=["B1"],
        circles={"C1"},
        crosses=["D1"],
        labels={"E1": 7},
        lines=[("A1", "B1")],
        arrows=[("E1", "C1")],
        title="<Shapes>",
    )
    assert rows(diagram)[1] == "1 ^ # @ * 7 1"
    assert rows(diagram)[-1].endswith("line A1 to B1; arrow E1 to C1")
    assert texts(diagram.svg, "title") == ["<Shapes>"]


def test_crops_territory_and_ownership() -> None:
    game = go.Game(19)
    game.play("B2")
    assert rows(game.diagram(crop=True))[-1].split() == list("ABCD")
    assert rows(game.diagram(crop=("A1", "F3")))[-1].split() == list("ABCDEF")
    assert game.diagram(crop=False) == game.diagram()
    assert rows(capture().diagram(territory=True))[1] == "3 b b b 3"
    position = go.Position(". X . X O . O\nO X X X O O O\n. X . X O . O\nblack to play")
    assert rows(position.diagram(ownership=True, seed=1))[2] == "2 o X X X O O O 2"


def test_a_record_shows_any_move_of_any_line() -> None:
    record = sgf.parse(TREE)
    assert rows(record.diagram(move=2))[1] == "5 X^(O) .  .  .  5"
    assert "<x>" in texts(record.diagram(variation="2", move=2).svg)
    assert rows(record.diagram(variation="2:2", crop=True))[0].split() == list("ABC")
    assert "fill-opacity" in record.diagram(ownership=True, effort=20).svg
    title = "A 5x5 Go board after move 3, black C5. Black: A & B"
    assert texts(record.diagram().svg, "title") == [title]


def test_a_node_shows_its_own_line() -> None:
    record = sgf.parse(TREE)
    node = record.after_moves(1).children[1]
    assert node.diagram() == record.diagram(variation="2", move=2)
    assert node.diagram(numbers=(1, None)) == record.diagram(variation="2", numbers=(1, 2))
    assert node.diagram(numbers=(2, 3)) == record.diagram(variation="2", numbers="2-")


def test_a_notebook_gets_a_picture_unless_a_move_is_illegal() -> None:
    record: Any = sgf.parse(TREE)
    assert record._repr_svg_() == record.end._repr_svg_() == record.diagram().svg
    illegal: Any = sgf.parse("(;B[aa];W[aa])")
    assert illegal._repr_svg_() is None
    with pytest.raises(boardref.RecordError) as raised:
        illegal.diagram()
    assert (raised.value.kind, raised.value.move_number) == ("occupied", 2)


def test_a_faulty_mark_is_a_warning() -> None:
    with pytest.warns(UserWarning, match=r"TR\[zz\] is off the 2x2 board"):
        assert rows(sgf.parse("(;SZ[2]TR[zz][aa])").diagram())[1] == "2 ^ . 2"


WRONG_NUMBERS = [(0, 3), (3, 2), (9, None), (-1, 2), (1, 2**80), range(1, 5, 2), "x", 3, (1, 2, 3)]
REFUSALS = (boardref.Error, TypeError, OverflowError)


@pytest.mark.parametrize(
    "keywords",
    [{"numbers": numbers} for numbers in WRONG_NUMBERS]
    + [{"seed": 1}, {"ownership": True, "effort": 0}, {"crop": "yes"}],
)
def test_wrong_keywords_are_refused(keywords: dict[str, Any]) -> None:
    for subject in capture(), capture().position, sgf.parse(TREE), sgf.parse(TREE).end:
        with pytest.raises(REFUSALS):
            subject.diagram(**keywords)


def test_what_is_not_there_is_named() -> None:
    with pytest.raises(boardref.Error, match="only 2 branches"):
        sgf.parse(TREE).diagram(variation="3")
    with pytest.raises(boardref.Error, match="only 3 moves"):
        sgf.parse(TREE).diagram(move=4)
    with pytest.raises(boardref.MoveError, match="T19"):
        capture().diagram(labels={"T19": "a"})
    with pytest.raises(boardref.Error, match="end where they start"):
        capture().diagram(arrows=[("A1", "A1")])
    with pytest.raises(boardref.Error, match="takes a Game"):
        capture().position.diagram(territory=True)
