"""Most of a short command's time goes on importing PyTorch, SciPy and Numba."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def starting() -> Iterator[None]:
    """What is loaded within lasts until the end, so Python need not search it for garbage, again and again."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
