//! Our side of each race, written as any outside user would write it.

mod chess;
mod go;
#[cfg(feature = "std")]
mod pgn;
#[cfg(feature = "std")]
mod sgf;

fn main() {
    worker::main(&[
        chess::WORKLOADS,
        go::WORKLOADS,
        #[cfg(feature = "std")]
        pgn::WORKLOADS,
        #[cfg(feature = "std")]
        sgf::WORKLOADS,
    ]);
}
