//! The peers' side of each race.

mod cozy;
#[cfg(feature = "native")]
mod other_chess;

fn main() {
    worker::main(&[
        cozy::WORKLOADS,
        #[cfg(feature = "native")]
        other_chess::WORKLOADS,
    ]);
}
