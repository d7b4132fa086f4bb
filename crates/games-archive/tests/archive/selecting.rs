use games_archive::{Archive, Sample, Threads, pgn::Pgn, pgn::Search};

use crate::{dice, rows, stream};

const CLUB: &str = r#"
[White "Alpha"] [Black "Beta"] [WhiteTitle "BOT"] 1. f3 e5 2. g4 Qh4# 0-1
[White "Beta"] [Black "Gamma"] 1. d4 Nf6 2. Nf3 (2. e4 Nxe4) 1-0
[White "Gamma"] [Black "Alpha"] [plies "99"] 1. Nf3 Nf6 2. d4 d5 1/2-1/2
[White "Delta"] [FEN "4k3/8/8/8/8/8/r3P3/R3K3 w - - 0 40"] 40. Rxa2 Kd7 *
"#;

fn club() -> Archive<Pgn> {
    Archive::pgn(stream(CLUB))
}

fn passing(test: &str) -> Vec<String> {
    rows(club().with_filter(test.parse().unwrap()).unwrap(), "game")
}

#[test]
fn a_test_names_tags_or_columns_and_a_real_tag_wins() {
    assert_eq!(passing("White|Black~Alph"), ["1", "3"]);
    assert_eq!(passing("winner=white"), ["2"]);
    assert_eq!(passing("ending=checkmate"), ["1"]);
    assert_eq!(passing("plies>=4"), ["1", "3"]);
    assert_eq!(passing("plies=4"), ["1"]);
    assert_eq!(passing("WhiteTitle!=BOT"), [""; 0]);
    let untitled = club().unless("WhiteTitle=BOT".parse().unwrap()).unwrap();
    assert_eq!(rows(untitled, "game"), ["2", "3", "4"]);
}

#[test]
fn searches_follow_the_main_line_and_say_when_they_were_met() {
    let found = |searches: &[Search]| {
        rows(searches.iter().cloned().fold(club(), Archive::<Pgn>::with_search), "game,match_ply")
    };
    let position = |fen| Search::position(fen).unwrap();
    let indian = position("rnbqkb1r/pppppppp/5n2/8/3P4/5N2/PPP1PPPP/RNBQKB1R b KQkq - 7 9");
    assert_eq!(found(std::slice::from_ref(&indian)), ["2,3", "3,3"]);
    assert_eq!(
        found(&[position("rnbqkb1r/pppppppp/5n2/8/3P4/5N2/PPP1PPPP/RNBQKB1R b Kkq -")]),
        [""; 0]
    );
    let pattern = |placement| Search::pattern(placement).unwrap();
    assert_eq!(found(&[pattern("8/8/8/8/4n3/8/8/8")]), [""; 0]);
    assert_eq!(found(&[indian, pattern("8/8/8/3p4/8/8/8/8")]), ["3,4"]);
    let material = |text| found(&[Search::material(text).unwrap()]);
    assert_eq!((material("KRPvKR"), material("prvs")), (vec!["4,0".into()], vec!["4,1".into()]));
    assert_eq!(material("KRvKRP"), [""; 0]);
}

#[test]
fn a_malformed_question_is_refused_with_its_place() {
    let refusals = [
        (Search::material("KRPvKX").err(), 6, "'X' is no piece"),
        (Search::material("KRP").err(), 4, "Black's pieces are missing"),
        (Search::pattern("8/8/8/4Z3/8/8/8/8").err(), 8, "write only the pieces"),
        (club().with_filter("plies<many".parse().unwrap()).err(), 7, "plies is a number"),
        ("Elo=>5".parse::<games_archive::Filter>().err(), 4, "did you mean >=?"),
        ("150%".parse::<Sample>().err(), 1, "from 0 to 1"),
    ];
    for (error, column, words) in refusals {
        let error = error.unwrap();
        assert!(error.column() == column && error.message().contains(words), "{error}");
    }
}

#[test]
fn copies_and_the_limit_are_decided_in_order_on_any_threads() {
    let (mut roll, mut pgn, mut firsts) = (dice(1), String::new(), Vec::new());
    let mut seen = std::collections::HashSet::new();
    for number in 1..=20_000 {
        let [a, b, c, d] = [(); 4].map(|()| b"abcdefgh"[roll(8)] as char);
        let moves = format!("1. {a}3 {b}6 2. {c}4 {d}5");
        let is_legal = roll(50) > 0;
        pgn += &format!("[Round \"{number}\"] {moves} {} *\n\n", if is_legal { "" } else { "Ke8" });
        firsts.extend((is_legal && seen.insert(moves)).then(|| number.to_string()));
    }
    for threads in [1, 2, 5].map(Threads::new) {
        let unique = || Archive::pgn(stream(&*pgn)).with_threads(threads).unique();
        assert!(rows(unique(), "game") == firsts);
        assert!(rows(unique().with_limit(3000), "game") == firsts[..3000]);
        let summary = unique().with_limit(3000).check(|(), _| (), Ok::<(), ()>).unwrap();
        assert_eq!((summary.kept(), summary.games().to_string()), (3000, firsts[2999].clone()));
    }
}

#[test]
fn a_copy_has_the_same_start_too() {
    let pgn = "1. e4 *  [FEN \"4k3/8/8/8/8/8/4P3/4K3 w - - 0 1\"] 1. e4 *  1. e4 e5 *\n\n\
        [FEN \"4k3/8/8/8/8/8/4P3/4K3 w - - 3 9\"] 9. e4 *  1. e4 {Again.} (1. d4) 1-0";
    assert_eq!(rows(Archive::pgn(stream(pgn)).unique(), "game"), ["1", "2", "3"]);
}

#[test]
fn a_limit_ends_an_endless_stream() {
    struct Endless;
    impl std::io::Read for Endless {
        fn read(&mut self, mut buffer: &mut [u8]) -> std::io::Result<usize> {
            std::io::Write::write(&mut buffer, b"1. e4 *\n")
        }
    }
    let endless = games_archive::Input::stream("endless", Endless);
    assert_eq!(rows(Archive::pgn([endless]).with_limit(2), "game"), ["1", "2"]);
}

#[test]
fn a_sample_has_its_size_and_holds_the_smaller_ones() {
    let draw = |fraction, seed, threads| {
        let archive = Archive::pgn(stream("1. e4 *\n".repeat(20_000)));
        let sample = Sample::new(fraction).unwrap().with_seed(seed);
        rows(archive.with_threads(Threads::new(threads)).with_sample(sample), "game")
    };
    let (tenth, hundredth) = (draw(0.1, 7, 1), draw(0.01, 7, 1));
    assert!((1850..2150).contains(&tenth.len()), "{}", tenth.len());
    assert!(hundredth.iter().all(|game| tenth.contains(game)));
    assert!(tenth == draw(0.1, 7, 3) && tenth != draw(0.1, 8, 1));
    assert_eq!((draw(0.0, 7, 1).len(), draw(1.0, 7, 1).len()), (0, 20_000));
}
