//! Figures, marks, crops and shading.

use crate::{game_from, play, rng};
use go_rules::{Board, Color, EstimateOptions, Game, Mark, Move, Point, Rules, Size};
use rand::seq::IndexedRandom;

/// Compares rows, whatever their indentation.
#[track_caller]
fn assert_drawn(diagram: impl ToString, expected: &str) {
    let rows = |text: &str| Vec::from_iter(text.trim().lines().map(|row| row.trim().to_owned()));
    let text = diagram.to_string();
    assert_eq!(rows(&text), rows(expected), "\n{text}");
}

fn at(board: &Board, vertex: &str) -> Point {
    board.vertex(vertex).unwrap()
}

#[test]
fn a_figure_keeps_captured_stones_and_notes_the_moves_on_them() {
    let mut game = game_from(". X O . .\nX O . O .\n. X O . .\n. . . . .", Rules::JAPANESE);
    play(&mut game, "C3 E1 A1 B3 pass E2 C3");
    let figure = game.figure(1..=7).unwrap();
    let expected = "
          A  B  C  D  E
        4 .  X  O  .  .  4
        3 X  Oa X1 O  .  3
        2 .  X  O  .  O6 2
        1 X3 .  .  .  O2 1
          A  B  C  D  E
        4 at a; Black 5 passes; 7 at 1";
    assert_drawn(figure.diagram(), expected);

    let notes = |marks: &[Mark]| figure.diagram().marks(marks).notes();
    let label = |vertex, text: &str| Mark::Label(at(game.board(), vertex), text.into());
    assert_eq!(notes(&[label("E4", "A")])[0], "4 at b");
    assert_eq!(notes(&[label("B3", "k")])[0], "4 at k");
    assert_eq!(notes(&[label("B3", "2")])[0], "4 at B3");
    assert_eq!(notes(&[label("E1", "k")])[3], "k at 2");
    let corner = figure.diagram().crop_to(at(game.board(), "A4"), at(game.board(), "C2"));
    assert_eq!(corner.notes()[..2], ["2 at E1", "3 at A1"]);

    for (first, last) in [(0, 3), (4, 3), (1, 8), (usize::MAX, usize::MAX)] {
        assert_eq!(game.figure(first..=last), None);
    }
}

#[test]
fn setup_among_the_moves_is_drawn_and_noted() {
    let mut game = game_from("O . . . .\n. . . . .", Rules::JAPANESE);
    play(&mut game, "C1");
    let changes = [("A2", None), ("E2", Some(Color::Black)), ("C1", Some(Color::White))];
    game.setup(changes.map(|(vertex, stone)| (at(game.board(), vertex), stone))).unwrap();
    play(&mut game, "A1");
    let expected = "
          A  B  C  D  E
        2 O  .  .  .  X  2
        1 O2 .  X1 .  .  1
          A  B  C  D  E
        after 1: black added at E2; after 1: white added at C1
        after 1: removed from A2";
    assert_drawn(game.figure(1..=2).unwrap().diagram(), expected);
    assert!(game.figure(2..=2).unwrap().diagram().notes().is_empty());
}

/// Reads the moves back from the text alone, as the reader of a book would.
#[test]
fn every_move_of_a_random_game_can_be_read_from_its_figure() {
    let mut rng = rng(3);
    for first in [1, 30, 95] {
        let mut game = Game::new(Size::square(7).unwrap(), Rules::NEW_ZEALAND);
        for _ in 0..160 {
            let legal = Vec::from_iter(game.legal_moves().iter());
            game.play(*legal.choose(&mut rng).unwrap()).unwrap();
        }
        let figure = game.figure(first..=150).unwrap();
        let (text, notes) = (figure.diagram().to_string(), figure.diagram().notes());
        let cells =
            text.lines().skip(1).take(7).flat_map(|row| row.split_whitespace().skip(1).take(7));
        let cells = Vec::from_iter(cells.zip(game.size().points()));
        let find = |name: &str| cells.iter().find(|(cell, _)| &cell[1..] == name);
        for (number, &(color, mv)) in (1..=150).zip(game.moves()).skip(first - 1) {
            let noted = notes.iter().find_map(|note| note.strip_prefix(&format!("{number} at ")));
            let read: Move = match (find(&number.to_string()), noted) {
                (Some((cell, point)), None) => {
                    assert_eq!(cell.starts_with('X'), color == Color::Black);
                    (*point).into()
                }
                (None, Some(name)) => {
                    find(name).map_or_else(|| at(game.board(), name), |it| it.1).into()
                }
                _ => {
                    assert!(notes.iter().any(|note| note.ends_with(&format!(" {number} passes"))));
                    Move::PASS
                }
            };
            assert_eq!(read, mv, "move {number}\n{text}");
        }
    }
}

#[test]
fn text_has_every_mark_and_keeps_its_columns() {
    let board: Board = "X O . . .\n. . . . .".parse().unwrap();
    let at = |vertex| at(&board, vertex);
    let marks = [
        Mark::Triangle(at("A2")),
        Mark::Square(at("B2")),
        Mark::Circle(at("C2")),
        Mark::Cross(at("D2")),
        Mark::Label(at("A1"), "X".into()),
        Mark::Label(at("B1"), "急所".into()),
        Mark::Label(at("C1"), "\x1b[2J\n\u{202e}".into()),
        Mark::Line(at("E1"), at("A1")),
        Mark::Arrow(at("E1"), at("E2")),
        Mark::Arrow(at("E1"), at("E2")),
        Mark::Cross(Point::new(5, 0)),
    ];
    let expected = r"
          A  B  C  D  E
        2 X^ O# @  *  .  2
        1 .X ?  a  .  .  1
          A  B  C  D  E
        a: \u{1b}[2J\n\u{202e}
        ^ triangle; # square; @ circle; * cross; ? at B1: 急所; line A1 to E1
        arrow E1 to E2";
    assert_drawn(board.diagram().marks(&marks), expected);
}

#[test]
fn labels_and_titles_stay_text_in_svg() {
    let board: Board = ". .".parse().unwrap();
    let text = "</text><script>&\0\u{ffff}";
    let marks =
        [Mark::Label(Point::new(0, 0), text.into()), Mark::Label(Point::new(1, 0), "<&".into())];
    let svg = board.diagram().marks(&marks).title(text).svg();
    let escaped = r"&lt;/text&gt;&lt;script&gt;&amp;\u{0}\u{ffff}";
    assert!(svg.contains(&format!("<title>{escaped}</title>\n<desc>a: {escaped}</desc>")), "{svg}");
    assert!(svg.contains(">&lt;&amp;</text>") && !svg.contains("<script"));
    assert!(svg.chars().all(|c| c == '\n' || c == ' ' || c.is_ascii_graphic()));
    assert!([" id=", "<style", "href", "url("].iter().all(|shared| !svg.contains(shared)));
}

#[test]
fn a_crop_has_a_border_only_where_the_board_ends() {
    let mut game = Game::new(Size::square(19).unwrap(), Rules::JAPANESE);
    assert_eq!(game.diagram().crop().to_string(), game.diagram().to_string());
    play(&mut game, "S18 R18");
    let expected = "
        P Q R S T
        ----------+
        . . . . . | 19
        . .(O)X . | 18
        . . . . . | 17
        . + . . . | 16";
    assert_drawn(game.diagram().crop(), expected);
    // The heavy lines are the top and the right, and run on past the last points.
    let svg = game.diagram().crop().svg();
    assert!(
        svg.contains(r#"stroke-width="2" stroke-linecap="square" d="M156 40V156M8 40H156""#),
        "{svg}"
    );
}

#[test]
fn every_crop_keeps_lines_and_arrows_inside_the_image() {
    let board = Board::new(Size::new(4, 3).unwrap());
    let pairs =
        || board.size().points().flat_map(|from| board.size().points().map(move |to| (from, to)));
    let marks = Vec::from_iter(pairs().map(|(from, to)| Mark::Arrow(from, to)));
    for (corner, opposite) in pairs().chain([(Point::new(9, 9), Point::new(51, 0))]) {
        let diagram = board.diagram().marks(&marks).crop_to(corner, opposite);
        let svg = diagram.svg();
        let numbers = |text: &str| -> Vec<f64> {
            let words = text.split('"').next().unwrap().split([' ', 'M', 'L', 'H', 'V', 'z']);
            words.filter(|word| !word.is_empty()).map(|word| word.parse().unwrap()).collect()
        };
        let size = numbers(svg.split_once("viewBox=\"").unwrap().1);
        for path in svg.split(" d=\"").skip(3) {
            for place in numbers(path).chunks(2) {
                assert!((0.0..=size[2]).contains(&place[0]) && (0.0..=size[3]).contains(&place[1]));
            }
        }
        assert!(diagram.to_string().contains("arrow A3 to B3"));
    }
}

#[test]
fn ownership_shades_each_point_for_its_owner() {
    let game = game_from(". X . X O . O\nO X X X O O O\n. X . X O . O", Rules::JAPANESE);
    let estimate = game.estimate(EstimateOptions::default());
    let diagram = game.diagram().ownership(&estimate);
    assert_eq!(diagram.to_string().lines().nth(2), Some("2 o X X X O O O 2"));
    let shaded = |paint| diagram.svg().matches(&format!(r#"fill="{paint}" fill-opacity"#)).count();
    assert_eq!([shaded("#161616"), shaded("#fafafa")], [12, 9]);
}
