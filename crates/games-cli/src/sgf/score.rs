//! `games sgf score`.

use games_archive::sgf::Rows;
use go_sgf::{Agreement, Color, Count, CountError, CountOptions, DeadSource, ErrorKind};
use go_sgf::{Estimate, Points, Record};
use serde::Serialize;

use super::one_game::{Answer, OneGame, Stop};
use super::rules_help;
use crate::go::{Dead, DeadFlags, vertices};
use crate::shell::{Diagnostic, Escaped, Failure, Output, Status, counted};

#[derive(clap::Args)]
#[command(after_help = "\
Without --dead, the dead stones are those inside the record's TB and TW.

Examples:
  games sgf score final.sgf --dead auto
  games sgf score final.sgf --dead C3,Q17")]
pub struct Score {
    #[command(flatten)]
    game: OneGame,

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
}

fn parse_rules(text: &str) -> Result<CountOptions, go_sgf::ParseError> {
    CountOptions::default().with_rules_text(text)
}

#[derive(Default, Serialize)]
struct Fields {
    result: Option<String>,
    black_points: Option<f64>,
    white_points: Option<f64>,
    recorded_result: Option<String>,
    agreement: Option<&'static str>,
    rules: Option<String>,
    komi: Option<f64>,
    dead_source: Option<&'static str>,
    dead: Option<Vec<String>>,
    unsettled: Option<Vec<String>>,
    settled: Option<bool>,
    territory: Option<Rows>,
    pass_alive: Option<Rows>,
    #[serde(skip_serializing_if = "Option::is_none")]
    svg: Option<String>,
}

impl Score {
    pub fn run(self, out: &mut Output) -> Result<Status, Failure> {
        let options = self.options()?;
        self.game.report(out, |record, warnings| self.answer(record, &options, warnings))
    }

    fn answer(
        &self,
        record: &Record,
        options: &CountOptions,
        warnings: &mut Vec<Diagnostic>,
    ) -> Result<Answer<Fields>, Stop> {
        let counted = record.count(options);
        let found = counted.as_ref().map_or_else(CountError::warnings, Count::warnings);
        let is_estimated = counted.as_ref().is_ok_and(|count| count.estimate().is_some());
        warnings.extend(found.iter().map(|found| warning(found, is_estimated)));
        let count = counted.map_err(|why| match why.kind() {
            ErrorKind::DeadStone => {
                Failure::unusable(format!("--dead: {}", why.error().message())).into()
            }
            _ => Stop::Fault(why.error().into()),
        })?;
        warnings.extend(unmarked(&count).map(|hint| hint.with_game(Some(record.number()))));

        let (game, score) = (count.game(), count.score());
        let [black, white] = [Color::Black, Color::White];
        let fields = Fields {
            result: Some(score.outcome().to_string()),
            black_points: Some(score.points(black).to_f64()),
            white_points: Some(score.points(white).to_f64()),
            recorded_result: record.game_info("RE").map(|result| result.simple_text().into()),
            agreement: count.agreement().map(Agreement::name),
            rules: Some(game.rules().to_string()),
            komi: Some(game.rules().komi().to_f64()),
            dead_source: Some(count.dead_source().name()),
            dead: Some(vertices(score.dead_stones())),
            unsettled: Some(
                count.estimate().map(Estimate::unsettled_stones).map(vertices).unwrap_or_default(),
            ),
            settled: count.estimate().map(Estimate::is_settled),
            territory: Some(Rows::new(|color| score.territory(color).clone())),
            pass_alive: Some(Rows::new(|color| game.board().pass_alive_stones(color))),
            svg: self.svg.then(|| game.diagram().territory(score).svg()),
        };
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
            Dead::Named(vertices) => options.with_dead(vertices),
            Dead::Estimated(estimate) => options.with_estimate(estimate),
        })
    }
}

const SUGGESTION: &str = "; try --dead auto";

/// A warning about the game as a whole is printed without a place.
fn warning(warning: &go_sgf::Error, is_estimated: bool) -> Diagnostic {
    let hint = match warning.kind() {
        ErrorKind::NoKomi => "; --komi sets one",
        ErrorKind::Unfinished | ErrorKind::Unsettled => "",
        ErrorKind::Result if !is_estimated => {
            return Diagnostic::from(warning).with_hint(SUGGESTION);
        }
        _ => return warning.into(),
    };
    let message = format!("{}{hint}", warning.message());
    Diagnostic::new(warning.kind().name(), message).with_game(Some(warning.game()))
}

/// The warning for stones that look dead, when nobody has said which are and `RE` is no guide.
fn unmarked(count: &Count) -> Option<Diagnostic> {
    let is_warned = count.warnings().iter().any(|warning| warning.kind() == ErrorKind::Result);
    let is_borne_out = count.agreement() == Some(Agreement::Exact);
    if count.dead_source() != DeadSource::None || is_warned || is_borne_out {
        return None;
    }
    let message = match count.unmarked_dead_stones().len() {
        0 => return None,
        1 => "1 stone looks dead, but is counted as alive".into(),
        stones => format!("{stones} stones look dead, but are counted as alive"),
    };
    Some(Diagnostic::new("unmarked", message + SUGGESTION))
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
