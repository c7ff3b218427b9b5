//! What tracking adds, counted in driver calls.

use cuda_mem::{DeviceBuffer, PinnedBuffer, Stream, UnifiedMemoryBuffer};
use stand_in::{Profile, playing};

use crate::kernel::add_slowly;
use crate::support::{STAGED_LEN, counting, holding, streams_on, zeros};

#[test]
fn one_stream_pays_no_extra_driver_call() {
    playing(Profile::default(), |stand_in| {
        let [stream] = streams_on(0);
        let mut kept = zeros(&stream, 4);
        add_slowly(&stream, &zeros(&stream, 4), &mut kept, 1).unwrap();
        let calls = stand_in.calls_during(|| {
            let mut passing = zeros(&stream, 4);
            stream.copy(&kept, &mut passing).unwrap();
            add_slowly(&stream, &passing, &mut kept, 1).unwrap();
        });
        let needed = [
            "cuMemAllocFromPoolAsync",
            "cuMemsetD8Async",
            "cuMemcpyAsync",
            "cuLaunchKernel",
            "cuMemFreeAsync",
        ];
        assert_eq!(calls, needed);
        assert_eq!(
            stand_in.calls_during(|| drop(stream.to_vec(&kept))),
            ["cuMemcpyAsync", "cuStreamSynchronize"]
        );
    });
}

#[test]
fn a_context_that_is_current_is_not_pushed_again() {
    playing(Profile::default(), |stand_in| {
        let [stream] = streams_on(0);
        let mut buffer = zeros(&stream, 1);
        let before = stand_in.count("cuCtxPushCurrent_v2");
        stream
            .context()
            .with_current(|_| (0..10).try_for_each(|value| stream.fill(&mut buffer, value)))
            .unwrap();
        assert_eq!(stand_in.count("cuCtxPushCurrent_v2") - before, 1);
    });
}

#[test]
fn pooled_memory_comes_and_goes_without_asking_for_the_context() {
    playing(Profile::default(), |stand_in| {
        let [stream] = streams_on(0);
        drop(zeros(&stream, 1));
        let before = stand_in.calls().len();
        // SAFETY: it is never read.
        drop(unsafe { DeviceBuffer::<u32>::uninit(&stream, 1) }.unwrap());
        assert_eq!(stand_in.calls()[before..], ["cuMemAllocFromPoolAsync", "cuMemFreeAsync"]);
    });
}

#[test]
fn empty_buffers_never_reach_the_driver() {
    playing(Profile::default(), |stand_in| {
        let [stream] = streams_on(0);
        let mut unified = UnifiedMemoryBuffer::<u32>::new(0, 0).unwrap();
        let calls = stand_in.calls_during(|| {
            let mut pinned = PinnedBuffer::zeroed(stream.context(), 0).unwrap();
            let mut device = DeviceBuffer::from_slice(&stream, pinned.as_slice()).unwrap();
            stream.fill(&mut device, 1).unwrap();
            stream.copy(&device, &mut pinned).unwrap();
            stream.download(&device, unified.as_mut_slice()).unwrap();
            unified.prefetch_to_gpu().unwrap();
            drop(unified);
        });
        assert_eq!(calls, [""; 0]);
    });
}

#[test]
fn readers_wait_once_for_the_writer_and_never_for_each_other() {
    playing(Profile::default(), |stand_in| {
        let [writer, a, b] = streams_on(0);
        let shared = zeros(&writer, 1);
        for reader in [&a, &b, &a, &b] {
            reader.copy(&shared, &mut zeros(reader, 1)).unwrap();
        }
        assert_eq!(stand_in.count("cuStreamWaitEvent"), 2);
    });
}

#[test]
fn finished_work_is_not_waited_for() {
    playing(Profile::default(), |stand_in| {
        let [first, second] = streams_on(0);
        let mut shared = holding(&first, &[1]);
        assert_eq!(stand_in.calls_during(|| second.fill(&mut shared, 0).unwrap()), ["cuMemsetD8Async"]);
    });
}

#[test]
fn a_buffer_that_settles_on_one_stream_stops_paying_for_events() {
    playing(Profile::default(), |stand_in| {
        let [first, second] = streams_on(0);
        let mut shared = zeros(&first, 1);
        (0..100).for_each(|_| second.fill(&mut shared, 0).unwrap());
        assert_eq!(stand_in.calls_during(|| second.fill(&mut shared, 0).unwrap()), ["cuMemsetD8Async"]);
        assert!(stand_in.count("cuEventCreate") <= 3, "events are reused");
    });
}

#[test]
fn double_buffering_waits_for_one_half_and_leaves_the_other_in_flight() {
    playing(Profile::default(), |stand_in| {
        let [stream] = streams_on(0);
        let mut halves = [(); 2].map(|()| PinnedBuffer::zeroed(stream.context(), 1).unwrap());
        let mut round = |value: u32| {
            halves.iter_mut().for_each(|half| stream.fill(half, value).unwrap());
            stand_in.calls_during(|| assert_eq!(halves[0].as_slice(), [value]))
        };
        round(1);
        assert_eq!(round(2), ["cuEventSynchronize"]);
        assert_eq!(stream.is_idle(), Ok(false));
    });
}

#[test]
fn a_long_lived_buffer_lets_go_of_passing_streams() {
    playing(Profile::default(), |stand_in| {
        let [home] = streams_on(0);
        let table = holding(&home, &[1]);
        for _ in 0..200 {
            let passing = Stream::new(home.context()).unwrap();
            passing.copy(&table, &mut zeros(&passing, 1)).unwrap();
        }
        assert!(stand_in.count("cuStreamDestroy_v2") > 150);
    });
}

#[test]
fn large_transfers_pin_memory_once() {
    playing(Profile::default(), |stand_in| {
        let [stream] = streams_on(0);
        let buffer = holding(&stream, &counting(STAGED_LEN));
        let lanes = stand_in.count("cuMemHostAlloc");
        stream.to_vec(&buffer).unwrap();
        assert!(lanes > 0 && stand_in.count("cuMemHostAlloc") == lanes);
    });
}
