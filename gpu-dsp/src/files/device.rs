//! Choosing between the CPU and a GPU.

use std::str::FromStr;
use std::time::Duration;

/// Loading the driver and the kernels, making a context, pinning memory, and undoing all that.
const GPU_START_SECONDS: f64 = 0.35;
/// Over the bus and back, beside which the kernel's own time is negligible.
const GPU_BYTES_PER_SECOND: f64 = 12e9;
/// A worker's first blocks are slow, and any may be interrupted, so less than this says little.
const LEAST_TRIAL: Duration = Duration::from_millis(30);

/// Where to compute. As text: `auto`, `cpu`, `cuda` or `cuda:N`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum DeviceChoice {
    /// The CPU, until its pace shows that the first GPU would finish sooner. Only then is the driver loaded. If
    /// that GPU is missing or fails, the CPU carries on.
    #[default]
    Auto,
    /// The CPU.
    Cpu,
    /// The GPU of this number, or an error.
    Cuda(u32),
}

impl FromStr for DeviceChoice {
    type Err = crate::Error;

    fn from_str(text: &str) -> crate::Result<Self> {
        let choice = match text.trim().to_ascii_lowercase().as_str() {
            "auto" => Some(Self::Auto),
            "cpu" => Some(Self::Cpu),
            "cuda" => Some(Self::Cuda(0)),
            name => name.strip_prefix("cuda:").and_then(|ordinal| ordinal.parse().ok()).map(Self::Cuda),
        };
        let choices = "auto, cpu, cuda and cuda:N";
        choice.ok_or_else(|| crate::Error::UnknownName { what: "device", given: text.into(), choices })
    }
}

/// How far the CPU has come.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pace {
    /// For how long each worker has computed. Reading and writing cost the same on a GPU, so they are left out.
    pub busy: Duration,
    pub bytes_done: u64,
    pub bytes_left: u64,
}

impl Pace {
    pub fn gpu_would_win(self) -> bool {
        let cpu_seconds = self.busy.as_secs_f64() * self.bytes_left as f64 / self.bytes_done as f64;
        self.busy >= LEAST_TRIAL
            && GPU_START_SECONDS + self.bytes_left as f64 / GPU_BYTES_PER_SECOND < cpu_seconds
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_gpu_must_make_up_for_its_start_and_its_bus() {
        let wins = |millis, done: u64, left: u64| {
            Pace { busy: Duration::from_millis(millis), bytes_done: done << 20, bytes_left: left << 20 }
                .gpu_would_win()
        };
        assert!(wins(50, 50, 10_000));
        assert!(!wins(50, 50, 200), "too little is left");
        assert!(!wins(50, 1000, 100_000), "the CPU is faster than the bus");
        assert!(!wins(5, 1, 10_000), "it is too soon to tell");
    }
}
