//! tonic's services. The solver's handlers only convert, and hand the work to `service`.

pub(super) mod codec;
mod generated;
mod health;
mod reflection;
mod routes;
mod sudoku;

pub(super) use routes::Routes;
