//! The package `sudoku.v1`.

#![allow(dead_code, clippy::enum_variant_names)]

include!(concat!(env!("OUT_DIR"), "/sudoku.v1.rs"));
