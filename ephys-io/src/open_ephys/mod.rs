//! Open Ephys binary:
//!
//! ```text
//! Record Node 101/settings.xml
//! Record Node 101/experiment1/recording1/structure.oebin
//! Record Node 101/experiment1/recording1/continuous/STREAM/continuous.dat
//! ```

mod output;
mod settings;
mod structure;

use std::iter;
use std::path::{Path, PathBuf};

pub(crate) use output::{Listing, side_files};
use roxmltree::Document;
use settings::Probe;
use structure::{Channel, Entry, Structure};

use crate::paths::{folder_of, name_of};
use crate::probe::Part;
use crate::stream::check_rate;
use crate::{Band, Column, Error, Origin, Result, Stream, text};

pub(crate) const STRUCTURE: &str = "structure.oebin";
pub(crate) const SAMPLES: &str = "continuous.dat";
const SETTINGS: &str = "settings.xml";
/// The channels in a stream from a Neuropixels probe.
const PROBE_CHANNELS: usize = 384;
const MAX_STREAMS: usize = 1024;

/// The streams that `structure` lists.
pub(crate) fn read(structure: &Path) -> Result<Vec<Stream>> {
    let entries = structure::parse::<Structure>(structure)?.continuous;
    if !(1..=MAX_STREAMS).contains(&entries.len()) {
        let reason = format!("it lists {} continuous streams, not 1 to {MAX_STREAMS}", entries.len());
        return Err(Error::understanding(structure)(reason));
    }
    let (settings, warning) = find_settings(structure);
    let text = settings.as_deref().map(text::read).transpose()?;
    let parse = |(path, text)| Document::parse(text).map_err(|e| Error::understanding(path)(e.to_string()));
    let document = settings.as_deref().zip(text.as_deref().map(str::trim_start)).map(parse).transpose()?;

    let origin = Origin::OpenEphys { structure: structure.into(), settings: settings.clone() };
    let mut streams: Vec<Stream> = Vec::new();
    for entry in &entries {
        let probes = document.as_ref().map(|it| settings::candidates(it, entry)).unwrap_or_default();
        let mut stream =
            describe(entry, structure, &origin, &probes).map_err(Error::understanding(structure))?;
        if streams.iter().any(|other| other.path == stream.path) {
            return Err(Error::understanding(structure)(format!("it lists `{}` twice", entry.folder_name)));
        }
        stream.warnings.extend(warning.clone().filter(|_| stream.probe.is_some()));
        streams.push(stream);
    }
    Ok(streams)
}

/// The stream of a `continuous.dat`, if it lies in a recording that lists it.
pub(crate) fn read_one(samples: &Path) -> Result<Option<Stream>> {
    match samples.ancestors().nth(3).map(|recording| recording.join(STRUCTURE)) {
        Some(structure) if samples.ends_with(SAMPLES) && structure.exists() => {
            Ok(read(&structure)?.into_iter().find(|stream| stream.path == samples))
        }
        _ => Ok(None),
    }
}

/// The folder that holds the settings: two above the recording's, unless that was moved out of its experiment.
pub(crate) fn node_folder(structure: &Path) -> &Path {
    experiment_number(structure).and(structure.ancestors().nth(3)).unwrap_or(folder_of(structure))
}

fn experiment_number(structure: &Path) -> Option<u32> {
    name_of(structure.ancestors().nth(2)?).strip_prefix("experiment")?.parse().ok()
}

/// The experiment's settings or, with a warning, those of the first experiment.
fn find_settings(structure: &Path) -> (Option<PathBuf>, Option<String>) {
    let existing = |name: &str| Some(node_folder(structure).join(name)).filter(|path| path.exists());
    let Some(number @ 2..) = experiment_number(structure) else { return (existing(SETTINGS), None) };
    let own = format!("settings_{number}.xml");
    match existing(&own) {
        None => {
            (existing(SETTINGS), Some(format!("there is no {own}, so the probe is taken from {SETTINGS}")))
        }
        found => (found, None),
    }
}

fn describe(
    entry: &Entry,
    structure: &Path,
    origin: &Origin,
    probes: &[Probe<'_>],
) -> Result<Stream, String> {
    let folder = folder_of(structure).join("continuous").join(structure::plain_folder(&entry.folder_name)?);
    let mut stream = Stream::new(folder.join(SAMPLES), origin.clone(), entry.columns()?);
    stream.sample_rate = Some(check_rate("sample_rate", entry.sample_rate)?);
    stream.band = Some(entry.band(stream.has_sites()));
    stream.shifted_by = entry.gpu_dsp_shifted.then(|| "gpu-dsp".into());
    stream.history = entry.gpu_dsp_steps.clone();
    stream.measure(None);
    if stream.band != Some(Band::Auxiliary) {
        add_probe(&mut stream, &entry.channels, probes);
    }
    Ok(stream)
}

fn add_probe(stream: &mut Stream, channels: &[Channel], candidates: &[Probe<'_>]) {
    let (channels, mut sites): (Vec<_>, Vec<_>) = iter::zip(channels, &mut stream.columns)
        .filter_map(
            |(channel, column)| if let Column::Neural(site) = column { Some((channel, site)) } else { None },
        )
        .unzip();
    let families: Vec<_> =
        candidates.iter().map(|probe| probe.part().map(|part| part.multiplexing)).collect();
    let family =
        families.first().copied().flatten().filter(|&first| families.iter().all(|it| *it == Some(first)));
    for (site, channel) in iter::zip(&mut sites, probe_channels(&channels).unwrap_or_default()) {
        site.channel = Some(channel);
        site.delay = family.filter(|_| stream.band == Some(Band::Ap)).map(|family| family.delay(channel));
    }
    if let [probe] = candidates {
        probe.place(&mut sites);
        let has_shanks = sites.iter().all(|site| site.shank.is_some());
        stream.independent_shanks = has_shanks && probe.part_number().is_some_and(Part::is_quad_base);
        stream.probe = probe.part_number().map(String::from);
    }
}

/// Each column's channel in the probe. Names stay with their channels through a channel map, but count from 0
/// in some releases and from 1 in others.
fn probe_channels(channels: &[&Channel]) -> Option<Vec<usize>> {
    let numbers: Vec<usize> = channels.iter().map(|channel| channel.number()).collect::<Option<_>>()?;
    let electrodes: Option<Vec<u64>> = channels.iter().map(|channel| channel.electrode()).collect();
    let first = match electrodes {
        _ if numbers.contains(&0) => 0,
        _ if numbers.contains(&PROBE_CHANNELS) => 1,
        // The releases that list no electrodes count from 1.
        None => 1,
        // Even channels are wired to even electrodes.
        Some(electrodes) => (0..=1).find(|first| {
            iter::zip(&numbers, &electrodes)
                .all(|(number, electrode)| (number - first) as u64 % 2 == electrode % 2)
        })?,
    };
    Some(numbers.iter().map(|number| number - first).collect())
}
