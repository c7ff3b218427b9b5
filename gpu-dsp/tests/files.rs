//! The file pipeline gives what one call on the whole recording gives, however the work is divided.

#![cfg(feature = "files")]

use std::fs::{self, File};
use std::num::NonZeroUsize;
use std::ops::ControlFlow::{self, Break, Continue};
use std::path::PathBuf;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use gpu_dsp::ephys_io::{self, Existing, Hints, Recording};
use gpu_dsp::files::{self, DeviceChoice, Error, Options, Report};
use gpu_dsp::host::{self, Buffers};
use gpu_dsp::{
    Band, Butterworth, Chain, Excerpt, Layout, Operator, Processor, Reference, Sample, Shape, Stages,
};
use npyz::{AutoSerialize, Order, WriteOptions, WriterBuilder};
use rand::rngs::SmallRng;
use rand::{RngExt, SeedableRng};
use stand_in::{Profile, StandIn};
use tempfile::TempDir;

/// A folder with a recording of full-range noise in it.
struct Scene<T> {
    folder: TempDir,
    input: Recording,
    shape: Shape,
    values: Vec<T>,
}

fn npy<T: Sample + AutoSerialize>(shape: Shape, values: &[T]) -> Vec<u8> {
    let order = if shape.layout == Layout::SampleMajor { Order::C } else { Order::Fortran };
    let axes = [shape.samples as u64, shape.channels as u64];
    let mut bytes = Vec::new();
    let options = WriteOptions::new().default_dtype().order(order).shape(&axes);
    let mut writer = options.writer(&mut bytes).begin_nd().unwrap();
    writer.extend(values.iter().copied()).and_then(|()| writer.finish()).unwrap();
    bytes
}

fn on(device: DeviceChoice, threads: usize) -> Options {
    Options { device, threads: NonZeroUsize::new(threads), ..Options::default() }
}

impl<T: Sample + AutoSerialize + From<i16>> Scene<T> {
    fn new(shape: Shape) -> Self {
        let mut random = SmallRng::seed_from_u64(7);
        let values: Vec<T> = (0..shape.span()).map(|_| random.random::<i16>().into()).collect();
        let folder = TempDir::new().unwrap();
        let path = folder.path().join("in.npy");
        fs::write(&path, npy(shape, &values)).unwrap();
        Self { input: Recording::open(path, Hints::default()).unwrap(), folder, shape, values }
    }

    fn output(&self) -> PathBuf {
        self.folder.path().join("out.npy")
    }

    fn global(&self) -> Reference {
        Reference::global(self.shape.channels).unwrap()
    }

    #[track_caller]
    fn check(&self, reference: &Reference, options: Options) -> Report {
        let mut expected = self.values.clone();
        let buffers = Buffers::in_place(&mut expected);
        let clipped = host::execute_common_median(&Processor::cpu(), reference, self.shape, buffers, None);

        let report =
            files::reference(&self.input, self.output(), reference, options, |_| Continue(())).unwrap();
        self.check_output(&expected, clipped.unwrap(), report)
    }

    #[track_caller]
    fn check_chain(&self, options: Options) {
        let Shape { channels, samples, .. } = self.shape;
        let stages = Stages {
            filter: Some(Butterworth::new(Band::default(), 5, 30_000.0).unwrap()),
            delays: Some(vec![0.25; channels]),
            reference: Some(Reference::keeping(channels, &[0]).unwrap()),
            copied: vec![0],
            ..Stages::default()
        };
        let (chain, whole) = (Chain::new(channels, stages).unwrap(), Excerpt::whole(samples));
        let mut expected = self.values.clone();
        let clipped = host::execute_chain(
            &Processor::cpu(),
            &chain,
            &whole,
            self.shape,
            Buffers::apart(&self.values, &mut expected),
            None,
        );
        let report =
            files::preprocess(&self.input, self.output(), &chain, options, |_| Continue(())).unwrap();
        self.check_output(&expected, clipped.unwrap(), report);
    }

    #[track_caller]
    fn check_output(&self, expected: &[T], clipped: u64, report: Report) -> Report {
        assert!(fs::read(self.output()).unwrap() == npy(self.shape, expected), "{}, {report:?}", self.shape);
        assert_eq!(report.clipped, clipped);
        fs::remove_file(self.output()).unwrap();
        report
    }

    /// Checks too that only the input is left.
    #[track_caller]
    fn failure(&self, options: Options, progress: impl Fn(u64) -> ControlFlow<()> + Sync) -> Error {
        let error =
            files::reference(&self.input, self.output(), &self.global(), options, progress).unwrap_err();
        assert_eq!(fs::read_dir(&self.folder).unwrap().count(), 1);
        error
    }
}

/// Several of the CPU's blocks, and a ragged last one.
fn many_blocks() -> Scene<i16> {
    Scene::new(Shape::sample_major(13, 200_003))
}

#[test]
fn blocks_and_threads_change_nothing_on_the_cpu() {
    fn check_type<T: Sample + AutoSerialize + From<i16>>() {
        let shanks = Reference::grouped(13, [vec![0, 2, 4, 6, 8], vec![1, 3, 5, 7]]).unwrap();
        for layout in [Layout::SampleMajor, Layout::ChannelMajor] {
            let scene = Scene::<T>::new(Shape::new(13, 70_001, layout));
            for threads in [1, 3] {
                assert_eq!(scene.check(&scene.global(), on(DeviceChoice::Cpu, threads)).threads, threads);
            }
            scene.check(&shanks, on(DeviceChoice::Cpu, 2));
            scene.check(&shanks.clone().with_operator(Operator::Average), on(DeviceChoice::Cpu, 2));
        }
    }
    check_type::<i16>();
    check_type::<f32>();
    check_type::<f64>();
}

#[test]
fn the_gpu_gives_the_same_file() {
    let _gpu = stand_in::gpu();
    // More blocks than workers, so that a worker's memory is used again for a shorter block.
    let integers = Scene::<i16>::new(Shape::sample_major(385, 11_003));
    let report = integers.check(&Reference::keeping(385, &[191, 384]).unwrap(), on(DeviceChoice::Cuda(0), 2));
    assert!(matches!(report, Report { processor: Processor::Gpu(_), threads: 2, clipped: 1.., .. }));

    let floats = Scene::<f64>::new(Shape::channel_major(32, 17_001));
    floats.check(&floats.global(), on(DeviceChoice::Cuda(0), 1));
}

#[test]
fn a_chain_gives_the_same_file_on_every_processor() {
    let _gpu = stand_in::gpu();
    for layout in [Layout::SampleMajor, Layout::ChannelMajor] {
        for samples in [0, 5, 70_001] {
            let scene = Scene::<f32>::new(Shape::new(13, samples, layout));
            [1, 3].into_iter().for_each(|threads| scene.check_chain(on(DeviceChoice::Cpu, threads)));
        }
    }
    many_blocks().check_chain(on(DeviceChoice::Auto, 2));
    Scene::<i16>::new(Shape::sample_major(385, 20_503)).check_chain(on(DeviceChoice::Cuda(0), 1));
}

#[test]
fn a_gpu_that_fails_midway_leaves_nothing() {
    let gpu = stand_in::gpu();
    let Some(stand_in) = gpu.stand_in() else { return stand_in::skip("a real GPU cannot be made to fail") };
    let scene = Scene::<f64>::new(Shape::sample_major(32, 17_001));
    let error = scene.failure(on(DeviceChoice::Cuda(0), 1), |_| {
        stand_in.make_sticky(gpu_dsp::cuda_mem::sys::CUresult::CUDA_ERROR_ILLEGAL_ADDRESS);
        Continue(())
    });
    assert!(matches!(error, Error::Compute(_)), "{error}");
    stand_in.forgive_leaks();
}

#[test]
fn a_gpu_with_any_amount_of_memory_gives_the_right_file_or_says_that_it_is_full() {
    let cache = TempDir::new().unwrap();
    stand_in::in_own_process(&[("GPU_KERNELS_CACHE", cache.path().as_os_str())], || {
        let (scene, options) =
            (Scene::<i16>::new(Shape::sample_major(32, 500)), on(DeviceChoice::Cuda(0), 1));
        let filter = Some(Butterworth::new(Band::default(), 5, 30_000.0).unwrap());
        // A chain keeps GPU memory, so each run has its own.
        let chain =
            || Chain::new(32, Stages { filter, reference: Some(scene.global()), ..Stages::default() });
        let jobs: [&dyn Fn(Options) -> files::Result<Report>; 2] = [
            &|on| files::reference(&scene.input, scene.output(), &scene.global(), on, |_| Continue(())),
            &|on| files::preprocess(&scene.input, scene.output(), &chain()?, on, |_| Continue(())),
        ];
        for job in jobs {
            let fits = |memory_bytes: &usize| {
                let _stand_in = StandIn::start(Profile { memory_bytes: *memory_bytes, ..Profile::default() });
                let Err(error) = job(options) else { return true };
                assert!(error.to_string().contains("out of memory"), "{error}");
                assert_eq!(fs::read_dir(&scene.folder).unwrap().count(), 1);
                false
            };
            assert!((0..16 << 20).step_by(8 << 10).find(fits).unwrap() > 0);
            let from_gpu = fs::read(scene.output()).unwrap();
            job(Options { existing: Existing::Replace, ..on(DeviceChoice::Cpu, 1) }).unwrap();
            assert!(fs::read(scene.output()).unwrap() == from_gpu);
            fs::remove_file(scene.output()).unwrap();
        }
    });
}

#[test]
fn a_missing_gpu_is_an_error() {
    let _gpu = stand_in::gpu();
    let error = many_blocks().failure(on(DeviceChoice::Cuda(99), 1), |_| Continue(()));
    assert!(matches!(error, Error::GpuUnusable { ordinal: 99, .. }), "{error}");
}

#[test]
fn tiny_and_empty_recordings_work_on_any_device() {
    let _gpu = stand_in::gpu();
    for (channels, samples) in [(1, 1), (3, 0), (0, 3)] {
        let scene = Scene::<i16>::new(Shape::sample_major(channels, samples));
        for device in [DeviceChoice::Auto, DeviceChoice::Cpu, DeviceChoice::Cuda(0)] {
            scene.check(&scene.global(), on(device, 4));
        }
    }
}

#[test]
fn a_break_stops_the_work() {
    let calls = AtomicU64::new(0);
    let error = many_blocks().failure(on(DeviceChoice::Cpu, 1), |_| {
        calls.fetch_add(1, Relaxed);
        Break(())
    });
    assert!(matches!(error, Error::Cancelled), "{error}");
    assert_eq!(calls.into_inner(), 1);
}

#[test]
fn a_break_after_the_last_block_still_counts() {
    let (scene, seen) = (many_blocks(), AtomicU64::new(0));
    let is_repeat = |bytes| seen.swap(bytes, Relaxed) == bytes;
    let error = scene
        .failure(on(DeviceChoice::Cpu, 1), |done| if is_repeat(done) { Break(()) } else { Continue(()) });
    assert!(matches!(error, Error::Cancelled), "{error}");
    assert_eq!(seen.into_inner(), scene.input.description().data_bytes());
}

#[test]
fn an_input_that_shrinks_or_grows_meanwhile_is_an_error() {
    for bytes in [1_000, 10_000_000] {
        let scene = many_blocks();
        let error = scene.failure(on(DeviceChoice::Cpu, 2), |_| {
            File::options().write(true).open(scene.input.path()).unwrap().set_len(bytes).unwrap();
            Continue(())
        });
        assert!(matches!(error, Error::File(ephys_io::Error::InputChanged { .. })), "{error}");
    }
}
