"""Times the `gpu_dsp` package beside NumPy, SpikeInterface and PyTorch, as they are called from Python."""

import argparse
import statistics
import timeit
from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np
import numpy_median
from numpy_median import Array

import gpu_dsp

CHANNELS = 384
RATE = 30_000
DTYPES = ("int16", "float32")


def noise(samples: int, dtype: str) -> Array:
    return np.random.default_rng(0).normal(0, 15, (samples, CHANNELS)).astype(dtype)


def seconds(*actions: Callable[[], object], calls: int = 1) -> list[float]:
    """The median of nine rounds, after one to warm up. The actions take turns, so all meet the same load."""
    rounds = [[timeit.timeit(action, number=calls) / calls for action in actions] for _ in range(10)]
    return [statistics.median(times) for times in zip(*rounds[1:], strict=True)]


def compare(
    title: str, ours: Callable[[], object], peers: dict[str, Callable[[], object]], calls: int = 1
) -> None:
    own, *others = seconds(ours, *peers.values(), calls=calls)
    print(f"{title}: {1e3 * own:.4f} ms")
    for name, other in zip(peers, others, strict=True):
        print(f"  {name}: {1e3 * other:.4f} ms, {other / own:.1f} times as long")


def against_numpy() -> None:
    print(f"NumPy {np.__version__}, {gpu_dsp.devices()['cpu']}, one thread")
    for samples, calls in [(RATE, 1), (30, 200)]:
        for dtype in DTYPES:
            data = noise(samples, dtype)
            output = np.empty_like(data)
            ways = {
                "NumPy's best": numpy_median.best_way(data, output),
                "blocked np.sort": numpy_median.Way(numpy_median.sort, 256),
                "np.median": numpy_median.Way(numpy_median.median, samples),
            }
            compare(
                f"{CHANNELS} x {samples}, {dtype}",
                partial(gpu_dsp.common_median_reference, data, out=output, threads=1),
                {f"{name} ({way})": partial(way.subtract, data, output) for name, way in ways.items()},
                calls,
            )


def against_spikeinterface() -> None:
    import spikeinterface
    import spikeinterface.preprocessing as theirs

    import gpu_dsp.spikeinterface as ours

    print(f"SpikeInterface {spikeinterface.__version__}, get_traces for one second of three, one thread")
    for dtype in DTYPES:
        recording = spikeinterface.NumpyRecording(noise(3 * RATE, dtype), RATE)
        recording.set_property("inter_sample_shift", np.arange(CHANNELS) // 2 % 12 / 13)
        chain = theirs.common_reference(theirs.phase_shift(theirs.highpass_filter(recording)))
        for title, *steps in [
            ("median", ours.common_reference(recording), theirs.common_reference(recording)),
            ("chain", ours.preprocess(recording, phase_shift=True), chain),
        ]:
            own, other = (partial(step.get_traces, start_frame=RATE, end_frame=2 * RATE) for step in steps)
            compare(f"{title}, {dtype}", own, {"SpikeInterface": other})


def against_pytorch() -> None:
    import torch

    def finished(action: Callable[..., object], *arguments: Any, **options: Any) -> None:
        action(*arguments, **options)
        torch.cuda.synchronize()

    def with_torch(data: Any, axis: int, out: Any) -> None:
        torch.sub(data, data.median(axis, keepdim=True).values, out=out)

    print(f"PyTorch {torch.__version__}, {torch.cuda.get_device_name()}, each call waited for")
    for dtype in DTYPES:
        samples = torch.from_numpy(noise(10 * RATE, dtype)).cuda()
        for layout, axis, data in [
            ("sample-major", 1, samples),
            ("channel-major", 0, samples.T.contiguous()),
        ]:
            out = torch.empty_like(data)
            compare(
                f"{CHANNELS} x {10 * RATE}, {dtype}, {layout}",
                partial(
                    finished,
                    gpu_dsp.common_median_reference,
                    data,
                    channel_axis=axis,
                    median="lower",
                    out=out,
                ),
                {"torch.median": partial(finished, with_torch, data, axis, out)},
            )

    print("The host's time to queue 384 x 30, which includes all of the Rust call")
    block = torch.from_numpy(noise(30, "int16")).cuda()
    for name, stream in [("default", torch.cuda.default_stream()), ("other", torch.cuda.Stream())]:
        torch.cuda.synchronize()
        with torch.cuda.stream(stream):
            call = partial(gpu_dsp.common_median_reference, block)
            given, new = seconds(partial(call, out=torch.empty_like(block)), call, calls=100)
        print(f"  {name} stream: {1e6 * given:.1f} us with `out`, {1e6 * new:.1f} us without")


if __name__ == "__main__":
    comparisons = {"numpy": against_numpy, "spikeinterface": against_spikeinterface, "torch": against_pytorch}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("peers", nargs="+", choices=comparisons)
    for peer in parser.parse_args().peers:
        comparisons[peer]()
