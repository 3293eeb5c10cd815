//! The command line. A command parses its flags and picks a renderer; `bulk` and `runner` do the rest.

mod app;
mod bulk;
mod commands;
mod engine_args;
mod exit;
mod input;
mod limit_args;
mod logging;
mod output;
mod pairs;
mod remote_args;
mod render;
mod resources;
mod runner;
mod signals;

pub use app::main;
