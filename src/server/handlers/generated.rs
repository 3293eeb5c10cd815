//! tonic's trait and router for `SudokuService`.

include!(concat!(env!("OUT_DIR"), "/server/sudoku.v1.rs"));
