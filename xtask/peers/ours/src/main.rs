//! Our side of each race, written as any outside user would write it.

mod chess;
mod flag_falls;
mod go;
#[cfg(feature = "std")]
mod pgn;
#[cfg(feature = "std")]
mod sgf;

fn main() {
    worker::main(&[
        chess::WORKLOADS,
        flag_falls::WORKLOADS,
        go::WORKLOADS,
        #[cfg(feature = "std")]
        pgn::WORKLOADS,
        #[cfg(feature = "std")]
        sgf::WORKLOADS,
    ]);
}
