from collections.abc import Callable, Mapping, Sequence
from typing import Any, Literal, final

import numpy as np
from _typeshed import StrPath
from numpy.typing import NDArray

__all__ = [
    "MOST_USUAL_COLUMNS",
    "VERSION",
    "Array",
    "BandHash",
    "Batch",
    "Chain",
    "DamageTracker",
    "Options",
    "Reference",
    "devices",
    "is_shifted",
    "probe_delays",
    "sync_columns",
]

MOST_USUAL_COLUMNS: int
VERSION: str

@final
class Array:
    def __new__(cls, source: object, stream: int | None = None) -> Array: ...
    @property
    def dtype(self) -> str: ...
    @property
    def on_host(self) -> bool: ...
    def as_recording(self) -> tuple[list[int], Literal["C", "F"] | None]: ...

@final
class Options:
    def __new__(cls, channel_axis: int, device: str, kernel: str | None, threads: int | None) -> Options: ...
    @property
    def channel_axis(self) -> int: ...

@final
class Reference:
    def __new__(
        cls, channels: int, groups: Sequence[tuple[Sequence[int], Sequence[int]]], operator: str, median: str
    ) -> Reference: ...
    @staticmethod
    def keeping(channels: int, kept: Sequence[int], operator: str, median: str) -> Reference: ...
    @property
    def groups(self) -> int: ...
    def subtract(self, x: Array, out: Array, clipped: Array | None, options: Options) -> int: ...
    def trace(self, x: Array, out: Array, options: Options) -> None: ...

@final
class Chain:
    def __new__(
        cls,
        channels: int,
        filter: tuple[float, float | None, float | None, int],
        delays: Sequence[float] | None,
        scales: Sequence[float] | None,
        reference: Reference | None,
        copied: Sequence[int],
    ) -> Chain: ...
    def input_for(self, recording_samples: int, start: int, stop: int) -> tuple[int, int]: ...
    def run(
        self,
        excerpt: tuple[int, tuple[int, int], tuple[int, int]],
        x: Array,
        out: Array,
        clipped: Array | None,
        options: Options,
    ) -> int: ...

@final
class BandHash:
    def __new__(cls, rows: int, width: int | None, seed: int) -> BandHash: ...
    def run(self, frame: Array, format: str, threads: int | None) -> NDArray[np.uint64]: ...

@final
class DamageTracker:
    def __new__(cls, rows: int, width: int | None) -> DamageTracker: ...
    def track(
        self, frame: Array, format: str, threads: int | None
    ) -> tuple[NDArray[np.bool_], list[list[int]], list[tuple[int, int]], float]: ...
    def invalidate(self, rect: Sequence[int] | None) -> None: ...

@final
class Batch:
    def __new__(
        cls, input: StrPath, output: StrPath, request: Mapping[str, object], options: Options
    ) -> Batch: ...
    @property
    def warnings(self) -> list[str]: ...
    def run(self, progress: Callable[[int, int], object] | None) -> list[dict[str, Any]]: ...

def devices() -> list[tuple[str, str]]: ...
def is_shifted(samples: StrPath) -> bool: ...
def probe_delays(family: str, channels: int) -> list[float]: ...
def sync_columns(columns: int) -> list[int]: ...
