use std::fs;

use worker::{Sample, Workload, timed};

pub const WORKLOADS: &[Workload] = &[("sgf-parse", parse)];

/// Times the parsing alone: not reading the file, counting the moves or freeing the trees.
fn parse(arguments: &[String]) -> Sample {
    let text = fs::read_to_string(&arguments[0]).expect("a file in UTF-8");
    let mut games = Vec::new();
    let sample = timed(|| {
        games = sgf_parse::go::parse(&text).expect("valid SGF");
        (0, games.len())
    });
    let nodes = games.iter().flat_map(|root| root.main_variation());
    sample.with_work(nodes.filter(|node| node.get_move().is_some()).count() as u64)
}
