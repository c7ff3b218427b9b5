//! `gpu-dsp info`

use std::collections::BTreeSet;
use std::io::Write;

use anyhow::Result;
use gpu_dsp::ephys_io::{Band, Column, Input, Origin, Stream};
use serde_json::{Value, json};

use crate::run::counted;
use crate::{input, tell};

#[derive(Debug, clap::Args)]
pub struct Arguments {
    /// Print a JSON list with an object for each stream; null means unknown
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    input: input::Arguments,
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> Result<()> {
    let input = arguments.input.find()?;
    input.warnings.iter().for_each(|warning| tell("warning", warning));
    if arguments.json {
        let streams: Value = input.streams.iter().map(|stream| as_json(&input, stream)).collect();
        return Ok(writeln!(out, "{streams}")?);
    }
    for stream in &input.streams {
        writeln!(out, "{}", input.name_of(stream).display())?;
        for (label, fact) in facts(stream) {
            writeln!(out, "  {label:<11}{}", fact.as_deref().unwrap_or("unknown"))?;
        }
    }
    Ok(())
}

fn as_json(input: &Input, stream: &Stream) -> Value {
    json!({
        "name": input.name_of(stream).to_string_lossy(),
        "path": stream.path.to_string_lossy(),
        "format": format(stream),
        "kind": kind(stream),
        "part_number": stream.probe,
        "sample_rate": stream.sample_rate,
        "n_samples": stream.samples,
        "n_saved": stream.columns.len(),
        "n_neural": stream.sites().count(),
        "sync_positions": stream.columns_of(Column::Sync),
        "analog_positions": stream.columns_of(Column::Analog),
        "digital_positions": stream.columns_of(Column::Digital),
        "hardware_channel": stream.each_site(|site| site.channel),
        "used": stream.each_site(|site| site.used.map(u8::from)),
        "shank": stream.each_site(|site| site.shank),
        "x_um": stream.each_site(|site| Some(site.position?[0])),
        "y_um": stream.each_site(|site| Some(site.position?[1])),
        "inter_sample_shift": stream.each_site(|site| site.delay),
        "uv_per_count": stream.each_site(|site| site.microvolts).map(distinct),
        "shifted_by": stream.shifted_by,
        "history": stream.history,
        "warnings": stream.warnings,
    })
}

fn format(stream: &Stream) -> &'static str {
    match stream.origin {
        Origin::Flat(_) => "flat binary",
        Origin::Npy(_) => "NumPy",
        Origin::SpikeGlx { .. } => "SpikeGLX",
        Origin::OpenEphys { .. } => "Open Ephys",
    }
}

fn kind(stream: &Stream) -> Option<&'static str> {
    stream.band.map(|band| match band {
        Band::Ap => "ap",
        Band::Lf => "lf",
        Band::Auxiliary => "auxiliary",
    })
}

/// Each line's label, and its text if that is known.
fn facts(stream: &Stream) -> Vec<(&'static str, Option<String>)> {
    let seconds = |samples| stream.sample_rate.map(|rate| format!(", {:.3} s", samples as f64 / rate));
    let length = |samples| counted(samples, "sample") + &seconds(samples).unwrap_or_default();
    let mut facts = vec![
        ("format", Some(format(stream).into())),
        ("kind", kind(stream).map(String::from)),
        ("rate", stream.sample_rate.map(|rate| format!("{rate} Hz"))),
        ("length", stream.samples.map(length)),
        ("columns", Some(columns(stream))),
    ];
    if stream.has_sites() {
        facts.extend(site_facts(stream));
    }
    let missing = (!stream.path.exists()).then(|| "the file of samples is missing".to_owned());
    facts.extend(stream.history.iter().map(|steps| ("processed", Some(steps.clone()))));
    facts.extend(stream.warnings.iter().cloned().chain(missing).map(|warning| ("warning", Some(warning))));
    facts
}

fn site_facts(stream: &Stream) -> [(&'static str, Option<String>); 6] {
    let unused: Vec<_> =
        stream.sites().filter(|(_, site)| site.used == Some(false)).map(|(at, _)| at).collect();
    let extent = |axis: usize| stream.each_site(|site| Some(site.position?[axis])).map(span);
    let delays = stream.each_site(|site| site.delay).map(|delays| format!("{} of a sample", span(delays)));
    let shifted = stream.shifted_by.as_ref().map(|program| format!("already corrected by {program}"));
    [
        ("probe", stream.probe.clone()),
        ("unused", stream.each_site(|site| site.used).map(|_| listed(&unused))),
        ("shanks", stream.each_site(|site| site.shank.map(usize::from)).map(|shanks| listed(&shanks))),
        ("positions", extent(0).zip(extent(1)).map(|(x, y)| format!("x {x} um, y {y} um"))),
        ("delays", shifted.or(delays)),
        (
            "scale",
            stream.each_site(|site| site.microvolts).map(|sizes| format!("{} uV a count", span(sizes))),
        ),
    ]
}

fn columns(stream: &Stream) -> String {
    let others = [("sync", Column::Sync), ("analog", Column::Analog), ("digital", Column::Digital)];
    let mut kinds = vec![("neural", stream.sites().map(|(column, _)| column).collect::<Vec<_>>())];
    kinds.extend(others.map(|(name, kind)| (name, stream.columns_of(kind))));
    kinds.retain(|(_, columns)| !columns.is_empty());
    let kinds: Vec<_> = kinds.iter().map(|(name, columns)| format!("{name} {}", listed(columns))).collect();
    format!("{}: {}", stream.columns.len(), kinds.join("; "))
}

/// As `--keep` would take them.
fn listed(numbers: &[usize]) -> String {
    let sorted = Vec::from_iter(BTreeSet::from_iter(numbers));
    let run = |run: &[&usize]| match run {
        [first, .., last] => format!("{first}-{last}"),
        _ => run[0].to_string(),
    };
    let runs: Vec<_> = sorted.chunk_by(|&a, &b| a + 1 == *b).map(run).collect();
    if runs.is_empty() { "none".into() } else { runs.join(",") }
}

fn distinct(mut values: Vec<f64>) -> Vec<f64> {
    values.sort_by(f64::total_cmp);
    values.dedup();
    values
}

fn span(values: Vec<f64>) -> String {
    let rounded = |value: f64| match value.abs() {
        ..1e9 => ((value * 1e3).round() / 1e3).to_string(),
        _ => format!("{value:.3e}"),
    };
    match distinct(values)[..] {
        [least, .., most] => format!("{} to {}", rounded(least), rounded(most)),
        [only] => rounded(only),
        [] => "none".into(),
    }
}
