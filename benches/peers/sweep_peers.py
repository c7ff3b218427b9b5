"""Each case of the sweep as NumPy, SciPy and PyTorch users write it. Arrays are samples by channels.

They do less than we do, which only favours them: nothing is rounded or clipped, and SciPy corrects no delay.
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
    case: Case, median: Callable[[Any], Any], as_indices: Callable[[Array], Any]
) -> Callable[[Any, Any], None]:
    """`median` takes the median along the last axis."""
    groups = [as_indices(np.array(group)) for group in case.groups if case.referencing == "Groups"]
    near = as_indices(neighbours(case)) if case.referencing == "Local" else None

    def subtract(x: Any, out: Any) -> None:
        match case.referencing:
            case "None":
                out[:] = x
            case "Trace":
                median(x)
            case "Median":
                out[:] = x - median(x)[:, None]
            case "Average":
                out[:] = x - x.sum(1)[:, None] / x.shape[1]
            case "Local":
                out[:] = x - median(x[:, near])
            case "Groups":
                for group in groups:
                    members = x[:, group]
                    out[:, group] = members - median(members)[:, None]

    return subtract


def with_numpy(case: Case, x: Array, out: Array) -> Action:
    def median(values: Array) -> Array:
        return numpy_median.sort_rows(values.reshape(-1, values.shape[-1])).reshape(values.shape[:-1])

    subtract = reference_of(case, median, np.asarray)
    if case.filter:
        sos = sections(case)
        return lambda: subtract(scipy.signal.sosfiltfilt(sos, x, axis=0, padlen=0), out)
    if case.referencing == "Median":
        return functools.partial(numpy_median.best_way(x, out).subtract, x, out)
    return functools.partial(subtract, x, out)


def on_tensors(case: Case, samples: int) -> Callable[[Any, Any], None]:
    subtract = reference_of(
        case, lambda values: values.median(-1).values, lambda it: torch().tensor(it).cuda()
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
        subtract(fft.irfft(fft.rfft(real.T, length) * factors, length).T[:samples], out.to(real.dtype))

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
