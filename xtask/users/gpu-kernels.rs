use gpu_kernels::cuda_mem::{Context, DeviceBuffer, Stream};
use gpu_kernels::{Argument, KernelInfo, LaunchConfig, Registry};

fn main() -> gpu_kernels::Result<()> {
    let (source, entry_point) = (include_str!("samples.ptx").into(), "sample_add".into());
    let info = KernelInfo { name: "add".into(), source, entry_point, work_dimensions: 1 };
    let stream = Stream::new(&Context::new(0)?)?;
    let add = Registry::global().register(info)?.load(stream.context())?;

    let values = DeviceBuffer::from_slice(&stream, &[1u32, 2, 3])?;
    let mut sums = DeviceBuffer::<u32>::zeroed(&stream, 3)?;
    let arguments = [
        Argument::read(&values),
        Argument::read(&values),
        Argument::write(&mut sums),
        Argument::value(&3u32),
    ];
    // SAFETY: the kernel takes these arguments, and each buffer has that many values.
    unsafe { add.launch(&stream, LaunchConfig::cover_1d(3, 32), &arguments)? };
    assert_eq!(stream.to_vec(&sums)?, [2, 4, 6]);
    Ok(())
}
