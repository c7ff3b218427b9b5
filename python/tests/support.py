"""Test data, and plain ways to compute what the package should."""

import struct
import zlib

import numpy as np

DTYPES = ["int16", "float32", "float64"]


def noise(samples=300, channels=24, dtype="int16", order="C", seed=0):
    return np.random.default_rng(seed).normal(0, 50, (samples, channels)).astype(dtype, order=order)


def overflowing():
    """Its last channel is clipped in each of five samples."""
    return np.tile(np.int16([-32768, -32768, -32768, 32767]), (5, 1))


def referenced(x):
    differences = x - np.median(x, axis=1, keepdims=True)
    return differences.round().clip(-32768, 32767).astype(x.dtype) if x.dtype.kind == "i" else differences


def write_spikeglx(folder, samples=3000):
    """A Neuropixels 1.0 run of noise, with the keys that SpikeInterface needs too."""

    def table(header, entry):
        return f"({header})" + "".join(f"({entry(channel)})" for channel in range(384))

    path = folder / f"{folder.name}_t0.imec0.ap.bin"
    folder.mkdir()
    noise(samples, 385).tofile(path)
    keys = {
        "fileName": path.name,
        "fileSizeBytes": path.stat().st_size,
        "firstSample": 0,
        "typeThis": "imec",
        "imSampRate": 30_000,
        "imAiRangeMax": 0.6,
        "imMaxInt": 512,
        "imDatPrb_pn": "PRB_1_4_0480_1_C",
        "imDatPrb_type": 0,
        "nSavedChans": 385,
        "acqApLfSy": "384,384,1",
        "snsApLfSy": "384,0,1",
        "snsSaveChanSubset": "0:383,768",
        "~imroTbl": table("0,384", lambda c: f"{c} 0 0 500 250 1"),
        "~snsChanMap": table("384,384,1", lambda c: f"AP{c};{c}:{c}") + "(SY0;768:768)",
        "~snsShankMap": table("1,2,480", lambda c: f"0:{c % 2}:{c // 2}:1"),
    }
    path.with_suffix(".meta").write_text("".join(f"{key}={value}\n" for key, value in keys.items()))


def picture(height=70, width=100):
    return np.random.default_rng(0).integers(0, 256, (height, width, 4), dtype=np.uint8)


def write_png(path, rgba):
    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    header = struct.pack(">II5B", rgba.shape[1], rgba.shape[0], 8, 6, 0, 0, 0)
    rows = zlib.compress(b"".join(b"\0" + row.tobytes() for row in rgba))
    path.write_bytes(
        b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + chunk(b"IDAT", rows) + chunk(b"IEND", b"")
    )


def assert_same(actual, expected):
    np.testing.assert_array_equal(actual, expected, strict=True)


class Foreign:
    """An array that offers nothing but DLPack."""

    def __init__(self, values):
        self.values = values

    def __dlpack__(self, **arguments):
        return self.values.__dlpack__(**arguments)

    def __dlpack_device__(self):
        return self.values.__dlpack_device__()
