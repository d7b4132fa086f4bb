//! Our side of each race, written as any outside user would write it.

mod chess;

fn main() {
    worker::main(&[chess::WORKLOADS]);
}
