use cuda_mem::{Context, DeviceBuffer, Stream};

fn main() -> cuda_mem::Result<()> {
    let stream = Stream::new(&Context::new(0)?)?;
    let mut values = DeviceBuffer::from_slice(&stream, &[1u32, 2, 3])?;
    stream.fill(values.slice_mut(1..)?, 7)?;
    assert_eq!(stream.to_vec(&values)?, [1, 7, 7]);
    Ok(())
}
