//! The tags that decide how a game is played: `FEN`, `SetUp`, `Variant` and `Result`.

use chess_rules::{Position, PositionError, Strictness};

use super::warnings::Warnings;
use crate::{
    ErrorKind, GameResult, RawGame,
    error::Fault,
    frame::tag::Tag,
    text::{is_dash, is_space, shown},
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Variant {
    Standard,
    Chess960,
}

impl Variant {
    /// Letter case, spaces and punctuation do not count.
    pub(crate) fn from_name(name: &str) -> Option<Variant> {
        const STANDARD: [&str; 13] = [
            "",
            "standard",
            "standardchess",
            "normal",
            "chess",
            "classic",
            "classical",
            "orthodox",
            "regular",
            "fromposition",
            "setup",
            "odds",
            "oddschess",
        ];
        const CHESS960: [&str; 16] = [
            "chess960",
            "960",
            "fischerandom",
            "fischerrandom",
            "fischerandomchess",
            "fischerrandomchess",
            "frc",
            "wildfr",
            "dfrc",
            "doublefischerrandom",
            "doublefischerrandomchess",
            "doublechess960",
            "freestyle",
            "freestylechess",
            "chess9lx",
            "schach960",
        ];
        let letters = || name.chars().filter(|found| found.is_alphanumeric());
        let is_name =
            |known: &&str| letters().map(|found| found.to_ascii_lowercase()).eq(known.chars());
        if STANDARD.iter().any(is_name) {
            return Some(Variant::Standard);
        }
        CHESS960.iter().any(is_name).then_some(Variant::Chess960)
    }
}

/// Their names are read in any letter case.
#[derive(Clone, Copy, Default)]
pub(crate) struct KeyTags {
    fen: Option<Tag>,
    set_up: Option<Tag>,
    variant: Option<Tag>,
    pub(super) result: Option<Tag>,
}

impl KeyTags {
    pub(super) fn find(game: RawGame<'_>) -> KeyTags {
        let (text, mut found) = (game.text(), KeyTags::default());
        for &tag in game.raw_tags() {
            // The initial alone rules out most tags.
            let (slot, name): (_, &[u8]) = match (text[tag.name_start()] | 0x20, tag.name_length())
            {
                (b'f', 3) => (&mut found.fen, b"fen"),
                (b's', 5) => (&mut found.set_up, b"setup"),
                (b'r', 6) => (&mut found.result, b"result"),
                (b'v', 7) => (&mut found.variant, b"variant"),
                _ => continue,
            };
            if tag.name(text).eq_ignore_ascii_case(name) {
                *slot = Some(tag);
            }
        }
        found
    }

    pub(super) fn result(&self, text: &[u8]) -> Option<GameResult> {
        GameResult::read_whole(self.result?.raw_value(text))
    }

    /// The position that the game starts from.
    pub(super) fn start(&self, text: &[u8], warnings: &mut Warnings) -> Result<Position, Fault> {
        if let Some(tag) = self.variant
            && Variant::from_name(&tag.value(text)).is_none()
        {
            let name = shown(tag.raw_value(text));
            let why = format!("the variant \"{name}\" is not supported, only chess and Chess960");
            return Err(Fault::new(ErrorKind::Unsupported, tag.value_start(), why));
        }
        let is_given = |tag: &Tag| !matches!(tag.raw_value(text).trim_ascii(), b"" | b"?");
        if let Some(tag) = self.fen.filter(is_given) {
            return read_fen(tag, text, warnings);
        }
        let is_960 = |tag: &Tag| Variant::from_name(&tag.value(text)) == Some(Variant::Chess960);
        let set_up = self.set_up.filter(|tag| tag.raw_value(text) == b"1");
        if let Some(tag) = set_up.or(self.variant.filter(is_960)) {
            let name = if set_up.is_some() { "SetUp" } else { "Variant" };
            let why =
                format!("tag {name}: there is no FEN, so the game starts from the usual position");
            warnings.add(ErrorKind::Tag, || Fault::new(ErrorKind::Tag, tag.value_start(), why));
        }
        Ok(Position::START)
    }
}

fn read_fen(tag: Tag, text: &[u8], warnings: &mut Warnings) -> Result<Position, Fault> {
    let mut fen = tag.value(text);
    if !fen.is_ascii() {
        let plain = |found| {
            if is_dash(found) {
                '-'
            } else if is_space(found) {
                ' '
            } else {
                found
            }
        };
        fen = fen.chars().map(plain).collect();
    }
    let fault = |why: PositionError, repair: &str| {
        // The column counts characters, which are bytes only in ASCII.
        let raw = tag.raw_value(text);
        let before = why.column().filter(|_| raw.is_ascii()).map_or(0, |column| column - 1);
        let at = tag.value_start() + before.min(raw.len());
        Fault::new(ErrorKind::of_position(why.kind()), at, format_args!("tag FEN: {why}{repair}"))
    };
    Position::from_fen(&fen, Strictness::Strict).or_else(|flaw| {
        let position =
            Position::from_fen(&fen, Strictness::Lenient).map_err(|why| fault(why, ""))?;
        warnings.add(ErrorKind::of_position(flaw.kind()), || fault(flaw, "; that is ignored"));
        Ok(position)
    })
}
