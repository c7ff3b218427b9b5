import pickle

import numpy as np
import pytest
from support import DTYPES, assert_same, noise, overflowing

import gpu_dsp

core = pytest.importorskip("spikeinterface.core")
theirs = pytest.importorskip("spikeinterface.preprocessing")
ours = pytest.importorskip("gpu_dsp.spikeinterface")

GROUPS = [list(range(0, 24, 2)), list(range(1, 24, 2))]


def recording_of(*segments):
    recording = core.NumpyRecording(list(segments), 30_000)
    channels = np.arange(recording.get_num_channels())
    recording.set_dummy_probe_from_locations(np.c_[channels % 2 * 32, channels // 2 * 20])
    recording.set_property("inter_sample_shift", channels // 2 % 12 / 13)
    return recording


def both(recording, **arguments):
    return [module.common_reference(recording, **arguments).get_traces() for module in (ours, theirs)]


@pytest.mark.filterwarnings("ignore:The following channels")
@pytest.mark.parametrize("dtype", DTYPES)
@pytest.mark.parametrize(
    "arguments",
    [
        {},
        {"ref_channel_ids": [1, 5, 6, 9]},
        {"reference": "single", "ref_channel_ids": 3},
        {"reference": "single", "ref_channel_ids": [0, 1], "groups": GROUPS},
    ],
    ids=str,
)
def test_the_same_bits(dtype, arguments):
    assert_same(*both(recording_of(noise(dtype=dtype)), **arguments))


@pytest.mark.filterwarnings("ignore:The following channels")
@pytest.mark.parametrize(
    ("source", "arguments"),
    [
        ("int16", {"reference": "local"}),
        ("float32", {"reference": "local", "local_radius": (0, 70)}),
        ("int16", {"operator": "average"}),
        ("float32", {"groups": GROUPS}),
        ("float32", {"groups": GROUPS, "ref_channel_ids": "out_of_group"}),
        ("int16", {"groups": GROUPS, "dtype": "float32"}),
        ("int16", {"dtype": "float64"}),
        ("float32", {"dtype": "int16"}),
        ("int32", {}),
    ],
    ids=str,
)
def test_the_same_bits_with_other_references_and_types(source, arguments):
    assert_same(*both(recording_of(noise(dtype=source)), **arguments))


def test_it_clips_where_spikeinterface_wraps():
    with pytest.warns(gpu_dsp.ClippingWarning):
        assert [traces[0, -1] for traces in both(recording_of(overflowing()))] == [32767, -1]
    with pytest.warns(gpu_dsp.ClippingWarning):
        assert both(recording_of(overflowing().astype(np.float32)), dtype="int16")[0][0, -1] == 32767


def test_groups_are_rounded_and_other_channels_are_copied():
    results = both(recording_of(np.int16([[0, 1, 2, 4, 9]])), groups=[[0, 1, 2, 3]])
    assert [traces.tolist() for traces in results] == [[[-2, 0, 0, 2, 9]], [[-1, 0, 0, 2, 0]]]


def test_segments_frames_channels_and_dictionaries():
    recording = recording_of(noise(), noise(9000, seed=1))
    part = {"segment_index": 1, "start_frame": 5000, "end_frame": 5100, "channel_ids": [7, 2]}
    steps = ours.common_reference({"probe": recording})
    assert_same(steps["probe"].get_traces(**part), theirs.common_reference(recording).get_traces(**part))
    whole = gpu_dsp.preprocess(noise(9000, seed=1), 30_000, delays="np1")
    assert_same(ours.preprocess(recording, phase_shift=True).get_traces(**part), whole[5000:5100, [7, 2]])


def test_the_chain_is_close_to_spikeinterfaces():
    recording = recording_of(noise(9000, dtype="float32"))
    expected = theirs.common_reference(theirs.phase_shift(theirs.bandpass_filter(recording)), groups=GROUPS)
    chain = ours.preprocess(recording, 300, 6000, phase_shift=True, groups=GROUPS)
    assert chain.is_filtered()
    # Their shift tapers the ends of the recording.
    np.testing.assert_allclose(chain.get_traces()[100:-100], expected.get_traces()[100:-100], atol=0.1)


def test_steps_of_the_chain_can_be_left_out():
    recording = recording_of(noise())
    filtered = ours.preprocess(recording, phase_shift=False, reference=None)
    assert_same(filtered.get_traces(), gpu_dsp.preprocess(noise(), 30_000, operator=None))
    recording.delete_property("inter_sample_shift")
    with pytest.raises(ValueError, match="inter_sample_shift"):
        ours.preprocess(recording, phase_shift=True)


@pytest.mark.parametrize(("name", "more"), [("common_reference", {}), ("preprocess", {"phase_shift": True})])
def test_pickling_and_saving_in_parallel(name, more, tmp_path):
    source = recording_of(noise(20_000)).save(folder=tmp_path / "raw", progress_bar=False)
    step = getattr(ours, name)(source, groups=GROUPS, median="upper", **more)
    traces = step.get_traces()
    assert_same(pickle.loads(pickle.dumps(step)).get_traces(), traces)
    step.dump_to_json(tmp_path / "step.json")
    assert_same(core.load(tmp_path / "step.json").get_traces(), traces)
    saved = step.save(folder=tmp_path / "clean", n_jobs=2, chunk_size=3001, progress_bar=False)
    assert_same(np.array(saved.get_traces()), traces)
