fn main() -> cuda_sys::Result<()> {
    let (driver, mut count) = (cuda_sys::driver()?, 0);
    // SAFETY: the pointer is valid for the call.
    unsafe { driver.cuDeviceGetCount(&mut count)? };
    assert!(count > 0);
    Ok(())
}
