"""Keeping the garbage collector out of the way of an event loop, where every pause holds up every caller."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

YOUNG_OBJECTS = 20_000


@contextmanager
def quiet_collector() -> Iterator[None]:
    """What has been imported and loaded so far is never walked again, and the rest seldom."""
    thresholds = gc.get_threshold()
    gc.freeze()
    gc.set_threshold(YOUNG_OBJECTS)
    try:
        yield
    finally:
        gc.set_threshold(*thresholds)
        gc.unfreeze()
