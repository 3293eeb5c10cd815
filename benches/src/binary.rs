//! Building, and the `sudokud` binary that is measured.

use std::path::{Path, PathBuf};
use std::process::Command;

use crate::support::Server;

pub const BENCHES: &str = env!("CARGO_MANIFEST_DIR");
pub const OUR_CHECKOUT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/..");

pub struct Binary(pub PathBuf);

impl Binary {
    pub fn build(checkout: &Path) -> Self {
        Self(build(checkout, "").join("sudokud"))
    }

    /// A new server with two workers, unless `flags` says otherwise.
    pub fn serve(&self, flags: &[&str]) -> Server {
        let mut command = Command::new(&self.0);
        command.arg("serve").args(flags);
        Server::spawn(command)
    }
}

/// Builds the package in `folder`, and returns its release folder.
pub fn build(folder: &Path, rustflags: &str) -> PathBuf {
    let mut cargo = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
    // Build scripts watch these, so passing on ours would rebuild what is already built.
    let ours = ["CARGO_MANIFEST_", "CARGO_PKG_", "OUT_DIR"];
    for (name, _) in
        std::env::vars().filter(|(name, _)| ours.iter().any(|ours| name.starts_with(ours)))
    {
        cargo.env_remove(name);
    }
    let status = cargo
        .args(["build", "--release", "--quiet", "--target-dir", "target"])
        .env("RUSTFLAGS", rustflags)
        .current_dir(folder)
        .status();
    assert!(
        status.unwrap().success(),
        "cannot build {}",
        folder.display()
    );
    folder.join("target/release")
}
