//! The flags that say which servers to call, and how.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::builder::BoolishValueParser;

use super::environment;
use super::exit::Failure;
use super::token_args::TokenArgs;
use crate::client::{Client, Tls};

#[derive(Debug, clap::Args)]
#[command(next_help_heading = "Remote")]
pub(super) struct RemoteArgs {
    /// Use the server at HOST[:PORT], not this process; repeat it to spread the work
    #[arg(long = "server", value_name = "ADDR", env = "SUDOKUD_SERVER")]
    #[arg(value_delimiter = ',')]
    servers: Vec<String>,

    /// How long to go on trying while no server answers
    #[arg(long, value_name = "TIME", env = "SUDOKUD_RETRY_FOR")]
    #[arg(value_parser = humantime::parse_duration, default_value = "5s")]
    retry_for: Duration,

    #[command(flatten)]
    tls: TlsArgs,

    #[command(flatten)]
    token: TokenArgs,
}

impl RemoteArgs {
    /// `None` if the work is to be done in this process.
    pub(super) fn client(&self) -> Result<Option<Client>, Failure> {
        if self.servers.is_empty() {
            return Ok(None);
        }
        let client = self.token.add_to(self.tls.client(&self.servers)?)?;
        Ok(Some(client.retry_for(self.retry_for)))
    }
}

#[derive(Debug, clap::Args)]
#[command(next_help_heading = "Remote")]
pub(super) struct TlsArgs {
    /// Connect with TLS; each --tls-* flag implies it
    #[arg(long, env = "SUDOKUD_CLIENT_TLS", value_parser = BoolishValueParser::new())]
    tls: bool,

    /// Trust the certificates in this PEM file, not the system's
    #[arg(long, value_name = "FILE", env = "SUDOKUD_CLIENT_TLS_CA")]
    tls_ca: Option<PathBuf>,

    /// Present this PEM certificate chain, for mutual TLS
    #[arg(long, value_name = "FILE", env = "SUDOKUD_CLIENT_TLS_CERT")]
    #[arg(requires = "tls_key")]
    tls_cert: Option<PathBuf>,

    /// The PEM private key of --tls-cert
    #[arg(long, value_name = "FILE", env = "SUDOKUD_CLIENT_TLS_KEY")]
    #[arg(requires = "tls_cert")]
    tls_key: Option<PathBuf>,

    /// Expect a certificate for this name, not for the host in the address
    #[arg(long, value_name = "NAME", env = "SUDOKUD_CLIENT_TLS_SERVER_NAME")]
    tls_server_name: Option<String>,
}

impl TlsArgs {
    pub(super) fn client(&self, servers: &[String]) -> Result<Client, Failure> {
        let mut tls = self.tls.then(Tls::new);
        if let Some(ca) = &self.tls_ca {
            tls = Some(tls.unwrap_or_default().with_ca(read(ca)?));
        }
        if let (Some(chain), Some(key)) = (&self.tls_cert, &self.tls_key) {
            tls = Some(
                tls.unwrap_or_default()
                    .with_identity(read(chain)?, read(key)?),
            );
        }
        if let Some(name) = &self.tls_server_name {
            tls = Some(tls.unwrap_or_default().with_server_name(name));
        }
        let plaintext = Client::new(servers)?;
        let Some(tls) = tls else {
            return environment::check_no_server_ca_is_meant().map(|()| plaintext);
        };
        // The addresses are sound, so an error is about one of these files.
        Client::with_tls(servers, &tls).map_err(|error| {
            let files = [
                ("ca", &self.tls_ca),
                ("cert", &self.tls_cert),
                ("key", &self.tls_key),
            ];
            let given = files
                .iter()
                .filter_map(|(flag, file)| Some(format!("; --tls-{flag} is {:?}", file.as_ref()?)));
            Failure::new(error.to_string() + &given.collect::<String>())
        })
    }
}

fn read(path: &Path) -> Result<Vec<u8>, Failure> {
    fs::read(path).map_err(|error| Failure::new(format_args!("cannot read {path:?}: {error}")))
}
