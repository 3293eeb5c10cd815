//! The `sudokud` command.

fn main() {}
