//! The arrays, as they grow.

use std::{io, mem, sync::Arc};

use numpy::PyArray1;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyDict, PyList, PyString};

use super::Batch;
use super::plies::Squares;
use crate::archive::numpy::{extend, reserve};

/// Batches wait until they have so many games and moves. Written one by one, their boards would
/// keep pushing the move generator's tables out of the cache.
const MOST_WAITING_ROWS: usize = 1 << 17;

/// Declares the numbers that are taken from each of a batch's `plies.all` and `games`.
macro_rules! columns {
    (plies { $($ply:ident: $ply_type:ty,)* } games { $($game:ident: $game_type:ty,)* }) => {
        #[derive(Default)]
        pub(super) struct Columns {
            board: Vec<Squares>,
            last_board: Vec<Squares>,
            castling: Vec<[bool; 4]>,
            $($ply: Vec<$ply_type>,)*
            $($game: Vec<$game_type>,)*
            file: Vec<Arc<str>>,
            tags: Vec<u8>,
            pub late_errors: u64,
            waiting: Vec<Batch>,
            waiting_rows: usize,
        }

        impl Columns {
            fn reserve_plies(&mut self, plies: usize) -> io::Result<()> {
                $(reserve(&mut self.$ply, plies)?;)*
                reserve(&mut self.castling, plies)?;
                reserve(&mut self.board, plies)
            }

            fn add_numbers(&mut self, batch: &Batch) -> io::Result<()> {
                $(extend(&mut self.$ply, batch.plies.all.iter().map(|ply| ply.$ply))?;)*
                $(extend(&mut self.$game, batch.games.iter().map(|game| game.$game))?;)*
                Ok(())
            }

            fn set_numbers(self, fields: &Bound<'_, PyDict>) -> PyResult<()> {
                let py = fields.py();
                fields.set_item("board", PyArray1::from_vec(py, self.board.into_flattened()))?;
                fields.set_item("last_board", PyArray1::from_vec(py, self.last_board.into_flattened()))?;
                fields.set_item("castling", PyArray1::from_vec(py, self.castling.into_flattened()))?;
                $(fields.set_item(stringify!($ply), PyArray1::from_vec(py, self.$ply))?;)*
                $(fields.set_item(stringify!($game), PyArray1::from_vec(py, self.$game))?;)*
                Ok(())
            }
        }
    };
}

columns! {
    plies {
        white_to_move: bool,
        en_passant: i8,
        halfmove_clock: u32,
        from_square: i8,
        to_square: i8,
        promotion: i8,
        clock: f32,
        eval: f32,
        mate: f32,
    }
    games {
        game: i64,
        plies: i64,
        result: f32,
    }
}

impl Columns {
    /// The last call must be followed by [`Columns::flush`].
    pub fn add(&mut self, batch: Batch) -> io::Result<()> {
        // An empty batch takes room too.
        self.waiting_rows += 1 + batch.games.len() + batch.plies.all.len();
        self.waiting.push(batch);
        if self.waiting_rows < MOST_WAITING_ROWS { Ok(()) } else { self.flush() }
    }

    pub fn flush(&mut self) -> io::Result<()> {
        let batches = mem::take(&mut self.waiting);
        self.waiting_rows = 0;
        self.reserve_plies(batches.iter().map(|batch| batch.plies.all.len()).sum())?;
        reserve(&mut self.tags, batches.iter().map(|batch| batch.tags.len()).sum())?;
        batches.into_iter().try_for_each(|batch| self.write(batch))
    }

    fn write(&mut self, batch: Batch) -> io::Result<()> {
        self.add_numbers(&batch)?;
        self.late_errors += batch.late_errors;
        reserve(&mut self.last_board, batch.games.len())?;
        let lengths = batch.games.iter().map(|game| game.plies as usize);
        batch.plies.write_boards(lengths, &mut self.board, &mut self.last_board);
        extend(&mut self.castling, batch.plies.all.iter().map(|ply| ply.castling))?;
        extend(&mut self.file, batch.games.into_iter().map(|game| game.file))?;
        extend(&mut self.tags, batch.tags.into_iter())
    }

    /// Puts them into the fields of a `pgn.Arrays`, with every array flat.
    pub fn set(self, fields: &Bound<'_, PyDict>) -> PyResult<()> {
        let (py, files) = (fields.py(), PyList::empty(fields.py()));
        for same in self.file.chunk_by(|one, other| one == other) {
            let file = PyString::new(py, &same[0]);
            same.iter().try_for_each(|_| files.append(&file))?;
        }
        fields.set_item("file", files)?;
        let copy = |bytes: &mut [u8]| {
            bytes.copy_from_slice(&self.tags);
            Ok(())
        };
        fields.set_item("_tags", PyBytes::new_with(py, self.tags.len(), copy)?)?;
        self.set_numbers(fields)
    }
}
