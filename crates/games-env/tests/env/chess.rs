use crate::{Driver, chess_game, mask, observation};
use chess_rules::{Claim, Game, Outcome};
use games_env::{Batch, Chess, Color, Draws, Environment, ErrorKind, Restart};

const CASTLING: &str = "r3k2r/8/8/8/8/8/8/R3K2R w KQkq -";
const PROMOTING: &str = "r1r1k3/1P6/8/8/8/8/6p1/3K1R1R w - -";

fn action(fen: &str, mv: &str) -> usize {
    let game = chess_game(Some(fen), "");
    let mv = game.clone().play_san(mv).unwrap();
    Chess::standard().to_action(&game, mv).unwrap()
}

/// pgx 2.6 gives these numbers too. Users' networks depend on them.
#[test]
fn action_numbers_are_pinned() {
    let legal = mask(&Chess::standard(), &Game::default());
    let start: Vec<usize> = (0..4672).filter(|&action| legal[action]).collect();
    let pawns = (0..8).flat_map(|file| [file * 584 + 89, file * 584 + 90]);
    let mut wanted: Vec<usize> = pawns.chain([652, 656, 3572, 3576]).collect();
    wanted.sort_unstable();
    assert_eq!(start, wanted);

    for turn in [" w ", " b "] {
        let fen = CASTLING.replace(" w ", turn);
        assert_eq!([action(&fen, "O-O-O"), action(&fen, "O-O")], [2364, 2367]);
    }
    let white = ["b8=R", "bxc8=R", "bxa8=R", "b8=B", "bxa8=N", "b8=Q", "bxc8=Q", "bxa8=Q"];
    assert_eq!(
        white.map(|mv| action(PROMOTING, mv)),
        [1022, 1023, 1024, 1025, 1030, 1038, 1066, 1079]
    );
    let black = ["g1=R", "gxh1=B", "gxf1=N", "g1=Q"];
    assert_eq!(
        black.map(|mv| action(&PROMOTING.replace(" w ", " b "), mv)),
        [3942, 3946, 3950, 3958]
    );
    assert_eq!(action("4k3/8/8/3pP3/8/8/8/4K3 w - d6", "exd6"), 2685);
}

#[test]
fn exactly_the_actions_of_the_mask_are_moves() {
    let chess = Chess::standard();
    let fens = [
        CASTLING,
        PROMOTING,
        "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -",
        // The king castles by one square, by none, and past its rook.
        "r4k1r/8/8/8/8/8/8/R4K1R w HAha -",
        "r5kr/8/8/8/8/8/8/R5KR w HAha -",
        "3rkr2/3ppp2/8/8/8/8/3PPP2/3RKR2 w FDfd -",
        "2r1k1r1/2p3p1/8/8/8/8/2P3P1/2R1K1R1 w GCgc -",
        "rk5r/8/8/8/8/8/8/RK5R w HAha -",
    ];
    for fen in fens.iter().flat_map(|fen| [fen.to_string(), fen.replace(" w ", " b ")]) {
        let game = chess_game(Some(&fen), "");
        let legal = mask(&chess, &game);
        assert_eq!(legal.iter().filter(|&&it| it).count(), game.legal_moves().len(), "{fen}");
        for (action, &is_legal) in legal.iter().enumerate() {
            let again = chess.to_move(&game, action).map(|mv| chess.to_action(&game, mv).unwrap());
            assert_eq!(again.ok(), is_legal.then_some(action), "{fen}");
        }
    }
}

#[test]
fn chess960_castles_onto_the_rook() {
    let fen = "r4k1r/8/8/8/8/8/8/R4K1R w HAha -";
    assert_eq!([action(fen, "Kg1"), action(fen, "O-O"), action(fen, "O-O-O")], [2950, 2951, 2945]);
}

#[test]
fn refusals_say_why() {
    let game = chess_game(Some(CASTLING), "");
    let why = |action| Chess::standard().to_move(&game, action).unwrap_err();
    assert_eq!(why(4672).to_string(), "there is no action 4672: they go from 0 to 4671");
    assert_eq!(why(9).to_string(), "action 9 leads off the board");
    assert_eq!(
        why(2368).to_string(),
        "action 2368 is no move here: the castling e1h1 is action 2367"
    );
    assert!(why(2426).to_string().starts_with("action 2426 (e2e4) is illegal: "));
    assert_eq!(
        [why(9).kind(), why(2426).kind()],
        [ErrorKind::NoSuchAction, ErrorKind::IllegalMove]
    );
}

/// One position of an observation, with the viewer's pieces in capitals.
fn board(observation: &[f32], age: usize) -> String {
    let letter = |square: &[f32]| {
        let piece = square[age * 14..][..12].iter().position(|&it| it == 1.0);
        piece.map_or('.', |piece| b"PNBRQKpnbrqk"[piece].into())
    };
    let rows = observation.chunks(8 * 119).map(|row| row.chunks(119).map(letter).collect());
    rows.collect::<Vec<String>>().join("/")
}

#[test]
fn planes_are_pinned() {
    let game = chess_game(Some("r3k2r/p7/8/8/8/8/1P6/RNBQK2R w KQkq - 7 30"), "Rg1 Rb8 Rh1");
    let planes: Vec<f32> = observation(&Chess::standard(), &game, Color::Black);
    assert_eq!(
        board(&planes, 0),
        "rnbqk..r/.p....../......../......../......../......../P......./.R..K..R"
    );
    assert_eq!(
        board(&planes, 2),
        "rnbqk.r./.p....../......../......../......../......../P......./R...K..R"
    );
    assert!(!board(&planes, 4).contains(char::is_alphabetic));
    for square in planes.chunks(119) {
        assert_eq!(square[112..], [1.0, 3.0 / 512.0, 0.0, 1.0, 1.0, 0.0, 0.1]);
        assert!((0..8).all(|age| square[age * 14 + 12..][..2] == [1.0, 0.0]));
    }
    let whole: Vec<u8> = observation(&Chess::standard(), &game, Color::White);
    assert_eq!(whole[112..119], [0, 1, 1, 0, 0, 1, 10]);
}

#[test]
fn a_repetition_marks_both_times_that_the_position_stood() {
    let game = chess_game(None, "e3 e6 Nf3 Nf6 Ng1 Ng8");
    let planes: Vec<bool> = observation(&Chess::standard(), &game, Color::White);
    let repeated: Vec<usize> = (0..8).filter(|age| planes[age * 14 + 13]).collect();
    assert_eq!(repeated, [0, 4]);
    assert!((0..8).all(|age| planes[age * 14 + 12] != planes[age * 14 + 13]));
}

#[test]
fn games_end_when_the_referee_says_so() {
    let starts = [
        "7k/8/5K2/8/8/8/8/6Q1 w - -",
        "k7/8/8/p1p1p1p1/P1P1P1P1/8/8/K7 w - - 80 90",
        "5b1k/4p1p1/4P1P1/8/8/1p1p4/1P1P4/K1B5 w - -",
    ];
    let mut seen = std::collections::BTreeSet::new();
    for draws in [Draws::Claimed, Draws::Automatic] {
        let chess = Chess::standard().with_history(1).unwrap().with_draws(draws);
        let mut batch = Batch::new(chess.clone(), 60, 1).unwrap().with_restart(Restart::Never);
        let mut games: Vec<Game> = (0..60)
            .map(|index| chess_game(Some(starts[if index < 54 { 0 } else { 1 + index % 2 }]), ""))
            .collect();
        games.iter().enumerate().for_each(|(index, game)| batch.set_game(index, game).unwrap());
        let mut driver = Driver::<_, bool>::new(batch);
        while games.iter().any(|game| game.outcome().is_none()) {
            let actions = driver.batch.random_actions();
            let statuses = driver.step(&actions).unwrap();
            for (index, game) in games.iter_mut().enumerate().filter(|it| it.1.outcome().is_none())
            {
                game.play(chess.to_move(game, actions[index]).unwrap()).unwrap();
                if draws == Draws::Claimed {
                    game.claim_draw(Claim::ThreefoldRepetition);
                    game.claim_draw(Claim::FiftyMoves);
                }
                assert_eq!(statuses[index].is_terminated(), game.outcome().is_some());
                let is_mate = matches!(game.outcome(), Some(Outcome::Checkmate { .. }));
                assert_eq!(statuses[index].reward(), f32::from(is_mate));
                if let Some(outcome) = game.outcome() {
                    assert_eq!(driver.batch.finished_game(index).unwrap().outcome(), Some(outcome));
                    seen.insert(outcome.name());
                }
            }
        }
    }
    assert_eq!(seen.len(), 7, "{seen:?}");
}
