//! The files that make processed streams an Open Ephys recording again.

use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use super::structure::{parse, plain_folder};
use crate::paths::{files_below, folder_of, name_of};
use crate::{Destination, Processed, Result, SideFile};

/// What lies beside a stream's samples, before and since release 0.6. Anything else there, such as a sorter's
/// results, is about the old samples.
const CLOCKS: [&str; 3] = ["sample_numbers.npy", "synchronized_timestamps.npy", "timestamps.npy"];
const SIDE_FOLDERS: [&str; 2] = ["events", "spikes"];

pub(crate) fn side_files(
    structure: &Path,
    settings: Option<&Path>,
    outputs: &[Processed<'_>],
    destination: &Destination,
) -> Result<Vec<SideFile>> {
    let copy = |source: &Path| SideFile::copy(source, destination.of(source));
    let mut files: Vec<_> = carried(structure, outputs)?
        .iter()
        .filter(|&path| path != structure && Some(path.as_path()) != settings)
        .map(|path| copy(path))
        .collect::<Result<_>>()?;
    files.extend(settings.map(copy).transpose()?.map(SideFile::shared));

    files.push(SideFile::listing(structure, destination.of(structure), Listing::new(structure, outputs)?));
    Ok(files)
}

fn carried(structure: &Path, outputs: &[Processed<'_>]) -> Result<Vec<PathBuf>> {
    let recording = folder_of(structure);
    let folders = SIDE_FOLDERS.map(|name| recording.join(name));
    let below = folders.iter().filter(|folder| folder.is_dir()).flat_map(|it| files_below(it, usize::MAX));
    let clocks = outputs.iter().flat_map(|output| CLOCKS.map(|name| output.stream.path.with_file_name(name)));
    let found = files_below(recording, 1).chain(below).map(|entry| Ok(entry?.into_path()));
    found.chain(clocks.filter(|path| path.exists()).map(Ok)).collect()
}

/// What a new `structure.oebin` is made from.
#[derive(Clone, Debug)]
pub(crate) struct Listing {
    original: Value,
    /// The new entries of this run's streams.
    processed: Vec<Value>,
}

impl Listing {
    fn new(structure: &Path, outputs: &[Processed<'_>]) -> Result<Self> {
        let original = parse::<Value>(structure)?;
        let new_entry = |output: &Processed<'_>| {
            let name = name_of(folder_of(&output.stream.path));
            let mut entry = entries(&original).find(|entry| folder(entry) == Some(&name))?.clone();
            entry["gpu_dsp_steps"] = json!([&output.stream.history[..], &[output.steps.into()]].concat());
            entry["gpu_dsp_shifted"] = json!(output.shifted || output.stream.shifted_by.is_some());
            Some(entry)
        };
        Ok(Self { processed: outputs.iter().filter_map(new_entry).collect(), original })
    }

    /// Lists only the streams that the output has: these, and any that other runs have listed at `target`.
    pub fn merged_with(&self, target: &Path) -> Vec<u8> {
        let (mut document, others) = (self.original.clone(), parse::<Value>(target).unwrap_or_default());
        let latest =
            |entry| self.processed.iter().chain(entries(&others)).find(|it| folder(it) == folder(entry));
        if let Some(streams) = document.get_mut("continuous") {
            *streams = entries(&self.original).filter_map(latest).cloned().collect();
        }
        format!("{document:#}\n").into()
    }
}

fn entries(document: &Value) -> impl Iterator<Item = &Value> {
    document["continuous"].as_array().into_iter().flatten()
}

fn folder(entry: &Value) -> Option<&str> {
    plain_folder(entry["folder_name"].as_str()?).ok()
}
