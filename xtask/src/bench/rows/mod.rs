//! Every row of the table, in its order.

mod chess;
mod cores;
mod export;
mod go;
mod pgn;
mod questions;
mod results;
mod sgf;
mod zstd;

use super::race::Row;

pub fn all() -> Vec<Row> {
    [
        chess::rows(),
        pgn::rows(),
        zstd::rows(),
        export::rows(),
        questions::rows(),
        results::rows(),
        go::rows(),
        sgf::rows(),
        sgf::core_rows(),
        go::command_rows(),
        pgn::command_rows(),
        chess::command_rows(),
    ]
    .into_iter()
    .flatten()
    .collect()
}
