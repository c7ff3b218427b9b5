from pathlib import Path

import numpy as np
import pytest
from support import noise

import gpu_dsp

PROJECT = Path(__file__).resolve().parents[1]


def test_dask_gives_the_bytes_of_one_process(tmp_path, monkeypatch):
    distributed = pytest.importorskip("distributed")
    monkeypatch.syspath_prepend(PROJECT / "examples")
    from spread_with_dask import spread_ranges, spread_recordings

    inputs, steps = [tmp_path / "a.npy", tmp_path / "b.npy"], {"sample_rate": 30_000, "keep": [23]}
    for seed, path in enumerate(inputs):
        np.save(path, noise(30_000, seed=seed))
        gpu_dsp.preprocess_recording(path, path.with_stem(f"{path.stem}-alone"), probe="np1", **steps)

    with distributed.Client(n_workers=2, threads_per_worker=1, dashboard_address=None) as client:
        spread_recordings(client, inputs, tmp_path / "spread", probe="np1", **steps)
        spread_ranges(client, inputs[0], tmp_path / "ranges.npy", step=7001, delays="np1", **steps)

    for name, alone in [("spread/a", "a"), ("spread/b", "b"), ("ranges", "a")]:
        assert (tmp_path / f"{name}.npy").read_bytes() == (tmp_path / f"{alone}-alone.npy").read_bytes()
