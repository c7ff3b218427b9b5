#![doc = include_str!("../README.md")]

pub mod band_hash;
mod buffers;
mod cache;
mod chain;
pub mod damage;
pub mod device;
mod error;
mod figure;
#[cfg(feature = "files")]
pub mod files;
pub mod host;
pub mod kernels;
mod processor;
mod reference;
mod runs;
mod sample;
mod shape;
mod sweep;
mod threads;
mod unroll;

pub use band_hash::BandHash;
pub use chain::{Band, Butterworth, Chain, Excerpt, Stages};
pub use cuda_mem;
pub use damage::DamageTracker;
#[cfg(feature = "files")]
pub use ephys_io;
pub use error::{Error, Result};
pub use gpu_kernels;
pub use processor::{Cpu, Processor};
pub use reference::{CmrKernel, Group, MAX_CHANNELS, MAX_SOURCES, Middle, Operator, Reference};
pub use sample::{Sample, SampleType};
pub use shape::{Layout, Shape};
pub use threads::on_this_thread;

/// The pages of the manual that have Rust in them, so that it runs as doctests.
#[cfg(doctest)]
mod manual {
    #[doc = include_str!("../../docs/band-hash.md")]
    mod band_hash {}
    #[doc = include_str!("../../docs/preprocessing.md")]
    mod preprocessing {}
}
