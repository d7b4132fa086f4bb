//! Checking, splitting, building and writing games, bare and with a clock on each move.
#![allow(missing_docs, reason = "criterion's macros define public functions")]

use std::time::Duration;

use chess_pgn::{Reader, Record, Splitter};
use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

const GAMES: usize = 1000;
const PLIES: u64 = 90;

/// Random games of about the length of real ones.
fn records(clock: Option<Duration>) -> Vec<Record> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let game = |_| {
        let mut record = Record::new();
        let mut node = record.root();
        for _ in 0..PLIES {
            let Some(&mv) = record.node(node).position().legal_moves().choose(&mut rng) else {
                break;
            };
            node = record.add_move(node, mv).unwrap();
            if let Some(time) = clock {
                record.set_clock(node, time);
            }
        }
        record
    };
    (0..GAMES).map(game).collect()
}

fn write(records: &[Record]) -> String {
    records.iter().map(|record| record.to_string() + "\n").collect()
}

fn check(pgn: &str) -> usize {
    let (mut reader, mut plies) = (Reader::new(pgn.as_bytes()), 0);
    while let Some(game) = reader.next_game().unwrap() {
        plies += game.check().plies();
    }
    plies
}

fn benches(criterion: &mut Criterion) {
    for (name, clock) in [("bare", None), ("clocks", Some(Duration::from_secs(180)))] {
        let records = records(clock);
        let pgn = write(&records);
        let plies: usize = records.iter().map(|record| record.moves().count()).sum();
        let split =
            || Splitter::new(pgn.as_bytes()).map(|run| run.unwrap().games().len()).sum::<usize>();
        let build =
            || Reader::new(pgn.as_bytes()).map(|game| game.unwrap().moves().count()).sum::<usize>();

        let mut group = criterion.benchmark_group(name);
        group.throughput(Throughput::Bytes(pgn.len() as u64));
        group.bench_function("check", |bencher| bencher.iter(|| assert_eq!(check(&pgn), plies)));
        group.bench_function("split", |bencher| bencher.iter(|| assert_eq!(split(), GAMES)));
        group.bench_function("build", |bencher| bencher.iter(|| assert_eq!(build(), plies)));
        group.bench_function("write", |bencher| bencher.iter(|| assert!(write(&records) == pgn)));
        group.finish();
    }
}

criterion_group!(group, benches);
criterion_main!(group);
