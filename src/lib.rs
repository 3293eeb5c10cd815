//! A Sudoku solver that gives the textbook backtracker's answer, many boards at a time.

pub mod board;
