//! The files that go with the samples: descriptions, timestamps and events.

use std::io::Read;
use std::path::{Path, PathBuf};

use crate::open_ephys::Listing;
use crate::recording::open_regular_file;
use crate::{Error, Existing, PendingFile, Result, text};

const COPY_BYTES: usize = 1 << 20;

/// A file that an output needs beside its samples.
#[derive(Clone, Debug)]
pub struct SideFile {
    /// The input's file that it is made from.
    pub source: PathBuf,
    /// Where it goes.
    pub path: PathBuf,
    /// Its size.
    pub bytes: u64,
    content: Content,
    /// Set if the content depends on what is at `path`.
    listing: Option<Listing>,
}

#[derive(Clone, Debug)]
enum Content {
    Bytes(Vec<u8>),
    Copy,
    /// A copy of a text that several recordings share, so that an earlier one may have brought it.
    SharedCopy,
}

impl SideFile {
    pub(crate) fn rewritten(source: &Path, path: PathBuf, bytes: Vec<u8>) -> Self {
        let (bytes, content) = (bytes.len() as u64, Content::Bytes(bytes));
        Self { source: source.into(), path, bytes, content, listing: None }
    }

    pub(crate) fn listing(source: &Path, path: PathBuf, listing: Listing) -> Self {
        let bytes = listing.merged_with(&path);
        Self { listing: Some(listing), ..Self::rewritten(source, path, bytes) }
    }

    pub(crate) fn copy(source: &Path, path: PathBuf) -> Result<Self> {
        let (_, bytes) = open_regular_file(source)?;
        Ok(Self { source: source.into(), path, bytes, content: Content::Copy, listing: None })
    }

    pub(crate) fn shared(self) -> Self {
        Self { content: Content::SharedCopy, ..self }
    }

    /// Whether another recording's output has put it in place already.
    pub fn is_in_place(&self) -> bool {
        matches!(self.content, Content::SharedCopy)
            && text::read(&self.path)
                .is_ok_and(|found| text::read(&self.source).is_ok_and(|own| own == found))
    }

    /// Takes in the streams that other runs have listed since this file was planned.
    pub(crate) fn update(&self, written: &PendingFile) -> Result<()> {
        self.listing.iter().try_for_each(|listing| written.rewrite(&listing.merged_with(&self.path)))
    }

    /// Writes it without putting it in place, and tells `progress` each number of bytes that it adds.
    pub fn write<E: From<Error>>(
        &self,
        existing: Existing,
        mut progress: impl FnMut(u64) -> Result<(), E>,
    ) -> Result<PendingFile, E> {
        let mut content: Box<dyn Read> = match &self.content {
            Content::Bytes(bytes) => Box::new(&bytes[..]),
            Content::Copy | Content::SharedCopy => Box::new(open_regular_file(&self.source)?.0),
        };
        let file = PendingFile::create(&self.path, existing)?;
        let (mut buffer, mut offset) = (vec![0; COPY_BYTES], 0);
        while let count @ 1.. = content.read(&mut buffer).map_err(Error::reading(&self.source))? {
            file.write_at(offset, &buffer[..count])?;
            offset += count as u64;
            progress(count as u64)?;
        }
        if offset != self.bytes {
            return Err(Error::InputChanged { path: self.source.clone() }.into());
        }
        file.sync()?;
        Ok(file)
    }
}
