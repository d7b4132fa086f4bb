//! Our side of each race, written as any outside user would write it.

mod chess;
mod go;

fn main() {
    worker::main(&[chess::WORKLOADS, go::WORKLOADS]);
}
