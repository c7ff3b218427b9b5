//! Puts the files of one recording in place, though other runs may write to the same folder.

use std::fs::{File, TryLockError};
use std::path::Path;
use std::thread;
use std::time::{Duration, Instant};

use crate::paths::folder_of;
use crate::{PendingFile, Result, SideFile, Writer};

/// Renames take far less. A longer lock is someone else's, such as that of `flock FOLDER gpu-dsp ...`.
const PATIENCE: Duration = Duration::from_secs(10);
const PAUSE: Duration = Duration::from_millis(5);

/// Finishes the samples of a recording, and then its side files, each given with what [`SideFile::write`] made.
///
/// Nothing is put in place if an input has changed, or if a file that may not be replaced has appeared
/// meanwhile. Where folders can be locked, runs take turns, so that the files are never a mixture of theirs.
pub fn finish_together(samples: Vec<Writer<'_>>, side_files: Vec<(&SideFile, PendingFile)>) -> Result<()> {
    let _turn = side_files.last().and_then(|(description, _)| lock(folder_of(&description.path)));
    for writer in &samples {
        writer.check_input()?;
        writer.file.check_destination()?;
    }
    for (file, pending) in &side_files {
        unless_in_place(file, pending.check_destination())?;
        file.update(pending)?;
    }
    samples.into_iter().try_for_each(|writer| writer.file.finish())?;
    side_files.into_iter().try_for_each(|(file, pending)| unless_in_place(file, pending.finish()))
}

/// A run on another recording may bring a shared file at any moment.
fn unless_in_place(file: &SideFile, outcome: Result<()>) -> Result<()> {
    outcome.or_else(|error| if file.is_in_place() { Ok(()) } else { Err(error) })
}

/// Windows and some network file systems cannot lock a folder, which is no reason to lose the work.
fn lock(folder: &Path) -> Option<File> {
    let (folder, start) = (File::open(folder).ok()?, Instant::now());
    while matches!(folder.try_lock(), Err(TryLockError::WouldBlock)) && start.elapsed() < PATIENCE {
        thread::sleep(PAUSE);
    }
    Some(folder)
}
