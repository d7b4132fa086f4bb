//! One game's count, with its warnings and fields.

use games_archive::sgf::Rows;
use go_sgf::{Agreement, Color, Count, CountError, CountOptions, DeadSource, ErrorKind};
use go_sgf::{Estimate, Record};
use serde::Serialize;

use crate::go::vertices;
use crate::shell::Diagnostic;

pub const SUGGESTION: &str = "; try --dead auto";

#[derive(Default, Serialize)]
pub struct Fields {
    result: Option<String>,
    black_points: Option<f64>,
    white_points: Option<f64>,
    pub recorded_result: Option<String>,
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
    pub svg: Option<String>,
}

impl Fields {
    pub fn new(record: &Record, count: &Count, has_svg: bool) -> Fields {
        let (game, score) = (count.game(), count.score());
        let [black, white] = [Color::Black, Color::White];
        Fields {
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
            svg: has_svg.then(|| game.diagram().territory(score).svg()),
        }
    }
}

pub fn count(
    record: &Record,
    options: &CountOptions,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Count, CountError> {
    let counted = record.count(options);
    let found = counted.as_ref().map_or_else(CountError::warnings, Count::warnings);
    let is_estimated = counted.as_ref().is_ok_and(|count| count.estimate().is_some());
    warnings.extend(found.iter().map(|found| warning(found, is_estimated)));
    let hint = counted.as_ref().ok().and_then(unmarked);
    warnings.extend(hint.map(|hint| hint.with_game(Some(record.number()))));
    counted
}

/// A warning about the game as a whole is printed without a place.
fn warning(warning: &go_sgf::Error, is_estimated: bool) -> Diagnostic {
    let hint = match warning.kind() {
        ErrorKind::NoKomi => "; --komi sets one",
        ErrorKind::Unfinished | ErrorKind::Unsettled => "",
        ErrorKind::ResultMismatch if !is_estimated => {
            return Diagnostic::from(warning).with_hint(SUGGESTION);
        }
        _ => return warning.into(),
    };
    let message = format!("{}{hint}", warning.message());
    Diagnostic::new(warning.kind().name(), message).with_game(Some(warning.game()))
}

/// The warning for stones that look dead, when nobody has said which are and `RE` is no guide.
fn unmarked(count: &Count) -> Option<Diagnostic> {
    let is_warned =
        count.warnings().iter().any(|warning| warning.kind() == ErrorKind::ResultMismatch);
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
