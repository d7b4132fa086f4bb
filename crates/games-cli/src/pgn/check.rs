//! `games pgn check`.

use chess_rules::NodeBudget;

use super::Games;
use crate::shell::{Failure, Output, Printed, Status, checked, conclude, printer, push_json};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  games pgn check --strict club.pgn lichess.pgn.zst")]
pub struct Check {
    /// Make warnings errors
    #[arg(long)]
    strict: bool,

    /// Warn of a win on time by a player who could not have mated
    #[arg(long)]
    flag_falls: bool,

    #[command(flatten)]
    games: Games,
}

impl Check {
    pub fn run(self, out: &mut Output) -> Result<Status, Failure> {
        let (archive, is_json) = (self.games.archive()?, out.is_json());
        let archive = if self.strict { archive.strict() } else { archive };
        let budget = self.flag_falls.then_some(NodeBudget::DEFAULT);
        let archive =
            budget.into_iter().fold(archive, |it, budget| it.with_flag_fall_check(budget));
        let print = printer(&archive, out);
        let summary = archive.check(
            |printed: &mut Printed, report| {
                if is_json {
                    push_json(&mut printed.results, &report);
                }
                // A file's fault is told either way.
                if !is_json || report.game().is_none() {
                    printed.tell_by_place(&report);
                }
            },
            print,
        )?;
        let kept = self.games.are_selected().then_some(summary.kept());
        conclude(&summary, &checked(&summary, kept, "half-move"), out)
    }
}
