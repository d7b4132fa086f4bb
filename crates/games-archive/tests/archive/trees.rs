use chess_pgn::Position;
use games_archive::{Archive, Threads, Tree, TreeOptions};
use std::collections::HashMap;

use crate::{dice, stream};

fn tree(pgn: &str, root: &Position, options: TreeOptions) -> Tree {
    Archive::pgn(stream(pgn)).with_threads(Threads::new(2)).tree(root, options, drop)
}

#[test]
fn a_game_counts_once_where_it_first_moves_and_a_bad_one_not_at_all() {
    let pgn = "1. Nf3 Nf6 2. Ng1 Ng8 3. e4 1-0  1. e4 0-1  1. e4 1/2-1/2  1. d4 *  1. e4 Ke7 1-0";
    let tree = tree(pgn, &Position::START, TreeOptions::default());
    let line = |it: games_archive::Branch<'_>| {
        let (results, white) = (it.results(), chess_rules::Color::White);
        let counts = [results.games(), results.wins(white), results.draws(), results.wins(!white)];
        (it.code().to_owned(), counts)
    };
    let expected = [("e2e4", [2, 0, 1, 1]), ("d2d4", [1, 0, 0, 0]), ("g1f3", [1, 1, 0, 0])];
    assert_eq!(tree.branches().map(line).collect::<Vec<_>>(), expected.map(|(a, b)| (a.into(), b)));
    assert_eq!((tree.results().games(), tree.summary().errors()), (4, 1));
}

#[test]
fn every_branch_has_the_games_that_a_plain_count_gives() {
    // Few pieces, so that games transpose, castle, take and promote.
    const FEN: &str = "r3k3/6P1/8/8/8/8/1p6/4K2R w Kq - 0 1";
    let (mut roll, mut pgn, start) = (dice(9), String::new(), FEN.parse::<Position>().unwrap());
    let mut played = HashMap::<(Position, String), u64>::new();
    for _ in 0..3000 {
        let (mut position, mut seen) = (start.clone(), Vec::new());
        pgn += &format!("[FEN \"{FEN}\"]\n");
        for _ in 0..8 {
            let moves = position.legal_moves();
            let Some(&mv) = moves.get(roll(moves.len().max(1))) else { break };
            let san = position.san(mv).to_string();
            pgn += &format!("{san} ");
            if !seen.contains(&position) {
                *played.entry((position.clone(), san)).or_default() += 1;
            }
            seen.push(position.clone());
            position.play_unchecked(mv);
        }
        pgn += "*\n\n";
    }
    let tree = tree(&pgn, &start, TreeOptions::default().with_depth(5));
    for branch in tree.branches() {
        let mut position = start.clone();
        for step in &branch.line()[..branch.depth() - 1] {
            position.play_uci(step.code()).unwrap();
        }
        assert_eq!(branch.results().games(), played[&(position, branch.name().into())]);
    }
    assert!(tree.branches().filter(|branch| branch.depth() == 5).count() > 1000);
    assert!(tree.branches().any(|branch| branch.transposes_to().is_some()));
}
