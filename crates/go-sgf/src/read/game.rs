//! One game, from its bytes to its record: choose the encoding, decode, parse and place the faults.

use super::encoding::{self, Known, SAMPLE_BYTES, decode, undecoded_length};
use super::parsed::{Beyond, End, Fault, InnerRoot, Parsed};
use super::parser;
use super::tokens::LOOKAHEAD;
use super::window::Supply;
use crate::error::warn;
use crate::limits::GAME_BYTES;
use crate::{Error, ErrorKind, Record};
use record_text::{Encoding, Place, whole_characters};

/// What a game cannot tell about itself.
#[derive(Clone, Copy)]
pub struct Context {
    pub number: u64,
    pub start: Place,
    pub known: Known,
}

/// A game parsed from the first bytes at hand.
pub struct Reading {
    pub parsed: Parsed,
    /// The game as UTF-8.
    pub text: String,
    /// Its bytes in the input.
    pub length: usize,
    /// Those bytes, if they had to be decoded.
    undecoded: Option<Box<[u8]>>,
    encoding: Encoding,
    is_damaged: bool,
}

/// Reads the game that `supply` starts with.
///
/// Up to the offset `unclosed_until`, a tree that was never closed has shown that inner roots are
/// games. Remembering it saves looking that far again for each of them.
pub fn read(supply: &mut impl Supply, known: Known, unclosed_until: &mut u64) -> Reading {
    let utf8 = match read_utf8(supply, unclosed_until) {
        Some(utf8) if utf8.is_surely_utf8(known) => return utf8,
        doubtful => doubtful,
    };
    let plain = utf8.as_ref().map_or_else(|| supply.plain_length(), |utf8| utf8.length);
    supply.fill(plain + SAMPLE_BYTES);
    let bytes = supply.bytes();
    let sample = if utf8.is_some() { &bytes[..plain] } else { encoding::sample(bytes, plain) };
    let (encoding, window) = (encoding::choose(sample, known), sample.len() + LOOKAHEAD);
    if let Some(utf8) = utf8.filter(|_| encoding == Encoding::UTF_8) {
        return utf8;
    }
    let reading = read_decoded(supply, encoding, window, unclosed_until);
    // The sample may have missed the real CA, or have taken some text for it.
    if !matches!(known, Known::Named(_))
        && encoding != Encoding::UTF_8
        && reading.declared() == Some(Encoding::UTF_8)
        && str::from_utf8(&supply.bytes()[..reading.length]).is_ok()
    {
        return read_decoded(supply, Encoding::UTF_8, window, unclosed_until);
    }
    reading
}

/// Reads `bytes`, which are exactly one game and shift into no other encoding. If they are UTF-8,
/// they become its text without a copy.
pub fn read_whole(bytes: Vec<u8>, known: Known) -> Reading {
    let bytes = match String::from_utf8(bytes) {
        Ok(text) => {
            let utf8 = Reading::of_utf8(parse(text.as_bytes(), true, 0, &mut 0), text);
            if utf8.is_surely_utf8(known) {
                return utf8;
            }
            utf8.text.into_bytes()
        }
        Err(fault) => fault.into_bytes(),
    };
    read(&mut &bytes[..], known, &mut 0)
}

/// Parses the game in place, if it is UTF-8 throughout.
fn read_utf8(supply: &mut impl Supply, unclosed_until: &mut u64) -> Option<Reading> {
    loop {
        let plain = supply.plain_length();
        let (bytes, is_complete) = (supply.bytes(), supply.is_complete());
        let is_all = is_complete && plain == bytes.len();
        let parsed = parse(&bytes[..plain], is_all, supply.offset(), unclosed_until);
        if let End::At(length) | End::PastLimit(length) = parsed.end {
            if is_complete || !may_yet_go_on(length, bytes.len()) {
                let text = str::from_utf8(&bytes[..length]).ok()?;
                return Some(Reading::of_utf8(parsed, text.to_owned()));
            }
        } else if is_complete || bytes.len() - plain >= char::MAX.len_utf8() {
            // Fewer bytes than that may be a character that is cut off.
            return None;
        }
        supply.fill(next_window(bytes.len()));
    }
}

/// Decodes more and more of the input until it holds the whole game.
fn read_decoded(
    supply: &mut impl Supply,
    encoding: Encoding,
    mut window: usize,
    unclosed_until: &mut u64,
) -> Reading {
    loop {
        supply.fill(window + 1);
        let bytes = supply.bytes();
        let is_all = bytes.len() <= window;
        let bytes = &bytes[..bytes.len().min(window)];
        let (mut text, _) = decode(bytes, encoding);
        let mut parsed = parse(text.as_bytes(), is_all, supply.offset(), unclosed_until);
        if matches!(parsed.end, End::Unseen) && window > GAME_BYTES {
            // The shifts of ISO-2022-JP take bytes and give no text.
            parsed = parser::parse(text.as_bytes(), Beyond::Limit, InnerRoot::NextGame);
        }
        if let End::At(end) | End::PastLimit(end) = parsed.end
            && (is_all || window > GAME_BYTES || !may_yet_go_on(end, text.len()))
        {
            text.truncate(end);
            let (length, is_damaged) = undecoded_length(bytes, encoding, end);
            let undecoded = Some(bytes[..length].into());
            return Reading { parsed, text, length, undecoded, encoding, is_damaged };
        }
        window = next_window(window);
    }
}

/// Parses `text`, which begins at `offset` of the input.
fn parse(text: &[u8], is_all: bool, offset: u64, unclosed_until: &mut u64) -> Parsed {
    let (text, beyond) = match is_all {
        _ if text.len() > GAME_BYTES => {
            (&text[..whole_characters(text, GAME_BYTES)], Beyond::Limit)
        }
        true => (text, Beyond::Nothing),
        false => (text, Beyond::MoreText),
    };
    if offset >= *unclosed_until {
        let parsed = parser::parse(text, beyond, InnerRoot::Variation);
        let End::AtInnerRoot(reach) = parsed.end else { return parsed };
        *unclosed_until = offset + reach as u64;
    }
    parser::parse(text, beyond, InnerRoot::NextGame)
}

/// Whether text that is not yet at hand could show that a `)` before `end` is part of a value.
fn may_yet_go_on(end: usize, at_hand: usize) -> bool {
    at_hand < end + LOOKAHEAD
}

/// Doubles, up to just past what a game may have.
pub fn next_window(window: usize) -> usize {
    (2 * window).clamp(LOOKAHEAD, GAME_BYTES + LOOKAHEAD).max(window + 1)
}

impl Reading {
    fn of_utf8(parsed: Parsed, text: String) -> Reading {
        let (length, encoding) = (text.len(), Encoding::UTF_8);
        Reading { parsed, text, length, undecoded: None, encoding, is_damaged: false }
    }

    fn is_surely_utf8(&self, known: Known) -> bool {
        match known {
            _ if self.text.is_ascii() => true,
            Known::Named(named) => named == Encoding::UTF_8,
            _ => self.declared().is_none_or(|declared| declared == Encoding::UTF_8),
        }
    }

    fn declared(&self) -> Option<Encoding> {
        encoding::named(self.parsed.tree.root_value(b"CA", self.text.as_bytes())?)
    }

    pub fn into_record(self, context: Context) -> Result<Record, Error> {
        let Reading { parsed, text, undecoded, encoding, is_damaged, .. } = self;
        let Parsed { mut tree, error, warnings, .. } = parsed;
        if tree.nodes.is_empty() {
            tree.add_root();
        }
        let is_empty = text[1..].trim_start().starts_with(')');
        let mut record = Record::from_source(tree, text, context.start, context.number);
        record.undecoded = undecoded;
        let locate = |record: &Record, fault: Fault| {
            record.error(fault.kind, fault.message, Some(fault.offset), fault.node)
        };
        if let Some(fault) = error {
            return Err(locate(&record, fault));
        } else if is_empty {
            let root = record.root();
            return Err(record.error(ErrorKind::Syntax, "the game has no node", None, root));
        }
        let mut located = Vec::new();
        encoding::warn_of_choice(&record, encoding, context.known, &mut located);
        if is_damaged {
            encoding::warn_of_damage(&record, encoding, &mut located);
        }
        for fault in warnings {
            warn(&mut located, || locate(&record, fault));
        }
        record.warn_of_game_info(&mut located);
        record.warnings = located;
        Ok(record)
    }
}
