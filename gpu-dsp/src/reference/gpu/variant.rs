//! The variants that are worth trying for a job.

use std::fmt;

use cuda_mem::Device;
use gpu_kernels::{Kernel, Limits};

use super::geometry::{Geometry, Split};
use super::selector::Selector;
use super::tiling::Tiling;
use super::tuning::Size;
use crate::reference::Wiring;
use crate::{CmrKernel, Error, Layout, Operator, Reference, Result, kernels};

/// Up to here a sorting network always wins.
const FEW_SOURCES: usize = 16;
/// With fewer channels than this, one pass always wins.
const MANY_CHANNELS: usize = 128;

/// One way to run a reference on a GPU: a form of a [`CmrKernel`], a block size and a tile size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Variant {
    pub(super) selector: Selector,
    pub(super) threads: usize,
    /// A power of two.
    pub(super) tile_samples: usize,
    /// Whether the references are written out as a trace, and subtracted by a second kernel.
    pub(super) two_passes: bool,
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let passes = if self.two_passes { ", two passes" } else { "" };
        f.pad(&format!("{}, {} threads, {} samples{passes}", self.selector, self.threads, self.tile_samples))
    }
}

/// What a GPU can run.
#[derive(Clone, Copy)]
pub struct Abilities {
    capability: u32,
    pub shared_bytes: usize,
}

impl Abilities {
    pub fn of(device: Device) -> Result<Self> {
        let (major, minor) = device.compute_capability()?;
        Ok(Self { capability: 10 * major + minor, shared_bytes: Limits::of(device)?.shared_bytes as usize })
    }

    pub fn kernel(&self, entry_point: &str) -> Result<Option<&'static Kernel>> {
        kernels::find(entry_point, self.capability)
    }

    /// The variants that fit, of `kernel` or of any, the likely fastest first. There is at least one.
    pub fn candidates(
        &self,
        reference: &Reference,
        geometry: Geometry,
        kernel: Option<CmrKernel>,
        size: Size,
    ) -> Result<Vec<Variant>> {
        let wiring = &*reference.wiring;
        let forms =
            |kernel| self.variants(wiring, geometry, size, &Selector::forms_of(kernel, wiring.largest));
        let (staged, fallback) = match (reference.operator(), kernel) {
            (Operator::Average, _) => {
                (self.variants(wiring, geometry, size, &[Selector::Average])?, Selector::UnstagedAverage)
            }
            (_, Some(kernel)) => {
                return Some(forms(kernel)?)
                    .filter(|forms| !forms.is_empty())
                    .ok_or_else(|| wiring.too_large_for(kernel));
            }
            _ if wiring.largest <= FEW_SOURCES => (forms(CmrKernel::Network)?, Selector::UnstagedBisect),
            _ => (
                [forms(CmrKernel::Network)?, forms(CmrKernel::RadixSelect)?].concat(),
                Selector::UnstagedBisect,
            ),
        };
        if !staged.is_empty() {
            return Ok(staged);
        }
        self.kernel(&fallback.entry_point(geometry.sample))?
            .ok_or(Error::OldGpu { capability: self.capability })?;
        Ok(vec![unstaged(fallback, wiring)])
    }

    /// The variants of the first of `selectors` that this GPU has and that fits.
    /// One only, since each is a module for the driver to compile, and a first call has little time for that.
    fn variants(
        &self,
        wiring: &Wiring,
        geometry: Geometry,
        size: Size,
        selectors: &[Selector],
    ) -> Result<Vec<Variant>> {
        for &selector in selectors {
            let best = |two_passes, misfit: fn(&Tiling<'_>) -> f64, most| {
                self.sizes(wiring, geometry, selector, two_passes, misfit).take(most)
            };
            let mut sizes: Vec<_> = best(false, misfit, 10).collect();
            if let Some(small) = best(false, misfit_if_small, 1).find(|_| size == Size::Small) {
                sizes.retain(|&other| other != small);
                sizes.insert(0, small);
            }
            // An average's trace is rounded, so it would not give exact differences.
            if wiring.channels() >= MANY_CHANNELS && !selector.averages() {
                sizes.extend(best(true, misfit, 4));
            }
            if !sizes.is_empty() && self.kernel(&selector.entry_point(geometry.sample))?.is_some() {
                return Ok(sizes);
            }
        }
        Ok(Vec::new())
    }

    /// The block and tile sizes for one selector, the likeliest first.
    fn sizes(
        &self,
        wiring: &Wiring,
        geometry: Geometry,
        selector: Selector,
        two_passes: bool,
        misfit: fn(&Tiling<'_>) -> f64,
    ) -> impl Iterator<Item = Variant> + use<> {
        let tiles = (0..=14).map(|log2| 1 << log2);
        let variants = tiles.flat_map(|tile_samples| {
            [32, 64, 128, 256, 512].map(|threads| Variant { selector, threads, tile_samples, two_passes })
        });
        let mut fitting: Vec<_> = variants
            .map(|variant| Tiling { wiring, geometry, variant })
            .filter(|tiling| tiling.fits(self.shared_bytes))
            .map(|tiling| (misfit(&tiling), tiling.variant))
            .collect();
        fitting.sort_by(|a, b| a.0.total_cmp(&b.0));
        fitting.into_iter().map(|(_, variant)| variant)
    }
}

/// How far a tiling is from the sizes that usually win. The weights are fitted to timings on an H100.
fn misfit(tiling: &Tiling<'_>) -> f64 {
    let (Variant { threads, tile_samples, two_passes, .. }, bytes) = (tiling.variant, tiling.block_bytes());
    let idle = doublings(threads, (tiling.seats() * tiling.rounds()).max(1)).max(0.0);
    let wanted_run_bytes = match (tiling.geometry.layout, tiling.geometry.split_sectors) {
        (Layout::SampleMajor, _) => 1,
        _ if two_passes => 32,
        (_, Some(Split::InPlace)) => 256,
        _ => 64,
    };
    let short =
        doublings(wanted_run_bytes, (tile_samples - tiling.overlap()) * tiling.geometry.sample.size())
            .max(0.0);
    doublings(bytes, 32 << 10).abs()
        + 2.25 * doublings(bytes, 215 * threads).abs()
        + 2.0 * idle
        + 3.25 * short
}

/// A small job lasts as long as one block does, so each thread is given little.
fn misfit_if_small(tiling: &Tiling<'_>) -> f64 {
    doublings(tiling.block_bytes(), 6 << 10).abs() + doublings(tiling.variant.threads, 256).abs()
}

fn doublings(a: usize, b: usize) -> f64 {
    (a as f64 / b as f64).log2()
}

fn unstaged(selector: Selector, wiring: &Wiring) -> Variant {
    // Fewer samples keep the references of very many groups small.
    Variant {
        selector,
        threads: 512,
        tile_samples: if wiring.groups.len() > 1024 { 8 } else { 16 },
        two_passes: false,
    }
}
