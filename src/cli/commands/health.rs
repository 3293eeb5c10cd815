//! `sudokud health`.

use std::num::NonZeroUsize;

use crate::cli::exit::{Exit, Failure};
use crate::cli::output;
use crate::cli::remote_args::TlsArgs;
use crate::cli::runner::Runtime;

#[derive(Debug, clap::Args)]
#[command(after_help = "\
Exits 0 if the server is ready, 1 if it says that it is not, and 2 if it cannot be asked.

Examples:
  sudokud health
  sudokud health localhost:50051 --tls-ca ca.pem")]
pub(crate) struct Args {
    /// The server, as HOST[:PORT]
    #[arg(value_name = "ADDR", default_value = "127.0.0.1:50051")]
    address: String,

    /// The same as ADDR, as the other commands spell it
    #[arg(
        long,
        value_name = "ADDR",
        conflicts_with = "address",
        value_delimiter = ','
    )]
    server: Vec<String>,

    #[command(flatten)]
    tls: TlsArgs,
}

pub(crate) fn run(args: Args) -> Result<Exit, Failure> {
    let servers = if args.server.is_empty() {
        vec![args.address]
    } else {
        args.server
    };
    let client = args.tls.client(&servers)?;
    let is_ready = Runtime::for_client(NonZeroUsize::MIN)?.block_on(client.is_ready())?;
    // The exit code is the answer, whether or not anybody reads the word.
    let _ = output::print(if is_ready { "ready\n" } else { "not ready\n" });
    Ok(Exit::of(is_ready))
}
