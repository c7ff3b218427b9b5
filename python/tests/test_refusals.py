from functools import partial

import numpy as np
import pytest
from support import assert_same, noise, picture

import gpu_dsp
from gpu_dsp import common_median_reference, preprocess


def read_only(x):
    x.flags.writeable = False
    return x


@pytest.mark.parametrize(
    ("x", "exception", "cause"),
    [
        ([[1, 2]], TypeError, "not list"),
        (noise(dtype="int32"), TypeError, "dtype int32"),
        (noise(dtype="complex64"), TypeError, "dtype complex64"),
        (noise(dtype=">i2"), TypeError, "dtype >i2"),
        (noise()[0], ValueError, r"two axes.*\[24\]"),
        (noise()[None], ValueError, "two axes"),
    ],
)
def test_a_wrong_input(x, exception, cause):
    with pytest.raises(exception, match=cause):
        common_median_reference(x)


@pytest.mark.parametrize(
    ("arguments", "exception", "cause"),
    [
        ({"out": noise(dtype="float32")}, TypeError, "`out` has dtype float32, but needs int16"),
        ({"out": noise(299)}, ValueError, r"shape \[299, 24\], but needs \[300, 24\]"),
        ({"out": noise(order="F")}, ValueError, "along the same axis"),
        ({"out": noise()[::-1]}, ValueError, "strides"),
        ({"out": read_only(noise())}, ValueError, "read-only"),
        ({"clipped": np.zeros(1)}, TypeError, "needs int64"),
        ({"clipped": np.zeros(0, np.int64)}, ValueError, "one value"),
        ({"channel_axis": 2}, ValueError, "axes 0 and 1"),
        ({"median": "middle"}, ValueError, "mean, lower and upper"),
        ({"operator": "mode"}, ValueError, "median and average"),
        ({"operator": "average", "median": "lower"}, ValueError, "no meaning"),
        ({"keep": [24]}, IndexError, "no channel 24"),
        ({"keep": range(24)}, ValueError, "all 24 channels are kept"),
        ({"keep": np.arange(24) > 22}, TypeError, "mask"),
        ({"keep": list(np.arange(24) > 22)}, TypeError, "mask"),
        ({"keep": [1.5]}, TypeError, "float"),
        ({"keep": 23}, TypeError, "a list of channels, not 23"),
        ({"groups": np.arange(24) // 12}, TypeError, "a list of channels, not 0"),
        ({"groups": []}, ValueError, "list of groups is empty"),
        ({"groups": [[0, 1], [1, 2]]}, ValueError, "channel 1 is listed twice"),
        ({"device": "tpu"}, ValueError, "cuda:N"),
        ({"device": "cuda:99"}, RuntimeError, "driver|GPU"),
        ({"kernel": "quick"}, ValueError, "radix"),
        ({"threads": 0}, ValueError, "1 or more"),
    ],
)
def test_a_wrong_argument(arguments, exception, cause):
    with pytest.raises(exception, match=cause):
        common_median_reference(noise(), **arguments)


@pytest.mark.parametrize(
    "call",
    [
        lambda mask: common_median_reference(mask(noise())),
        lambda mask: common_median_reference(noise(), out=mask(noise())),
        lambda mask: gpu_dsp.median_trace(mask(noise())),
        lambda mask: preprocess(mask(noise()), 30_000),
        lambda mask: gpu_dsp.BandHash(16).run(mask(picture())),
        lambda mask: gpu_dsp.DamageTracker(16).track(mask(picture())),
    ],
)
def test_a_masked_array(call):
    with pytest.raises(TypeError, match="masked array"):
        call(lambda values: np.ma.masked_greater(values, 100))


@pytest.mark.parametrize(
    "call", [common_median_reference, gpu_dsp.median_trace, partial(preprocess, sample_rate=30_000)]
)
def test_axes_that_look_swapped_must_be_named(call):
    with pytest.raises(ValueError, match=r"30000 channels of only 384 samples.*`channel_axis=0`"):
        call(np.zeros((384, 30_000), np.int16))
    wide = noise(30, 1541)
    with pytest.raises(ValueError, match="axes swapped"):
        call(wide)
    assert_same(call(wide, channel_axis=1), call(wide.T, channel_axis=0).T)
    for usual in [noise(1, 384), noise(30, 1540), noise(1600, 1600)]:
        assert_same(call(usual), call(usual, channel_axis=1))
    with pytest.raises(ValueError, match="more than the limit"):
        call(noise(2, 40_000), channel_axis=1)


def test_an_array_without_a_contiguous_axis_cannot_be_written():
    x = noise()[:, ::2]
    with pytest.raises(ValueError, match=r"^`out` must be .* strides are \[48, 4\]"):
        common_median_reference(x, out=x)


def test_overlapping_arrays_are_refused_and_untouched():
    x = noise()
    with pytest.raises(ValueError, match="partly overlaps"):
        common_median_reference(x[1:], out=x[:-1])
    with pytest.raises(ValueError, match="cannot work in place"):
        preprocess(x, 30_000, out=x)
    with pytest.raises(ValueError, match="apart from"):
        common_median_reference(x, clipped=x.view(np.int64)[0, :1])
    assert_same(x, noise())


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"highpass": 20_000}, "corners"),
        ({"order": 9}, "order 9"),
        ({"order": -1}, "order -1"),
        ({"delays": "np9"}, "np1 and np2"),
        ({"delays": [0.5]}, "delays stage has 1"),
        ({"start": -1}, "not a range"),
        ({"stop": 301}, "not a range"),
        ({"operator": None, "groups": [[0]]}, "no meaning"),
    ],
)
def test_a_wrong_chain(arguments, cause):
    with pytest.raises(ValueError, match=cause):
        gpu_dsp.preprocess(noise(), 30_000, **arguments)
