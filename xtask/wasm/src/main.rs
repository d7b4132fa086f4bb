//! Checks known answers, and prints values that must be the same on every machine.
//!
//! The crates' own tests pin hashes, move codes and draws natively. `.ci/run` holds WebAssembly to
//! them by comparing what this program prints there with what it prints natively.
#![cfg_attr(target_family = "wasm", no_std, no_main)]

extern crate alloc;

mod chess;
mod go;
#[cfg(target_family = "wasm")]
mod host;
#[path = "../../../crates/board-core/tests/board/vector.rs"]
mod vector;

use alloc::{string::String, vec::Vec};

fn report() -> String {
    vector::every_operation_agrees_with_plain_arithmetic();
    vector::dispatch_takes_the_best_level();
    let mut lines = Vec::new();
    chess::perft(&mut lines);
    chess::hashes_and_codes(&mut lines);
    chess::draws(&mut lines);
    go::scored_game(&mut lines);
    go::hashes(&mut lines);
    go::playouts(&mut lines);
    go::estimates(&mut lines);
    lines.join("\n")
}

#[cfg(not(target_family = "wasm"))]
fn main() {
    println!("{}", report());
}
