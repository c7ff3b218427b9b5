"""Times the `gpu_dsp` package and its peers for `compare sweep`.

Each line on standard input is `[FEATURE, CASE, PLACE]` in JSON. It is answered with `[OURS, PEER]` in seconds, either
of which is null if it does not offer the feature.
"""

import functools
import itertools
import json
import statistics
import sys
import timeit
import warnings
from collections.abc import Callable
from types import SimpleNamespace as Case
from typing import Any

import numpy as np
import sweep_peers
from numpy_median import Array

import gpu_dsp

Times = tuple[float | None, float | None]

CAPACITY = 140_000_000
PEER_VALUES = {"host": 1_000_000, "device": 20_000_000, "through_gpu": 5_000_000}
"""Peers are timed on no more than this, and their time is scaled. The caches then favour them."""
FRAME_POOL_PIXELS = 1 << 27


def seconds(action: Callable[[], object], place: str) -> float:
    """Short calls are repeated, so that the clock and the wait for the GPU do not count."""

    def batch(calls: int) -> float:
        start = timeit.default_timer()
        for _ in range(calls):
            action()
        if place != "host":
            sweep_peers.torch().cuda.synchronize()
        return (timeit.default_timer() - start) / calls

    batch(1)
    calls = max(1, min(200, int(1e-3 / batch(1))))
    return statistics.median(batch(calls) for _ in range(3))


@functools.lru_cache(maxsize=2)
def memory(dtype: str, is_full_range: bool, on_device: bool) -> tuple[Any, Any]:
    """An input and an output that are long enough for any case."""
    if on_device:
        values = sweep_peers.torch().from_numpy(memory(dtype, is_full_range, False)[0]).cuda()
        return values, values.clone()
    rng, count = np.random.default_rng(0), 1_000_003
    noise = rng.uniform(-32768, 32767, count) if is_full_range else rng.normal(0, 15, count)
    values = np.resize(noise.astype(dtype), CAPACITY)
    return values, values.copy()


def laid_out(case: Case, values: Any, samples: int, padding: int) -> Any:
    """As samples by channels."""
    rows, row_len = (case.channels, samples) if case.is_channel_major else (samples, case.channels)
    array = values[case.offset :][: rows * (row_len + padding)].reshape(rows, -1)[:, :row_len]
    return array.T if case.is_channel_major else array


def our_call(case: Case, x: Any, out: Any, device: str) -> Callable[[], object] | None:
    options: dict[str, Any] = {"channel_axis": 1, "device": device, "groups": case.groups or None}
    if case.referencing == "Local":
        return None
    if case.referencing == "Trace":
        return functools.partial(gpu_dsp.median_trace, x, **options)
    options["operator"] = {"Average": "average", "None": None}.get(case.referencing, "median")
    if not case.filter:
        return functools.partial(gpu_dsp.common_median_reference, x, out=out, **options)
    options |= {name: case.filter[name] for name in ("highpass", "lowpass", "order")}
    options["delays"] = np.arange(case.channels) % 13 / 13 if case.filter["delays"] else None
    return functools.partial(gpu_dsp.preprocess, x, case.filter["rate"], out=out, **options)


def recording(case: Case, place: str) -> Times:
    inputs, outputs = memory(case.dtype, case.is_full_range, place == "device")
    out = laid_out(case, outputs, case.samples, 0 if case.filter else case.padding)
    x = out if case.in_place else laid_out(case, inputs, case.samples, case.padding)
    if case.in_place:
        x[:] = laid_out(case, inputs, case.samples, case.padding)
    call = our_call(case, x, out, "cuda" if place == "through_gpu" else "auto")
    ours = None if call is None else seconds(call, place)

    samples = min(case.samples, PEER_VALUES[place] // case.channels)
    part = [laid_out(case, values, samples, case.padding) for values in (inputs, outputs)]
    peer = seconds(sweep_peers.BY_PLACE[place](case, *part), place) * case.samples / samples
    return ours, peer


@functools.cache
def frame_pool(place: str) -> Any:
    pixels: Array = np.resize(
        np.random.default_rng(0).integers(0, 1 << 31, 1_000_003, "int32"), FRAME_POOL_PIXELS
    )
    return sweep_peers.torch().from_numpy(pixels).cuda() if place == "device" else pixels


def frame(case: Case, place: str) -> Times:
    """Times hashing, as a tracker's work grows with what changed, and these frames differ in every pixel."""
    (width, height), pool = case.size, frame_pool(place)[case.offset :]
    count = min(len(pool) // ((width + case.padding) * height), 200)
    stack = pool[: count * (width + case.padding) * height].reshape(count, height, -1)
    frames = itertools.cycle([pixels[:, :width] for pixels in stack])
    band_hash = gpu_dsp.BandHash(rows=case.tile[1], width=case.tile[0])
    return seconds(lambda: band_hash.run(next(frames), format="bgrx"), place), None


if __name__ == "__main__":
    warnings.simplefilter("ignore", RuntimeWarning)
    for request in sys.stdin:
        feature, fields, where = json.loads(request)
        print(
            json.dumps({"recording": recording, "frame": frame}[feature](Case(**fields), where)), flush=True
        )
