//! `games sgf score`.

mod count;
mod many;

use std::path::PathBuf;

use games_archive::Archive;
use go_sgf::{Color, Count, CountOptions, DeadSource, ErrorKind, Estimate, Points, Record};

use super::one_game::{Answer, OneGame, Stop};
use super::rules_help;
use crate::go::{Dead, DeadFlags, vertices};
use crate::shell::{Diagnostic, EncodingFlag, Escaped, Failure, Output, Status, ThreadsFlag};
use crate::shell::{configure, counted, inputs, refused};
use count::{Fields, count};
use many::Many;

#[derive(clap::Args)]
#[command(after_help = "\
Of one file it draws and counts one game. Of several files or a folder it counts every game, and \
says how many agree with their RE. Without --dead, the dead stones are those inside the record's TB and TW.

Examples:
  games sgf score final.sgf --dead auto
  games sgf score final.sgf --dead C3,Q17
  games sgf score records/ --dead auto")]
pub struct Score {
    /// SGF files, or folders to search for them [default: standard input]
    #[arg(value_name = "FILE|DIR")]
    paths: Vec<PathBuf>,

    /// Which game of each file, from 1 [default: the first of one file, and all of many]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    game: Option<u64>,

    /// Count every game, even of one file
    #[arg(long, conflicts_with = "game")]
    all: bool,

    #[arg(long, value_name = "R", help = rules_help(), value_parser = parse_rules)]
    rules: Option<CountOptions>,

    /// The komi [default: the record's, else 0]
    #[arg(long, value_name = "K", allow_negative_numbers = true)]
    komi: Option<Points>,

    #[command(flatten)]
    dead: DeadFlags,

    /// Draw the board in SVG
    #[arg(long)]
    svg: bool,

    #[command(flatten)]
    encoding: EncodingFlag,

    #[command(flatten)]
    threads: ThreadsFlag,
}

fn parse_rules(text: &str) -> Result<CountOptions, go_sgf::ParseError> {
    CountOptions::default().with_rules_text(text)
}

impl Score {
    pub fn run(self, out: &mut Output) -> Result<Status, Failure> {
        let options = self.options()?;
        if self.all || self.paths.len() > 1 || self.paths.iter().any(|path| path.is_dir()) {
            return self.score_many(&options, out);
        }
        let (file, game) = (self.paths.first().cloned(), self.game.unwrap_or(1));
        let one = OneGame { file, game, encoding: self.encoding };
        one.report(out, |record, warnings| self.answer(record, &options, warnings))
    }

    fn score_many(&self, options: &CountOptions, out: &mut Output) -> Result<Status, Failure> {
        if matches!(self.dead.get()?, Dead::Named(vertices) if !vertices.is_empty()) {
            return Err(Failure::unusable(
                "--dead names the stones of one game; for many, write auto",
            ));
        } else if self.svg && !out.is_json() {
            return Err(Failure::unusable("--svg draws one game; for many, add --json"));
        }
        let mut archive = configure(Archive::sgf(inputs(&self.paths)), self.encoding, self.threads);
        if let Some(game) = self.game {
            let test = format!("game={game}").parse();
            archive = test.and_then(|test| archive.with_filter(test)).map_err(refused("--game"))?;
        }
        Many { options, format: out.format(), has_svg: self.svg }.run(archive, out)
    }

    fn answer(
        &self,
        record: &Record,
        options: &CountOptions,
        warnings: &mut Vec<Diagnostic>,
    ) -> Result<Answer<Fields>, Stop> {
        let count = count(record, options, warnings).map_err(|why| match why.kind() {
            ErrorKind::DeadStone => {
                Failure::unusable(format!("--dead: {}", why.error().message())).into()
            }
            _ => Stop::Fault(why.error().into()),
        })?;
        let fields = Fields::new(record, &count, self.svg);
        let recorded = fields.recorded_result.as_deref();
        let text = fields.svg.clone().unwrap_or_else(|| describe(&count, recorded));
        Ok(Answer { fields, text: text.trim_end().to_owned() + "\n" })
    }

    fn options(&self) -> Result<CountOptions, Failure> {
        let mut options = self.rules.clone().unwrap_or_default();
        if let Some(komi) = self.komi {
            options = options.with_komi(komi);
        }
        Ok(match self.dead.get()? {
            Dead::Unstated => options,
            Dead::Named(vertices) => options.with_dead_vertices(vertices),
            Dead::Estimated(estimate) => options.with_estimate(estimate),
        })
    }
}

fn describe(count: &Count, recorded: Option<&str>) -> String {
    let (game, score) = (count.game(), count.score());
    let dead = counted(score.dead_stones().len() as u64, "stone");
    let dead = match count.dead_source() {
        DeadSource::Argument => format!("{dead}, from --dead"),
        DeadSource::Record => format!("{dead}, from the record's TB and TW"),
        DeadSource::None => "none marked, so every stone is counted as alive (see --dead)".into(),
        DeadSource::Estimate => format!("{dead}, estimated"),
        source => format!("{dead}, from the {}", source.name()),
    };
    let unsettled = count.estimate().map(Estimate::unsettled_stones).filter(|it| !it.is_empty());
    let unsettled = unsettled.map(|stones| format!("\nUnsettled: {}", vertices(stones).join(" ")));
    let recorded = recorded.map(|result| format!(" (the record says {})", Escaped(result)));
    format!(
        "{}\nRules: {}\nDead: {dead}{}\nBlack: {}\nWhite: {}, with komi {}\nResult: {}{}",
        game.diagram().territory(score).to_string().trim_end(),
        game.rules(),
        unsettled.unwrap_or_default(),
        score.points(Color::Black),
        score.points(Color::White),
        game.rules().komi(),
        score.outcome(),
        recorded.unwrap_or_default(),
    )
}
