//! Public data, which is not in the repository. docs/development.md describes its files.

use std::path::{Path, PathBuf};

/// A path inside the folder that `SUDOKUD_SHARED` names.
pub fn shared(path: &str) -> PathBuf {
    let folder = std::env::var_os("SUDOKUD_SHARED").expect("SUDOKUD_SHARED names a folder");
    Path::new(&folder).join(path)
}

/// The text of a file in that folder.
pub fn read_shared(path: &str) -> String {
    std::fs::read_to_string(shared(path)).expect(path)
}
