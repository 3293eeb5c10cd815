//! `sudokud completions`.

use clap_complete::Shell;

use crate::cli::exit::{Exit, Failure};
use crate::cli::output;

#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  source <(sudokud completions bash)
  sudokud completions fish > ~/.config/fish/completions/sudokud.fish")]
pub(crate) struct Args {
    /// The shell that will run the script
    shell: Shell,
}

pub(crate) fn run(args: Args, mut command: clap::Command) -> Result<Exit, Failure> {
    // The generator panics if a write fails, so it is given memory to write to.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut command, "sudokud", &mut script);
    output::print(script)?;
    Ok(Exit::Success)
}
