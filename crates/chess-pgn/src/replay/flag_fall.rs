//! Wins on time by a player who could not have mated, which FIDE Article 6.9 makes draws.

use chess_rules::{Color, NodeBudget, Position, Winnability};
use memchr::memrchr;

use crate::{RawGame, termination::Cause};

/// What servers and tournament managers say in a game's last comment.
const PHRASES: [&str; 7] =
    [" on time", "time forfeit", "out of time", "timeout", "timed out", "flag fell", "flagged"];

/// Whether `game` says that it was won on time, and `winner` could never mate from `end`. Its
/// result stands at the offset `result_at`.
#[cold]
pub(super) fn is_drawn(
    game: RawGame<'_>,
    result_at: usize,
    (end, winner): (&Position, Color),
    budget: NodeBudget,
) -> bool {
    let (before, after) = game.text().split_at(result_at);
    let comments = [last_comment(&before[game.frame().body.min(result_at)..]), last_comment(after)];
    let is_on_time = Cause::read(|name| game.tag(name)).is_time()
        || comments.into_iter().flatten().any(tells_of_flag_fall);
    is_on_time && end.winnability(winner, budget) == Winnability::No
}

/// The comment that `text` ends with.
fn last_comment(text: &[u8]) -> Option<&[u8]> {
    let text = text.trim_ascii_end().strip_suffix(b"}")?;
    Some(&text[memrchr(b'{', text)? + 1..])
}

fn tells_of_flag_fall(comment: &[u8]) -> bool {
    let comment = String::from_utf8_lossy(comment).to_lowercase();
    let words = comment.split_whitespace().collect::<Vec<_>>().join(" ");
    words == "time" || PHRASES.iter().any(|phrase| words.contains(phrase))
}
