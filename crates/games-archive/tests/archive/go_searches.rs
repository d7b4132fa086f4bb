//! Go's searches, copies and trees against a model that tries everything.

use std::collections::HashMap;

use games_archive::{Archive, TreeOptions, sgf::Search};
use go_sgf::{Color, Game, Point, Rules, Size};

use crate::{dice, rows, stream};

type Grid = Vec<Vec<char>>;

fn grid(game: &Game) -> Grid {
    let symbol = |column, row| match game.board().stone_at(Point::new(column, row)) {
        Some(Color::Black) => 'X',
        Some(Color::White) => 'O',
        None => '.',
    };
    let size = game.size();
    (0..size.height()).map(|row| (0..size.width()).map(|at| symbol(at, row)).collect()).collect()
}

fn images(grid: &Grid) -> Vec<Grid> {
    let transposed = |grid: &Grid| {
        (0..grid[0].len()).map(|at| grid.iter().map(|row| row[at]).collect()).collect()
    };
    let mut images = vec![grid.clone()];
    for step in 0..7 {
        let last = &images[step];
        images.push(if step % 2 == 0 {
            transposed(last)
        } else {
            last.iter().rev().cloned().collect()
        });
    }
    images
}

fn stands(pattern: &Grid, board: &Grid, top: usize, left: usize) -> bool {
    ["XO.", "OX."].iter().any(|colors| {
        let fits = |spot: char, found: Option<&char>| {
            found.is_some_and(|&it| spot == '?' || colors.find(spot) == "XO.".find(it))
        };
        pattern.iter().enumerate().all(|(y, row)| {
            let line = board.get(top + y);
            row.iter()
                .enumerate()
                .all(|(x, &spot)| fits(spot, line.and_then(|it| it.get(left + x))))
        })
    })
}

/// A collection of random games, and each game's boards.
fn random_games(sizes: &[(usize, usize)], moves: usize, count: usize) -> (String, Vec<Vec<Grid>>) {
    let (mut roll, mut sgf) = (dice(3), String::new());
    let play = |_| {
        let (width, height) = sizes[roll(sizes.len())];
        let mut game = Game::new(Size::new(width, height).unwrap(), Rules::NEW_ZEALAND);
        sgf += &format!("(;RU[NZ]SZ[{width}:{height}]");
        let mut boards = vec![grid(&game)];
        for _ in 0..moves {
            let (color, at) =
                (["W", "B"][game.turn().index()], Point::new(roll(width), roll(height)));
            if game.play(at).is_ok() {
                let [x, y] = [at.column(), at.row()].map(|index| (b'a' + index as u8) as char);
                sgf += &format!(";{color}[{x}{y}]");
                boards.push(grid(&game));
            }
        }
        sgf += ")\n";
        boards
    };
    let games = (0..count).map(play).collect();
    (sgf, games)
}

#[test]
fn searches_find_the_first_board_that_the_model_does() {
    let (sgf, games) = random_games(&[(7, 7), (4, 8), (3, 3)], 70, 24);
    let games: Vec<Vec<_>> =
        games.iter().map(|boards| boards.iter().map(images).collect()).collect();
    let (mut roll, mut found) = (dice(5), 0);
    for _ in 0..40 {
        // A piece of a real board, so that some game has it.
        let boards = &games[roll(games.len())];
        let board = &boards[roll(boards.len())][roll(8)];
        let (height, width) = (1 + roll(board.len()), 1 + roll(board[0].len()));
        let mut blur = |&spot: &char| if roll(3) == 0 { '?' } else { spot };
        let piece: Grid = board[..height]
            .iter()
            .map(|row| row[..width].iter().map(&mut blur).collect())
            .collect();
        let text = |grid: &Grid| grid.iter().map(String::from_iter).collect::<Vec<_>>().join("/");
        let mut check = |search: Search, is_met: &dyn Fn(&Grid) -> bool| {
            let first =
                |boards: &Vec<Vec<Grid>>| boards.iter().position(|it| it.iter().any(is_met));
            let line = |(game, boards)| Some(format!("{game},{}", first(boards)?));
            let expected: Vec<_> = (1..).zip(&games).filter_map(line).collect();
            let archive = Archive::sgf(stream(&*sgf)).with_search(search);
            assert_eq!(rows(archive, "game,match_ply"), expected, "{}", text(&piece));
            found += expected.len();
        };
        check(Search::position(&text(board)).unwrap(), &|other| other == board);
        check(Search::corner(&text(&piece)).unwrap(), &|board| stands(&piece, board, 0, 0));
        check(Search::pattern(&text(&piece)).unwrap(), &|board| {
            (0..board.len())
                .any(|top| (0..board[0].len()).any(|left| stands(&piece, board, top, left)))
        });
    }
    assert!(found > 500, "{found}");
}

#[test]
fn copies_are_games_with_the_same_boards_in_one_symmetry() {
    let (sgf, games) = random_games(&[(3, 3), (2, 3), (3, 2)], 3, 400);
    let mut firsts = HashMap::new();
    for (number, boards) in (1..).zip(&games) {
        let turned =
            |index: usize| boards.iter().map(|it| images(it)[index].clone()).collect::<Vec<_>>();
        firsts.entry((0..8).map(turned).min()).or_insert(number);
    }
    let mut expected: Vec<usize> = firsts.into_values().collect();
    expected.sort_unstable();
    let expected: Vec<_> = expected.iter().map(ToString::to_string).collect();
    assert_eq!(rows(Archive::sgf(stream(sgf)).unique(), "game"), expected);
}

#[test]
fn a_tree_counts_the_games_that_moved_from_any_image_of_a_board() {
    let (sgf, games) = random_games(&[(4, 4)], 5, 600);
    let root = Game::new(Size::square(4).unwrap(), Rules::NEW_ZEALAND);
    let options = TreeOptions::default().with_depth(4);
    let tree = Archive::sgf(stream(sgf)).tree(root.position(), options, drop);
    let pair = |before: &Grid, after: &Grid| images(before).into_iter().zip(images(after)).min();
    let mut played = HashMap::<_, u64>::new();
    for boards in &games {
        for (ply, step) in boards.windows(2).enumerate() {
            *played.entry((ply % 2, pair(&step[0], &step[1]))).or_default() += 1;
        }
    }
    assert!(tree.branches().len() > 300);
    for branch in tree.branches() {
        let (mut game, mut before) = (root.clone(), Grid::new());
        for step in branch.line() {
            before = grid(&game);
            game.play_vertex(step.code()).unwrap();
        }
        let key = ((branch.depth() - 1) % 2, pair(&before, &grid(&game)));
        assert_eq!(branch.results().games(), played[&key], "{:?}", branch.line());
    }
}

#[test]
fn a_setup_is_a_board_too() {
    let sgf = "(;SZ[3]AB[aa]AW[bb];AE[aa];B[cc]) (;SZ[3];B[ba];AW[ca])";
    let found =
        |search: Search| rows(Archive::sgf(stream(sgf)).with_search(search), "game,match_ply");
    assert_eq!(found(Search::position(".../.O./...").unwrap()), ["1,0"]);
    assert_eq!(found(Search::position("000\r\n000\r\n000\r\n").unwrap()), ["2,0"]);
    assert_eq!(found(Search::corner("(;SZ[2];B[aa];W[ab])").unwrap()), ["2,1"]);
    assert_eq!(Search::corner("X0/..").unwrap_err().column(), 2);
    let error = Search::pattern("XO.\nX*.").unwrap_err();
    assert_eq!((error.line(), error.column()), (2, 2));
}
