//! The least time in which a Rust program starts and ends.

fn main() {}
