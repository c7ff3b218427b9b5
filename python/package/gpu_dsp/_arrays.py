"""The arrays of a call: its input, its output and its count of clipped values."""

import warnings
from collections.abc import Sequence
from typing import Any, Protocol, TypeVar

import numpy as np

from ._libraries import Order, library_of
from ._native import MOST_USUAL_COLUMNS, Array


class Tensor(Protocol):
    """An array of NumPy, PyTorch, CuPy, JAX or another library that supports DLPack."""

    def __dlpack_device__(self) -> Any: ...


TensorT = TypeVar("TensorT", bound=Tensor)


class ClippingWarning(RuntimeWarning):
    """Results did not fit their integer type, and were clipped to its range."""


def view(array: Tensor) -> Array:
    return library_of(array.__class__).view(array)


def view_to_write(array: Tensor, name: str) -> Array:
    library = library_of(array.__class__)
    if not library.is_mutable:
        raise TypeError(f"`{name}` is an array that can never be changed; leave it out")
    return library.view(array)


def view_counter(clipped: Tensor | None) -> Array | None:
    return None if clipped is None else view_to_write(clipped, "clipped")


def warn_of_clipping(count: int) -> None:
    if count:
        message = f"{count} values were clipped to the range of their type; use floats to keep them"
        warnings.warn(message, ClippingWarning, stacklevel=3)


class Recording:
    """The input of a call. It is copied only if it is on the host and has no contiguous axis."""

    __slots__ = ("_view", "array", "dtype", "library", "needs_copy", "order", "shape")

    def __init__(self, array: Tensor) -> None:
        self.array, self.library = array, library_of(array.__class__)
        self._view = self.library.view(array)
        self.dtype = self._view.dtype
        self.shape, order = self._view.as_recording()
        self.order: Order = order or "C"
        self.needs_copy = order is None and self._view.on_host

    def channel_axis(self, given: int | None) -> int:
        """Axis 1 unless it is given, or looks like time. A short chunk of a probe is wider than long too."""
        if given is not None:
            return given
        rows, columns = self.shape
        if columns > MOST_USUAL_COLUMNS and columns > rows:
            raise ValueError(
                f"`x` would be read as {columns} channels of only {rows} samples; are the axes swapped? "
                "Give `channel_axis=0` if so, and `channel_axis=1` if not"
            )
        return 1

    def view(self) -> Array:
        return self.copy(...) if self.needs_copy else self._view

    def copy(self, part: Any) -> Array:
        values: Any = self.array
        whole = values if isinstance(values, np.ndarray) else np.from_dlpack(values)
        return Array(np.array(whole[part], order="C"))

    def output(self, out: Tensor | None, shape: Sequence[int], dtype: str, order: Order) -> tuple[Any, Array]:
        """`out`, or else a new array of the input's kind, and a view of it."""
        if out is not None:
            return out, view_to_write(out, "out")
        new = self.library.empty(self.array, shape, dtype, order)
        return new, self.library.view(new)
