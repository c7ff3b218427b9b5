//! `gpu_dsp._native`: hands the memory of Python's arrays to `gpu-dsp`.
//!
//! Defaults, documentation and whatever depends on an array's library are in the Python files. All that memory
//! safety rests on is checked here. As in NumPy, keeping other threads off an array is left to the caller.

#![allow(missing_debug_implementations, reason = "no Rust code can depend on this crate")]

mod array;
mod call;
mod cuda;
mod error;
mod files;
mod frames;
mod gpus;
mod host;
mod matrix;
mod operations;
mod options;
mod threads;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use crate::{
        array::Array,
        files::{Batch, is_shifted},
        frames::{BandHash, DamageTracker},
        gpus::devices,
        operations::{Chain, Reference, probe_delays, sync_columns},
        options::Options,
    };

    #[pymodule_export]
    const MOST_USUAL_COLUMNS: usize = gpu_dsp::ephys_io::MOST_USUAL_COLUMNS;

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
