//! How a game ended, in its tags.

use chess_rules::{Claim, Color, Game, Outcome};

use super::Record;
use crate::GameResult;
use crate::termination::{Cause, DETAILS, TERMINATION};

/// How many half-moves had been played at the end, if more follow it.
const PLIES: &str = "TerminationPly";

/// Words for a loss that is neither a resignation nor on time: the standard's, and servers'.
const FORFEITS: [&str; 9] = [
    "abandon",
    "adjudication",
    "death",
    "emergency",
    "infraction",
    "forfeit",
    "illegal",
    "disconnect",
    "stalled",
];

/// The draws that rest on a ruling. Only their names in the tags tell them from agreed ones.
const RULINGS: [Outcome; 3] =
    [Outcome::TimeWithoutMate, Outcome::ResignationWithoutMate, Outcome::DeadPosition];

impl Record {
    pub(super) fn set_outcome(&mut self, game: &Game, outcome: Outcome) {
        self.set_result(outcome.into());
        let termination = match outcome {
            Outcome::Time { .. } | Outcome::TimeWithoutMaterial | Outcome::TimeWithoutMate => {
                "time forfeit"
            }
            Outcome::Forfeit { .. } => "rules infraction",
            _ => "normal",
        };
        self.tags.set(TERMINATION, termination);
        match outcome {
            Outcome::Resignation { .. } | Outcome::Agreement | Outcome::Claimed(_) => {
                self.tags.set(DETAILS, outcome.name());
            }
            _ if RULINGS.contains(&outcome) => self.tags.set(DETAILS, outcome.name()),
            _ if termination == "normal" => return,
            _ => {}
        }
        // Taking back the moves after a declared ending leaves it standing.
        let (mut earlier, mut plies) = (game.clone(), game.moves().len());
        while earlier.undo().is_some() && earlier.outcome() == Some(outcome) {
            plies -= 1;
        }
        if plies < game.moves().len() {
            self.tags.set(PLIES, plies.to_string());
        }
    }

    /// The main line as a game that has ended as the record says, where [`Record::to_game`] knows
    /// only the board. For a record that was made from a [`Game`], it equals that game.
    ///
    /// An ending on the board stands. Otherwise the result decides who won, and `Termination`
    /// decides how, in the standard's words or a server's. Where it does not say, a win is a
    /// resignation, and a draw was claimed if it could be and agreed if not.
    ///
    /// ```
    /// use chess_pgn::{Color, Game, Outcome, Record};
    ///
    /// let mut game = Game::default();
    /// game.play_san("e4")?;
    /// game.lose_on_time(Color::Black);
    /// let saved = Record::from(&game).to_string();
    /// assert!(saved.contains("[Termination \"time forfeit\"]"));
    ///
    /// let loaded = saved.parse::<Record>()?.restore_game();
    /// assert_eq!(loaded.outcome(), Some(Outcome::Time { winner: Color::White }));
    /// assert_eq!(loaded, game);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn restore_game(&self) -> Game {
        let plies = self.tag(PLIES).and_then(|plies| plies.parse().ok()).unwrap_or(usize::MAX);
        let (mut game, mut moves) = (Game::from(self.start().clone()), self.moves());
        super::play_all(&mut game, moves.by_ref().take(plies));
        let cause = Cause::read(|name| self.tag(name));
        match self.result() {
            GameResult::Win(winner) => declare_win(&mut game, winner, &cause),
            GameResult::Draw => declare_draw(&mut game, &cause),
            GameResult::Unknown => {}
        }
        super::play_all(&mut game, moves);
        game
    }
}

fn declare_win(game: &mut Game, winner: Color, cause: &Cause) {
    let is_on_time = cause.is_time();
    // By our rules that flag fall would be a draw, so a forfeit keeps the record's winner.
    if is_on_time && !game.board().cannot_mate(winner) {
        game.lose_on_time(!winner);
    } else if is_on_time || FORFEITS.iter().any(|word| cause.mentions(word)) {
        game.forfeit(!winner);
    } else {
        game.restore_outcome(Outcome::Resignation { winner });
    }
}

fn declare_draw(game: &mut Game, cause: &Cause) {
    let ruling = RULINGS.into_iter().find(|ruling| cause.mentions(ruling.name()));
    if ruling.and_then(|ruling| game.restore_outcome(ruling)).is_some() {
        return;
    }
    let claims: &[Claim] = match cause {
        _ if cause.mentions("agree") || cause.is_time() => &[],
        _ if cause.mentions("fifty") || cause.mentions("50") => &[Claim::FiftyMoves],
        _ => &[Claim::ThreefoldRepetition, Claim::FiftyMoves],
    };
    let flagged = Color::ALL.into_iter().find(|&loser| game.board().cannot_mate(!loser));
    if let Some(&claim) = claims.iter().find(|&&claim| game.can_claim(claim)) {
        game.claim_draw(claim);
    } else if let Some(loser) = flagged.filter(|_| cause.is_time()) {
        game.lose_on_time(loser);
    } else {
        game.agree_draw();
    }
}
