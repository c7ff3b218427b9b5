//! Times this workspace beside its peers and the hardware's limits, in one run.

mod band_hash;
mod chain;
mod interpreter;
mod memory;
mod reference_cpu;
mod reference_gpu;
mod scratch;
mod sweep;

use clap::Parser;

/// Times this workspace beside its peers. Build it with --release.
#[derive(Parser)]
enum Section {
    /// The band hash, beside only reading the frame and XXH3
    BandHash(band_hash::Options),
    /// Filter, delay and median, beside SpikeInterface, PyTorch and cp
    Chain(chain::Options),
    /// Launches, allocations and host copies, beside the raw driver and cudarc
    Memory(memory::Options),
    /// The median reference on the CPU, beside a copy and NumPy
    ReferenceCpu(reference_cpu::Options),
    /// The median reference on a GPU, beside a copy, PyTorch and CuPy
    ReferenceGpu(reference_gpu::Options),
    /// Every feature through every interface on random inputs, worst first
    Sweep(sweep::Options),
}

fn main() -> anyhow::Result<()> {
    match Section::parse() {
        Section::BandHash(options) => band_hash::run(&options),
        Section::Chain(options) => chain::run(&options),
        Section::Memory(options) => memory::run(&options),
        Section::ReferenceCpu(options) => reference_cpu::run(&options),
        Section::ReferenceGpu(options) => reference_gpu::run(&options),
        Section::Sweep(options) => sweep::run(&options),
    }
}
