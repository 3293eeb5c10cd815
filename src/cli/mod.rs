//! The command line. A command parses its flags and picks a renderer; `bulk` and `runner` do the rest.

mod app;
mod book;
mod bulk;
mod choices;
mod commands;
mod dedup;
mod engine_args;
mod environment;
mod exit;
mod input;
mod input_args;
mod language_args;
mod limit_args;
mod logging;
mod output;
mod pairs;
mod remote_args;
mod render;
mod resources;
mod rules_args;
mod runner;
mod signals;
mod token_args;
mod traces;
mod watched;

pub use app::main;
