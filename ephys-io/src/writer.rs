use std::borrow::Cow;
use std::path::Path;

use crate::{Error, Existing, Format, PendingFile, Recording, Result, npy};

/// The file goes to the disk in aligned pieces of this size while the rest is still being written.
const WINDOW_BYTES: u64 = 512 << 10;

/// A recording that is being written, in any order and by any number of threads.
///
/// Nothing appears at its path until [`Self::finish`].
#[derive(Debug)]
pub struct Writer<'a> {
    input: &'a Recording,
    pub(crate) file: PendingFile,
}

impl<'a> Writer<'a> {
    /// Starts a recording with the format, shape, layout and byte order of `input`.
    ///
    /// What can be known to go wrong fails here, before any work is done. On Linux that includes a disk
    /// without room.
    pub fn like(input: &'a Recording, path: impl AsRef<Path>, existing: Existing) -> Result<Self> {
        let (path, description) = (path.as_ref(), input.description());
        if path.is_file() && same_file::is_same_file(input.path(), path).map_err(Error::writing(path))? {
            return Err(Error::OutputIsInput { output: path.into(), input: input.path().into() });
        }
        let file = PendingFile::create(path, existing)?;
        if npy::has_extension(path) != (description.format == Format::Npy) {
            return Err(Error::MisleadingName { path: path.into(), format: description.format });
        }
        file.reserve(description.file_bytes())?;
        file.write_at(0, input.header())?;
        Ok(Self { input, file })
    }

    /// Writes whole time samples, from `first_sample` on, that lie as [`Recording::read`] gives them.
    pub fn write(&self, first_sample: u64, block: &[u8]) -> Result<()> {
        let description = self.input.description();
        for (offset, run) in description.runs(first_sample, block.len())? {
            let mut bytes = Cow::Borrowed(&block[run]);
            if !description.is_native_order() {
                description.value_type.swap_bytes(bytes.to_mut());
            }
            self.file.write_at(offset, &bytes)?;
            // A short run is not worth a trip to the disk, so each window goes once the next one is filled.
            let [first, last] =
                [offset, offset + bytes.len() as u64].map(|at| (at / WINDOW_BYTES).saturating_sub(1));
            if last > first {
                self.file.start_write_back(first * WINDOW_BYTES, (last - first) * WINDOW_BYTES);
            }
        }
        Ok(())
    }

    /// Waits until all that was written is on the disk. That is the slow part of [`Self::finish`], so doing
    /// it first leaves a last chance to give up.
    pub fn sync(&self) -> Result<()> {
        self.file.sync()
    }

    /// Fails if the input has changed meanwhile.
    pub(crate) fn check_input(&self) -> Result<()> {
        self.input.check_unchanged()
    }

    /// Puts the recording in its place, unless the input has changed meanwhile.
    pub fn finish(self) -> Result<()> {
        self.check_input()?;
        self.file.finish()
    }
}
