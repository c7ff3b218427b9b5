//! SpikeGLX: rows of `i16` in a `.bin`, beside a `.meta` of the same name.

mod imec;
mod meta;

use std::iter;
use std::path::{self, Path, PathBuf};

use meta::Meta;

use crate::paths::{has_extension, name_of};
use crate::stream::{check_columns, check_rate};
use crate::{Band, Column, Error, Origin, Processed, Result, SideFile, Stream, ValueType};

const STEPS: &str = "gpuDspSteps";
const SHIFTED: &str = "gpuDspShifted";

/// What a kind of hardware writes.
struct Device {
    /// The key that counts the columns of each kind.
    counts: &'static str,
    /// Those kinds, in order; `None` is neural.
    kinds: &'static [Option<Column>],
    rate: &'static str,
}

const IMEC: Device =
    Device { counts: "snsApLfSy", kinds: &[None, None, Some(Column::Sync)], rate: "imSampRate" };
const NIDQ: Device = Device {
    counts: "snsMnMaXaDw",
    kinds: &[None, Some(Column::Analog), Some(Column::Analog), Some(Column::Digital)],
    rate: "niSampRate",
};
const ONEBOX: Device = Device {
    counts: "snsXaDwSy",
    kinds: &[Some(Column::Analog), Some(Column::Digital), Some(Column::Sync)],
    rate: "obSampRate",
};

pub(crate) fn meta_beside(samples: &Path) -> Option<PathBuf> {
    Some(samples.with_extension("meta")).filter(|meta| has_extension(samples, "bin") && meta.exists())
}

pub(crate) fn read(meta_path: &Path, samples: PathBuf) -> Result<Stream> {
    let stream = Stream::new(samples, Origin::SpikeGlx { meta: meta_path.into() }, Vec::new());
    describe(&Meta::read(meta_path)?, stream).map_err(Error::understanding(meta_path))
}

fn describe(meta: &Meta, mut stream: Stream) -> Result<Stream, String> {
    let width = check_columns("nSavedChans", meta.required("nSavedChans")?)?;
    let (fields, device) = [IMEC, NIDQ, ONEBOX]
        .into_iter()
        .find_map(|device| Some((meta.fields(device.counts)?, device)))
        .ok_or("it has no `snsApLfSy`, `snsMnMaXaDw` or `snsXaDwSy` to say what its channels are")?;
    let counts: Vec<usize> = fields.all::<u16>()?.into_iter().map(usize::from).collect();
    if counts.len() != device.kinds.len() || counts.iter().sum::<usize>() != width {
        return Err(format!("{}, as `nSavedChans` is {width}", fields.fault()));
    }

    let band = match counts[..] {
        _ if device.counts != IMEC.counts => Band::Auxiliary,
        [0, 0, _] => Band::Auxiliary,
        [_, 0, _] => Band::Ap,
        [0, _, _] => Band::Lf,
        _ => return Err(format!("{}: a file has AP or LF channels, not both", fields.fault())),
    };
    let mut sites = match band {
        Band::Auxiliary => Vec::new(),
        _ => imec::sites(meta, band, counts[0] + counts[1])?,
    }
    .into_iter();
    let kinds = iter::zip(device.kinds, counts).flat_map(|(&kind, count)| iter::repeat_n(kind, count));
    let mut neural = || Column::Neural(sites.next().unwrap_or_default());
    stream.columns = kinds.map(|kind| kind.unwrap_or_else(&mut neural)).collect();

    stream.band = Some(band);
    stream.sample_rate = Some(check_rate(device.rate, meta.required(device.rate)?)?);
    stream.probe = meta.get("imDatPrb_pn").map(String::from);
    stream.independent_shanks = imec::is_quad_base(meta);
    stream.shifted_by = shifted_by(meta).map(String::from);
    stream.history = meta.series(STEPS).map(String::from).collect();
    // Only the file's own length counts, so a garbled size is no reason to stop.
    stream.measure(meta.number("fileSizeBytes").unwrap_or(None));
    Ok(stream)
}

fn shifted_by(meta: &Meta) -> Option<&'static str> {
    let shifts = |command: &str| !command.split([' ', '<', '>']).any(|word| word == "-no_tshift");
    match meta.get(SHIFTED) {
        Some("true") => Some("gpu-dsp"),
        _ => meta.series("catGTCmdline").any(shifts).then_some("CatGT"),
    }
}

/// The `.meta` for the output at `samples`.
pub(crate) fn rewrite(meta_path: &Path, output: &Processed<'_>, samples: &Path) -> Result<SideFile> {
    let (mut meta, stream) = (Meta::read(meta_path)?, output.stream);
    if let Some((rows, rate)) = stream.samples.zip(stream.sample_rate) {
        meta.set("fileSizeBytes", rows * (stream.columns.len() * ValueType::I16.size()) as u64);
        meta.set("fileTimeSecs", rows as f64 / rate);
    }
    // SpikeGLX's own mark for a digest that was not taken.
    meta.set("fileSHA1", 0);
    // SpikeInterface takes the device and the band from this name, so a name without them must not replace it.
    if meta.get("fileName").is_none() || names_a_device(samples) {
        meta.set("fileName", path::absolute(samples).map_err(Error::writing(samples))?.display());
    }
    meta.set(&format!("{STEPS}{}", stream.history.len()), output.steps);
    if output.shifted {
        meta.set(SHIFTED, true);
    }
    Ok(SideFile::rewritten(meta_path, samples.with_extension("meta"), meta.to_bytes()))
}

/// Whether a name ends as SpikeGLX's do: `.imec0.ap.bin`, `.nidq.bin` and the like.
fn names_a_device(samples: &Path) -> bool {
    match name_of(samples).rsplit('.').collect::<Vec<_>>()[..] {
        [_, "ap" | "lf", device, _, ..] => device.starts_with("imec"),
        [_, "nidq" | "obx", _, ..] => true,
        _ => false,
    }
}
