"""Each case of the sweep as NumPy, SciPy and PyTorch users write it. Arrays are samples by channels.

They do less than we do: nothing is rounded or clipped, SciPy corrects no delay, and PyTorch filters by one FFT, in
float32 and with no care for the ends. NumPy and SciPy have one thread.
"""

import functools
import importlib
from collections.abc import Callable
from types import SimpleNamespace as Case
from typing import Any

import numpy as np
import numpy_median
import scipy.fft
import scipy.signal
from numpy_median import Array

Action = Callable[[], object]
Reduction = Callable[[Any], Any]


@functools.cache
def torch() -> Any:
    """Only cases on a GPU need it."""
    return importlib.import_module("torch")


def neighbours(case: Case) -> Array:
    """For each channel, as many as any has."""
    most = max(map(len, case.groups))
    return np.array([np.resize(group, most) for group in case.groups])


def sections(case: Case) -> Array:
    rate, highpass, lowpass, order = (case.filter[name] for name in ("rate", "highpass", "lowpass", "order"))
    band = ((highpass, lowpass), "bandpass") if lowpass else (highpass, "highpass")
    designed: Array = scipy.signal.butter(order, *band, fs=rate, output="sos")
    return designed


def reference_of(
    case: Case, library: Any, median: Reduction, mean: Reduction, as_indices: Callable[[Array], Any]
) -> Callable[[Any, Any], None]:
    """`median` and `mean` work along the last axis, and keep the type."""
    groups = [as_indices(np.array(group)) for group in case.groups if case.referencing == "Groups"]
    near = as_indices(neighbours(case)) if case.referencing == "Local" else None

    def subtract(x: Any, out: Any) -> None:
        match case.referencing:
            case "Trace":
                median(x)
            case "Median":
                library.subtract(x, median(x)[:, None], out=out)
            case "Average":
                library.subtract(x, mean(x)[:, None], out=out)
            case "Local":
                out[:] = x - median(x[:, near])
            case "Groups":
                for group in groups:
                    members = x[:, group]
                    out[:, group] = members - median(members)[:, None]

    return subtract


def with_numpy(case: Case, x: Array, out: Array) -> Action:
    if case.filter:
        sos = sections(case)
        filtered = functools.partial(scipy.signal.sosfiltfilt, sos, x, axis=0, padlen=0)
        subtract = numpy_reference(case, filtered())
        return lambda: subtract(values := filtered(), values)
    if case.referencing == "Median":
        return functools.partial(numpy_median.best_way(x, out).subtract, x, out)
    return functools.partial(numpy_reference(case, x), x, out)


def numpy_reference(case: Case, like: Array) -> Callable[[Array, Array], None]:
    """In the way and the blocks that are fastest for the median of a group of `like`."""
    group = like[:, case.groups[0]] if case.groups else like
    way = numpy_median.best_way(group, group.copy(order="K"))

    def median(values: Array) -> Array:
        medians = way.find_medians(values.reshape(-1, values.shape[-1]))
        return medians.astype(values.dtype, copy=False).reshape(values.shape[:-1])

    def mean(values: Array) -> Array:
        means: Array = values.mean(1, dtype=np.result_type(values, "f4")).astype(values.dtype, copy=False)
        return means

    subtract = reference_of(case, np, median, mean, np.asarray)
    step = len(like) if case.referencing in ("Average", "None") else way.block_samples

    def in_blocks(x: Array, out: Array) -> None:
        for first in range(0, len(x), step):
            subtract(x[first : first + step], out[first : first + step])

    return in_blocks


def on_tensors(case: Case, samples: int) -> Callable[[Any, Any], None]:
    def mean(values: Any) -> Any:
        return values.mean(-1, dtype=torch().promote_types(values.dtype, torch().float32)).to(values.dtype)

    subtract = reference_of(
        case, torch(), lambda values: values.median(-1).values, mean, lambda it: torch().tensor(it).cuda()
    )
    if not case.filter:
        return subtract
    length, fft = scipy.fft.next_fast_len(samples, real=True), torch().fft
    cycles = np.fft.rfftfreq(length)
    gain = np.abs(scipy.signal.sosfreqz(sections(case), cycles, fs=1)[1]) ** 2
    delays = torch().arange(case.channels, device="cuda") % 13 / 13
    cycles, gain = (torch().from_numpy(row).float().cuda() for row in (cycles, gain))
    factors = gain * torch().exp(-2j * np.pi * delays[:, None] * cycles)

    def chain(x: Any, out: Any) -> None:
        real = x if x.is_floating_point() else x.float()
        values = fft.irfft(fft.rfft(real.T, length) * factors, length).T[:samples]
        subtract(values, values)
        out.copy_(values)

    return chain


def with_pytorch(case: Case, x: Any, out: Any) -> Action:
    return functools.partial(on_tensors(case, len(x)), x, out)


def through_pytorch(case: Case, x: Array, out: Array) -> Action:
    work, source, result = on_tensors(case, len(x)), torch().from_numpy(x), torch().from_numpy(out)

    def there_and_back() -> None:
        on_gpu = source.cuda()
        work(on_gpu, on_gpu)
        wanted = slice(1) if case.referencing == "Trace" else slice(None)
        result[:, wanted].copy_(on_gpu[:, wanted])

    return there_and_back


BY_PLACE = {"host": with_numpy, "device": with_pytorch, "through_gpu": through_pytorch}
