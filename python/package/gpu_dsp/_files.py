"""Preprocessing recordings on disk."""

import os
import warnings
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import numpy as np
from numpy.typing import DTypeLike

from ._arrays import warn_of_clipping
from ._chain import Probe
from ._native import Batch, Options
from ._reference import Channels, Median, Operator, numbers


@dataclass(frozen=True)
class Report:
    """How the work on one stream went."""

    input: Path
    output: Path
    channels: int
    samples: int
    steps: str
    """What was done, in words."""
    device: str
    """What did the computing, in words."""
    clipped: int
    """The values that were clipped to the range of their type."""
    seconds: float


def preprocess_recording(
    input: str | os.PathLike[str],
    output: str | os.PathLike[str],
    *,
    highpass: float | Literal["spikes"] | None = "spikes",
    lowpass: float | None = None,
    order: int = 5,
    shift: bool = True,
    operator: Operator | None = "median",
    median: Median = "mean",
    by_shank: bool = False,
    local: tuple[float, float] | None = None,
    groups: Iterable[Channels] | None = None,
    keep: Channels | None = None,
    channels: int | None = None,
    dtype: DTypeLike | None = None,
    channel_axis: int | None = None,
    sample_rate: float | None = None,
    probe: Probe | None = None,
    overwrite: bool = False,
    progress: Callable[[int, int], object] | None = None,
    device: str = "auto",
    kernel: str | None = None,
    threads: int | None = None,
) -> list[Report]:
    """Filters, shifts and references a recording or a folder of them, as `gpu-dsp preprocess` does.

    Memory use is bounded. The files of a recording appear together or not at all, also after Ctrl-C.
    Arguments that are not listed here are those of `preprocess`.

    Args:
        input: A SpikeGLX or Open Ephys recording, a folder of them, flat binary or a .npy file.
        output: A file in the input's format, or a folder to mirror the input's tree under.
        highpass: "spikes" is 300 Hz, but refuses a stream that this would erase, such as an LF band.
        shift: Whether to correct the delays of a probe's converters, where they are known.
        by_shank: A reference for each shank.
        local: A reference for each channel, from those on its shank between these two radii in micrometres.
        keep: Columns, from 0, to copy beside those that the description says are not neural. Flat binary
            whose width suggests sync words needs a list; an empty one says that there are none.
        channels: The columns of flat binary, sync included.
        dtype: The values of flat binary. The default is int16.
        channel_axis: Which axis of a .npy array is channels; by default 1, unless that looks swapped.
        sample_rate: Time samples a second, for a file without a description.
        probe: The Neuropixels family of such a file, for the shift.
        overwrite: Whether to replace outputs that exist.
        progress: Is called on this thread, about ten times a second, with the bytes done and their total.
            An exception from it stops the work.
        device: "auto" takes a GPU if that would finish sooner.

    Returns:
        A report for each stream.
    """
    request = {
        "highpass": highpass,
        "lowpass": lowpass,
        "order": order,
        "shift": shift,
        "operator": operator,
        "median": median,
        "by_shank": by_shank,
        "local": local,
        "groups": None if groups is None else [_columns(group) for group in groups],
        "keep": None if keep is None else _columns(keep),
        "channels": channels,
        "dtype": None if dtype is None else str(np.dtype(dtype)),
        "sample_rate": sample_rate,
        "probe": probe,
        "is_axis_given": channel_axis is not None,
        "overwrite": overwrite,
    }
    options = Options(1 if channel_axis is None else channel_axis, device, kernel, threads)
    batch = Batch(input, output, request, options)
    for warning in batch.warnings:
        warnings.warn(warning, stacklevel=2)
    reports = [Report(**fields) for fields in batch.run(progress)]
    warn_of_clipping(sum(report.clipped for report in reports))
    return reports


def _columns(listed: Channels) -> tuple[int, ...]:
    columns = numbers(listed)
    if min(columns, default=0) < 0:
        raise IndexError(f"there is no column {min(columns)}: those of a file are numbered from 0")
    return columns
