//! The `games` command.

fn main() {}
