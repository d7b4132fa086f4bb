//! Playouts, playing moves, finding all the legal ones, a bot's queries, and dead stones.
#![allow(missing_docs)]

mod workloads;

use std::hint::black_box;

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use go_rules::{
    Color, EstimateOptions, Game, Ladder, Move, Point, PointSet, Points, Position, Rules, Size,
};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

fn empty(side: usize) -> Position {
    Position::new(Size::square(side).unwrap())
}

fn playouts(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("playouts");
    for (side, count, mean_length) in [(9, 1000, 108..=114), (19, 200, 445..=465)] {
        let start = empty(side);
        let run = || {
            start.playouts(
                count,
                Points::from_hundredths(750),
                &mut Xoshiro256PlusPlus::seed_from_u64(1),
            )
        };
        let expected = run();
        assert!(mean_length.contains(&(expected.moves() / count)), "{expected:?}");
        group.throughput(Throughput::Elements(expected.moves()));
        group.bench_function(start.size().to_string(), |bencher| {
            bencher.iter(|| assert_eq!(run(), expected))
        });
    }
}

fn users_playouts(criterion: &mut Criterion) {
    let own: fn(usize, u64) -> u64 = workloads::own_playout::run;
    for (name, run) in [("own playouts", own), ("policy playouts", workloads::policy_playout::run)]
    {
        let mut group = criterion.benchmark_group(name);
        for (side, count) in [(9, 1000), (19, 200)] {
            let moves = run(side, count);
            group.throughput(Throughput::Elements(moves));
            group.bench_function(format!("{side}x{side}"), |bencher| {
                bencher.iter(|| assert_eq!(run(side, count), moves))
            });
        }
    }
}

/// Asks about every point of boards that are half way through random games.
fn queries(criterion: &mut Criterion) {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut positions = vec![empty(19); 50];
    for position in &mut positions {
        position.playout(&mut rng).moves().take(220).for_each(|mv| position.play_unchecked(mv));
    }
    let mut group = criterion.benchmark_group("queries");
    group.throughput(Throughput::Elements(361 * positions.len() as u64));
    let mut bench = |name: &str, ask: fn(&Position, Point) -> usize| {
        let each_point = |position: &Position| -> usize {
            position.size().points().map(|point| ask(position, point)).sum()
        };
        group.bench_function(name, |bencher| {
            bencher.iter(|| positions.iter().map(each_point).sum::<usize>())
        });
    };
    bench("liberty count", |position, point| position.board().liberty_count(point));
    bench("self-atari", |position, point| {
        let preview = position.board().preview(Color::Black, point);
        preview.map_or(0, |preview| preview.liberty_count_up_to(2))
    });
    bench("pattern", |position, point| {
        position.board().pattern(point).map_or(0, |pattern| pattern.code().into())
    });
    bench("ladder", |position, point| {
        matches!(position.ladder(point, 1000), Some(Ladder::Captured(_))).into()
    });
}

/// Plays each game from the start, and adds up what `look` sees after every move.
fn replay(games: &[Vec<Move>], look: impl Fn(&Position) -> usize) -> usize {
    let mut total = 0;
    for game in games {
        let mut position = empty(19);
        for &mv in game {
            position.play(mv).unwrap();
            total += look(black_box(&position));
        }
    }
    total
}

fn moves(criterion: &mut Criterion) {
    let (start, mut rng) = (empty(19), Xoshiro256PlusPlus::seed_from_u64(1));
    let games: Vec<Vec<Move>> =
        (0..100).map(|_| start.playout(&mut rng).moves().collect()).collect();
    let moves = games.iter().map(Vec::len).sum::<usize>();
    let mut group = criterion.benchmark_group("19x19");
    group.throughput(Throughput::Elements(moves as u64));

    group.bench_function("play on a position", |bencher| {
        bencher.iter(|| assert_eq!(replay(&games, |_| 1), moves))
    });
    group.bench_function("play in a game", |bencher| {
        bencher.iter(|| {
            for moves in &games {
                let mut game = Game::new(start.size(), Rules::JAPANESE);
                assert!(moves.iter().all(|&mv| game.play(mv).is_ok()));
            }
        });
    });

    let as_a_set = |position: &Position| position.legal_moves().points().len();
    let one_by_one =
        |position: &Position| PointSet::from_fn(position.size(), |at| position.is_legal(at)).len();
    let legal = replay(&games, one_by_one);
    group.bench_function("legal moves as a set", |bencher| {
        bencher.iter(|| assert_eq!(replay(&games, as_a_set), legal))
    });
    group.bench_function("legal moves one by one", |bencher| {
        bencher.iter(|| assert_eq!(replay(&games, one_by_one), legal))
    });
}

/// The end of a 19×19 game, in which `x` and `o` are dead.
const FINISHED: &str = include_str!("finished.txt");

fn estimates(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("estimate");
    let finished = Position::from_board(FINISHED.parse().unwrap(), Color::Black);
    let dead = FINISHED.matches(['x', 'o']).count();
    let options = EstimateOptions::default();
    group.bench_function("finished 19x19", |bencher| {
        bencher.iter(|| assert_eq!(finished.estimate(options).dead_stones().len(), dead))
    });
    group.bench_function("empty 19x19", |bencher| {
        bencher.iter(|| assert!(!empty(19).estimate(options).is_settled()))
    });

    let mut game = Game::from_position(finished, Rules::JAPANESE);
    game.set_dead_stones(game.estimate(options).dead_stones());
    group.bench_function("count 19x19", |bencher| bencher.iter(|| black_box(&game).score()));
}

criterion_group!(benches, playouts, users_playouts, moves, queries, estimates);
criterion_main!(benches);
