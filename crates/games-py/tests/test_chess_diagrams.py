"""Chess diagrams: arrows, coloured squares, and pictures of records."""

import itertools
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

import pytest

import boardref
from boardref import chess, pgn

SVG = "{http://www.w3.org/2000/svg}"
STUDY = '[White "A <&> B"] 1. e4 (1. d4 {[%csl Rd5]} d5) e5 {[%cal Gg1f3] Now </desc> develop.} *'


def legend(diagram: boardref.Diagram) -> list[str]:
    return str(diagram).splitlines()[9:]


def test_marks_come_in_every_usual_form() -> None:
    game = chess.Game()
    move = game.play_san("e4")
    arrows: list[Any] = [move, "d2d4", "Rc2c4", ("b2", "b4"), ("a2", "a4", "blue")]
    assert legend(game.diagram(arrows=arrows, squares=["a1", "Yb1", ("c1", "red")])) == [
        "Green arrows: b2-b4, d2-d4, e2-e4",
        "Red arrow: c2-c4",
        "Blue arrow: a2-a4",
        "Green square: a1",
        "Red square: c1",
        "Yellow square: b1",
    ]
    assert legend(chess.Position().diagram(squares={"d5": "cyan"})) == ["Cyan square: d5"]


@pytest.mark.parametrize(
    ("keywords", "error"),
    [
        ({"arrows": "e2e4"}, TypeError),
        ({"arrows": [1]}, TypeError),
        ({"arrows": [("e2",)]}, TypeError),
        ({"arrows": ["e2e9"]}, boardref.Error),
        ({"arrows": ["\ud800"]}, UnicodeError),
        ({"arrows": [("e2", "e4", '"/><script>')]}, boardref.Error),
        ({"arrows": itertools.repeat("e2e4")}, boardref.Error),
        ({"squares": {"i1": "red"}}, boardref.Error),
        ({"squares": [""]}, boardref.Error),
    ],
)
def test_wrong_marks_are_refused(keywords: dict[str, Any], error: type[Exception]) -> None:
    with pytest.raises(error):
        chess.Position().diagram(**keywords)


def test_a_record_is_drawn_at_any_move_of_any_line() -> None:
    record = pgn.parse(STUDY)
    assert legend(record.diagram()) == [
        "Green arrow: g1-f3",
        "After 1... e5",
        "Now </desc> develop.",
    ]
    assert record.diagram(move=1) == record.diagram(move="1w") == record.after_moves(1).diagram()
    assert legend(record.diagram(variation="2", move=1, arrows=["Bc2c4"])) == [
        "Blue arrow: c2-c4",
        "Red square: d5",
        "After 1. d4",
    ]
    assert record.tree.children[1].diagram(move=2) == record.diagram(variation="2")
    assert str(record.tree.diagram(flip=True)).startswith("1  R  N  B  K")
    assert record._repr_svg_() == record.end._repr_svg_() == record.diagram().svg


@pytest.mark.parametrize("keywords", [{"move": 3}, {"move": -1}, {"variation": "3"}])
def test_what_a_record_lacks_is_refused(keywords: dict[str, Any]) -> None:
    with pytest.raises(boardref.Error, match="there is no") as caught:
        pgn.parse(STUDY).diagram(**keywords)
    assert caught.value.kind == "argument"


def test_text_stays_text() -> None:
    root = ElementTree.fromstring(pgn.parse(STUDY).diagram().svg)
    assert root.findtext(f"{SVG}title") == "Chess diagram, after 1... e5. White: A <&> B"
    assert root.findtext(f"{SVG}desc", "").startswith("Now </desc> develop.\n")
    root = ElementTree.fromstring(chess.Position().diagram(title="<Mate>\x00").svg)
    assert root.findtext(f"{SVG}title") == "<Mate>\ufffd"


def test_marks_are_read_and_written() -> None:
    node = pgn.parse(STUDY).end
    assert node.arrows == (("g1", "f3", "green"),)
    node.arrows = [*node.arrows, "Rf3e5"]
    node.squares = {"e5": "red"}
    node.squares = {**node.squares, "d4": "blue"}
    assert node.comment == "[%csl Re5,Bd4] [%cal Gg1f3,Rf3e5] Now </desc> develop."
    assert pgn.parse(str(node.record)).end.squares == {"e5": "red", "d4": "blue"}
    node.arrows, node.squares = [], {}
    assert node.comment == "Now </desc> develop."
    node.remove()
    assert node._repr_svg_() is None
    with pytest.raises(boardref.Error, match="removed"):
        node.diagram()


def test_a_bad_mark_warns_with_its_place(tmp_path: Path) -> None:
    file = tmp_path / "study.pgn"
    file.write_text("1. d4 *\n\n1. e4 {[%cal Ge2e9,Gd2d4]} *\n")
    record = list(pgn.read(file))[1]
    with pytest.warns(UserWarning, match=r"study\.pgn:3:14: game 2, move 1: Ge2e9") as w:
        assert legend(record.diagram())[0] == "Green arrow: d2-d4"
    assert [warning.filename for warning in w] == [__file__]
