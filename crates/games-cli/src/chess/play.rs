//! `games chess moves` and `games chess play`.

use chess_rules::{Claim, Color, Game, Outcome, Position};
use clap::Args;

use super::player;
use super::replay::Arguments;
use super::report::{Lister, Named, Report};
use crate::shell::{Failure, Output, Status};

#[derive(Args)]
#[command(after_help = "Example:\n  games chess moves e4 e5 Nf3")]
pub struct Moves {
    #[command(flatten)]
    arguments: Arguments,
    /// List pseudo-legal moves: also those that leave the king in check
    #[arg(long)]
    possible: bool,
}

impl Moves {
    pub fn run(self, out: &mut Output) -> Result<Status, Failure> {
        let moves: Lister =
            if self.possible { Position::pseudo_legal_moves } else { Position::legal_moves };
        let replay = self.arguments.replay();
        if out.is_json() {
            out.json(&Report::new(&replay, moves))?;
        } else if let Some(game) = replay.checked(out)? {
            for Named { uci, san } in Named::list(game.position(), moves, replay.notation) {
                writeln!(out, "{uci:5} {san}")?;
            }
        }
        Ok(replay.status())
    }
}

#[derive(Args)]
#[command(
    after_help = "Examples:\n  games chess play e4 e5 Nf3\n  games chess play f3 e5 g4 Qh4 --svg > mate.svg"
)]
pub struct Play {
    #[command(flatten)]
    arguments: Arguments,
    /// Print the diagram alone, as SVG
    #[arg(long, conflicts_with = "json")]
    svg: bool,
    /// Draw the board from Black's side
    #[arg(long)]
    flip: bool,
}

impl Play {
    pub fn run(self, out: &mut Output) -> Result<Status, Failure> {
        let replay = self.arguments.replay();
        if out.is_json() {
            out.json(&Report::new(&replay, Position::legal_moves))?;
        } else if let Some(game) = replay.checked(out)? {
            let diagram =
                game.diagram().seen_from(if self.flip { Color::Black } else { Color::White });
            if self.svg {
                write!(out, "{}", diagram.svg())?;
            } else {
                writeln!(out, "{diagram}\n{}\n{}", game.position(), status(game))?;
            }
        }
        Ok(replay.status())
    }
}

fn status(game: &Game) -> String {
    let Some(outcome) = game.outcome() else {
        let check = if game.position().is_check() { ", in check" } else { "" };
        let claims: Vec<&str> = game.claims().map(|claim| cause(Outcome::Claimed(claim))).collect();
        let offer = if claims.is_empty() { "" } else { "; may claim a draw by " };
        return format!("{} to move{check}{offer}{}", player(game.turn()), claims.join(" or "));
    };
    match outcome.winner() {
        Some(winner) => format!("{outcome}: {} wins by {}", player(winner), cause(outcome)),
        None => format!("{outcome}: drawn by {}", cause(outcome)),
    }
}

fn cause(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::InsufficientMaterial => "insufficient material",
        Outcome::SeventyfiveMoves => "the 75-move rule",
        Outcome::FivefoldRepetition => "fivefold repetition",
        Outcome::Claimed(Claim::ThreefoldRepetition) => "threefold repetition",
        Outcome::Claimed(Claim::FiftyMoves) => "the 50-move rule",
        other => other.name(),
    }
}
