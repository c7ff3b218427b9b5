"""By default, the fused step for SpikeInterface corrects the delays once, whatever came before it."""

import os
import shutil
from pathlib import Path

import numpy as np
import pytest
from support import write_spikeglx

import gpu_dsp

core = pytest.importorskip("spikeinterface.core")
extractors = pytest.importorskip("spikeinterface.extractors")
theirs = pytest.importorskip("spikeinterface.preprocessing")
ours = pytest.importorskip("gpu_dsp.spikeinterface")


def read(folder):
    return extractors.read_spikeglx(folder, stream_id="imec0.ap")


def save(recording, folder, **arguments):
    recording.save(folder=folder, progress_bar=False, **arguments)
    return core.load(folder)


def shift(recording, **arguments):
    return ours.preprocess(recording, freq_min=None, reference=None, **arguments)


def gets_shifted(recording, **arguments):
    before, after = (step.get_traces(segment_index=0) for step in (recording, shift(recording, **arguments)))
    return not np.array_equal(before, after)


def assert_it_asks(recording):
    with pytest.raises(ValueError, match=r"cannot tell.*`phase_shift=True`"):
        shift(recording)
    assert gets_shifted(recording, phase_shift=True)
    assert not gets_shifted(recording, phase_shift=False)


@pytest.fixture
def raw(tmp_path):
    write_spikeglx(tmp_path / "run_g0", samples=300)
    return read(tmp_path / "run_g0")


@pytest.fixture(params=["SpikeInterface", "the fused step", "the program"])
def shifted(request, raw, tmp_path):
    if request.param == "the program":
        gpu_dsp.preprocess_recording(tmp_path / "run_g0", tmp_path / "clean/run_g0")
        return read(tmp_path / "clean/run_g0")
    return theirs.phase_shift(raw) if request.param == "SpikeInterface" else shift(raw)


def halves(recording):
    return [recording.select_channels(ids) for ids in np.split(recording.channel_ids, 2)]


LATER_STEPS = {
    "none": lambda recording, _: recording,
    "referenced": lambda recording, _: theirs.common_reference(recording),
    "concatenated": lambda recording, _: core.concatenate_recordings([recording, recording]),
    "appended": lambda recording, _: core.append_recordings([recording, recording]),
    "aggregated": lambda recording, _: core.aggregate_channels(halves(recording)),
    "saved": lambda recording, folder: save(theirs.common_reference(recording), folder),
    "zarr": lambda recording, folder: save(recording, folder.with_suffix(".zarr"), format="zarr"),
    "saved twice": lambda recording, folder: save(save(recording, folder), folder.with_suffix(".again")),
}


@pytest.mark.parametrize("later", LATER_STEPS.values(), ids=LATER_STEPS)
def test_a_raw_recording_is_shifted(raw, later, tmp_path):
    assert gets_shifted(later(raw, tmp_path / "saved"))


@pytest.mark.parametrize("later", LATER_STEPS.values(), ids=LATER_STEPS)
def test_a_shifted_one_is_not(shifted, later, tmp_path):
    assert not gets_shifted(later(shifted, tmp_path / "saved"))


def test_it_asks_if_only_a_part_was_shifted(raw, shifted):
    assert_it_asks(core.append_recordings([raw, shifted]))


@pytest.mark.filterwarnings("ignore:The extractor is not serializable")
def test_it_asks_if_there_is_no_history(raw, tmp_path):
    in_memory = theirs.phase_shift(raw).save(format="memory", sharedmem=False, progress_bar=False)
    assert_it_asks(in_memory)
    assert_it_asks(save(in_memory, tmp_path / "saved"))
    assert not gets_shifted(shift(in_memory, phase_shift=True))


def test_it_asks_only_if_it_needs_files_that_have_gone(raw, tmp_path):
    plain, after_shift = save(raw, tmp_path / "plain"), save(theirs.phase_shift(raw), tmp_path / "shifted")
    shutil.rmtree(tmp_path / "run_g0")
    assert_it_asks(plain)
    assert not gets_shifted(after_shift)


def test_it_asks_if_a_folder_has_become_its_own_source(raw, tmp_path):
    second = save(save(raw, tmp_path / "first"), tmp_path / "second")
    assert_it_asks(save(second, tmp_path / "first", overwrite=True))


def test_delays_that_were_given_to_flat_binary_are_corrected(raw, tmp_path):
    flat = core.read_binary(next(tmp_path.glob("run_g0/*.bin")), 30_000, "int16", 385)
    flat.set_property("inter_sample_shift", np.full(385, 0.5))
    assert gets_shifted(flat)
    assert flat.get_property("inter_sample_shift").all()


@pytest.mark.skipif("GPU_DSP_TEST_DATA" not in os.environ, reason="GPU_DSP_TEST_DATA is not set")
@pytest.mark.filterwarnings("ignore")
def test_open_ephys(tmp_path):
    raw, clean = Path(os.environ["GPU_DSP_TEST_DATA"], "recordings/np1_385ch"), tmp_path / "clean"
    gpu_dsp.preprocess_recording(raw, clean)
    for folder, expected in [(raw, True), (clean, False)]:
        recording = extractors.read_openephys(folder, stream_id="0")
        assert gets_shifted(recording) == expected
        assert gets_shifted(save(recording, tmp_path / f"saved {expected}")) == expected
