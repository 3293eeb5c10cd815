//! `--language-file`.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use super::exit::Failure;
use crate::analysis::Languages;

/// More than a language file may have, so that a longer one is refused and not read whole.
const READ_LIMIT: u64 = 2 << 20;

/// The built-in languages, and those of `files`. A file's name, less its extension, is its tag.
pub(super) fn languages(files: &[PathBuf]) -> Result<Languages, Failure> {
    let mut languages = Languages::default();
    for path in files {
        add(&mut languages, path)
            .map_err(|cause| Failure::new(format_args!("{}: {cause}", path.display())))?;
    }
    Ok(languages)
}

fn add(languages: &mut Languages, path: &Path) -> Result<(), Box<dyn std::error::Error>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(READ_LIMIT).read_to_end(&mut bytes)?;
    let source = str::from_utf8(&bytes).map_err(|error| {
        let lines = bytes[..error.valid_up_to()].split(|&it| it == b'\n');
        format!("line {}: it is not UTF-8", lines.count())
    })?;
    let tag = path.file_stem().unwrap_or_default().to_string_lossy();
    Ok(languages.add(&tag, source)?)
}
