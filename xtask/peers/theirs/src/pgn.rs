//! pgn-reader, playing the main line of every game with shakmaty.

use std::{fs::File, ops::ControlFlow};

use pgn_reader::{RawTag, Reader, SanPlus, Visitor};
use shakmaty::{CastlingMode, Chess, EnPassantMode, Position, fen::Fen};
use worker::{Sample, Workload, pgn::Ends, timed};

pub const WORKLOADS: &[Workload] = &[("pgn-reader", check)];

fn check(arguments: &[String]) -> Sample {
    timed(|| {
        let mut reader = Reader::new(File::open(&arguments[0]).expect("the file"));
        let mut validator = Validator { plies: 0 };
        let fen = |end: &Chess| Fen::from_position(end, EnPassantMode::Legal).to_string();
        let mut ends = Ends::new(&arguments[1], fen);
        while let Some(end) = reader.read_game(&mut validator).expect("a readable file") {
            ends.add(end);
        }
        (validator.plies, ends)
    })
}

struct Validator {
    plies: u64,
}

impl Visitor for Validator {
    type Tags = Option<Chess>;
    type Movetext = Chess;
    type Output = Chess;

    fn begin_tags(&mut self) -> ControlFlow<Chess, Option<Chess>> {
        ControlFlow::Continue(None)
    }

    fn tag(
        &mut self,
        start: &mut Option<Chess>,
        name: &[u8],
        value: RawTag<'_>,
    ) -> ControlFlow<Chess> {
        if name == b"FEN" {
            let fen = Fen::from_ascii(value.as_bytes()).expect("a FEN");
            *start = Some(fen.into_position(CastlingMode::Chess960).expect("a valid position"));
        }
        ControlFlow::Continue(())
    }

    fn begin_movetext(&mut self, start: Option<Chess>) -> ControlFlow<Chess, Chess> {
        ControlFlow::Continue(start.unwrap_or_default())
    }

    fn san(&mut self, position: &mut Chess, san: SanPlus) -> ControlFlow<Chess> {
        position.play_unchecked(san.san.to_move(position).expect("a legal move"));
        self.plies += 1;
        ControlFlow::Continue(())
    }

    fn end_game(&mut self, position: Chess) -> Chess {
        position
    }
}
