//! What is refused, and what is said about it.

use std::fmt::Debug;

use gpu_dsp::cuda_mem::{Context, DeviceBuffer, Stream};
use gpu_dsp::{Band, Butterworth, Chain, Excerpt, Processor, Reference, Result, Shape, Stages, device, host};

use crate::cases::{RATE, probe};

#[track_caller]
fn assert_says(result: Result<impl Debug>, words: &str) {
    let message = result.unwrap_err().to_string();
    assert!(message.contains(words), "{message}");
}

#[test]
fn filters_outside_the_promise_are_refused() {
    for order in [0, 9] {
        assert_says(Butterworth::new(Band::default(), order, RATE), "choose from 1 to 8");
    }
    for rate in [0.0, -1.0, f64::NAN, f64::INFINITY] {
        assert_says(Butterworth::new(Band::default(), 5, rate), "not a positive number");
    }
    let corners = [5.9, 0.0, -300.0, 14_995.0, 20_000.0, f64::NAN, f64::INFINITY];
    let single = corners.into_iter().flat_map(|corner| [Band::HighPass(corner), Band::LowPass(corner)]);
    for band in single.chain([Band::BandPass(6000.0, 300.0), Band::BandPass(300.0, 305.0)]) {
        assert_says(Butterworth::new(band, 5, RATE), "from 0 to 15000 Hz in steps of 6.000 Hz");
    }
}

#[test]
fn huge_and_tiny_numbers_get_an_exponent() {
    let at = |rate| Butterworth::new(Band::default(), 5, rate);
    assert_says(at(-1e300), "rate of -1e300 Hz");
    assert_says(
        at(1e300),
        "at 1e300 samples a second; corners must rise from 0 to 5e299 Hz in steps of 2.000e296",
    );
    assert_says(Chain::new(3, Stages { delays: Some(vec![1e300; 3]), ..probe(3) }), "delay of 1e300 ");
    assert_says(Chain::new(3, Stages { scales: Some(vec![1.0, 1e-300, 1.0]), ..probe(3) }), "of 1e-300;");
}

#[test]
fn half_a_hertz_is_offered_at_a_calibrated_lf_rate() {
    assert!(Butterworth::new(Band::HighPass(0.5), 8, 2500.03).is_ok());
}

#[test]
fn stages_that_do_not_fit_are_refused() {
    let chain = |stages| Chain::new(3, stages);
    assert_says(chain(Stages { delays: Some(vec![0.0; 2]), ..probe(3) }), "its delays stage has 2");
    assert_says(chain(Stages { scales: Some(vec![1.0; 4]), ..probe(3) }), "its scales stage has 4");
    assert_says(
        chain(Stages { reference: Reference::global(5).ok(), ..probe(3) }),
        "its reference stage has 5",
    );
    assert_says(chain(Stages { copied: vec![3], ..probe(3) }), "there is no channel 3");
    assert_says(chain(Stages { copied: vec![1], ..probe(3) }), "channel 1 is to be copied");
    for delay in [-0.1, 1.1, f64::NAN] {
        assert_says(
            chain(Stages { delays: Some(vec![0.0, delay, 1.0]), ..probe(3) }),
            "channel 1 has a delay",
        );
    }
    for scale in [0.0, -1.0, 1e-12, f64::NAN, f64::INFINITY] {
        assert_says(
            chain(Stages { scales: Some(vec![1.0, scale, 1.0]), ..probe(3) }),
            "channel 1 has a scale",
        );
    }
}

#[test]
fn calls_that_do_not_fit_are_refused() {
    let (chain, shape) = (Chain::new(3, probe(3)).unwrap(), Shape::sample_major(3, 100));
    let call = |excerpt, shape, input_len, output_len| {
        let (input, mut output) = (vec![0_i16; input_len], vec![0; output_len]);
        host::execute_chain(
            &Processor::cpu(),
            &chain,
            &excerpt,
            shape,
            host::Buffers::apart(&input, &mut output),
            None,
        )
    };
    let whole = || Excerpt::whole(100);
    assert_says(call(whole(), Shape::sample_major(4, 100), 400, 400), "for 3 channels, but the data has 4");
    assert_says(call(whole(), shape, 299, 300), "the input has 299 values");
    assert_says(call(whole(), shape, 300, 303), "the output has 303 values");
    assert_says(call(Excerpt::whole(99), shape, 300, 297), "samples 0..99, but the shape has 100");
    assert_says(
        call(Excerpt { output: 0..101, ..whole() }, shape, 300, 303),
        "0..101 are not a range within",
    );
    assert_says(call(Excerpt { input: 1..101, ..whole() }, shape, 300, 300), "1..101 are not a range within");
    assert_says(call(Excerpt { recording_samples: 200, ..whole() }, shape, 300, 300), "computed from 0..200");
    assert_eq!(call(Excerpt::whole(0), Shape::sample_major(3, 0), 0, 0).unwrap(), 0);
}

#[test]
fn a_chain_in_place_is_refused() {
    let _gpu = stand_in::gpu();
    let (chain, stream) = (Chain::new(3, probe(3)).unwrap(), Stream::new(&Context::new(0).unwrap()).unwrap());
    let mut data = DeviceBuffer::<i16>::zeroed(&stream, 30).unwrap();
    let (shape, buffers) = (Shape::sample_major(3, 10), device::Buffers::in_place(&mut data));
    assert_says(
        device::execute_chain(&stream, &chain, &Excerpt::whole(10), shape, buffers, None),
        "in place",
    );
}
