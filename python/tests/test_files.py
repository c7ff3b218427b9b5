import os
import shutil
from pathlib import Path

import numpy as np
import pytest
from support import assert_same, noise, overflowing

from gpu_dsp import ClippingWarning, preprocess, preprocess_recording


@pytest.fixture
def raw(tmp_path):
    np.save(tmp_path / "raw.npy", noise(20_000))
    return tmp_path / "raw.npy"


@pytest.mark.parametrize(
    "steps",
    [
        {},
        {"highpass": 500, "lowpass": 6000, "order": 3, "median": "upper", "keep": [23]},
        {"highpass": None, "operator": "average", "groups": [range(8), range(8, 20)]},
        {"operator": None},
    ],
    ids=str,
)
def test_a_file_matches_its_array(raw, steps):
    clean, calls = raw.with_name("clean.npy"), []
    (report,) = preprocess_recording(
        raw, clean, sample_rate=30_000, probe="np1", progress=lambda *call: calls.append(call), **steps
    )
    assert_same(np.load(clean), preprocess(np.load(raw), 30_000, delays="np1", **steps))
    assert (report.input, report.output, report.channels, report.samples) == (raw, clean, 24, 20_000)
    assert calls == sorted(calls)
    assert (calls[0], calls[-1]) == ((0, 960_000), (960_000, 960_000))


@pytest.mark.parametrize(
    ("columns", "neural"), [(384, 384), (385, 384), (386, 386), (388, 384), (1540, 1536)]
)
def test_a_named_probe_keeps_sync_words_in_files_and_arrays_alike(raw, columns, neural):
    x, clean = noise(channels=columns), raw.with_name("clean.npy")
    np.save(raw, x)
    preprocess_recording(raw, clean, channels=columns, sample_rate=30_000, probe="np2", keep=[191])
    result = preprocess(x, 30_000, delays="np2", keep=[191])
    assert_same(result, np.load(clean))
    assert np.flatnonzero((result == x).all(axis=0)).tolist() == [191, *range(neural, columns)]


def test_flat_binary(tmp_path):
    x = noise(dtype="float32")
    x.tofile(tmp_path / "raw.bin")
    hints = {"channels": 24, "dtype": np.float32, "sample_rate": 20_000}
    preprocess_recording(str(tmp_path / "raw.bin"), str(tmp_path / "clean.bin"), shift=False, **hints)
    assert (tmp_path / "clean.bin").read_bytes() == preprocess(x, 20_000).tobytes()


@pytest.mark.skipif("GPU_DSP_TEST_DATA" not in os.environ, reason="GPU_DSP_TEST_DATA is not set")
@pytest.mark.parametrize(("scope", "words"), [({"by_shank": True}, "shank"), ({"local": (40, 140)}, "local")])
def test_a_spikeglx_folder(tmp_path, scope, words):
    (tmp_path / "raw").mkdir()
    raw, x = tmp_path / "raw/run_g0_t0.imec0.ap.bin", noise(3000, 385)
    x.tofile(raw)
    shutil.copy(
        Path(os.environ["GPU_DSP_TEST_DATA"], "spikeglx/np2_type24.imec0.ap.meta"), raw.with_suffix(".meta")
    )
    # The description is that of a longer file.
    with pytest.warns(UserWarning, match=raw.name):
        (report,) = preprocess_recording(raw.parent, tmp_path / "clean", **scope)
    assert words in report.steps
    assert report.output.with_suffix(".meta").exists()
    assert_same(np.fromfile(report.output, np.int16)[384::385], x[:, 384])


def test_clipping_warns(raw):
    np.save(raw, overflowing())
    with pytest.warns(ClippingWarning, match="^5 values"):
        preprocess_recording(raw, raw.with_name("clean.npy"), highpass=None, shift=False)


def test_swapped_axes_draw_a_warning(raw):
    np.save(raw, noise().T)
    with pytest.warns(UserWarning, match="300 channels of only 24 samples"):
        preprocess_recording(raw, raw.with_name("clean.npy"), highpass=None, shift=False)


def test_a_very_wide_array_needs_its_axis_named(raw):
    np.save(raw, noise(2000, 4).T)
    clean = raw.with_name("clean.npy")
    with pytest.raises(ValueError, match="2000 channels of only 4 samples"):
        preprocess_recording(raw, clean, highpass=None, shift=False)
    assert preprocess_recording(raw, clean, highpass=None, shift=False, channel_axis=1)[0].channels == 2000


def test_an_output_is_replaced_only_on_request(raw):
    clean = raw.with_name("clean.npy")
    clean.write_text("precious")
    with pytest.raises(FileExistsError):
        preprocess_recording(raw, clean, sample_rate=30_000, shift=False)
    assert clean.read_text() == "precious"
    preprocess_recording(raw, clean, sample_rate=30_000, shift=False, overwrite=True)
    assert np.load(clean).shape == (20_000, 24)


@pytest.mark.parametrize(
    ("arguments", "exception", "cause"),
    [
        ({"input": "absent.npy"}, FileNotFoundError, "absent.npy"),
        ({"output": "absent/clean.npy"}, FileNotFoundError, "no folder"),
        ({"sample_rate": None}, ValueError, "rate"),
        ({"highpass": "high"}, ValueError, "give hertz"),
        ({"by_shank": True, "local": (40, 140)}, ValueError, "only one"),
        ({"by_shank": True, "operator": None}, ValueError, "no meaning"),
        ({"groups": []}, ValueError, "list of groups is empty"),
        ({"keep": [-1]}, IndexError, "numbered from 0"),
        ({"device": "cuda:99"}, RuntimeError, "cuda:99"),
    ],
)
def test_a_refusal_writes_nothing(raw, monkeypatch, arguments, exception, cause):
    monkeypatch.chdir(raw.parent)
    usual = {"input": raw, "output": "clean.npy", "sample_rate": 30_000, "shift": False}
    with pytest.raises(exception, match=cause):
        preprocess_recording(**usual | arguments)
    assert list(raw.parent.iterdir()) == [raw]
