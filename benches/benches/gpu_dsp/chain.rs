//! Filter, delay and median over one second of a Neuropixels probe, from the call until it has finished.

use benches::{Contents, probe_chain, probe_shape};
use criterion::{Criterion, Throughput};
use cuda_mem::DeviceBuffer;
use gpu_dsp::{Excerpt, Processor, device, host};

pub fn chain(criterion: &mut Criterion) {
    let (chain, shape) = (probe_chain().unwrap(), probe_shape(1));
    let (input, whole) = (Contents::Gaussian.draw::<i16>(shape), Excerpt::whole(shape.samples));
    let mut group = criterion.benchmark_group("chain");
    group.throughput(Throughput::Bytes(size_of_val(&input[..]) as u64));

    let (processor, mut output) = (Processor::cpu(), input.clone());
    group.bench_function("CPU", |bencher| {
        bencher.iter(|| {
            host::execute_chain(
                &processor,
                &chain,
                &whole,
                shape,
                host::Buffers::apart(&input, &mut output),
                None,
            )
            .unwrap()
        });
    });

    let Some(stream) = benches::stream_or_skip("the chain on a GPU") else { return };
    let [input, mut output] = [(); 2].map(|()| DeviceBuffer::from_slice(&stream, &input).unwrap());
    group.bench_function("GPU", |bencher| {
        bencher.iter(|| {
            let buffers = device::Buffers::apart(&input, &mut output);
            device::execute_chain(&stream, &chain, &whole, shape, buffers, None).unwrap();
            stream.synchronize().unwrap();
        });
    });
}
