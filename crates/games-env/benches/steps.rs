//! Steps of random games on one thread, each with its observation and mask.
#![allow(missing_docs)]

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use games_env::{Batch, Chess, Element, Environment, Go, Rules, Size};

const GAMES: usize = 1024;

fn bench<T: Element + Default>(
    criterion: &mut Criterion,
    name: &str,
    environment: impl Environment,
) {
    let mut observations = vec![T::default(); GAMES * environment.observation_len()];
    let mut masks = vec![false; GAMES * environment.action_count()];
    let mut batch = Batch::new(environment, GAMES, 1).unwrap().with_threads(1).unwrap();
    let mut group = criterion.benchmark_group("steps");
    group.throughput(Throughput::Elements(GAMES as u64)).bench_function(name, |bencher| {
        bencher.iter(|| {
            let actions = batch.random_actions();
            batch.step(&actions, &mut observations, &mut masks).unwrap();
        });
    });
}

fn steps(criterion: &mut Criterion) {
    for history in [1, 8] {
        let chess = Chess::standard().with_history(history).unwrap();
        bench::<f32>(criterion, &format!("chess, history {history}"), chess);
        for side in [9, 19] {
            let go = Go::new(Size::square(side).unwrap(), Rules::CHINESE_OGS);
            let name = format!("go {side}, history {history}");
            bench::<bool>(criterion, &name, go.with_history(history).unwrap());
        }
    }
}

criterion_group!(benches, steps);
criterion_main!(benches);
