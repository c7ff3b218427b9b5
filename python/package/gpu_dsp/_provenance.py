"""Whether the delays of a SpikeInterface recording have been corrected, from the steps that made it.

SpikeInterface keeps the property "inter_sample_shift" after its `phase_shift`, and its readers give it for
files that have been shifted, so only the history can tell.
"""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from spikeinterface.core import BaseRecording, load
from spikeinterface.core.core_tools import is_dict_extractor, make_paths_absolute

from . import _native

# A recording, or the dictionary that describes it in the provenance of a saved one.
Step = Any

READERS = {"SpikeGLXRecordingExtractor", "OpenEphysBinaryRecordingExtractor"}
SAVED = {"BinaryFolderRecording", "ZarrRecordingExtractor"}
# `save(format="memory")` gives these the properties of their source, but none of its history.
IN_MEMORY = {"NumpyRecording", "SharedMemoryRecording"}


def is_shifted(recording: BaseRecording) -> bool | None:
    """None if the history is lost, or if only some of the recordings that it joins were shifted."""
    return _is_shifted(recording, frozenset())


def _is_shifted(step: Step, followed: frozenset[str]) -> bool | None:
    """`followed` are the saved folders that led here. One that was overwritten can be its own source."""
    if isinstance(step, dict):
        name, arguments = step["class"].rpartition(".")[2], step["kwargs"]
    else:
        name, arguments = type(step).__name__, step._kwargs
    if name == "PhaseShiftRecording" or (name == "PreprocessedRecording" and arguments["phase_shift"]):
        return True
    if name in IN_MEMORY:
        return None
    if name not in READERS | SAVED:
        answers = {_is_shifted(source, followed) for source in _sources(arguments)} or {False}
        return answers.pop() if len(answers) == 1 else None

    recording = _opened(step)
    if recording is None:
        return None
    if name in READERS:
        return _reads_shifted_file(recording)
    folder = str(arguments["folder_path"])
    source = None if folder in followed else _saved_source(recording, Path(folder))
    return None if source is None else _is_shifted(source, followed | {folder})


def _sources(argument: Any) -> Iterator[Step]:
    """The recordings in a step's arguments. `get_parent` knows none for a step that joins several."""
    if isinstance(argument, BaseRecording):
        yield argument
    elif is_dict_extractor(argument):
        if "Sorting" not in argument["class"]:
            yield argument
    elif isinstance(argument, dict | list | tuple):
        for item in argument.values() if isinstance(argument, dict) else argument:
            yield from _sources(item)


def _opened(step: Step) -> BaseRecording | None:
    if not isinstance(step, dict):
        return step
    # `make_paths_absolute` leaves a path that has gone as it is, and from here it would mean another folder.
    if not Path(step["kwargs"]["folder_path"]).is_absolute():
        return None
    try:
        return load(step | {"relative_paths": False})
    except Exception:  # noqa: BLE001, as readers raise errors of many types for files that have gone.
        return None


def _saved_source(recording: BaseRecording, folder: Path) -> Step | None:
    """A provenance.pkl is not read, because unpickling can run any code."""
    if type(recording).__name__ == "ZarrRecordingExtractor":
        source = recording._root.attrs.get("provenance")
    else:
        file = folder / "provenance.json"
        source = json.loads(file.read_bytes()) if file.is_file() else None
    return make_paths_absolute(source, folder) if source and source.get("relative_paths") else source


def _reads_shifted_file(recording: BaseRecording) -> bool:
    reader = recording.neo_reader
    buffer = reader.header["signal_streams"][recording.stream_index]["buffer_id"]
    description = reader.get_analogsignal_buffer_description(recording.block_index, 0, buffer)
    return _native.is_shifted(description["file_path"])
