//! Designs Butterworth filters as SciPy's `butter` does: analog poles, then the bilinear transform.

use std::f64::consts::PI;
use std::fmt;

use num_complex::Complex64;

use super::section::Section;
use crate::figure::Figure;
use crate::{Error, Result};

/// The frequencies that a filter passes, by their corners in hertz.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Band {
    /// Those above the corner.
    HighPass(f64),
    /// Those below the corner.
    LowPass(f64),
    /// Those between the lower corner and the upper.
    BandPass(f64, f64),
}

/// A zero-phase Butterworth filter: SciPy's `sosfiltfilt(butter(order, ...))`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Butterworth {
    band: Band,
    order: usize,
    sample_rate: f64,
}

impl Band {
    /// The hertz above which spike sorters look.
    pub const SPIKE_CORNER: f64 = 300.0;

    /// The frequencies above `highpass` and below `lowpass`; `None` if there is neither.
    pub fn between(highpass: Option<f64>, lowpass: Option<f64>) -> Option<Self> {
        match (highpass, lowpass) {
            (Some(lower), Some(upper)) => Some(Self::BandPass(lower, upper)),
            _ => highpass.map(Self::HighPass).or(lowpass.map(Self::LowPass)),
        }
    }
}

impl Default for Band {
    /// Above [`Self::SPIKE_CORNER`].
    fn default() -> Self {
        Self::HighPass(Self::SPIKE_CORNER)
    }
}

impl Butterworth {
    /// The order that SpikeInterface uses.
    pub const DEFAULT_ORDER: usize = 5;
    /// The highest order.
    pub const MAX_ORDER: usize = 8;
    /// Corners must be the sample rate over this apart: from 0, from each other and from half the sample rate.
    /// The closer they are, the longer a filter rings, and the more input each block needs.
    pub const RESOLUTION: f64 = 5000.0;

    /// A filter of `order` in each direction, for a recording of `sample_rate` hertz.
    pub fn new(band: Band, order: usize, sample_rate: f64) -> Result<Self> {
        if !(1..=Self::MAX_ORDER).contains(&order) {
            return Err(Error::FilterOrder { order });
        }
        if !(sample_rate.is_normal() && sample_rate > 0.0) {
            return Err(Error::SampleRate { sample_rate });
        }
        let edges = match band {
            Band::HighPass(corner) | Band::LowPass(corner) => vec![0.0, corner, sample_rate / 2.0],
            Band::BandPass(lower, upper) => vec![0.0, lower, upper, sample_rate / 2.0],
        };
        // A calibrated rate may be a little over its nominal one, which must not rule out 0.5 Hz at 2500 Hz.
        let least_gap = 0.999 * sample_rate / Self::RESOLUTION;
        match edges.windows(2).all(|pair| pair[1] - pair[0] >= least_gap) {
            true => Ok(Self { band, order, sample_rate }),
            false => Err(Error::FilterCorners { band, sample_rate }),
        }
    }

    /// What it passes.
    pub fn band(&self) -> Band {
        self.band
    }

    /// Its order in each direction.
    pub fn order(&self) -> usize {
        self.order
    }

    /// The sample rate that it is for.
    pub fn sample_rate(&self) -> f64 {
        self.sample_rate
    }

    pub(super) fn poles(&self) -> usize {
        if matches!(self.band, Band::BandPass(..)) { 2 * self.order } else { self.order }
    }

    /// The sections of one direction, most damped first, and the gain that their output still needs.
    pub(super) fn sections(&self) -> (Vec<Section<f64>>, f64) {
        let warp = |hertz: f64| libm::tan(PI * hertz / self.sample_rate);
        let mut sections = Vec::new();
        if self.order % 2 == 1 {
            sections.push(match self.band {
                Band::HighPass(corner) => Section::first_order_high_pass(warp(corner)),
                Band::LowPass(corner) => {
                    // As a second-order section, in which s + 1 cancels.
                    let corner = warp(corner);
                    Section::general([corner, corner], [corner + 1.0, corner])
                }
                Band::BandPass(lower, upper) => {
                    let width = warp(upper) - warp(lower);
                    Section::general([width, 0.0], [width, warp(lower) * warp(upper)])
                }
            });
        }
        let with_conjugate = |pole: Complex64| [-2.0 * pole.re, pole.norm_sqr()];
        for pair in (0..self.order / 2).rev() {
            let angle = PI / 2.0 + PI * (pair as f64 + 0.5) / self.order as f64;
            let pole = Complex64::new(libm::cos(angle), libm::sin(angle));
            match self.band {
                Band::HighPass(corner) => {
                    sections.push(Section::high_pass(with_conjugate(pole * warp(corner))))
                }
                Band::LowPass(corner) => {
                    sections.push(Section::general(
                        [0.0, warp(corner).powi(2)],
                        with_conjugate(pole * warp(corner)),
                    ));
                }
                Band::BandPass(lower, upper) => {
                    let (width, centre_squared) = (warp(upper) - warp(lower), warp(lower) * warp(upper));
                    let half = pole * width / 2.0;
                    let fast = half * (1.0 + square_root(1.0 - centre_squared / (half * half)));
                    sections.push(Section::high_pass(with_conjugate(centre_squared / fast)));
                    sections.push(Section::general([0.0, width * width], with_conjugate(fast)));
                }
            }
        }
        let gain = sections.iter().map(Section::gain_left_out).product();
        (sections, gain)
    }
}

/// The principal root. `Complex64::sqrt` uses the platform's maths library, whose last bit varies.
fn square_root(z: Complex64) -> Complex64 {
    let larger = ((libm::hypot(z.re, z.im) + z.re.abs()) / 2.0).sqrt();
    let smaller = z.im.abs() / (2.0 * larger);
    let (re, im) = if z.re >= 0.0 { (larger, smaller) } else { (smaller, larger) };
    Complex64::new(re, im.copysign(z.im))
}

impl fmt::Display for Band {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::HighPass(corner) => write!(f, "high-pass at {} Hz", Figure(corner)),
            Self::LowPass(corner) => write!(f, "low-pass at {} Hz", Figure(corner)),
            Self::BandPass(lower, upper) => {
                write!(f, "band-pass from {} to {} Hz", Figure(lower), Figure(upper))
            }
        }
    }
}

impl fmt::Display for Butterworth {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}, order {}", self.band, self.order)
    }
}
