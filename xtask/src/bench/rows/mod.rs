//! Every row of the table, in its order.

mod chess;

use super::race::Row;

pub fn all() -> Vec<Row> {
    [chess::rows(), chess::command_rows()].into_iter().flatten().collect()
}
