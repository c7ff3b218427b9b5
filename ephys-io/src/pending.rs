use std::fs;
use std::io::ErrorKind;
use std::path::{self, Path, PathBuf};

use tempfile::NamedTempFile;

use crate::recording::require_regular_file;
use crate::{Error, Result, paths, platform};

/// How much of the destination's name the temporary name repeats; the whole could be too long to add to.
const NAME_CHARS: usize = 48;

/// What to do about a file that is already at an output's path.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Existing {
    /// Fail, and leave it alone.
    #[default]
    Refuse,
    /// Replace it once the new one is complete, and keep its permissions. A symbolic link is followed.
    Replace,
}

/// A file that appears whole or not at all.
///
/// Until [`Self::finish`] it is `NAME.XXXXXX.partial` beside its destination, and a drop removes it.
#[derive(Debug)]
pub struct PendingFile {
    temporary: NamedTempFile,
    path: PathBuf,
    /// The same place, in the form that Windows renames to however long it is.
    full_path: PathBuf,
    existing: Existing,
}

impl PendingFile {
    /// Starts an empty file, if one can be put at `path`.
    pub fn create(path: impl AsRef<Path>, existing: Existing) -> Result<Self> {
        let path = destination(path.as_ref(), existing)?;
        let folder = paths::folder_of(&path);
        if !folder.is_dir() {
            return Err(Error::NoFolder { folder: folder.into(), path });
        }
        let (folder, name) =
            (folder.canonicalize().unwrap_or(folder.into()), path.file_name().unwrap_or_default());
        let prefix: String = name.to_string_lossy().chars().take(NAME_CHARS).chain(['.']).collect();
        // Opened as any other file is, because tempfile's own are private to their owner.
        let temporary = tempfile::Builder::new()
            .prefix(&prefix)
            .suffix(".partial")
            .make_in(&folder, |path| fs::File::create_new(path))
            .map_err(Error::writing(&path))?;
        if let Ok(replaced) = fs::metadata(&path) {
            // File systems without permissions refuse this.
            temporary.as_file().set_permissions(replaced.permissions()).ok();
        }
        Ok(Self { temporary, full_path: folder.join(name), path, existing })
    }

    /// Fails as [`Self::create`] would for what is at `path` now, and makes nothing.
    pub fn check(path: impl AsRef<Path>, existing: Existing) -> Result<()> {
        destination(path.as_ref(), existing).map(drop)
    }

    /// Writes all of `bytes` at `offset`.
    pub fn write_at(&self, offset: u64, bytes: &[u8]) -> Result<()> {
        platform::write_all_at(self.temporary.as_file(), bytes, offset).map_err(Error::writing(&self.path))
    }

    /// Syncs it and renames it into place.
    pub fn finish(self) -> Result<()> {
        self.sync()?;
        let renamed = match self.existing {
            Existing::Refuse => self.temporary.persist_noclobber(&self.full_path),
            Existing::Replace => self.temporary.persist(&self.full_path),
        };
        renamed.map(drop).map_err(|failure| match failure.error.kind() {
            ErrorKind::AlreadyExists => Error::OutputExists { path: self.path },
            _ => Error::Write { path: self.path, cause: failure.error },
        })
    }

    /// Fails if [`Self::finish`] would be refused now.
    pub(crate) fn check_destination(&self) -> Result<()> {
        Self::check(&self.path, self.existing)
    }

    /// Replaces all that was written.
    pub(crate) fn rewrite(&self, bytes: &[u8]) -> Result<()> {
        self.reserve(bytes.len() as u64)?;
        self.write_at(0, bytes)?;
        self.sync()
    }

    pub(crate) fn reserve(&self, bytes: u64) -> Result<()> {
        platform::reserve(self.temporary.as_file(), bytes).map_err(Error::writing(&self.path))
    }

    pub(crate) fn start_write_back(&self, offset: u64, bytes: u64) {
        platform::start_write_back(self.temporary.as_file(), offset, bytes);
    }

    /// Waits until all that was written is on the disk.
    pub fn sync(&self) -> Result<()> {
        self.temporary.as_file().sync_all().map_err(Error::writing(&self.path))
    }
}

/// The path to rename onto.
fn destination(path: &Path, existing: Existing) -> Result<PathBuf> {
    let failed = Error::writing(path);
    match fs::metadata(path) {
        Ok(metadata) => require_regular_file(path, &metadata)?,
        Err(error) if error.kind() != ErrorKind::NotFound => return Err(failed(error)),
        Err(_) if path.is_symlink() => {
            return Err(Error::NotAFile { path: path.into(), kind: "a link to nothing" });
        }
        Err(_) if path.file_name().is_none() || path.to_string_lossy().ends_with(path::is_separator) => {
            return Err(Error::NotAFile { path: path.into(), kind: "the name of a folder" });
        }
        Err(_) => return Ok(path.into()),
    }
    match existing {
        Existing::Refuse => Err(Error::OutputExists { path: path.into() }),
        Existing::Replace => fs::canonicalize(path).map_err(failed),
    }
}
