//! A game survives saving and loading, with its start and its ending.

use std::collections::HashSet;

use chess_pgn::{Color, ErrorKind, NodeBudget, Position, Reader, Record};
use chess_rules::{BackRank, Claim, Game, Start};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus as Rng, seq::IndexedRandom};

use crate::outline;

/// From these, a few random moves reach every kind of ending.
const STARTS: [&str; 5] = [
    "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
    "7k/8/5K2/6Q1/8/8/8/8 w - - 95 80",
    "7k/8/8/p1p1p1p1/P1P1P1P1/8/8/K7 w - - 140 90",
    "k1b5/1p1p4/1P1P4/8/8/1p1p4/1P1P4/K1B5 w - - 0 1",
    "k1b5/1p1p4/1P1P4/8/8/1p1p4/1P1P4/K1B5 b - - 98 70",
];

fn play_some(game: &mut Game, rng: &mut Rng, most: usize) {
    for _ in 0..rng.random_range(0..=most) {
        if let Some(&mv) = game.legal_moves().choose(rng) {
            game.play(mv).unwrap();
        }
    }
}

#[test]
fn every_ending_is_restored() {
    let mut endings = HashSet::new();
    for mut rng in (0..1500).map(Rng::seed_from_u64) {
        let mut game = Game::new(STARTS.choose(&mut rng).unwrap().parse().unwrap());
        play_some(&mut game, &mut rng, 20);
        let loser = *Color::ALL.choose(&mut rng).unwrap();
        match rng.random_range(0..10) {
            0 => _ = game.resign(loser),
            1 => _ = game.lose_on_time(loser),
            2 => _ = game.forfeit(loser),
            3 => _ = game.agree_draw(),
            4 => _ = game.claim_draw(Claim::ThreefoldRepetition),
            5 => _ = game.claim_draw(Claim::FiftyMoves),
            6 => _ = game.rule_on_dead_position(NodeBudget::DEFAULT),
            7 => _ = game.rule_on_flag_fall(loser, NodeBudget::DEFAULT),
            8 => _ = game.rule_on_resignation(loser, NodeBudget::DEFAULT),
            _ => {}
        }
        play_some(&mut game, &mut rng, 2);
        let saved = Record::from(&game).to_string();
        let record: Record = saved.parse().unwrap();
        assert_eq!(record.restore_game(), game, "{saved}");
        assert_eq!(record.tag("Termination").is_some(), game.outcome().is_some(), "{saved}");
        endings.extend(game.outcome().map(|outcome| outcome.name()));
    }
    assert_eq!(endings.len(), 15, "{endings:?}");
}

/// Users store these tags, so they never change.
#[test]
fn each_declared_ending_has_its_own_tags() {
    type End = fn(&mut Game);
    const NODES: NodeBudget = NodeBudget::DEFAULT;
    let [start, bare, wall, ..] = STARTS;
    let repeat = |game: &mut Game| {
        "Nf3 Nf6 Ng1 Ng8".split(' ').cycle().take(8).for_each(|san| _ = game.play_san(san));
        game.claim_draw(Claim::ThreefoldRepetition);
    };
    let play_on = |game: &mut Game| {
        game.forfeit(Color::White);
        game.play_san("e4").unwrap();
    };
    let cases: [(&str, End, &str); 11] = [
        (start, |it| _ = it.resign(Color::White), "0-1; normal; resignation; -"),
        (start, |it| _ = it.agree_draw(), "1/2-1/2; normal; agreement; -"),
        (start, |it| _ = it.lose_on_time(Color::Black), "1-0; time forfeit; -; -"),
        (start, |it| _ = it.forfeit(Color::Black), "1-0; rules infraction; -; -"),
        (start, play_on, "0-1; rules infraction; -; 0"),
        (start, repeat, "1/2-1/2; normal; threefold_repetition; -"),
        (wall, |it| _ = it.claim_draw(Claim::FiftyMoves), "1/2-1/2; normal; fifty_moves; -"),
        (bare, |it| _ = it.lose_on_time(Color::White), "1/2-1/2; time forfeit; -; -"),
        (bare, |it| _ = it.resign(Color::White), "1/2-1/2; normal; resignation_without_mate; -"),
        (wall, |it| _ = it.rule_on_dead_position(NODES), "1/2-1/2; normal; dead_position; -"),
        (
            wall,
            |it| _ = it.rule_on_flag_fall(Color::White, NODES),
            "1/2-1/2; time forfeit; time_without_mate; -",
        ),
    ];
    for (fen, end, expected) in cases {
        let mut game = Game::new(fen.parse().unwrap());
        end(&mut game);
        let record = Record::from(&game);
        let names = ["Result", "Termination", "TerminationDetails", "TerminationPly"];
        assert_eq!(names.map(|name| record.tag(name).unwrap_or("-")).join("; "), expected);
        assert_eq!(record.restore_game(), game, "{expected}");
    }
}

/// Version 0.1.0 wrote the file, with the result and name that it gave as each game's `Event`.
#[test]
fn a_game_stored_by_an_earlier_version_keeps_its_ending() {
    let records: Vec<_> = Reader::new(&include_bytes!("stored-0.1.0.pgn")[..]).collect();
    assert_eq!(records.len(), 6);
    for record in records.into_iter().map(Result::unwrap) {
        let game = record.restore_game();
        let outcome = game.outcome().unwrap();
        let (result, name) = record.tag("Event").unwrap().split_once(' ').unwrap();
        assert_eq!(outcome.to_string(), result);
        // That version wrote no `Termination`, so every win reads as a resignation.
        assert!(name != "resignation" || outcome.name() == name, "{outcome:?}");
        assert_eq!(Record::from(&game).restore_game(), game);
    }
}

#[test]
fn a_win_on_time_without_a_mate_gets_a_warning_if_asked() {
    let (wall, open) = (STARTS[2], "7k/8/8/p1p1p3/P1P1P3/8/8/K7 w - - 0 90");
    for (fen, rest, is_drawn) in [
        (wall, "[Termination \"Time forfeit\"] 90. Kb1 1-0", true),
        (wall, "[Termination \"Alpha won on time\"] 90. Kb1 1-0", true),
        (wall, "[TerminationDetails \"White loses on time\"] 0-1", true),
        (wall, "90. Kb1 {+0.10/9 2s, Black loses\non time} 1-0", true),
        (wall, "90. Kb1 1-0 {Black ran out of time}", true),
        (wall, "90. Kb1 {Time} 1-0", true),
        (STARTS[1], "[Termination \"time forfeit\"] 0-1", true),
        (wall, "90. Kb1 {just on time} Kg8 1-0", false),
        (wall, "[Termination \"timekeeper won by resignation\"] 1-0", false),
        (wall, "[Termination \"Time forfeit\"] 1/2-1/2", false),
        (open, "[Termination \"Time forfeit\"] 1-0", false),
    ] {
        let pgn = format!("[FEN \"{fen}\"] {rest}");
        let warns = |mut reader: Reader<&[u8]>| {
            let report = reader.next_game().unwrap().unwrap().check();
            assert_eq!(report.error(), None);
            report.warnings().iter().any(|warning| warning.kind() == ErrorKind::FlagFall)
        };
        let reader = || Reader::new(pgn.as_bytes());
        assert_eq!(warns(reader().with_flag_fall_check(NodeBudget::DEFAULT)), is_drawn, "{pgn}");
        assert!(!warns(reader()), "{pgn}");
    }
}

#[test]
fn other_programs_endings_are_understood() {
    let (repeated, bare) =
        ("1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 4. Ng1 Ng8", format!("[FEN \"{}\"]", STARTS[1]));
    for (termination, moves, result, ending) in [
        ("", "1. e4", "1-0", "resignation"),
        ("", "1. e4", "1/2-1/2", "agreement"),
        ("Normal", repeated, "1/2-1/2", "threefold_repetition"),
        ("Normal", "1. f3 e5 2. g4 Qh4#", "0-1", "checkmate"),
        ("Time forfeit", "1. e4", "1-0", "time"),
        ("Time forfeit", &bare, "1/2-1/2", "time_without_material"),
        ("Time forfeit", &bare, "0-1", "forfeit"),
        ("Abandoned", "1. e4", "1-0", "forfeit"),
        ("Rules infraction", "1. e4", "0-1", "forfeit"),
        ("timekeeper won by resignation", "1. e4", "1-0", "resignation"),
        ("Alpha won on time", "1. e4", "1-0", "time"),
        ("Alpha won - game abandoned", "1. e4", "1-0", "forfeit"),
        ("Game drawn by agreement", repeated, "1/2-1/2", "agreement"),
        (
            "Game drawn by timeout vs insufficient material",
            &bare,
            "1/2-1/2",
            "time_without_material",
        ),
    ] {
        let pgn = format!("[Termination \"{termination}\"]\n{moves} {result}");
        let outcome = pgn.parse::<Record>().unwrap().restore_game().outcome().unwrap();
        assert_eq!((outcome.name(), outcome.to_string().as_str()), (ending, result), "{pgn}");
    }
    assert_eq!("1. e4 *".parse::<Record>().unwrap().restore_game().outcome(), None);
}

#[test]
fn a_result_that_the_board_contradicts_gets_a_warning() {
    for (fen, result, is_at_odds) in [
        ("7k/8/5KQ1/8/8/8/8/8 b", "1-0", true),
        ("7k/8/5KQ1/8/8/8/8/8 b", "1/2-1/2", false),
        // The only pawn is pinned in the first, and free in the second.
        ("7k/5Kp1/6N1/8/8/8/8/8 b", "1-0", false),
        ("7k/5Kp1/8/5B2/8/8/8/B7 b", "1-0", true),
        ("7k/p4Kp1/8/5B2/8/8/8/B7 b", "1-0", false),
        ("7k/8/5K2/6Q1/8/8/8/8 w", "0-1", true),
        ("7k/8/5K2/6Q1/8/8/8/8 w", "1-0", false),
        ("7k/8/5K2/6N1/8/8/8/8 w", "1-0", true),
        ("7k/p7/5K2/6N1/8/8/8/8 w", "1-0", false),
    ] {
        let warning = if is_at_odds { " <result_mismatch>" } else { "" };
        assert_eq!(
            outline(format!("[FEN \"{fen} - -\"] {result}")),
            [format!("{result}{warning}")],
            "{fen}"
        );
    }
}

#[test]
fn every_shuffled_start_names_its_variant() {
    let variant = |start: Position| {
        let read: Record = format!("[FEN \"{start}\"] *").parse().unwrap();
        let written = Record::from(start);
        assert_eq!(read.tag("Variant"), written.tag("Variant"));
        written.tag("Variant").map(str::to_owned)
    };
    for rank in BackRank::all() {
        let expected = (rank != BackRank::ORTHODOX).then(|| "Chess960".to_owned());
        assert_eq!(variant(rank.into()), expected, "{rank}");
        assert_eq!(variant(Start::new(BackRank::ORTHODOX, rank).into()), expected, "{rank}");
    }
    for ordinary in [
        "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/R1BQKBNR w KQkq - 0 1",
        "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 4 3",
        "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR b KQkq - 0 1",
        "rqbbknnr/pppppppp/8/8/8/8/PPPPPPPP/RQBBKNNR w - - 0 1",
    ] {
        assert_eq!(variant(ordinary.parse().unwrap()), None, "{ordinary}");
    }
}
