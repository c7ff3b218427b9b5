//! Files of values and nothing else.

use std::path::Path;

use crate::{Description, Error, Hints, Result, ValueType};

const COMMON_CHANNEL_COUNTS: [usize; 11] = [32, 64, 128, 256, 384, 385, 388, 512, 1024, 1536, 1540];
/// How far a count may be off because sync or analog channels were forgotten.
const EXTRA_CHANNELS: usize = 8;
const MOST_SUGGESTIONS: usize = 3;
/// Archives, containers and metadata, which would pass for values whenever their size happened to fit.
const OTHER_FORMATS: [&str; 13] =
    ["cbin", "continuous", "gz", "h5", "mat", "meta", "npz", "nwb", "oebin", "rhd", "rhs", "xml", "zip"];

pub(crate) fn describe(path: &Path, bytes: u64, hints: Hints) -> Result<Description> {
    let extension = path.extension().unwrap_or_default();
    if let Some(extension) = OTHER_FORMATS.into_iter().find(|other| extension.eq_ignore_ascii_case(other)) {
        return Err(Error::OtherFormat { path: path.into(), extension });
    }
    if hints.channels_first == Some(true) {
        let (found, given) = ("time as axis 0, like all flat binary".into(), "channels".into());
        return Err(Error::Contradiction { path: path.into(), found, given });
    }
    let channels = hints.channels.ok_or_else(|| Error::ChannelsUnknown { path: path.into() })?;
    let value_type = hints.value_type.unwrap_or(ValueType::I16);
    let row = row_bytes(channels, value_type)
        .ok_or_else(|| Error::ImpossibleChannels { path: path.into(), channels: channels as u64 })?;
    match bytes % row {
        0 => Ok(Description::flat(channels, value_type, bytes)),
        spare => {
            let fitting = fitting_rows(bytes, channels, value_type);
            Err(Error::PartialRow { path: path.into(), bytes, channels, value_type, spare, fitting })
        }
    }
}

fn row_bytes(channels: usize, value_type: ValueType) -> Option<u64> {
    channels.checked_mul(value_type.size()).filter(|&bytes| bytes > 0).map(|bytes| bytes as u64)
}

/// What may have been meant: the same count of another type, then common counts, then nearby ones.
fn fitting_rows(bytes: u64, channels: usize, value_type: ValueType) -> Vec<(usize, ValueType)> {
    let nearby = channels.saturating_sub(EXTRA_CHANNELS)..=channels.saturating_add(EXTRA_CHANNELS);
    let mut counts: Vec<_> = nearby.chain(COMMON_CHANNEL_COUNTS).collect();
    counts.sort_by_key(|&count| (!COMMON_CHANNEL_COUNTS.contains(&count), count.abs_diff(channels), count));
    counts.dedup();
    let other_types = ValueType::ALL.into_iter().map(|other| (channels, other));
    other_types
        .chain(counts.into_iter().map(|count| (count, value_type)))
        .filter(|&(count, value)| row_bytes(count, value).is_some_and(|row| bytes.is_multiple_of(row)))
        .take(MOST_SUGGESTIONS)
        .collect()
}
