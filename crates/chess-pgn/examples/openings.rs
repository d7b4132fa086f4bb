//! Counts the openings in a PGN stream, on all cores.
//!
//! ```sh
//! cargo run --release -p chess-pgn --example openings < games.pgn
//! ```

use std::{cmp::Reverse, collections::HashMap, io, ops::ControlFlow, sync::Mutex, thread};

use chess_pgn::{Error, Move, Position, Run, Splitter, Visitor};

const PLIES: usize = 4;

type Counts = HashMap<[Move; PLIES], u64>;

/// Takes the first moves of a game, and leaves the rest unread.
struct Opening {
    moves: [Move; PLIES],
    length: usize,
    is_from_start: bool,
}

impl Visitor for Opening {
    fn start(&mut self, position: &Position) {
        self.is_from_start = *position == Position::START;
    }

    fn play(&mut self, _: &Position, mv: Move, _: &Position) -> ControlFlow<()> {
        self.moves[self.length] = mv;
        self.length += 1;
        if self.length < PLIES { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    }
}

fn count(next_run: impl Fn() -> Option<Result<Run, Error>>) -> Result<Counts, Error> {
    let mut counts = Counts::new();
    while let Some(run) = next_run() {
        for game in run?.games() {
            let mut opening =
                Opening { moves: [Move::NULL; PLIES], length: 0, is_from_start: false };
            if let Some(error) = game.replay(&mut opening).error() {
                eprintln!("{error}");
            } else if opening.is_from_start && opening.length == PLIES {
                *counts.entry(opening.moves).or_default() += 1;
            }
        }
    }
    Ok(counts)
}

fn name(moves: [Move; PLIES]) -> String {
    let mut position = Position::START;
    let sans = moves.map(|mv| {
        let san = position.san(mv).to_string();
        position.play_unchecked(mv);
        san
    });
    sans.join(" ")
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let splitter = Mutex::new(Splitter::new(io::stdin()));
    let next_run = || splitter.lock().expect("no thread panics").next();
    let cores = thread::available_parallelism()?.get();

    let mut totals = Counts::new();
    thread::scope(|scope| {
        let workers: Vec<_> = (0..cores).map(|_| scope.spawn(|| count(next_run))).collect();
        for worker in workers {
            for (moves, games) in worker.join().expect("no thread panics")? {
                *totals.entry(moves).or_default() += games;
            }
        }
        Ok::<(), Error>(())
    })?;

    let mut ranking: Vec<_> =
        totals.into_iter().map(|(moves, games)| (Reverse(games), name(moves))).collect();
    ranking.sort();
    for (Reverse(games), name) in ranking.iter().take(10) {
        println!("{games:>8}  {name}");
    }
    Ok(())
}
