//! Every row of the table, in its order.

mod chess;
mod go;

use super::race::Row;

pub fn all() -> Vec<Row> {
    [chess::rows(), go::rows(), go::command_rows(), chess::command_rows()]
        .into_iter()
        .flatten()
        .collect()
}
