//! Signals and chains that the tests share.

use gpu_dsp::{Band, Butterworth, Chain, Excerpt, Processor, Reference, Sample, Shape, Stages, host};

pub const RATE: f64 = 30_000.0;

pub fn butterworth(band: Band, order: usize) -> Butterworth {
    Butterworth::new(band, order, RATE).unwrap()
}

/// Over the whole range of `i16`, and easy to make in Python too.
pub fn noise<T: From<i16>>(len: usize) -> Vec<T> {
    let value =
        |index: u64| (index.wrapping_pow(2).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 48) as i16 ^ i16::MIN;
    (0..len as u64).map(|index| value(index).into()).collect()
}

/// A sample-major recording.
pub fn recording<T>(shape: Shape, value: impl Fn(usize, usize) -> T) -> Vec<T> {
    (0..shape.span()).map(|index| value(index % shape.channels, index / shape.channels)).collect()
}

pub fn channel_of<T: Copy + Into<f64>>(values: &[T], shape: Shape, channel: usize) -> Vec<f64> {
    (0..shape.samples).map(|sample| values[shape.index(channel, sample)].into()).collect()
}

/// Of a Neuropixels 1.0 probe.
pub fn adc_delays(channels: usize) -> Vec<f64> {
    (0..channels).map(|channel| (channel / 2 % 12) as f64 / 13.0).collect()
}

/// Every stage, and a last channel of sync.
pub fn probe(channels: usize) -> Stages {
    Stages {
        filter: Some(butterworth(Band::default(), Butterworth::DEFAULT_ORDER)),
        delays: Some(adc_delays(channels)),
        scales: Some((0..channels).map(|channel| [1.0, 2.0, 0.7][channel % 3]).collect()),
        reference: Some(Reference::keeping(channels, &[channels - 1]).unwrap()),
        copied: vec![channels - 1],
    }
}

/// The output for a whole recording on the CPU, and the number of clipped values.
pub fn run<T: Sample>(stages: Stages, shape: Shape, input: &[T]) -> (Vec<T>, u64) {
    let chain = Chain::new(shape.channels, stages).unwrap();
    run_on(&Processor::cpu(), &chain, &Excerpt::whole(shape.samples), shape, input)
}

/// With the same gap after each row as the input.
pub fn output_shape(excerpt: &Excerpt, input: Shape) -> Shape {
    let packed = excerpt.output_shape(input);
    packed.with_stride(packed.stride + input.stride - input.row_len())
}

/// What an output holds before a call, and its gaps after.
pub fn filler<T: Sample>(shape: Shape) -> Vec<T> {
    vec![bytemuck::pod_read_unaligned(&[0x55; 8][..size_of::<T>()]); shape.span()]
}

pub fn run_on<T: Sample>(
    processor: &Processor,
    chain: &Chain,
    excerpt: &Excerpt,
    shape: Shape,
    input: &[T],
) -> (Vec<T>, u64) {
    let output_shape = output_shape(excerpt, shape);
    let mut output = filler(output_shape);
    let buffers = host::Buffers::apart(input, &mut output).with_output_stride(output_shape.stride);
    let clipped = host::execute_chain(processor, chain, excerpt, shape, buffers, None).unwrap();
    (output, clipped)
}

/// NaN if any is.
pub fn largest_difference(a: &[f64], b: &[f64]) -> f64 {
    assert_eq!(a.len(), b.len());
    a.iter().zip(b).map(|(a, b)| (a - b).abs()).max_by(f64::total_cmp).unwrap()
}
