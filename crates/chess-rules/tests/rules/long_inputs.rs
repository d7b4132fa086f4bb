//! Inputs so long that going over them again for each item would stall the tests.

use chess_rules::theory::Facts;
use chess_rules::{Claim, Epd, Game, Position, Replay, Strictness};

const ITEMS: usize = 100_000;

#[test]
fn repetitions_are_counted_along_a_long_line_of_moves() {
    let line = format!("startpos moves {}Ke2", "Nf3 -- Ng1 -- ".repeat(ITEMS / 4));
    let replay = Replay::from_line(&line, Strictness::Strict);
    let error = replay.error().unwrap();
    assert_eq!((error.move_number(), error.column()), (Some(ITEMS + 1), line.len() - 2));
    assert_eq!(replay.warnings().len(), 1);

    let mut game = replay.game().unwrap().clone();
    for ply in (1..=ITEMS).rev() {
        assert_eq!(game.repetitions() as usize, ply / 4 + 1);
        assert_eq!(game.can_claim(Claim::ThreefoldRepetition), ply >= 8);
        assert_eq!(game.history().len(), ply);
        game.undo();
    }
}

#[test]
fn an_epd_may_have_many_operations() {
    let operations: String = (0..ITEMS).map(|index| format!(" o{index} moves;")).collect();
    let line = format!("{}{operations}", Position::START);
    assert_eq!(line.parse::<Epd>().unwrap().operations().count(), ITEMS);

    let why = Replay::from_line(&format!("{line} o0;"), Strictness::Strict).into_game();
    assert_eq!(why.unwrap_err().column(), line.len() + 2);
}

#[test]
fn facts_may_name_many_states_even_inside_one_comment() {
    let text: String = (0..ITEMS).map(|index| format!("on(s{index},1,white_king). ")).collect();
    for prefix in ["", "% "] {
        let facts: Facts = format!("{prefix}{text}").parse().unwrap();
        assert_eq!(facts.states().len(), ITEMS);
    }
    assert_eq!(format!("% {}", "on(/*".repeat(ITEMS)).parse::<Facts>().unwrap_err().line(), 1);
}

#[test]
fn repetitions_are_counted_across_long_runs_of_reversible_moves() {
    use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    // The kings have few squares, and a pawn's move now and then starts a new run.
    let mut game = Game::new("k7/2p5/p1p5/P1P5/p1p5/P1P5/2P4P/K7 w - - 70 90".parse().unwrap());
    let mut most = 0;
    for _ in 0..3000 {
        let moves = game.legal_moves();
        let mv = moves[rng.random_range(0..moves.len())];
        if rng.random_ratio(1, 5) {
            game.undo();
        } else if mv.from().file() < chess_rules::File::C && mv.to().file() < chess_rules::File::C
            || rng.random_ratio(1, 200)
        {
            game.play(mv).unwrap();
        }
        let earlier = game.history().filter(|(position, _)| position == game.position()).count();
        assert_eq!(game.repetitions() as usize, earlier + 1);
        most = most.max(game.position().halfmove_clock().min(game.moves().len() as u32));
    }
    assert!(most > 150);
}
