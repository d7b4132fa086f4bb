//! Any text, as a test, a search or columns, is refused with a place or else gives a table.
#![no_main]

use games_archive::{Archive, Filter, Format, Input, QueryError, Sample, TableFormat, TableRows};
use games_archive::{Threads, pgn, sgf};

const PGN: &[u8] = b"[Date \"1.2.2024\"] [Round \"5.1\"] [TimeControl \"60+1\"] [WhiteElo \"9\"]\n\
    1. e4 {[%clk 0:01:00]} d5 2. exd5 1-0";
const SGF: &[u8] = b"(;SZ[5:4]RE[B+1]AB[cc];W[aa];B[ab];W[];B[ba]) (;SZ[52];B[ZZ]) (;SZ[1])";

fn tabulate(archive: Result<Archive<impl Format>, QueryError>, columns: &[&str]) {
    let archive = archive.map(|archive| archive.with_threads(Threads::new(1)));
    match archive.and_then(|archive| archive.table(TableRows::Moves, columns)) {
        Ok(table) => {
            assert_eq!(table.write(TableFormat::Csv, Vec::new(), drop).unwrap().errors(), 0)
        }
        Err(why) => assert!(why.line() > 0 && why.column() > 0 && !why.message().is_empty()),
    }
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    let pgn = || Archive::pgn([Input::stream("pgn", PGN)]);
    let sgf = || Archive::sgf([Input::stream("sgf", SGF)]);
    if let Ok(filter) = text.parse::<Filter>() {
        assert_eq!(filter.to_string().parse().as_ref(), Ok(&filter));
    }
    tabulate(text.parse().and_then(|filter| pgn().with_filter(filter)), &["ply"]);
    tabulate(text.parse().and_then(|filter| sgf().unless(filter)), &["ply"]);
    tabulate(text.parse().map(|sample: Sample| pgn().with_sample(sample)), &["ply"]);
    for read in [pgn::Search::position, pgn::Search::pattern, pgn::Search::material] {
        tabulate(read(text).map(|search| pgn().with_search(search)), &["match_ply"]);
    }
    for read in [sgf::Search::position, sgf::Search::pattern, sgf::Search::corner] {
        tabulate(read(text).map(|search| sgf().with_search(search)), &["match_ply"]);
    }
    let columns: Vec<_> = text.split(',').collect();
    tabulate(Ok(pgn()), &columns);
    tabulate(Ok(sgf()), &columns);
});
