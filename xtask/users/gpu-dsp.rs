use gpu_dsp::host::{Buffers, execute_common_median};
use gpu_dsp::{Processor, Reference, Shape};

const CHANNELS: usize = 385;
const SAMPLES: usize = 3000;

/// Large enough for the tuner and the threads, whose stacks must hold unoptimised kernels.
fn main() -> gpu_dsp::Result<()> {
    let mut data = Vec::from_iter(0..CHANNELS as i16).repeat(SAMPLES);
    let (reference, shape) = (Reference::global(CHANNELS)?, Shape::sample_major(CHANNELS, SAMPLES));
    execute_common_median(&Processor::cpu(), &reference, shape, Buffers::in_place(&mut data), None)?;
    assert!(data == Vec::from_iter(-192..=192).repeat(SAMPLES));
    Ok(())
}
