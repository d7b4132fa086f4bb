use std::fs::File;

use go_sgf::Reader;
use worker::{Sample, Workload, timed};

pub const WORKLOADS: &[Workload] = &[("sgf-check", check)];

fn check(arguments: &[String]) -> Sample {
    timed(|| {
        let (mut games, mut moves) = (0, 0);
        for record in Reader::new(File::open(&arguments[0]).expect("a file")) {
            let record = record.expect("a game");
            moves += record.check(record.rules()).into_game().expect("a legal game").moves().len();
            games += 1;
        }
        (moves as u64, games)
    })
}
