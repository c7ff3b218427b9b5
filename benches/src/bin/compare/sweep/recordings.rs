//! References and chains on recordings in memory, beside a copy.

use std::cell::RefCell;
use std::time::Duration;

use anyhow::Result;
use benches::{Contents, FromCounts, LEAST_SHARE_BYTES};
use cuda_mem::{DeviceBuffer, Stream};
use gpu_dsp::{Excerpt, Processor, SampleType, Shape, device, host};
use rand::prelude::*;
use rayon::ThreadPool;
use rayon::prelude::*;

use super::Sweep;
use super::measure::beside;
use super::python::{Place, Python};
use super::ranking::Entry;
use super::workload::{CAPACITY, HUGE_VALUES, Referencing, Workload};

/// Room for any workload of one type and kind of contents.
struct Memory<T> {
    input: Vec<T>,
    output: Vec<T>,
    on_device: Option<[DeviceBuffer<T>; 2]>,
}

pub fn run(sweep: &mut Sweep<'_>, rng: &mut StdRng, python: &mut Python) -> Result<()> {
    let mut workloads = Workload::draw_all(rng);
    workloads.retain(|workload| sweep.options.asks_for(&workload.to_string()));
    let kind = |workload: &Workload| (workload.sample as u8, workload.is_full_range);
    workloads.sort_by_key(kind);
    for alike in workloads.chunk_by(|a, b| kind(a) == kind(b)) {
        match alike[0].sample {
            SampleType::I16 => run_alike::<i16>(sweep, python, alike),
            SampleType::F32 => run_alike::<f32>(sweep, python, alike),
            SampleType::F64 => run_alike::<f64>(sweep, python, alike),
        }?;
    }
    Ok(())
}

fn run_alike<T: FromCounts>(
    sweep: &mut Sweep<'_>,
    python: &mut Python,
    workloads: &[Workload],
) -> Result<()> {
    let contents = if workloads[0].is_full_range { Contents::FullRange } else { Contents::Gaussian };
    let mut memory = Memory::<T>::new(contents, sweep.stream.as_ref())?;
    let gpu = sweep.stream.as_ref().map(|stream| Processor::Gpu(host::Gpu::new(stream.context().clone())));
    for workload in workloads {
        let mut add = |interface: String, ours: Option<Duration>, limit, peer| {
            if let Some(ours) = ours {
                sweep.ranking.add(Entry { case: workload.to_string(), interface, ours, limit, peer });
            }
        };
        let (numpy, mut host_limit) = (python.time("recording", workload, Place::Host)?, Duration::MAX);
        // One thread would take minutes over the huge ones.
        for pool in &sweep.pools[usize::from(workload.values() > HUGE_VALUES / 2)..] {
            for &cpu in &sweep.levels {
                let [ours, limit] = memory.time_on_host(workload, pool, &Processor::Cpu(cpu))?;
                let interface = format!("Rust, {} on {}", cpu.name(), pool.current_num_threads());
                add(interface, Some(ours), limit, numpy.peer);
                host_limit = limit;
            }
        }
        add("Python, NumPy".into(), numpy.ours, host_limit, numpy.peer);

        let (Some(stream), Some(gpu)) = (&sweep.stream, &gpu) else { continue };
        let (torch, [ours, limit]) =
            (python.time("recording", workload, Place::Device)?, memory.time_on_device(workload, stream)?);
        add("Rust, device".into(), Some(ours), limit, torch.peer);
        add("Python, PyTorch".into(), torch.ours, limit, torch.peer);

        let through = python.time("recording", workload, Place::ThroughGpu)?;
        let [ours, limit] = memory.time_on_host(workload, &sweep.pools[1], gpu)?;
        add("Rust, through the GPU".into(), Some(ours), limit, through.peer);
        if let (Some(auto), Some(cuda)) = (numpy.ours, through.ours) {
            sweep.ranking.add_choice(format!("Python | {workload}"), auto, auto.min(cuda));
        }
    }
    Ok(())
}

impl<T: FromCounts> Memory<T> {
    fn new(contents: Contents, stream: Option<&Stream>) -> Result<Self> {
        let [input, output] = [(); 2].map(|()| contents.draw::<T>(Shape::sample_major(1, CAPACITY)));
        let upload = |stream| {
            anyhow::Ok([DeviceBuffer::from_slice(stream, &input)?, DeviceBuffer::from_slice(stream, &input)?])
        };
        Ok(Self { on_device: stream.map(upload).transpose()?, input, output })
    }

    fn time_on_host(
        &mut self,
        workload: &Workload,
        pool: &ThreadPool,
        processor: &Processor,
    ) -> Result<[Duration; 2]> {
        let (shape, reference, chain) = (workload.shape(), workload.reference()?, workload.chain()?);
        let (input, output) =
            (&self.input[workload.offset..][..shape.span()], &mut self.output[workload.offset..]);
        let mut trace: Vec<T::Median> = bytemuck::zeroed_vec(shape.samples);
        pool.install(|| {
            let output = RefCell::new(output);
            let ours = || {
                let (output, whole) = (&mut **output.borrow_mut(), Excerpt::whole(shape.samples));
                let buffers = match &chain {
                    Some(chain) => {
                        let output = &mut output[..workload.values()];
                        return Ok(host::execute_chain(
                            processor,
                            chain,
                            &whole,
                            shape,
                            host::Buffers::apart(input, output),
                            None,
                        )
                        .map(drop)?);
                    }
                    None if workload.referencing == Referencing::Trace => {
                        return Ok(host::median_trace(
                            processor, &reference, shape, input, &mut trace, None,
                        )?);
                    }
                    None if workload.in_place => host::Buffers::in_place(&mut output[..shape.span()]),
                    None => host::Buffers::apart(input, &mut output[..shape.span()]),
                };
                Ok(host::execute_common_median(processor, &reference, shape, buffers, None).map(drop)?)
            };
            let len = copied_values(workload);
            let share = len.div_ceil(pool.current_num_threads()).max(LEAST_SHARE_BYTES / size_of::<T>());
            let copy = || {
                let output = &mut output.borrow_mut()[..len];
                output
                    .par_chunks_mut(share)
                    .zip(input[..len].par_chunks(share))
                    .for_each(|(to, from)| to.copy_from_slice(from));
                Ok(())
            };
            beside(ours, copy, || Ok(()))
        })
    }

    fn time_on_device(&mut self, workload: &Workload, stream: &Stream) -> Result<[Duration; 2]> {
        let (shape, reference, chain) = (workload.shape(), workload.reference()?, workload.chain()?);
        let [all_input, output] = self.on_device.as_mut().expect("there is a stream");
        let (input, output) =
            (all_input.slice(workload.offset..)?.slice(..shape.span())?, RefCell::new(output));
        let mut trace = DeviceBuffer::<T::Median>::zeroed(stream, shape.samples)?;
        let ours = || {
            let (mut output, whole) = (output.borrow_mut(), Excerpt::whole(shape.samples));
            let output = output.slice_mut(workload.offset..)?;
            let buffers = match &chain {
                Some(chain) => {
                    let buffers = device::Buffers::apart(input, output.slice(..workload.values())?);
                    return Ok(device::execute_chain(stream, chain, &whole, shape, buffers, None)?);
                }
                None if workload.referencing == Referencing::Trace => {
                    return Ok(device::median_trace(stream, &reference, shape, input, &mut trace, None)?);
                }
                None if workload.in_place => device::Buffers::in_place(output.slice(..shape.span())?),
                None => device::Buffers::apart(input, output.slice(..shape.span())?),
            };
            Ok(device::execute_common_median(stream, &reference, shape, buffers, None)?)
        };
        let len = copied_values(workload);
        let copy = || Ok(stream.copy(all_input.slice(..len)?, output.borrow_mut().slice_mut(..len)?)?);
        beside(ours, copy, || Ok(stream.synchronize()?))
    }
}

/// A trace only reads, which moves as many bytes as copying half.
fn copied_values(workload: &Workload) -> usize {
    workload.values() / if workload.referencing == Referencing::Trace { 2 } else { 1 }
}
