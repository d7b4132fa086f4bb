//! `games go gtp`.

use clap::Args;
use go_rules::{GtpCommand, GtpEngine, GtpError, GtpErrorKind, Rules};

use super::{RULES_HELP, dead_flags::EffortFlag, generator, load_sgf};
use crate::shell::{Failure, MAX_LINE_BYTES, Output, Status, stdin_lines};

#[derive(Args)]
#[command(after_help = "\
The command list_commands names the others.

Example:
  printf 'boardsize 9\\nplay b E5\\ngenmove w\\nshowboard\\n' | games go gtp --seed 1")]
pub struct Gtp {
    #[arg(long, default_value = "chinese", help = RULES_HELP)]
    rules: Rules,
    /// Generate the same moves each time, within one version of this program. It seeds the estimate too
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Have final_score take off the stones that final_status_list calls dead
    #[arg(long, value_name = "auto", value_parser = ["auto"], hide_possible_values = true)]
    dead: Option<String>,
    #[command(flatten)]
    effort: EffortFlag,
}

impl Gtp {
    pub fn run(self, out: &mut Output) -> Result<Status, Failure> {
        if out.is_json() {
            return Err(Failure::unusable("GTP has its own format: leave out --json"));
        }
        let mut engine = GtpEngine::new(self.rules)
            .with_command("loadsgf")
            .with_estimate_options(self.effort.options(self.seed));
        if self.dead.is_some() {
            engine = engine.with_estimated_score();
        }
        let mut rng = generator(self.seed.unwrap_or_else(rand::random));
        for line in stdin_lines()? {
            let line = line?;
            let Some(command) = GtpCommand::parse(line.text()) else { continue };
            let result = match command.name() {
                _ if line.is_cut() => Err(GtpError::new(
                    GtpErrorKind::Syntax,
                    format_args!("the line is longer than {MAX_LINE_BYTES} bytes"),
                )),
                "loadsgf" => load_sgf::load(&command, engine.game().rules()).map(|game| {
                    *engine.game_mut() = game;
                    engine.game().turn().to_string()
                }),
                _ => engine.execute(&command, &mut rng),
            };
            out.document(command.response(&result).as_bytes())?;
            out.flush()?;
            if command.name() == "quit" && result.is_ok() {
                break;
            }
        }
        Ok(Status::Done)
    }
}
