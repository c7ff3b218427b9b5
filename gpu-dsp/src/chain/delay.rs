//! A fractional delay, as a sinc under a Kaiser window.

use std::array;
use std::f64::consts::PI;

/// With [`KAISER_BETA`], enough for an error under -70 dB up to a third of the sample rate.
pub const TAPS: usize = 16;
/// The tap that weighs an output's own sample. Those before it weigh earlier samples.
pub const CENTRE: usize = TAPS / 2;
const KAISER_BETA: f64 = 8.0;

/// The taps for a delay from 0 to 1 samples. They sum to 1.
pub fn taps(delay: f64) -> [f64; TAPS] {
    let taps: [f64; TAPS] = array::from_fn(|tap| {
        let distance = tap as f64 - CENTRE as f64 + delay;
        let window = bessel_i0(KAISER_BETA * (1.0 - (distance / CENTRE as f64).powi(2)).sqrt());
        match distance.fract() == 0.0 {
            true => f64::from(distance == 0.0),
            false => window * libm::sin(PI * distance) / (PI * distance) / bessel_i0(KAISER_BETA),
        }
    });
    let sum: f64 = taps.iter().sum();
    taps.map(|tap| tap / sum)
}

/// By its power series, which has converged by then for arguments up to [`KAISER_BETA`].
fn bessel_i0(x: f64) -> f64 {
    (1..=24).rev().fold(1.0, |rest, k| 1.0 + rest * (x / f64::from(2 * k)).powi(2))
}
