//! What a `.meta` says about the sites of a Neuropixels probe.

use std::iter;

use super::meta::{Meta, Table};
use crate::probe::Part;
use crate::text::excerpt;
use crate::{Band, MAX_COLUMNS, Multiplexing, Site};

type Result<T> = std::result::Result<T, String>;

const MAX_SYNC_WORDS: usize = 4;
/// The probe type that keeps one gain for all channels, in the header of `~imroTbl`.
const UHD_SWITCHABLE: u32 = 1110;
const QUAD_BASE: u32 = 2020;

/// The `count` saved sites, in the order of their columns.
pub(super) fn sites(meta: &Meta, band: Band, count: usize) -> Result<Vec<Site>> {
    let mut sites = vec![Site::default(); count];
    for (site, channel) in iter::zip(&mut sites, saved_channels(meta, band, count)?) {
        site.channel = Some(channel);
    }
    add_places(meta, &mut sites)?;
    add_gains(meta, band, &mut sites)?;
    // The tools disagree on the delays of the LF band.
    if band == Band::Ap {
        add_delays(meta, &mut sites)?;
    }
    Ok(sites)
}

pub(super) fn is_quad_base(meta: &Meta) -> bool {
    probe_type(meta) == Some(QUAD_BASE) || meta.get("imDatPrb_pn").is_some_and(Part::is_quad_base)
}

fn probe_type(meta: &Meta) -> Option<u32> {
    meta.get("imDatPrb_type")?.parse().ok()
}

fn part(meta: &Meta) -> Option<Part> {
    Part::named(meta.get("imDatPrb_pn").or(meta.get("imProbeOpt").and(Some(Part::LIKE_3A)))?)
}

fn multiplexing(meta: &Meta) -> Option<Multiplexing> {
    part(meta).map(|part| part.multiplexing).or(match probe_type(meta) {
        Some(0 | 1020 | 1030 | 1100..=1123 | 1300) => Some(Multiplexing::Np1),
        Some(21 | 24 | 2003 | 2013 | QUAD_BASE | 3010 | 3020) => Some(Multiplexing::Np2),
        _ => None,
    })
}

/// How many AP channels and how many LF channels the probe acquired.
fn acquired(meta: &Meta) -> Result<Option<[usize; 2]>> {
    meta.fields("acqApLfSy").map(|counts| Ok([counts.get(0)?, counts.get(1)?])).transpose()
}

/// Each site's channel in the probe, or none if that is unknown.
fn saved_channels(meta: &Meta, band: Band, count: usize) -> Result<Vec<usize>> {
    let acquired_ap = acquired(meta)?.map(|[ap, _]| ap);
    let subset = match meta.get("snsSaveChanSubset") {
        None if acquired_ap != Some(count) => return Ok(Vec::new()),
        None | Some("all" | "*") => return Ok((0..count).collect()),
        Some(subset) => subset,
    };
    let range = |item: &str| {
        let (first, last) = item.split_once([':', '-']).unwrap_or((item, item));
        Some(first.trim().parse::<usize>().ok()?..=last.trim().parse().ok()?)
    };
    let fault =
        || format!("`snsSaveChanSubset` is {}, which does not list {count} channels", excerpt(subset));
    let ranges: Vec<_> = subset.split(',').map(range).collect::<Option<_>>().ok_or_else(fault)?;
    let mut channels: Vec<_> = ranges.into_iter().flatten().take(2 * MAX_COLUMNS).collect();
    if !(count..=count + MAX_SYNC_WORDS).contains(&channels.len()) {
        return Err(fault());
    }
    // Columns are in the order of acquisition, however the list was typed.
    channels.sort_unstable();
    channels.truncate(count);
    Ok(match (band, acquired_ap) {
        // LF channels are numbered on from the AP channels.
        (Band::Lf, Some(ap @ 1..)) => channels.iter().map(|channel| channel % ap).collect(),
        (Band::Lf, _) => Vec::new(),
        _ => channels,
    })
}

/// Adds shanks, positions and use from whichever map there is.
fn add_places(meta: &Meta, sites: &mut [Site]) -> Result<()> {
    let (geometry, part) = (meta.table("~snsGeomMap")?, part(meta));
    let in_micrometres = geometry.is_some();
    let Some(map) = geometry.or(meta.table("~snsShankMap")?) else { return Ok(()) };
    if map.entries.len() != sites.len() {
        return Err(format!("`{}` has {} entries for {} channels", map.key, map.entries.len(), sites.len()));
    }
    for (site, entry) in iter::zip(sites, map.entries) {
        let shank = entry.get(0)?;
        site.shank = Some(shank);
        site.used = Some(entry.get::<u8>(3)? != 0);
        site.position = if in_micrometres {
            let left = f64::from(shank) * map.header.finite(2)? - part.map_or(0.0, |part| part.margin());
            Some([left + entry.finite(1)?, entry.finite(2)?])
        } else {
            let (column, row) = (entry.get(1)?, entry.get(2)?);
            part.map(|part| part.position(shank, column, row))
        };
    }
    Ok(())
}

fn add_delays(meta: &Meta, sites: &mut [Site]) -> Result<()> {
    let family = multiplexing(meta);
    let has_lf = acquired(meta)?.map(|[_, lf]| lf > 0);
    let has_lf = family.map(|family| family == Multiplexing::Np1).or(has_lf);
    let listed = meta.table("~muxTbl")?.zip(has_lf).map(listed_delays).transpose()?;
    for site in sites {
        let Some(channel) = site.channel else { continue };
        site.delay = match &listed {
            Some(delays) => {
                let delay = delays.get(channel).copied().flatten();
                Some(delay.ok_or_else(|| format!("`~muxTbl` lacks channel {channel}"))?)
            }
            None => family.map(|family| family.delay(channel)),
        };
    }
    Ok(())
}

/// The delay of each channel, from a table with a row of channels for each turn.
fn listed_delays((table, has_lf): (Table<'_>, bool)) -> Result<Vec<Option<f64>>> {
    let (turns, stated) = (table.entries.len(), table.header.get::<usize>(1)?);
    if turns != stated {
        return Err(format!("`~muxTbl` has {turns} rows, but its header says {stated}"));
    }
    let cycle = (turns + usize::from(has_lf)) as f64;
    let mut delays = vec![None; 1 << u16::BITS];
    for (turn, row) in table.entries.into_iter().enumerate() {
        for channel in row.all::<u16>()? {
            delays[usize::from(channel)] = Some(turn as f64 / cycle);
        }
    }
    Ok(delays)
}

fn add_gains(meta: &Meta, band: Band, sites: &mut [Site]) -> Result<()> {
    let is_np1 = multiplexing(meta) == Some(Multiplexing::Np1) || probe_type(meta) == Some(1200);
    // Early files leave out what all probes of their time had in common.
    let full_scale = meta.number::<f64>("imMaxInt")?.or(is_np1.then_some(512.0));
    let Some((volts, full_scale)) = meta.number::<f64>("imAiRangeMax")?.zip(full_scale) else {
        return Ok(());
    };
    let fixed_gain = meta.number("imChan0apGain")?.or(match probe_type(meta) {
        Some(21 | 24) => Some(80.0),
        Some(2003 | 2013 | QUAD_BASE) => Some(100.0),
        _ => None,
    });
    let (settings, field) = (meta.table("~imroTbl")?, if band == Band::Lf { 4 } else { 3 });
    for site in sites {
        let gain = match (&settings, site.channel) {
            _ if !is_np1 => fixed_gain,
            (Some(table), _) if probe_type(meta) == Some(UHD_SWITCHABLE) => Some(table.header.get(field)?),
            (Some(table), Some(channel)) => {
                let entry = table.entries.get(channel);
                Some(entry.ok_or_else(|| format!("`~imroTbl` lacks channel {channel}"))?.get(field)?)
            }
            _ => None,
        };
        site.microvolts = gain.map(|gain: f64| 1e6 * volts / full_scale / gain);
        if let Some(size) = site.microvolts.filter(|size| !size.is_normal() || *size < 0.0) {
            return Err(format!("`imAiRangeMax`, `imMaxInt` and the gain make a count {size:?} microvolts"));
        }
    }
    Ok(())
}
