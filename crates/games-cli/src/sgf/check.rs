//! `games sgf check`.

use super::Games;
use crate::shell::{Failure, Output, Printed, Status, checked, conclude, printer};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  games sgf check --rules chinese records/ final.sgf")]
pub struct Check {
    /// Make warnings errors
    #[arg(long)]
    strict: bool,

    #[command(flatten)]
    games: Games,
}

impl Check {
    pub fn run(self, out: &mut Output) -> Result<Status, Failure> {
        let (archive, format) = (self.games.archive()?, out.format());
        let archive = if self.strict { archive.strict() } else { archive };
        let print = printer(&archive, out);
        let summary = archive.check(|printed: &mut Printed, it| printed.add(&it, format), print)?;
        let kept = self.games.are_selected().then_some(summary.kept());
        conclude(&summary, &checked(&summary, kept, "move"), out)
    }
}
