//! `games sgf score`.

use go_rules::Phase;
use go_sgf::{Color, ErrorKind, Game, Move, Outcome, Points, Record, Rules};
use serde::Serialize;

use super::messages::{diagnostic, rules_help};
use super::one_game::{Answer, OneGame, Stop};
use super::rows::Rows;
use crate::shell::{Diagnostic, Escaped, Failure, Output, Status, counted};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  games sgf score final.sgf --dead C3,Q17")]
pub struct Score {
    #[command(flatten)]
    game: OneGame,

    #[arg(long, value_name = "R", help = rules_help(), value_parser = parse_rules)]
    rules: Option<(Rules, Option<Points>)>,

    /// The komi [default: the record's, else 0]
    #[arg(long, value_name = "K", allow_negative_numbers = true)]
    komi: Option<Points>,

    /// A stone of each dead chain; '' for none [default: those inside the record's TB and TW]
    #[arg(long, value_name = "VERTEX,...", value_delimiter = ',')]
    dead: Option<Vec<String>>,

    /// Draw the board in SVG
    #[arg(long)]
    svg: bool,
}

/// The rules, and their komi if the text gives one: a preset's own yields to the record's.
fn parse_rules(text: &str) -> Result<(Rules, Option<Points>), go_rules::ParseError> {
    let rules: Rules = text.parse()?;
    Ok((rules, text.to_ascii_lowercase().contains("komi").then_some(rules.komi())))
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "snake_case")]
enum DeadSource {
    Argument,
    Record,
    None,
}

#[derive(Default, Serialize)]
struct Fields {
    result: Option<String>,
    black_points: Option<f64>,
    white_points: Option<f64>,
    recorded_result: Option<String>,
    rules: Option<String>,
    komi: Option<f64>,
    dead_source: Option<DeadSource>,
    territory: Option<Rows>,
    pass_alive: Option<Rows>,
    #[serde(skip_serializing_if = "Option::is_none")]
    svg: Option<String>,
}

impl Score {
    pub fn run(self, out: &mut Output) -> Result<Status, Failure> {
        self.game.report(out, |record, warnings| self.answer(record, warnings))
    }

    fn answer(
        &self,
        record: &Record,
        warnings: &mut Vec<Diagnostic>,
    ) -> Result<Answer<Fields>, Stop> {
        let (rules, rules_komi) = self.rules.unwrap_or_else(|| (record.rules(), None));
        let komi = self.komi.or(rules_komi).or(record.komi());
        let checked = record.check(rules.with_komi(komi.unwrap_or(Points::ZERO)));
        warnings.extend(checked.warnings().iter().map(diagnostic));
        let mut game = checked.into_game()?;

        let mut warn = |kind, why: &str| {
            warnings.push(Diagnostic { game: Some(record.number()), ..Diagnostic::new(kind, why) });
        };
        if komi.is_none() {
            warn(ErrorKind::Komi.name(), "the record has no komi, so 0 is used; --komi sets one");
        }
        if let Some(why) = why_unfinished(record, &game) {
            warn("unfinished", &format!("{why}, and is counted as it stands"));
        }
        let dead_source = self.mark_dead(record, &mut game)?;

        let score = game.score();
        let [black, white] = [Color::Black, Color::White];
        let fields = Fields {
            result: Some(score.outcome().to_string()),
            black_points: Some(score.points(black).to_f64()),
            white_points: Some(score.points(white).to_f64()),
            recorded_result: record.game_info("RE").map(|result| result.simple_text().into()),
            rules: Some(game.rules().to_string()),
            komi: Some(game.rules().komi().to_f64()),
            dead_source: Some(dead_source),
            territory: Some(Rows::new(|color| score.territory(color).clone())),
            pass_alive: Some(Rows::new(|color| game.board().pass_alive_stones(color))),
            svg: self.svg.then(|| game.diagram().territory(&score).svg()),
        };
        let recorded = fields.recorded_result.as_deref();
        let text =
            fields.svg.clone().unwrap_or_else(|| describe(&game, &score, dead_source, recorded));
        Ok(Answer { fields, text: text.trim_end().to_owned() + "\n" })
    }

    fn mark_dead(&self, record: &Record, game: &mut Game) -> Result<DeadSource, Stop> {
        let Some(vertices) = &self.dead else {
            let Some(dead) = record.dead_stones(game.board())? else { return Ok(DeadSource::None) };
            for stone in &dead {
                game.mark_dead(stone);
            }
            return Ok(DeadSource::Record);
        };
        for vertex in vertices.iter().flat_map(|part| part.split_whitespace()) {
            let mv = Move::from_vertex(vertex, game.size())
                .map_err(|why| Failure::unusable(format!("--dead: {why}")))?;
            if !mv.point().is_some_and(|point| game.mark_dead(point)) {
                return Err(
                    Failure::unusable(format!("--dead: there is no stone on {vertex}")).into()
                );
            }
        }
        Ok(DeadSource::Argument)
    }
}

fn why_unfinished(record: &Record, game: &Game) -> Option<&'static str> {
    match record.outcome() {
        // Many records leave out the closing passes.
        Some(Outcome::Score { .. }) => None,
        Some(Outcome::Resignation { .. }) => Some("the game was resigned"),
        Some(_) => Some("the game did not end in a count"),
        None => (game.phase() == Phase::Playing).then_some("the game does not end in two passes"),
    }
}

fn describe(
    game: &Game,
    score: &go_rules::Score,
    dead_source: DeadSource,
    recorded: Option<&str>,
) -> String {
    let dead = counted(score.dead_stones().len() as u64, "stone");
    let dead = match dead_source {
        DeadSource::Argument => format!("{dead}, from --dead"),
        DeadSource::Record => format!("{dead}, from the record's TB and TW"),
        DeadSource::None => "none marked, so every stone is counted as alive (see --dead)".into(),
    };
    let recorded = recorded.map(|result| format!(" (the record says {})", Escaped(result)));
    format!(
        "{}\nRules: {}\nDead: {dead}\nBlack: {}\nWhite: {}, with komi {}\nResult: {}{}",
        game.diagram().territory(score).to_string().trim_end(),
        game.rules(),
        score.points(Color::Black),
        score.points(Color::White),
        game.rules().komi(),
        score.outcome(),
        recorded.unwrap_or_default(),
    )
}
