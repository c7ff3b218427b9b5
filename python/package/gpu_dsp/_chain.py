"""The filter, delay and reference of arrays, in one pass."""

import functools
from collections.abc import Iterable
from typing import Literal, SupportsFloat

from ._arrays import Recording, Tensor, TensorT, view_counter, warn_of_clipping
from ._native import Chain, Options, probe_delays, sync_columns
from ._reference import Channels, Median, Operator, indices, reference_for

Probe = Literal["np1", "np2"]

# A chain keeps its tables on each GPU, so only a first call uploads them.
_cached_chain = functools.lru_cache(maxsize=64)(Chain)


def preprocess(
    x: TensorT,
    sample_rate: float,
    *,
    channel_axis: int | None = None,
    highpass: float | None = 300.0,
    lowpass: float | None = None,
    order: int = 5,
    delays: Probe | Iterable[SupportsFloat] | None = None,
    scales: Iterable[SupportsFloat] | None = None,
    operator: Operator | None = "median",
    median: Median = "mean",
    groups: Iterable[Channels] | None = None,
    keep: Channels | None = None,
    start: int = 0,
    stop: int | None = None,
    out: TensorT | None = None,
    clipped: Tensor | None = None,
    device: str = "auto",
    kernel: str | None = None,
    threads: int | None = None,
) -> TensorT:
    """Filters each channel, corrects its delay and subtracts a reference, with one rounding at the end.

    Arguments that are not listed here are those of `common_median_reference`.

    Args:
        x: A whole recording, such as a memory map.
        sample_rate: Time samples a second.
        highpass: The lower corner of a zero-phase Butterworth filter in hertz, or None.
        lowpass: Its upper corner, or None.
        order: Its order in each direction.
        delays: For each channel, the fraction of a sample by which its converter is late. "np1" or "np2"
            stands for those of a Neuropixels probe whose channels are all there, in order. Of 385, 388 or
            1540 columns, those after the probe's are then sync words, and are kept.
        scales: For each channel, what one count is worth, if the gains differ.
        operator: None subtracts no reference.
        groups: Channels in no list are still filtered and delayed.
        keep: Channels that skip every step and are copied, such as `[-1]` for sync.
        start: The first sample to compute.
        stop: The sample to stop before. Only this range and its margins are read, and the result has the
            same bits as that part of the whole.
        out: An array for `stop - start` samples that does not overlap `x`.

    Returns:
        `out`, or a new array of the kind, dtype, device and order of `x`.
    """
    recording = Recording(x)
    options = Options(recording.channel_axis(channel_axis), device, kernel, threads)
    time_axis = 1 - options.channel_axis
    channels, samples = recording.shape[options.channel_axis], recording.shape[time_axis]
    stop = samples if stop is None else stop
    if not 0 <= start <= stop <= samples:
        raise ValueError(f"samples {start} to {stop} are not a range within a recording of {samples}")
    if operator is None and groups is not None:
        raise ValueError("`groups` has no meaning without an operator")

    kept = indices(keep, channels)
    if isinstance(delays, str):
        kept += tuple(column for column in sync_columns(channels) if column not in kept)
    chain = _cached_chain(
        channels,
        (float(sample_rate), highpass, lowpass, order),
        _delays_of_probe(delays, channels) if isinstance(delays, str) else _floats(delays),
        _floats(scales),
        None if operator is None else reference_for(channels, groups, kept, operator, median),
        kept,
    )
    shape = [channels, channels]
    shape[time_axis] = stop - start
    result: TensorT
    result, output = recording.output(out, shape, recording.dtype, recording.order)
    if recording.needs_copy:
        held = chain.input_for(samples, start, stop)
        source = recording.copy((slice(*held), ...) if time_axis == 0 else (..., slice(*held)))
    else:
        held, source = (0, samples), recording.view()
    warn_of_clipping(
        chain.run((samples, held, (start, stop)), source, output, view_counter(clipped), options)
    )
    return result


@functools.lru_cache(maxsize=64)
def _delays_of_probe(family: str, channels: int) -> tuple[float, ...]:
    return tuple(probe_delays(family, channels))


def _floats(values: Iterable[SupportsFloat] | None) -> tuple[float, ...] | None:
    if values is None:
        return None
    # An array gives its values ten times faster as a list than one by one.
    return tuple(map(float, values.tolist() if hasattr(values, "tolist") else values))
