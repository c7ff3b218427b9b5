"""Lazy steps for SpikeInterface: its `common_reference`, and its usual chain in one pass.

They can be pickled, and saved with any `n_jobs`. Each job uses one thread unless `threads` says otherwise.
"""

from typing import Any

import numpy as np
from numpy.typing import DTypeLike, NDArray
from spikeinterface.core import BaseRecording
from spikeinterface.core.core_tools import define_function_handling_dict_from_class
from spikeinterface.preprocessing import common_reference as their_common_reference
from spikeinterface.preprocessing.basepreprocessor import BasePreprocessor, BasePreprocessorSegment

from ._arrays import Recording, warn_of_clipping
from ._native import Chain, Options, Reference
from ._provenance import is_shifted

__all__ = ["CommonReferenceRecording", "PreprocessedRecording", "common_reference", "preprocess"]

Traces = NDArray[Any]


class CommonReferenceRecording(BasePreprocessor):
    """A drop-in for `spikeinterface.preprocessing.common_reference`, which explains all but three arguments.

    Integers are always rounded half to even, and are clipped where SpikeInterface wraps. Channels in no group
    are copied where SpikeInterface makes them zero. `median`, `device` and `threads` are as in
    `gpu_dsp.common_median_reference`.
    """

    def __init__(
        self,
        recording: BaseRecording,
        reference: str = "global",
        operator: str = "median",
        groups: list[Any] | None = None,
        ref_channel_ids: list[Any] | str | int | None = None,
        local_radius: tuple[float, float] = (30.0, 55.0),
        min_local_neighbors: int = 5,
        dtype: DTypeLike | None = None,
        *,
        median: str = "mean",
        device: str = "auto",
        threads: int | None = 1,
    ) -> None:
        # Their step checks the arguments, and finds each channel's neighbours.
        theirs = their_common_reference(
            recording, reference, operator, groups, ref_channel_ids, local_radius, min_local_neighbors, dtype
        )
        super().__init__(recording, dtype=theirs.get_dtype())
        ours, options = _translate(theirs, median), Options(1, device, None, threads)
        for segment in recording.segments:
            self.add_recording_segment(_Segment(segment, ours, options, self.get_dtype()))
        self._kwargs = theirs._kwargs | {"median": median, "device": device, "threads": threads}


class PreprocessedRecording(BasePreprocessor):
    """`common_reference(phase_shift(highpass_filter(recording)))` in one pass, with one rounding.

    The traces are the same however they are cut into chunks.

    Args:
        freq_min: The lower corner of the zero-phase Butterworth filter in hertz, or None.
        freq_max: Its upper corner, as in `bandpass_filter`, or None.
        filter_order: Its order in each direction.
        phase_shift: Whether to correct the property "inter_sample_shift", which is then 0 in the result.
            By default, if there is one and the recording's history shows that it has not been corrected.
            If the history cannot tell, as for a recording in memory, this must be given.
        reference: As in `common_reference`, or None to subtract none.
        **referencing: The other arguments of `common_reference`.
    """

    def __init__(
        self,
        recording: BaseRecording,
        freq_min: float | None = 300.0,
        freq_max: float | None = None,
        *,
        filter_order: int = 5,
        phase_shift: bool | None = None,
        reference: str | None = "global",
        dtype: DTypeLike | None = None,
        median: str = "mean",
        device: str = "auto",
        threads: int | None = 1,
        **referencing: Any,
    ) -> None:
        shifts = _shifts_to_correct(recording, phase_shift)
        if reference is None and referencing:
            raise ValueError(f"without a reference, these have no meaning: {', '.join(referencing)}")
        theirs = their_common_reference(recording, reference or "global", dtype=dtype, **referencing)
        super().__init__(recording, dtype=theirs.get_dtype())
        if freq_min is not None or freq_max is not None:
            self.annotate(is_filtered=True)
        if shifts is not None:
            self.set_property("inter_sample_shift", np.zeros_like(shifts))

        chain = Chain(
            recording.get_num_channels(),
            (recording.get_sampling_frequency(), freq_min, freq_max, filter_order),
            None if shifts is None else shifts.tolist(),
            None,
            None if reference is None else _translate(theirs, median),
            (),
        )
        options = Options(1, device, None, threads)
        for segment in recording.segments:
            self.add_recording_segment(_Segment(segment, chain, options, self.get_dtype()))
        self._kwargs = referencing | {
            "recording": recording,
            "freq_min": freq_min,
            "freq_max": freq_max,
            "filter_order": filter_order,
            "phase_shift": shifts is not None,
            "reference": reference,
            "dtype": self.get_dtype().str,
            "median": median,
            "device": device,
            "threads": threads,
        }


common_reference = define_function_handling_dict_from_class(CommonReferenceRecording, "common_reference")
preprocess = define_function_handling_dict_from_class(PreprocessedRecording, "preprocess")


class _Segment(BasePreprocessorSegment):
    def __init__(self, parent: Any, step: Reference | Chain, options: Options, dtype: np.dtype[Any]) -> None:
        super().__init__(parent)
        self.step, self.options, self.dtype = step, options, dtype

    def get_traces(self, start_frame: int | None, end_frame: int | None, channel_indices: Any) -> Traces:
        samples = self.get_num_samples()
        frames = range(samples)[start_frame:end_frame]
        wanted = (frames.start, frames.start + len(frames))
        needed = self.step.input_for(samples, *wanted) if isinstance(self.step, Chain) else wanted
        traces = self.parent_recording_segment.get_traces(*needed, slice(None))
        source = Recording(traces.astype(_working_type(traces.dtype, self.dtype), copy=False))
        shape = (wanted[1] - wanted[0], traces.shape[1])
        result, output = source.output(None, shape, source.dtype, source.order)
        if isinstance(self.step, Chain):
            clipped = self.step.run((samples, needed, wanted), source.view(), output, None, self.options)
        else:
            clipped = self.step.subtract(source.view(), output, None, self.options)
        warn_of_clipping(clipped)
        return _convert(result if channel_indices is None else result[:, channel_indices], self.dtype)


def _shifts_to_correct(recording: BaseRecording, phase_shift: bool | None) -> NDArray[Any] | None:
    shifts: NDArray[Any] | None = recording.get_property("inter_sample_shift")
    if phase_shift and shifts is None:
        raise ValueError("`phase_shift` needs the property 'inter_sample_shift', which the recording lacks")
    if phase_shift is not None:
        return shifts if phase_shift else None
    if shifts is None or not shifts.any():
        return None
    shifted = is_shifted(recording)
    if shifted is None:
        raise ValueError(
            "cannot tell whether 'inter_sample_shift' has been corrected already: the recording is in memory, "
            "its sources are lost, or only some were shifted; give `phase_shift=True` to correct it, or False"
        )
    return None if shifted else shifts


def _translate(theirs: Any, median: str) -> Reference:
    """The reference that a step of SpikeInterface's subtracts."""
    segment, channels = theirs.segments[0], theirs.get_num_channels()
    chosen = segment.ref_channel_indices
    if segment.reference == "local":
        sources = [np.flatnonzero(weights) for weights in segment.local_kernel]
        targets = [[channel] for channel in range(channels)]
    elif segment.group_indices is None:
        targets = [list(range(channels))]
        sources = [np.arange(channels) if chosen is None else chosen]
    else:
        targets = segment.group_indices
        sources = segment.group_indices if chosen is None else chosen
    groups = [(np.ravel(a).tolist(), np.ravel(b).tolist()) for a, b in zip(sources, targets, strict=True)]
    return Reference(channels, groups, segment.operator, median)


def _working_type(source: np.dtype[Any], result: np.dtype[Any]) -> np.dtype[Any]:
    """A type that the library works in, and that loses nothing on the way."""
    if source == result == np.int16:
        return source
    return np.result_type(source, np.float32, result if result.kind == "f" else np.float32)


def _convert(traces: Traces, dtype: np.dtype[Any]) -> Traces:
    if dtype.kind == "i" and traces.dtype.kind == "f":
        rounded, limits = traces.astype(np.float64).round(), np.iinfo(dtype)
        traces = rounded.clip(limits.min, limits.max)
        warn_of_clipping(int(np.count_nonzero(traces != rounded)))
    return traces.astype(dtype, copy=False)
