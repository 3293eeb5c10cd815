//! The server's certificates, and their renewal while it runs.

mod pem_files;
mod renewal;

pub(super) use pem_files::TlsError;
pub(super) use renewal::{Certificates, Flaw};
