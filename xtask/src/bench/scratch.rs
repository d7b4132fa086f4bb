//! The files that rows make for their contestants to read.

use std::fs;

use anyhow::{Context, Result};

/// Where the file or folder of this name is kept.
pub fn path(name: &str) -> String {
    crate::root().join("target/bench-inputs").join(name).to_string_lossy().into_owned()
}

/// Returns the file's path. A file that is already right is left, since writing it would keep
/// the disk busy during the race.
pub fn write(name: &str, bytes: &[u8]) -> Result<String> {
    let file = path(name);
    if !fs::read(&file).is_ok_and(|found| found == bytes) {
        fs::create_dir_all(path(name.rsplit_once('/').map_or("", |(folder, _)| folder)))?;
        fs::write(&file, bytes).with_context(|| format!("cannot write {file}"))?;
    }
    Ok(file)
}
