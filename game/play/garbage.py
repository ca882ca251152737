"""Running Python's garbage collector less often, in the window and in self-play alike."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

_OBJECTS_A_COLLECTION = 10_000


@contextmanager
def fewer_collections() -> Iterator[None]:
    """Caches filling on a new board set off full garbage collections, each longer than a whole turn."""
    usual = gc.get_threshold()
    gc.set_threshold(_OBJECTS_A_COLLECTION)
    try:
        yield
    finally:
        gc.set_threshold(*usual)
