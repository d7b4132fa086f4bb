//! `games go play`.

use clap::Args;
use go_rules::{
    Color, Estimate, EstimateOptions, Game, Outcome, Phase, Points, Rules, Score, Size,
};
use go_sgf::Record;
use serde::Serialize;

use super::save::{Destination, SgfFlag, save};
use super::{Dead, DeadFlags, RULES_HELP, digit_rows, vertices};
use crate::shell::{Diagnostic, Failure, Output, Status, counted, print_messages};

#[derive(Args)]
#[command(after_help = "\
Examples:
  games go play --size 9 E5 C3
  games go play --size 5 C3 A1 B2 pass pass --dead auto
  games go play --size 5 C3 A1 pass pass --dead A1 --svg > count.svg
  games go play --size 9 E5 C3 resign --sgf > game.sgf")]
pub struct Play {
    /// Moves such as D4, pass or resign. The players take turns
    #[arg(value_name = "VERTEX")]
    moves: Vec<String>,
    /// The board, from 1 to 52 points a side
    #[arg(long, value_name = "N|WxH", default_value = "19")]
    size: Size,
    #[arg(long, default_value = "chinese", help = RULES_HELP)]
    rules: Rules,
    /// White's komi, if not that of the rules
    #[arg(long, allow_negative_numbers = true)]
    komi: Option<Points>,
    /// Start with so many black stones on the star points
    #[arg(long, value_name = "N", default_value_t = 0)]
    handicap: usize,
    #[command(flatten)]
    dead: DeadFlags,
    /// Print the diagram alone, as SVG
    #[arg(long, conflicts_with = "json")]
    svg: bool,
    #[command(flatten)]
    sgf: SgfFlag,
}

const DEAD_HINT: &str = "Some stones look dead: --dead auto takes them off";

#[derive(Serialize)]
struct Report {
    size: [usize; 2],
    rules: String,
    komi: f64,
    handicap: usize,
    board: Vec<String>,
    turn: &'static str,
    played: Vec<String>,
    moves: Vec<String>,
    black_prisoners: usize,
    white_prisoners: usize,
    black_pass_stones: usize,
    white_pass_stones: usize,
    button: Option<&'static str>,
    repeats: Option<usize>,
    phase: &'static str,
    result: Option<String>,
    black_points: Option<f64>,
    white_points: Option<f64>,
    territory: Option<Vec<String>>,
    dead: Option<Vec<String>>,
    unsettled: Option<Vec<String>>,
    settled: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    sgf: Option<String>,
    error: Option<Diagnostic>,
    /// Nothing is repaired here. The field is the same as in the other reports.
    warnings: [Diagnostic; 0],
}

impl Play {
    pub fn run(mut self, out: &mut Output) -> Result<Status, Failure> {
        let destination = self.sgf.destination(&mut self.moves)?;
        if self.svg && destination == Destination::Output {
            return Err(Failure::unusable("--svg and --sgf cannot both print; give --sgf a file"));
        }
        let mut game = Game::new(self.size, self.rules);
        game.set_komi(self.komi.unwrap_or(self.rules.komi()));
        // A handicap of one is only the first move.
        if self.handicap > 1 {
            game.place_fixed_handicap(self.handicap).map_err(Failure::unusable)?;
        }
        let dead = self.dead.get()?;
        let error = self.play(&mut game);
        let estimate = if error.is_none() { mark_dead(&mut game, &dead)? } else { None };
        let counted =
            game.phase() == Phase::Scoring || !game.dead_stones().is_empty() || estimate.is_some();
        let score = counted.then(|| game.score());
        let is_saved = destination != Destination::Nowhere && error.is_none();
        let sgf = is_saved.then(|| record(&game, score.as_ref()).to_string());
        if let (Some(sgf), Destination::File(file)) = (&sgf, &destination) {
            save(sgf, file)?;
        }

        if out.is_json() {
            let status = if error.is_some() { Status::Invalid } else { Status::Done };
            out.json(&Report {
                sgf,
                ..Report::new(&game, score.as_ref(), estimate.as_ref(), error)
            })?;
            return Ok(status);
        } else if let Some(error) = error {
            return Err(Failure::invalid(error));
        }
        let diagram = score.iter().fold(game.diagram(), |diagram, score| diagram.territory(score));
        let needs_hint = || matches!(dead, Dead::Unstated) && counted && has_dead_stones(&game);
        if let (Some(sgf), Destination::Output) = (&sgf, &destination) {
            writeln!(out, "{sgf}")?;
            if needs_hint() {
                out.flush()?;
                print_messages(&format!("{DEAD_HINT}\n"));
            }
        } else if self.svg {
            write!(out, "{}", diagram.svg())?;
        } else {
            writeln!(out, "{diagram}")?;
            write_status(&game, score.as_ref(), out)?;
            match estimate {
                Some(estimate) => write_estimate(&estimate, out)?,
                None if needs_hint() => writeln!(out, "{DEAD_HINT}")?,
                None => {}
            }
        }
        Ok(Status::Done)
    }

    /// Plays up to the first move that is refused.
    fn play(&self, game: &mut Game) -> Option<Diagnostic> {
        let words = self.moves.iter().flat_map(|moves| moves.split([' ', '\t', '\r', '\n', ',']));
        for word in words.filter(|word| !word.is_empty()) {
            if word.eq_ignore_ascii_case("resign") {
                game.resign(game.turn());
            } else if let Err(why) = game.play_vertex(word) {
                let move_number = Some(game.moves().len() + 1);
                return Some(Diagnostic::new(why.kind().name(), why).with_move_number(move_number));
            }
        }
        None
    }
}

/// A game that was counted is saved with that result.
fn record(game: &Game, score: Option<&Score>) -> Record {
    let mut game = game.clone();
    if score.is_some() {
        game.accept_score();
    }
    Record::from(&game)
}

fn mark_dead(game: &mut Game, dead: &Dead<'_>) -> Result<Option<Estimate>, Failure> {
    match dead {
        Dead::Unstated => Ok(None),
        Dead::Named(vertices) => mark_named(game, vertices).map(|()| None),
        Dead::Estimated(options) => {
            let estimate = game.estimate(*options);
            game.set_dead_stones(estimate.dead_stones());
            Ok(Some(estimate))
        }
    }
}

/// Nobody asked for an estimate, so it is a quick one.
fn has_dead_stones(game: &Game) -> bool {
    let estimate = game.estimate(EstimateOptions::default().with_effort(32));
    !estimate.dead_stones().is_subset(estimate.unsettled_stones())
}

fn write_estimate(estimate: &Estimate, out: &mut Output) -> Result<(), Failure> {
    let dead = counted(estimate.dead_stones().len() as u64, "stone");
    writeln!(out, "Dead: {dead}, estimated")?;
    match estimate.unsettled_stones() {
        _ if estimate.is_settled() => Ok(()),
        stones if stones.is_empty() => writeln!(out, "Unsettled: part of the board is still open"),
        stones => writeln!(out, "Unsettled: {}", vertices(stones).join(" ")),
    }
}

fn mark_named(game: &mut Game, vertices: &[&str]) -> Result<(), Failure> {
    for vertex in vertices {
        let point = game.board().vertex(vertex);
        let point = point.map_err(|why| Failure::unusable(format_args!("--dead: {why}")))?;
        if !game.mark_dead(point) {
            return Err(Failure::unusable(format_args!("--dead: there is no stone at {vertex}")));
        }
    }
    Ok(())
}

fn write_status(game: &Game, score: Option<&Score>, out: &mut Output) -> Result<(), Failure> {
    let player = |color: Color| ["White", "Black"][color.index()];
    let [white, black] = Color::ALL.map(|color| game.prisoners(color));
    writeln!(out, "Prisoners: {black} taken by Black, {white} by White")?;
    let [white, black] = Color::ALL.map(|color| game.pass_stones(color));
    if white + black > 0 {
        writeln!(out, "Pass stones: {black} handed to Black, {white} to White")?;
    }
    if let Some(holder) = game.button_holder() {
        writeln!(out, "{} has the button", player(holder))?;
    }
    match game.repetition() {
        Some(0) => writeln!(out, "This repeats the starting position")?,
        Some(moves) => writeln!(out, "This repeats the position after move {moves}")?,
        None => {}
    }
    match (game.outcome(), score) {
        (Some(outcome @ Outcome::Resignation { winner }), _) => {
            writeln!(out, "{outcome}: {} wins by resignation", player(winner))
        }
        (_, Some(score)) => {
            let [white, black] = Color::ALL.map(|color| score.points(color));
            let note =
                if score.dead_stones().is_empty() { ", counting every stone as alive" } else { "" };
            writeln!(out, "{}: Black {black}, White {white}{note}", score.outcome())
        }
        _ => writeln!(out, "{} to move", player(game.turn())),
    }
}

impl Report {
    fn new(
        game: &Game,
        score: Option<&Score>,
        estimate: Option<&Estimate>,
        error: Option<Diagnostic>,
    ) -> Report {
        let size = game.size();
        let points = |color| score.map(|score| score.points(color).to_f64());
        Report {
            size: [size.width(), size.height()],
            rules: game.rules().to_string(),
            komi: game.rules().komi().to_f64(),
            handicap: game.handicap(),
            board: digit_rows(size, |point| game.board().stone_at(point)),
            turn: game.turn().name(),
            played: game.moves().iter().map(|(_, mv)| mv.vertex(size)).collect(),
            moves: game.legal_moves().iter().map(|mv| mv.vertex(size)).collect(),
            black_prisoners: game.prisoners(Color::Black),
            white_prisoners: game.prisoners(Color::White),
            black_pass_stones: game.pass_stones(Color::Black),
            white_pass_stones: game.pass_stones(Color::White),
            button: game.button_holder().map(Color::name),
            repeats: game.repetition(),
            phase: game.phase().name(),
            result: game.outcome().or(score.map(Score::outcome)).map(|outcome| outcome.to_string()),
            black_points: points(Color::Black),
            white_points: points(Color::White),
            territory: score.map(|score| digit_rows(size, |point| score.territory_at(point))),
            dead: score.map(|score| vertices(score.dead_stones())),
            unsettled: estimate.map(|estimate| vertices(estimate.unsettled_stones())),
            settled: estimate.map(Estimate::is_settled),
            sgf: None,
            error,
            warnings: [],
        }
    }
}
