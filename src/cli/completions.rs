//! `sudokud completions`.

use clap::CommandFactory;
use clap_complete::Shell;

use super::{Cli, Exit, Failure, output};

#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  source <(sudokud completions bash)
  sudokud completions fish > ~/.config/fish/completions/sudokud.fish")]
pub(super) struct Args {
    /// The shell that will run the script
    shell: Shell,
}

pub(super) fn run(args: Args) -> Result<Exit, Failure> {
    // The generator panics if a write fails, so it is given memory to write to.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut Cli::command(), "sudokud", &mut script);
    output::print(script)?;
    Ok(Exit::Success)
}
