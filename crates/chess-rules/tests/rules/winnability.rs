//! Whether a player can still mate.

use chess_rules::{Color, Move, NodeBudget, Position, Winnability};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

use crate::{exhaustive::Graph, locked, random};

const NO_SEARCH: NodeBudget = NodeBudget::new(0);

fn assert_mates(start: &Position, winner: Color, line: &[Move]) {
    let mut position = start.clone();
    line.iter().for_each(|&mv| position.play(mv).unwrap());
    assert!(position.is_checkmate() && position.turn() != winner, "{start}: {line:?}");
}

/// The verdicts for White and Black, with any line replayed.
fn verdicts(position: &Position, budget: NodeBudget) -> [&'static str; 2] {
    Color::ALL.map(|winner| {
        let verdict = position.winnability(winner, budget);
        verdict.line().inspect(|line| assert_mates(position, winner, line));
        verdict.name()
    })
}

/// How many questions an exhaustive search has settled, by our answer.
#[derive(Debug, Default)]
struct Confirmed {
    yes: usize,
    no_by_ranges: usize,
    no_by_search: usize,
    /// Positions on the way to a mate, of which none was dismissed.
    winnable_positions: usize,
}

fn compare(root: &Position, limit: usize, confirmed: &mut Confirmed) {
    let graph = Graph::explore(root, limit);
    for winner in Color::ALL {
        let leads = graph.leads_to_mate(winner);
        for (position, _) in graph.positions.iter().zip(&leads).filter(|(_, leads)| **leads) {
            assert_ne!(position.winnability(winner, NO_SEARCH), Winnability::No, "{position}");
            confirmed.winnable_positions += 1;
        }
        if !graph.is_complete && !leads[0] {
            continue;
        }
        match root.winnability(winner, NodeBudget::new(graph.positions.len() as u32)) {
            Winnability::Yes(line) => {
                assert_mates(root, winner, &line);
                confirmed.yes += 1;
            }
            Winnability::No => {
                assert!(!leads[0], "{winner} can mate in {root}");
                if root.winnability(winner, NO_SEARCH) != Winnability::No {
                    confirmed.no_by_search += 1;
                } else if !root.board().cannot_mate(winner) {
                    confirmed.no_by_ranges += 1;
                }
            }
            Winnability::Unknown => assert!(!graph.is_complete, "{root}"),
        }
    }
}

#[test]
fn locked_positions_agree_with_an_exhaustive_search() {
    let (mut rng, mut confirmed) = (Xoshiro256PlusPlus::seed_from_u64(1), Confirmed::default());
    for _ in 0..400 * random::scale() {
        compare(&locked::position(&mut rng), 4000, &mut confirmed);
    }
    println!("{confirmed:?}");
    let Confirmed { yes, no_by_ranges, no_by_search, winnable_positions } = confirmed;
    assert!(yes.min(no_by_ranges).min(no_by_search) >= 5, "{confirmed:?}");
    assert!(winnable_positions >= 1000, "{confirmed:?}");
}

/// A listing finds only the mates that are near. But if a proof overlooks a way out, a random walk
/// may take it, and the search then finds a mate however far it is.
#[test]
fn no_walk_leads_from_a_no_to_a_yes() {
    let (mut rng, mut proofs) = (Xoshiro256PlusPlus::seed_from_u64(2), 0);
    for _ in 0..2000 * random::scale() {
        let root = locked::position(&mut rng);
        for winner in Color::ALL {
            if root.board().cannot_mate(winner)
                || root.winnability(winner, NO_SEARCH) != Winnability::No
            {
                continue;
            }
            proofs += 1;
            let mut position = root.clone();
            for _ in 0..100 {
                let Some(&mv) = position.legal_moves().choose(&mut rng) else { break };
                position.play_unchecked(mv);
                let verdict = position.winnability(winner, NodeBudget::new(5000));
                assert_eq!(verdict.line(), None, "{winner} in {root}, by way of {position}");
            }
        }
    }
    println!("{proofs} proofs");
    assert!(proofs >= 200, "{proofs}");
}

#[test]
fn open_and_unreachable_positions_agree_too() {
    let mut confirmed = Confirmed::default();
    for position in random::positions(12, 100) {
        compare(&position, 300, &mut confirmed);
        verdicts(&position, NodeBudget::new(2000));
    }
    assert!(confirmed.yes >= 10, "{confirmed:?}");
}

#[test]
fn each_argument_proves_its_case_without_a_search() {
    for (argument, fen) in [
        ("a wall", "3k4/8/1p1p1p1p/1P1P1P1P/8/8/8/3K4 w - -"),
        ("pawns do not pass each other", "3k4/1p6/8/1p1p1p1p/1P1P1P1P/8/3P4/3K4 w - -"),
        ("a caged king is stalemated first", "8/8/6p1/5pP1/5P1k/5P1p/7P/2K5 w - -"),
        ("checks, but no net", "3k4/4b3/8/p1p1p1p1/P1P1P1P1/8/4B3/3K4 b - -"),
    ] {
        assert_eq!(verdicts(&fen.parse().unwrap(), NO_SEARCH), ["no", "no"], "{argument}");
    }
}

#[test]
fn one_right_or_one_move_can_decide() {
    for (fen, expected) in [
        // Already mate, and already stalemate.
        ("R5k1/5ppp/8/8/8/8/8/4K3 b - -", ["yes", "no"]),
        ("7k/5Q2/7p/7P/8/8/8/4K3 b - -", ["no", "no"]),
        // Two bishops of one shade, in a double check that no move could give.
        ("2BkB3/8/8/8/8/8/8/4K3 b - -", ["no", "no"]),
        // The only move takes the queen.
        ("6Qk/7p/8/8/8/8/8/K7 b - -", ["no", "yes"]),
        // En passant opens the wall.
        ("4k3/8/8/1p1p1p1p/pPpPpPpP/P1P1P1P1/8/4K3 b - -", ["no", "no"]),
        ("4k3/8/8/1p1p1p1p/pPpPpPpP/P1P1P1P1/8/4K3 b - d3", ["yes", "yes"]),
        // So does Chess960 castling in which only the rook moves.
        ("4k3/8/p1p1p1p1/P1P1P1P1/8/3p1p1p/3PpP1P/4B1KR b - -", ["no", "no"]),
        ("4k3/8/p1p1p1p1/P1P1P1P1/8/3p1p1p/3PpP1P/4B1KR b H -", ["yes", "yes"]),
        // A caged king takes a pawn, and so frees its own.
        ("8/4p3/4Pp1p/p1p1pP1P/P1PpPp1k/3P1Pp1/6P1/6K1 w - -", ["yes", "yes"]),
        // A queen would always step between, so the pawn must become a knight or a bishop.
        ("8/8/8/8/8/2k4p/8/KB6 w - -", ["yes", "yes"]),
        // The move counters do not count.
        ("4k3/8/8/8/8/8/8/R3K3 w - - 149 200", ["yes", "no"]),
    ] {
        assert_eq!(verdicts(&fen.parse().unwrap(), NodeBudget::DEFAULT), expected, "{fen}");
    }
}

#[test]
fn a_larger_budget_keeps_the_answer() {
    let position: Position = "8/8/3k4/3n4/8/8/2B5/K7 w - -".parse().unwrap();
    let answers = [0, 10, 1000, 30_000, 300_000, u32::MAX]
        .map(|nodes| position.winnability(Color::White, NodeBudget::new(nodes)));
    let known = answers.iter().position(|answer| *answer != Winnability::Unknown).unwrap();
    assert!(known >= 2 && answers[known..].iter().all(|answer| *answer == answers[known]));
}
