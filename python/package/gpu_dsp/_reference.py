"""The common median reference of arrays."""

import functools
from collections.abc import Iterable
from operator import index
from typing import Any, Literal, SupportsIndex

import numpy as np

from ._arrays import Recording, Tensor, TensorT, view_counter, warn_of_clipping
from ._native import Options, Reference

Median = Literal["mean", "lower", "upper"]
Operator = Literal["median", "average"]
Channels = Iterable[SupportsIndex]
Indices = tuple[int, ...]


def common_median_reference(
    x: TensorT,
    *,
    channel_axis: int | None = None,
    median: Median = "mean",
    operator: Operator = "median",
    groups: Iterable[Channels] | None = None,
    keep: Channels | None = None,
    out: TensorT | None = None,
    clipped: Tensor | None = None,
    device: str = "auto",
    kernel: str | None = None,
    threads: int | None = None,
) -> TensorT:
    """Subtracts from each time sample its median over channels.

    Integer differences are exact, rounded half to even, and clipped to the range of the type. One NaN makes
    its whole group NaN for that sample. Work on a PyTorch or CuPy CUDA array is queued in the order of the
    library's current stream, and the call returns at once.

    Args:
        x: A two-dimensional array of int16, float32 or float64, on the host or a CUDA GPU.
        channel_axis: Which axis is channels. The other is time. The default is 1, but an array with over
            1,540 columns and fewer rows is refused without it, as its axes are probably swapped.
        median: The median of an even number of channels: the "mean" of the two middle values (NumPy,
            SpikeInterface), the "lower" one (PyTorch, Kilosort) or the "upper" one (CatGT).
        operator: "average" subtracts the mean in place of the median.
        groups: Lists of channels, such as shanks, with a reference each. Channels in no list are copied.
        keep: Channels that take no part and are copied, such as `[-1]` for sync.
        out: Where to write: `x` itself, or a separate array of its shape, dtype, device and order.
        clipped: One int64 on the device of `x`, which the number of clipped values is added to. Without it,
            host arrays raise a `ClippingWarning`, and CUDA arrays are not counted.
        device: "auto" works where `x` lies. "cuda" or "cuda:N" streams a host array through a GPU.
        kernel: "rank", "bitonic", "vectorized:WIDTH", "radix" or "network". The default is the fastest.
        threads: The most CPU threads to use. The default is one for each core.

    Returns:
        `out`, or a new array of the kind, shape, dtype, device and order of `x`.
    """
    recording = Recording(x)
    options = Options(recording.channel_axis(channel_axis), device, kernel, threads)
    reference = reference_for(recording.shape[options.channel_axis], groups, keep, operator, median)
    result: TensorT
    result, output = recording.output(out, recording.shape, recording.dtype, recording.order)
    warn_of_clipping(reference.subtract(recording.view(), output, view_counter(clipped), options))
    return result


def median_trace(
    x: TensorT,
    *,
    channel_axis: int | None = None,
    median: Median = "mean",
    operator: Operator = "median",
    groups: Iterable[Channels] | None = None,
    keep: Channels | None = None,
    device: str = "auto",
    kernel: str | None = None,
    threads: int | None = None,
) -> TensorT:
    """The reference that `common_median_reference` subtracts, which explains the arguments.

    Returns:
        One value for each sample; with `groups`, a row of them for each group. It is an array of the kind and
        device of `x`. Its dtype is float32 for int16, whose medians can be halves, and otherwise that of `x`.
    """
    recording = Recording(x)
    options = Options(recording.channel_axis(channel_axis), device, kernel, threads)
    reference = reference_for(recording.shape[options.channel_axis], groups, keep, operator, median)
    shape = (reference.groups, recording.shape[1 - options.channel_axis])
    rows, output = recording.output(
        None, shape, "float64" if recording.dtype == "float64" else "float32", "C"
    )
    reference.trace(recording.view(), output, options)
    trace: TensorT = rows[0, ...] if groups is None else rows
    return trace


def numbers(listed: Channels) -> Indices:
    if not isinstance(listed, Iterable):
        raise TypeError(
            f"expected a list of channels, not {listed}; `keep` is one, and `groups` holds several"
        )
    given: tuple[Any, ...] = tuple(listed.tolist() if hasattr(listed, "tolist") else listed)
    kinds = set(map(type, given))
    # PyTorch and NumPy 1 would take their booleans for channels 0 and 1.
    if bool in kinds or np.bool_ in kinds:
        raise TypeError("channels are listed by number; `np.flatnonzero` turns a mask into numbers")
    return given if kinds == {int} else tuple(map(index, given))


def indices(listed: Channels | None, channels: int) -> Indices:
    """Negative channels count from the end."""
    return () if listed is None else _counted_from_start(numbers(listed), channels)


@functools.lru_cache(maxsize=256)
def _counted_from_start(given: Indices, channels: int) -> Indices:
    """Cached, as a loop over a probe's channels takes far longer than a launch."""
    for channel in given:
        if not -channels <= channel < channels:
            raise IndexError(f"there is no channel {channel}: there are {channels}, numbered from 0")
    return tuple(channel % channels for channel in given)


def reference_for(
    channels: int, groups: Iterable[Channels] | None, keep: Channels | None, operator: str, median: str
) -> Reference:
    lists = None if groups is None else tuple(indices(group, channels) for group in groups)
    return _cached_reference(channels, lists, indices(keep, channels), operator, median)


@functools.lru_cache(maxsize=64)
def _cached_reference(
    channels: int, groups: tuple[Indices, ...] | None, keep: Indices, operator: str, median: str
) -> Reference:
    """A reference keeps its tables on each GPU, so only a first call uploads them."""
    if groups is None:
        return Reference.keeping(channels, keep, operator, median)
    if not groups:
        raise ValueError("the list of groups is empty; give None for one reference over all channels")
    kept = set(keep)
    used = ([channel for channel in group if channel not in kept] for group in groups)
    return Reference(channels, [(group, group) for group in used], operator, median)
