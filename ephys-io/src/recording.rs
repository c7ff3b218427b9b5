use std::fs::{self, File, Metadata};
use std::io::{ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use crate::{Description, Error, Hints, Result, ValueType, flat, npy, platform};

/// A recording that is open for reading. Threads can share it.
#[derive(Debug)]
pub struct Recording {
    path: PathBuf,
    file: File,
    /// The size of the file when it was opened.
    bytes: u64,
    modified: Option<SystemTime>,
    description: Description,
    header: Vec<u8>,
}

impl Recording {
    /// Opens a file as `.npy` if its name or its first bytes say so, and otherwise as flat binary.
    pub fn open(path: impl AsRef<Path>, hints: Hints) -> Result<Self> {
        let path = path.as_ref();
        let (file, bytes) = open_regular_file(path)?;
        let mut start = Vec::new();
        (&file).take(npy::MAX_HEADER_BYTES).read_to_end(&mut start).map_err(Error::reading(path))?;
        let description = match npy::has_extension(path) || start.starts_with(npy::MAGIC) {
            true => npy::describe(path, &start, bytes, hints)?,
            false => flat::describe(path, bytes, hints)?,
        };
        let header = start[..description.header_bytes as usize].to_vec();
        Ok(Self { path: path.into(), modified: modified(&file), file, bytes, description, header })
    }

    /// Opens rows of `i16` whose width is certain, so that a partial last one can only be left by a crash.
    pub(crate) fn open_whole_rows(path: &Path, channels: usize) -> Result<Self> {
        let (file, bytes) = open_regular_file(path)?;
        let description = Description::flat(channels, ValueType::I16, bytes);
        Ok(Self {
            path: path.into(),
            modified: modified(&file),
            file,
            bytes,
            description,
            header: Vec::new(),
        })
    }

    /// The path that it was opened by.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// What it holds.
    pub fn description(&self) -> &Description {
        &self.description
    }

    /// Fills `block` with whole time samples, from `first_sample` on, in the file's layout and the machine's
    /// byte order.
    pub fn read(&self, first_sample: u64, block: &mut [u8]) -> Result<()> {
        for (offset, run) in self.description.runs(first_sample, block.len())? {
            platform::read_exact_at(&self.file, &mut block[run], offset).map_err(|cause| {
                match cause.kind() {
                    ErrorKind::UnexpectedEof => self.changed(),
                    _ => Error::reading(&self.path)(cause),
                }
            })?;
        }
        if !self.description.is_native_order() {
            self.description.value_type.swap_bytes(block);
        }
        Ok(())
    }

    pub(crate) fn header(&self) -> &[u8] {
        &self.header
    }

    /// Fails if the file has been written to since it was opened. One that is still being recorded grows, but
    /// one that is still being copied may have its full size from the start.
    pub(crate) fn check_unchanged(&self) -> Result<()> {
        let bytes = self.file.metadata().map_err(Error::reading(&self.path))?.len();
        if bytes != self.bytes {
            return Err(self.changed());
        }
        match modified(&self.file) == self.modified {
            true => Ok(()),
            false => Err(Error::InputModified { path: self.path.clone() }),
        }
    }

    fn changed(&self) -> Error {
        Error::InputChanged { path: self.path.clone() }
    }
}

fn modified(file: &File) -> Option<SystemTime> {
    file.metadata().ok()?.modified().ok()
}

/// The file, and its size.
pub(crate) fn open_regular_file(path: &Path) -> Result<(File, u64)> {
    // Before opening, which would wait for ever on a pipe.
    let metadata = fs::metadata(path).map_err(Error::reading(path))?;
    require_regular_file(path, &metadata)?;
    Ok((File::open(path).map_err(Error::reading(path))?, metadata.len()))
}

pub(crate) fn require_regular_file(path: &Path, metadata: &Metadata) -> Result<()> {
    let kind = if metadata.is_dir() { "a folder" } else { "a pipe or a device" };
    if metadata.is_file() { Ok(()) } else { Err(Error::NotAFile { path: path.into(), kind }) }
}
