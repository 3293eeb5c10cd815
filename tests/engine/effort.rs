//! Guess and sweep counts.
