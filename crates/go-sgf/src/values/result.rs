//! What `RE` says of a count, in the standard form and as Chinese records write it.

use super::text::plain;
use crate::{Agreement, Color, Outcome, Points};

const WINS: [(&str, Color); 10] = [
    ("b+", Color::Black),
    ("w+", Color::White),
    ("black+", Color::Black),
    ("white+", Color::White),
    ("黑胜", Color::Black),
    ("白胜", Color::White),
    ("黑勝", Color::Black),
    ("白勝", Color::White),
    ("b", Color::Black),
    ("w", Color::White),
];

/// A result that a count can bear out or contradict.
#[derive(Clone, Copy)]
pub struct CountedResult {
    winner: Option<Color>,
    /// `None` for a bare `B+`.
    margin: Option<Points>,
    /// Whether the margin may be in Chinese stones, each worth two points.
    may_be_stones: bool,
}

impl CountedResult {
    /// `None` if `text` gives no result, or one that no count decided, such as a resignation.
    pub fn read(text: &str, is_komi_in_stones: bool) -> Option<CountedResult> {
        let text = plain(text);
        if matches!(&*text, "0" | "draw" | "jigo" | "和棋") {
            let margin = Some(Points::ZERO);
            return Some(CountedResult { winner: None, margin, may_be_stones: false });
        }
        let (rest, winner) =
            WINS.iter().find_map(|&(name, winner)| Some((text.strip_prefix(name)?, winner)))?;
        let number = rest.trim_end_matches(['子', '目']).trim().replace(',', ".");
        let margin = if number.is_empty() { None } else { Some(margin(&number)?) };
        let has_quarter = margin.is_some_and(|margin| margin.hundredths() % 50 == 25);
        let may_be_stones = is_komi_in_stones || has_quarter || rest.contains(['子', '/']);
        let winner = Some(winner).filter(|_| margin != Some(Points::ZERO));
        Some(CountedResult { winner, margin, may_be_stones })
    }

    pub fn winner(self) -> Option<Color> {
        self.winner
    }

    pub fn agreement(self, count: Outcome) -> Agreement {
        match self.margin {
            Some(_) if self.agrees_with(count) => Agreement::Exact,
            _ if self.winner == count.winner() => Agreement::Winner,
            _ => Agreement::Neither,
        }
    }

    pub fn agrees_with(self, count: Outcome) -> bool {
        let Outcome::Score { black_lead } = count else { return false };
        let counted = black_lead.max(-black_lead);
        let fits = |margin| margin == counted || self.may_be_stones && margin + margin == counted;
        self.winner == count.winner() && self.margin.is_none_or(fits)
    }
}

/// Reads `2.75`, `3/4`, `2 3/4` or `2又3/4`.
fn margin(text: &str) -> Option<Points> {
    let fractions = [("1/4", 25), ("1/2", 50), ("3/4", 75), ("", 0)];
    let (whole, hundredths) =
        fractions.iter().find_map(|&(name, part)| Some((text.strip_suffix(name)?, part)))?;
    let whole = match whole.trim_end_matches([' ', '又']) {
        "" => Points::ZERO,
        whole => whole.parse().ok()?,
    };
    Some(whole + Points::from_hundredths(hundredths)).filter(|&margin| margin >= Points::ZERO)
}
