//! Tests of the whole crate, through its public interface.

mod channel_lists;
mod flat;
mod npy;
mod open_ephys;
mod output;
mod properties;
mod samples;
mod spikeglx;

use std::fmt::Debug;
use std::fs;
use std::path::PathBuf;

use ephys_io::Hints;
use tempfile::TempDir;

struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn file(&self, name: &str, bytes: impl AsRef<[u8]>) -> PathBuf {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
        self.path(name)
    }

    fn count(&self) -> usize {
        fs::read_dir(&self.0).unwrap().count()
    }
}

fn channels(channels: usize) -> Hints {
    Hints { channels: Some(channels), ..Hints::default() }
}

#[track_caller]
fn assert_refused(result: ephys_io::Result<impl Debug>, words: &str) {
    let message = result.unwrap_err().to_string();
    assert!(message.contains(words), "`{message}` lacks `{words}`");
}
