//! What the fuzz targets share.

use chess_rules::{Move, MoveError, Position};
use std::io::{self, Read};

/// Plays `FEN` and then a move a line, as `parse` reads them, and calls `check` on each that it
/// accepts. A first line that is no FEN is a move from the usual start.
pub fn play_lines(
    data: &[u8],
    parse: impl Fn(&Position, &[u8]) -> Result<Move, MoveError>,
    check: impl Fn(&Position, Move, &[u8]),
) {
    let mut lines = data.split(|&byte| byte == b'\n').peekable();
    let start = lines.peek().and_then(|line| str::from_utf8(line).ok()?.parse().ok());
    let mut position: Position = start.inspect(|_| _ = lines.next()).unwrap_or_default();
    for line in lines {
        match parse(&position, line) {
            Ok(mv) => {
                assert!(position.legal_moves().contains(&mv), "{position}: {mv} is not listed");
                check(&position, mv, line);
                position.play(mv).expect("a parsed move is legal");
            }
            Err(why) => assert_printable(&why),
        }
    }
}

/// A message says something, and cannot steer a terminal.
pub fn assert_printable(message: &impl ToString) {
    let message = message.to_string();
    assert!(!message.is_empty() && !message.contains(char::is_control), "{message:?}");
}

/// Input that arrives a few bytes at a time.
pub struct Trickle<'a>(pub &'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = buffer.len().min(1 + self.0.len() % 61);
        self.0.read(&mut buffer[..length])
    }
}
