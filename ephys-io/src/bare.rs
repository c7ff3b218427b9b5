//! Streams without a description: flat binary and `.npy`.

use std::ops::Range;
use std::path::Path;

use crate::{Column, Error, Format, Hints, MAX_COLUMNS, Origin, Recording, Result, Site, Stream};

/// Those of a quad-base probe. A wider array with fewer rows is far likelier to have its axes swapped.
pub const MOST_USUAL_COLUMNS: usize = 1540;
pub(crate) const AXIS_ADVICE: &str = "if it is an array with time as axis 1, set the channel axis to 0";

pub(crate) fn read(path: &Path, hints: Hints) -> Result<Stream> {
    let description = *Recording::open(path, hints)?.description();
    let (channels, samples) = (description.channels, description.samples);
    if channels > MAX_COLUMNS {
        return Err(Error::TooManyChannels { path: path.into(), channels });
    }
    // Once the probe is named, columns past its last channel can be nothing but sync words.
    let sync = hints.probe.and(sync_words(channels)).unwrap_or_default();
    let column = |number| match sync.contains(&number) {
        true => Column::Sync,
        false => Column::Neural(Site { channel: Some(number), ..Site::default() }),
    };
    let origin = match description.format {
        Format::Flat => Origin::Flat(hints),
        Format::Npy => Origin::Npy(hints),
    };
    let mut stream = Stream::new(path.into(), origin, (0..channels).map(column).collect());
    let is_axis_assumed =
        description.format == Format::Npy && hints.channels_first.is_none() && hints.channels.is_none();
    if is_axis_assumed && (1..channels as u64).contains(&samples) {
        if channels > MOST_USUAL_COLUMNS {
            return Err(Error::LikelySwapped { path: path.into(), channels, samples });
        }
        stream
            .warnings
            .push(format!("it is read as {channels} channels of only {samples} samples; {AXIS_ADVICE}"));
    }
    Ok(Stream { samples: Some(samples), ..stream })
}

impl Stream {
    /// The last columns of flat binary or an array that has the width of a Neuropixels stream with its sync words.
    pub fn likely_sync_columns(&self) -> Option<Range<usize>> {
        sync_words(self.columns.len()).filter(|_| matches!(self.origin, Origin::Flat(_) | Origin::Npy(_)))
    }
}

/// The columns that hold sync words in a whole Neuropixels stream of this width, if there is such a stream.
pub fn sync_words(channels: usize) -> Option<Range<usize>> {
    match channels {
        385 | 388 => Some(384..channels),
        1540 => Some(1536..channels),
        _ => None,
    }
}
