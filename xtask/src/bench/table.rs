//! The results as Markdown tables.

use std::fs;

use anyhow::{Context, Result};

use super::chart;
use super::race::{NO_TARGET, Rate, RowResult};

/// The label of our side when it is built with Cargo's default release profile.
pub const WITHOUT_LTO: &str = "without LTO";

const HEADER: &str =
    "| workload | ours | peer | ratio | target | without LTO | others, against the peer |\n";

const README_HEADER: &str = "| workload | against | our speed | target |\n";

/// The rows that the README repeats: whole jobs, and then kernels.
const HEADLINES: [&str; 17] = [
    "search",
    "search-staged",
    "own-playouts-19",
    "own-playouts-9",
    "policy-playouts-19",
    "policy-playouts-9",
    "zstd-frame",
    "zstd-frames",
    "export-pgn",
    "export-fen",
    "ask-pgn-extract",
    "dead-stones",
    "pgn-twic",
    "sgf-check",
    "perft-tuned",
    "playouts-19",
    "playouts-9",
];

pub fn markdown(results: &[RowResult]) -> String {
    let mut table = format!("{HEADER}| --- | ---: | --- | ---: | ---: | ---: | --- |\n");
    for result in results {
        let RowResult { title, unit, ours, peer, further, .. } = result;
        let (without_lto, others): (Vec<&Rate>, Vec<&Rate>) =
            further.iter().partition(|rate| rate.label == WITHOUT_LTO);
        let others: Vec<String> =
            others.iter().map(|rate| format!("{} {}", rate.label, times(rate.ratio))).collect();
        table += &format!(
            "| {title} | {} {unit}/s | {}, {} | **{}** | {} | {} | {} |\n",
            scaled(ours.per_second),
            peer.label,
            scaled(peer.per_second),
            times(ours.ratio),
            target(result),
            without_lto.first().map(|rate| times(rate.ratio)).unwrap_or_default(),
            others.join(", "),
        );
    }
    table
}

fn target(result: &RowResult) -> String {
    if result.target == NO_TARGET {
        return String::new();
    }
    format!("{}×{}", result.target, if result.met { "" } else { ", missed" })
}

fn headlines(results: &[RowResult]) -> String {
    let mut table = format!("{README_HEADER}| --- | --- | ---: | ---: |\n");
    for result in HEADLINES.iter().filter_map(|name| results.iter().find(|it| it.name == *name)) {
        let (RowResult { title, peer, ours, .. }, target) = (result, target(result));
        table += &format!("| {title} | {} | **{}** | {target} |\n", peer.label, times(ours.ratio));
    }
    table
}

/// Replaces the tables in docs/performance.md and the README, and draws the chart.
pub fn write_docs(results: &[RowResult]) -> Result<()> {
    replace_table("docs/performance.md", HEADER, &markdown(results))?;
    replace_table("README.md", README_HEADER, &headlines(results))?;
    Ok(fs::write(crate::root().join("docs/performance.svg"), chart::svg(results))?)
}

fn replace_table(name: &str, header: &str, table: &str) -> Result<()> {
    let path = crate::root().join(name);
    let page = fs::read_to_string(&path)?;
    let (before, rest) = page.split_once(header).with_context(|| format!("{name} has no table"))?;
    let (_, after) = rest.split_once("\n\n").unwrap_or_default();
    Ok(fs::write(&path, format!("{before}{table}\n{after}"))?)
}

pub fn times(ratio: f64) -> String {
    format!("{ratio:.*}×", if ratio < 10.0 { 2 } else { 1 })
}

fn scaled(rate: f64) -> String {
    let prefixes = [(1e9, " G"), (1e6, " M"), (1e3, " k")];
    let (scale, prefix) = prefixes.into_iter().find(|prefix| rate >= prefix.0).unwrap_or((1.0, ""));
    let decimals = 2 - (rate / scale).log10().clamp(0.0, 2.0) as usize;
    format!("{:.decimals$}{prefix}", rate / scale)
}
