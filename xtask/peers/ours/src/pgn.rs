//! What `games pgn check` does, as a dependent crate would write it.

use std::fs::File;

use chess_pgn::{Position, Reader};
use worker::{Sample, Workload, pgn::Ends, timed};

pub const WORKLOADS: &[Workload] = &[("pgn-check", check)];

fn check(arguments: &[String]) -> Sample {
    timed(|| {
        let mut reader = Reader::new(File::open(&arguments[0]).expect("the file"));
        let (mut plies, mut ends) = (0, Ends::new(&arguments[1], Position::to_string));
        while let Some(game) = reader.next_game().expect("a readable file") {
            let report = game.check();
            assert_eq!(report.error(), None);
            plies += report.plies() as u64;
            ends.add(report.position().expect("a position").clone());
        }
        (plies, ends)
    })
}
