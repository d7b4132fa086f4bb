//! `tree`, for either format.

use board_core::Color;
use games_archive::{Branch, Results, Tree, TreeOptions};
use indicatif::HumanCount;
use unicode_width::UnicodeWidthStr;

use super::{Failure, Output, Status, conclude, print_messages};

const BAR_WIDTH: u64 = 24;
/// The first player's wins, the draws, and the second player's wins.
const SHADES: [&str; 3] = ["█", "▒", "░"];

#[derive(clap::Args)]
pub struct TreeFlags {
    /// Follow each line for so many moves of either player
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..))]
    depth: u8,

    /// Leave out the moves that fewer games played
    #[arg(long, value_name = "N", default_value_t = 1)]
    min_games: u64,
}

impl TreeFlags {
    pub fn options(&self) -> TreeOptions {
        TreeOptions::default().with_depth(self.depth).with_min_games(self.min_games)
    }
}

/// How a game's players expect to read a tree.
pub struct TreeStyle<'a> {
    /// Whose wins come first.
    pub first: Color,
    /// What stands before a move at this depth, from 1.
    pub prefix: &'a dyn Fn(usize) -> String,
    /// The flags that choose the start, to suggest when no game has it.
    pub start_flags: &'a str,
}

impl TreeStyle<'_> {
    pub fn print(&self, tree: &Tree, out: &mut Output) -> Result<Status, Failure> {
        if out.is_json() {
            tree.branches().try_for_each(|branch| out.json(&branch))?;
        } else if tree.branches().len() > 0 {
            self.print_table(tree, out)?;
        } else if tree.results().games() == 0 && tree.summary().kept() > 0 {
            print_messages(&format!("If the games start elsewhere, add {}\n", self.start_flags));
        }
        let moved = format!("{} moved from this position", HumanCount(tree.results().games()));
        conclude(tree.summary(), &moved, out)
    }

    fn print_table(&self, tree: &Tree, out: &mut Output) -> Result<(), Failure> {
        let label = |branch: Branch<'_>| "  ".repeat(branch.depth() - 1) + &self.name(branch);
        let labels =
            tree.branches().map(|branch| label(branch).width()).fold("Move".len(), usize::max);
        let games =
            tree.branches().map(Branch::results).chain([tree.results()]).map(Results::games);
        let digits = HumanCount(games.max().unwrap_or(0)).to_string().len().max("Games".len());
        let [first, second] =
            [self.first, !self.first].map(|color| ["White", "Black"][color.index()]);
        let mut row = |label: &str, games: &str, share: &str, rest: &str| {
            let row = format!("{label:labels$}  {games:>digits$}  {share:>6}  {rest}");
            writeln!(out, "{}", row.trim_end())
        };
        let [ours, draw, theirs] = SHADES;
        let key =
            format!("{first}   Draw  {second}  {ours} {first}  {draw} draw  {theirs} {second}");
        row("Move", "Games", "Share", &key)?;
        for branch in tree.branches() {
            let (results, share) = (branch.results(), format!("{:.1}%", 100.0 * branch.share()));
            let same = branch.transposes_to().map(|other| {
                let line: Vec<_> = other.line().into_iter().map(Branch::name).collect();
                format!("  goes on as {}", line.join(" "))
            });
            let rest = self.scores(results) + &same.unwrap_or_default();
            row(&label(branch), &HumanCount(results.games()).to_string(), &share, &rest)?;
        }
        row(
            "All",
            &HumanCount(tree.results().games()).to_string(),
            "",
            &self.scores(tree.results()),
        )
    }

    fn name(&self, branch: Branch<'_>) -> String {
        (self.prefix)(branch.depth()) + branch.name()
    }

    /// The shares of the games whose result is known, as numbers and as a bar.
    fn scores(&self, results: Results) -> String {
        let counts = [results.wins(self.first), results.draws(), results.wins(!self.first)];
        let known: u64 = counts.iter().sum();
        if known == 0 {
            return format!("{0:>5}  {0:>5}  {0:>5}", "-");
        }
        let part_of = |whole: u64, count: u64| (whole * count + known / 2) / known;
        let (mut text, mut bar, mut so_far) = (String::new(), String::new(), 0);
        for (count, shade) in counts.into_iter().zip(SHADES) {
            text += &format!("{:>4}%  ", part_of(100, count));
            // The ends are rounded, not the lengths, so that every bar is as long.
            bar += &shade
                .repeat((part_of(BAR_WIDTH, so_far + count) - part_of(BAR_WIDTH, so_far)) as usize);
            so_far += count;
        }
        text + &bar
    }
}
