"""References an array, and preprocesses the folder `raw`, with nothing installed but the package."""

from importlib import metadata, resources

import numpy as np

import gpu_dsp

assert gpu_dsp.common_median_reference(np.array([[1, 2, 7]], np.int16)).tolist() == [[-1, 0, 5]]
gpu_dsp.preprocess_recording("raw", "clean")

assert all((resources.files(gpu_dsp) / name).is_file() for name in ["py.typed", "_native.pyi"])
assert {"LICENSE-APACHE", "LICENSE-MIT"} <= {file.name for file in metadata.files("gpu-dsp")}
