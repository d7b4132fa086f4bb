//! Reading, replaying and writing a collection of 19×19 games.
#![allow(missing_docs)]

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use go_sgf::{Game, Reader, Record, Rules};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

const GAMES: usize = 156;
const MOVES: usize = 260;

fn random_record(rng: &mut Xoshiro256PlusPlus) -> Record {
    let mut record = Record::default();
    let mut game = Game::new(record.size().unwrap(), Rules::CHINESE);
    let mut node = record.root();
    for (name, text) in [("PB", "Black"), ("PW", "White"), ("KM", "7.5"), ("RU", "Chinese")] {
        record.set_text(node, name, text).unwrap();
    }
    for _ in 0..MOVES {
        let mv = game.random_move(game.turn(), rng);
        node = record.add_move(node, game.turn(), mv);
        game.play(mv).unwrap();
    }
    record
}

fn collection(criterion: &mut Criterion) {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let records: Vec<Record> = (0..GAMES).map(|_| random_record(&mut rng)).collect();
    let write = || records.iter().map(|record| format!("{record}\n")).collect::<String>();
    let text = write();
    let read = || Reader::new(text.as_bytes()).map(Result::unwrap);
    let played = |record: Record| record.check(record.rules()).into_game().unwrap().moves().len();

    let mut group = criterion.benchmark_group("sgf");
    group.throughput(Throughput::Elements((GAMES * MOVES) as u64));
    group.bench_function("read", |bencher| bencher.iter(|| assert_eq!(read().count(), GAMES)));
    group.bench_function("read and replay", |bencher| {
        bencher.iter(|| assert_eq!(read().map(played).sum::<usize>(), GAMES * MOVES));
    });
    group.bench_function("write", |bencher| bencher.iter(|| assert_eq!(write(), text)));
    group.finish();
}

criterion_group!(benches, collection);
criterion_main!(benches);
