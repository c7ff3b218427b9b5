//! Copies of the checkout, with what is not yet committed.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::Result;

use crate::process::output_of;
use crate::root;

/// Files that are there already keep their times, so that cargo does not build them again.
pub fn copy_to(copy: &Path) -> Result<()> {
    let listing = ["ls-files", "--cached", "--others", "--exclude-standard"];
    let files = output_of(Command::new("git").current_dir(root()).args(listing))?;
    for file in files.lines().filter(|file| root().join(file).is_file()) {
        let (bytes, target) = (fs::read(root().join(file))?, copy.join(file));
        if fs::read(&target).ok().as_ref() != Some(&bytes) {
            fs::create_dir_all(target.parent().unwrap_or(copy))?;
            fs::write(target, bytes)?;
        }
    }
    Ok(())
}
