//! Runs the built program, as a user would.
//!
//! - `GPU_DSP_PROGRAM` is its path, if the tests have been moved since they were built.
//! - `GPU_DSP_TEST_DATA` is the folder of public recordings.
//! - `GPU_DSP_PYTHON` is a Python that has SpikeInterface and SciPy.
//! - `GPU_DSP_REQUIRE_GPU=1` makes a missing GPU a failure.

mod at_once;
mod damage;
mod demo;
mod descriptions;
mod devices;
mod folders;
#[cfg(target_os = "linux")]
mod full_disk;
mod harness;
mod npy;
mod options;
mod preprocess;
#[cfg(unix)]
mod process;
mod recordings;
mod refusals;
#[path = "../../../ephys-io/tests/ephys_io/samples.rs"]
mod samples;
mod signal;
mod spikeinterface;
