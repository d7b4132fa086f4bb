//! GTP's `loadsgf`, the one command that needs a file.

use std::path::Path;

use go_rules::{Game, GtpCommand, GtpError, GtpErrorKind, Rules};
use go_sgf::{Reader, Record};

use crate::shell::Source;

/// The first game of the file that the command names, up to just before the move that it names.
/// The komi is the record's, if it has one.
pub fn load(command: &GtpCommand, rules: Rules) -> Result<Game, GtpError> {
    let usage = || GtpError::new(GtpErrorKind::Syntax, "syntax error: loadsgf takes FILE [MOVE]");
    let (file, moves) = match command.arguments().collect::<Vec<_>>()[..] {
        [file] => (file, None),
        [file, number] => {
            (file, Some(number.parse::<usize>().map_err(|_| usage())?.saturating_sub(1)))
        }
        _ => return Err(usage()),
    };
    let failed = |why: &dyn std::fmt::Display| {
        GtpError::new(GtpErrorKind::Refused, format_args!("cannot load file: {why}"))
    };
    // Standard input holds the commands.
    if file == "-" {
        return Err(failed(&"standard input is in use"));
    }
    let stream = Source::new(Some(Path::new(file))).open().map_err(|why| failed(&why))?;
    let record = Reader::new(stream).next().ok_or_else(|| failed(&"it holds no game"))?;
    record.and_then(|record| replay(&record, moves, rules)).map_err(|why| failed(&why))
}

fn replay(record: &Record, moves: Option<usize>, rules: Rules) -> Result<Game, go_sgf::Error> {
    let rules = rules.with_komi(record.komi().unwrap_or(rules.komi()));
    let Some(node) = moves.and_then(|moves| record.after_moves(moves)) else {
        let mut game = record.to_game(rules)?;
        // The record is shorter than that, or has its first move in the root.
        while moves.is_some_and(|moves| game.moves().len() > moves) {
            game.undo();
        }
        return Ok(game);
    };
    let mut game = record.to_game_at(node, rules)?;
    let next = record.node(node).children().next().map(|next| next.mv(game.size()));
    if let Some(Ok(Some((color, _)))) = next {
        game.set_turn(color);
    }
    Ok(game)
}
