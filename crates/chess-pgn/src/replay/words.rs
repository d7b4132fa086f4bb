//! Moves, move numbers, glyphs and marks, in every spelling that is accepted.

use chess_rules::{Move, MoveErrorKind, Strictness};

use super::{Replay, Stop};
use crate::{
    ErrorKind, GameResult, Nag, Visitor,
    error::Fault,
    limits,
    text::{char_at, is_dash, is_space, shown, skip_while},
};

/// A word with its dashes made plain. It lives on the stack, and no move is too long for it.
struct Word {
    bytes: [u8; 48],
    length: usize,
}

impl Word {
    fn new(text: &[u8]) -> Option<Word> {
        let mut word = Word { bytes: [0; 48], length: 0 };
        let mut at = 0;
        while let Some((found, next)) = char_at(text, at) {
            let found = if is_dash(found) { '-' } else { found };
            let room = word.bytes.get_mut(word.length..word.length + found.len_utf8())?;
            word.length += found.encode_utf8(room).len();
            at = next;
        }
        Some(word)
    }

    fn as_str(&self) -> &str {
        str::from_utf8(&self.bytes[..self.length]).expect("it was encoded from characters")
    }
}

fn is_check_mark(found: char) -> bool {
    matches!(found, '+' | '#' | '†' | '‡')
}

fn is_dot(found: char) -> bool {
    found == '.' || found == '…'
}

/// The glyphs that the marks after a move stand for: a verdict on it, then one on the position.
fn glyphs(marks: &str) -> Option<[Option<Nag>; 2]> {
    let optional = |symbol: &str| match symbol {
        "" => Some(None),
        _ => Nag::from_symbol(symbol).map(Some),
    };
    let read = |marks: &str| {
        let rest = marks.trim_start_matches(['!', '?']);
        let verdict = optional(&marks[..marks.len() - rest.len()])?;
        // The check mark is sometimes written last: `Qh5!+`.
        Some([verdict, optional(rest).or(rest.chars().all(is_check_mark).then_some(None))?])
    };
    // `+=` is one symbol, but `+±` and `++=` start with a check mark.
    let mut starts = marks.char_indices().take_while(|&(_, found)| is_check_mark(found));
    read(marks).or_else(|| starts.find_map(|(at, mark)| read(&marks[at + mark.len_utf8()..])))
}

impl<V: Visitor> Replay<'_, V> {
    pub(super) fn read_nag(&mut self) -> Result<(), Stop> {
        let end = skip_while(self.text, self.at + 1, |found| found.is_ascii_digit());
        let number = str::from_utf8(&self.text[self.at + 1..end]).ok();
        match number.and_then(|digits| digits.parse().ok()) {
            Some(number) => self.visitor.nag(Nag::new(number)),
            None if end > self.at + 1 => {
                self.warn(ErrorKind::Notation, "a glyph above $255 is skipped")
            }
            None => return Err(self.fault(ErrorKind::Syntax, "a $ must be followed by a number")),
        }
        self.at = end;
        Ok(())
    }

    pub(super) fn read_word(&mut self) -> Result<(), Stop> {
        let (text, at) = (self.text, self.at);
        if let Some((result, end)) = GameResult::read(text, at).or_else(|| self.tagged_result()) {
            return self.read_result(result, end);
        }
        if let Some(end) = self.read_number() {
            self.at = end;
            return Ok(());
        }
        let end = self.word_end();
        let written = &text[at..end];
        let Some(word) = Word::new(written) else { return Err(self.not_a_move(written)) };
        match word.as_str() {
            "," => self.warn(ErrorKind::Notation, "a comma between moves is skipped"),
            "e.p." | "e.p" | "ep" => self.warn(ErrorKind::Notation, "e.p. is not written in PGN"),
            "N" if self.line.plies > 0 => self.add_marks("N", written)?,
            word => self.read_move(word, written)?,
        }
        self.at = end;
        Ok(())
    }

    /// Reads `12`, `12.`, `12...` or dots alone, and gives the offset after it.
    fn read_number(&mut self) -> Option<usize> {
        let (text, at) = (self.text, self.at);
        let digits_end = skip_while(text, at, |found| found.is_ascii_digit());
        let end = skip_while(text, digits_end, is_dot);
        if digits_end == at {
            return (end > at).then_some(end);
        }
        // Without a dot, zeros are castling or a null move, and `12-` is no number.
        let is_apart =
            char_at(text, end).is_none_or(|(next, _)| is_space(next) || next.is_alphabetic());
        if end == digits_end && (text[at] == b'0' || !is_apart) {
            return None;
        }
        let number =
            str::from_utf8(&text[at..digits_end]).ok().and_then(|digits| digits.parse().ok());
        let expected = self.line.position.fullmove_number();
        if self.checks_numbers && number != Some(expected) {
            self.checks_numbers = false;
            let written = shown(&text[at..digits_end]);
            self.warn(ErrorKind::MoveNumber, format_args!("move {expected} is numbered {written}"));
        }
        Some(end)
    }

    fn word_end(&self) -> usize {
        let (text, at) = (self.text, self.at);
        let is_in_word = |found| {
            !is_space(found) && !matches!(found, '{' | '}' | '(' | ')' | ';' | '$' | '*' | ',')
        };
        let end = skip_while(text, at, is_in_word);
        match text[end..] {
            // The piece of a promotion, and not a variation.
            [b'(', b'Q' | b'R' | b'B' | b'N', b')', ..] if end > at => {
                skip_while(text, end + 3, is_in_word)
            }
            _ => end.max(at + 1),
        }
    }

    fn read_move(&mut self, word: &str, written: &[u8]) -> Result<(), Stop> {
        let is_mark = |found| Nag::is_symbol_char(found) || is_check_mark(found);
        let core = match word.trim_end_matches(is_mark) {
            "" if word.starts_with("--") && word != "--+" => "--",
            core => core,
        };
        let marks = &word[core.len()..];
        if core.is_empty() {
            return self.add_marks(marks, written);
        }
        let position = &self.line.position;
        let strict = position.parse_san(core, Strictness::Strict);
        let mv = match strict.or_else(|_| position.parse_san(core, Strictness::Lenient)) {
            Ok(mv) => Ok(mv),
            Err(why) if why.kind() == MoveErrorKind::NullMove => {
                position.clone().play_null().map(|()| Move::NULL)
            }
            Err(why) => Err(why),
        };
        let mv = mv.map_err(|why| match ErrorKind::of_move(why.kind()) {
            ErrorKind::Syntax if !core.contains(|found: char| found.is_ascii_digit()) => {
                self.not_a_move(written)
            }
            kind => self.fault(kind, format_args!("{}: {why}", shown(written))),
        })?;
        if glyphs(marks).is_none() {
            return Err(self.not_a_move(written));
        }

        if mv == Move::NULL {
            if self.outer.is_empty() {
                self.warn(ErrorKind::NullMove, "the main line holds a null move");
            }
        } else if strict.is_err() || !written.starts_with(core.as_bytes()) {
            let san = self.line.position.san(mv);
            if !is_needless_hint(core, san.as_str()) {
                self.warn(ErrorKind::Notation, format_args!("{} is read as {san}", shown(written)));
            }
        }
        self.play(mv)?;
        self.add_marks(marks, written)
    }

    fn play(&mut self, mv: Move) -> Result<(), Stop> {
        if self.moves_left == 0 {
            let why = format!("the game has more than {} moves", limits::MOVES);
            return Err(Stop::Fatal(self.fault_at(ErrorKind::Limit, self.at, why)));
        }
        let line = &mut self.line;
        line.previous = line.position.clone();
        line.position.play_unchecked(mv);
        (line.plies, self.moves_left) = (line.plies + 1, self.moves_left - 1);
        match self.visitor.play(&line.previous, mv, &line.position).is_break() {
            true => Err(Stop::Asked),
            false => Ok(()),
        }
    }

    fn add_marks(&mut self, marks: &str, written: &[u8]) -> Result<(), Stop> {
        let [verdict, evaluation] = glyphs(marks).ok_or_else(|| self.not_a_move(written))?;
        verdict.into_iter().chain(evaluation).for_each(|nag| self.visitor.nag(nag));
        if let Some(nag) = evaluation {
            let marked =
                if self.line.plies > 0 { &self.line.previous } else { &self.line.position };
            let (at, move_number) = (self.at, Some(marked.fullmove_number() as usize));
            self.warnings.add(ErrorKind::Notation, || {
                let why = format!("the symbol in {} is read as {nag}", shown(written));
                Fault { move_number, ..Fault::new(ErrorKind::Notation, at, why) }
            });
        }
        Ok(())
    }

    /// The `Result` tag's own spelling, if the moves end with it here, and the offset after it.
    /// Anywhere else, a forfeit's `0-0` is castling and its `+/-` is a glyph.
    fn tagged_result(&self) -> Option<(GameResult, usize)> {
        let (frame, written) =
            (self.game.frame(), self.tags.result?.raw_value(self.text).trim_ascii());
        let is_here = !frame.has_result && self.text.get(self.at..frame.end) == Some(written);
        Some((self.tags.result(self.text).filter(|_| is_here)?, frame.end))
    }

    fn not_a_move(&self, written: &[u8]) -> Stop {
        self.fault(ErrorKind::Syntax, format_args!("{} is not a move", shown(written)))
    }
}

/// Whether `written` is `san` with a file or rank that tells its piece from a pinned one, or from
/// none. Most programs write some of these, and the standard's import format has to take them.
fn is_needless_hint(written: &str, san: &str) -> bool {
    match (written.as_bytes(), san.trim_end_matches(is_check_mark).as_bytes()) {
        ([piece, b'a'..=b'h' | b'1'..=b'8', rest @ ..], [same @ b'B'..=b'R', wanted @ ..]) => {
            piece == same && rest == wanted
        }
        _ => false,
    }
}
