use crate::back_rank::{BackRank, squares_of};
use crate::error::{BackRankError, Fault};
use alloc::string::{String, ToString};
use board_core::Bitboard;
use core::str::FromStr;

const ARMY: [(char, &str, usize); 5] =
    [('k', "king", 1), ('q', "queen", 1), ('r', "rook", 2), ('b', "bishop", 2), ('n', "knight", 2)];

impl FromStr for BackRank {
    type Err = BackRankError;

    fn from_str(text: &str) -> Result<BackRank, BackRankError> {
        let letters = read_letters(text.trim()).map_err(BackRankError)?;
        check_rules(letters).map_err(BackRankError)?;
        Ok(BackRank::from_letters(letters))
    }
}

impl TryFrom<String> for BackRank {
    type Error = BackRankError;

    fn try_from(text: String) -> Result<BackRank, BackRankError> {
        text.parse()
    }
}

impl From<BackRank> for String {
    fn from(rank: BackRank) -> String {
        rank.to_string()
    }
}

fn read_letters(text: &str) -> Result<[char; 8], Fault> {
    let mut letters = [' '; 8];
    for (index, found) in text.chars().enumerate() {
        let letter = found.to_ascii_lowercase();
        if !ARMY.iter().any(|piece| piece.0 == letter) {
            return Err(Fault::Letter { found, place: index + 1 });
        }
        if let Some(slot) = letters.get_mut(index) {
            *slot = letter;
        }
    }
    // Only ASCII is left, so bytes are letters.
    if text.len() == 8 { Ok(letters) } else { Err(Fault::Length(text.len())) }
}

fn check_rules(letters: [char; 8]) -> Result<(), Fault> {
    for (letter, name, wanted) in ARMY {
        let found = squares_of(letter, letters).len();
        if found != wanted {
            return Err(Fault::Pieces { name, wanted, found });
        }
    }
    let [bishops, rooks, king] = ['b', 'r', 'k'].map(|letter| squares_of(letter, letters));
    if (bishops & Bitboard::DARK).len() != 1 {
        return Err(Fault::Bishops(bishops));
    }
    if !(rooks.first() < king.first() && king.first() < rooks.last()) {
        return Err(Fault::King { king, rooks });
    }
    Ok(())
}
