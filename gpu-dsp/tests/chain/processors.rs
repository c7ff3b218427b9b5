//! Every range, layout, thread count and processor gives the same bytes.

use std::ops::Range;

use gpu_dsp::cuda_mem::{Context, DeviceBuffer, Stream};
use gpu_dsp::{
    Band, Chain, Cpu, Excerpt, Layout, Operator, Processor, Reference, Sample, Shape, Stages, device,
    on_this_thread,
};
use rand::prelude::*;

use crate::cases::{adc_delays, butterworth, filler, noise, output_shape, probe, run_on};

/// A chain, a recording, and what one call on the CPU makes of all of it.
struct Case<T> {
    chain: Chain,
    shape: Shape,
    input: Vec<T>,
    expected: Vec<T>,
    clipped: u64,
}

/// Runs an excerpt whose input has this shape, and returns the output and the number of clipped values.
type Runner<'a, T> = &'a dyn Fn(&Chain, &Excerpt, Shape, &[T]) -> (Vec<T>, u64);

impl<T: Sample + From<i16>> Case<T> {
    fn new(stages: Stages, channels: usize, samples: usize) -> Self {
        let (chain, shape) = (Chain::new(channels, stages).unwrap(), Shape::sample_major(channels, samples));
        let mut input = noise(shape.span());
        // Silence, in which the states decay until they are flushed.
        input[shape.span() / 2..shape.span() * 7 / 8].fill(0.into());
        let (expected, clipped) = run_on(&Processor::cpu(), &chain, &Excerpt::whole(samples), shape, &input);
        Self { chain, shape, input, expected, clipped }
    }

    /// From the least input that `output` needs, with a gap after each row. Returns the number of clipped values.
    fn check_range(&self, output: Range<u64>, layout: Layout, gap: usize, runner: Runner<'_, T>) -> u64 {
        let excerpt = self.chain.excerpt(self.shape.samples as u64, output).unwrap();
        let shape =
            Shape::new(self.shape.channels, (excerpt.input.end - excerpt.input.start) as usize, layout);
        let shape = shape.with_stride(shape.stride + gap);
        let (output, clipped) =
            runner(&self.chain, &excerpt, shape, &self.cut(&self.input, excerpt.input.start, shape));
        let expected = self.cut(&self.expected, excerpt.output.start, output_shape(&excerpt, shape));
        let [output, expected] = [&output, &expected].map(|values| bytemuck::cast_slice::<T, u8>(values));
        assert!(output == expected, "{}, {shape}, {excerpt:?}, {:?}", T::TYPE, self.chain);
        clipped
    }

    /// The whole in each layout, and then pieces that are cut at random.
    fn check(&self, runner: Runner<'_, T>) {
        let samples = self.shape.samples as u64;
        assert_eq!(self.check_range(0..samples, Layout::SampleMajor, 0, runner), self.clipped);
        assert_eq!(self.check_range(0..samples, Layout::ChannelMajor, 1, runner), self.clipped);
        let mut random = SmallRng::seed_from_u64(self.shape.span() as u64);
        let mut cuts =
            [0, random.random_range(0..samples), random.random_range(0..samples), samples - 1, samples];
        cuts.sort_unstable();
        let piece = |ends: &[u64]| {
            let layout = if random.random() { Layout::SampleMajor } else { Layout::ChannelMajor };
            self.check_range(ends[0]..ends[1], layout, random.random_range(0..3), runner)
        };
        assert_eq!(cuts.windows(2).map(piece).sum::<u64>(), self.clipped);
    }

    fn cut(&self, values: &[T], first: u64, shape: Shape) -> Vec<T> {
        let mut part = filler(shape);
        for sample in 0..shape.samples {
            for channel in 0..shape.channels {
                part[shape.index(channel, sample)] =
                    values[self.shape.index(channel, first as usize + sample)];
            }
        }
        part
    }
}

/// Each stage alone and left out, both precisions, each form of section and each kind of reference.
fn cases<T: Sample + From<i16>>() -> Vec<Case<T>> {
    let filter = |band, order| Some(butterworth(band, order));
    let shanks = Reference::grouped(40, [(0..38).step_by(2).collect(), vec![1, 3, 5, 9]]).unwrap();
    let local = Reference::local((0..9).map(|channel| [1, 2, 5].map(|step| (channel + step) % 9))).unwrap();
    let average = Reference::global(20).unwrap().with_operator(Operator::Average);
    vec![
        Case::new(probe(67), 67, 700),
        Case::new(probe(5), 5, 9100),
        Case::new(probe(3), 3, 1),
        Case::new(probe(3), 3, 7),
        Case::new(
            Stages { filter: filter(Band::BandPass(300.0, 6000.0), 3), reference: Some(shanks), ..probe(40) },
            40,
            300,
        ),
        Case::new(Stages { filter: filter(Band::BandPass(60.0, 9000.0), 8), ..probe(4) }, 4, 1500),
        Case::new(
            Stages { filter: filter(Band::LowPass(4000.0), 1), copied: vec![0], ..Stages::default() },
            2,
            3000,
        ),
        Case::new(
            Stages { delays: Some(adc_delays(9)), reference: Some(local), ..Stages::default() },
            9,
            1100,
        ),
        Case::new(Stages { reference: Some(average), ..Stages::default() }, 20, 200),
    ]
}

fn check_host<T: Sample + From<i16>>(processor: &Processor) {
    for case in cases::<T>() {
        case.check(&|chain, excerpt, shape, input| run_on(processor, chain, excerpt, shape, input));
    }
}

fn on_device<T: Sample>(chain: &Chain, excerpt: &Excerpt, shape: Shape, input: &[T]) -> (Vec<T>, u64) {
    let stream = Stream::new(&Context::new(0).unwrap()).unwrap();
    let input = DeviceBuffer::from_slice(&stream, input).unwrap();
    let output_shape = output_shape(excerpt, shape);
    let mut output = DeviceBuffer::from_slice(&stream, &filler(output_shape)).unwrap();
    let mut clipped = DeviceBuffer::zeroed(&stream, 1).unwrap();
    let buffers = device::Buffers::apart(&input, &mut output)
        .with_output_stride(output_shape.stride)
        .counting_clips(&mut clipped);
    device::execute_chain(&stream, chain, excerpt, shape, buffers, None).unwrap();
    (stream.to_vec(&output).unwrap(), stream.to_vec(&clipped).unwrap()[0])
}

#[test]
fn every_simd_level_agrees() {
    for processor in Cpu::levels().into_iter().map(Processor::Cpu) {
        check_host::<i16>(&processor);
        check_host::<f32>(&processor);
        check_host::<f64>(&processor);
    }
}

#[test]
fn every_thread_count_agrees() {
    // With many more threads than blocks, they share the channels.
    for threads in [1, 3, 7, 16] {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        let case = Case::<i16>::new(probe(385), 385, 9000);
        case.check(&|chain, excerpt, shape, input| {
            pool.install(|| run_on(&Processor::cpu(), chain, excerpt, shape, input))
        });
    }
}

/// With few channels, one thread filters several blocks side by side. Alone, a block never is.
#[test]
fn blocks_abreast_agree_with_blocks_alone() {
    fn check<T: Sample + From<i16>>(channels: usize) {
        let case = Case::<T>::new(probe(channels), channels, 30_011);
        for processor in Cpu::levels().into_iter().take(2).map(Processor::Cpu) {
            let alone: Runner<'_, T> = &|chain, excerpt, shape, input| {
                on_this_thread(|| run_on(&processor, chain, excerpt, shape, input))
            };
            case.check(alone);
            for first in (0..28_000).step_by(4096) {
                case.check_range(first..first + 1000, Layout::SampleMajor, 0, alone);
            }
        }
    }
    for channels in [2, 7, 16, 21, 32] {
        check::<i16>(channels);
        check::<f64>(channels);
    }
}

#[test]
fn each_sample_near_an_end_or_a_join_can_be_computed_by_itself() {
    let stages = Stages { filter: Some(butterworth(Band::HighPass(3000.0), 8)), ..probe(3) };
    let block = Chain::new(3, stages.clone()).unwrap().block_samples();
    let case = Case::<f32>::new(stages, 3, 2 * block + 3);
    for sample in (0..40).chain(block - 40..block + 40).chain(2 * block - 40..2 * block + 3) {
        case.check_range(
            sample as u64..sample as u64 + 1,
            Layout::SampleMajor,
            0,
            &|chain, excerpt, shape, input| run_on(&Processor::cpu(), chain, excerpt, shape, input),
        );
    }
}

#[test]
fn a_gpu_agrees_in_device_memory() {
    let _gpu = stand_in::gpu();
    cases::<i16>().iter().for_each(|case| case.check(&on_device));
    cases::<f32>().iter().for_each(|case| case.check(&on_device));
    cases::<f64>().iter().for_each(|case| case.check(&on_device));
}

#[test]
fn a_gpu_agrees_from_host_memory() {
    let _gpu = stand_in::gpu();
    check_host::<i16>(&Processor::gpu(0).unwrap());
}

#[test]
fn a_gpu_agrees_over_several_batches() {
    let _gpu = stand_in::gpu();
    let stages = Stages { delays: Some(vec![0.3; 2]), copied: vec![0], ..Stages::default() };
    let case = Case::<i16>::new(stages, 2, 1_050_000);
    case.check_range(77..1_050_000, Layout::SampleMajor, 0, &on_device);
}

#[test]
fn a_gpu_agrees_on_a_long_recording_of_a_whole_probe() {
    let gpu = stand_in::gpu();
    if !gpu.is_real() {
        return stand_in::skip("it takes too long to emulate");
    }
    let (case, processor) = (Case::<i16>::new(probe(385), 385, 400_000), Processor::gpu(0).unwrap());
    case.check_range(77..400_000, Layout::SampleMajor, 0, &on_device);
    case.check_range(77..400_000, Layout::SampleMajor, 0, &|chain, excerpt, shape, input| {
        run_on(&processor, chain, excerpt, shape, input)
    });
}
