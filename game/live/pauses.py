"""Shortens the pauses that Python itself makes while a room is open."""

import gc
import sys

_USUAL_THRESHOLDS, _USUAL_SWITCH_SECONDS = gc.get_threshold(), sys.getswitchinterval()
_OBJECTS_BEFORE_A_COLLECTION = 300_000
"""A collection costs a full room some frames. 200 devices reach this after about twenty boards."""
_SWITCH_SECONDS = 0.0005
"""After every system call, the frame may wait this long for the server's or the worker's thread."""


def shorten_pauses() -> None:
    gc.set_threshold(_OBJECTS_BEFORE_A_COLLECTION)
    sys.setswitchinterval(_SWITCH_SECONDS)


def restore_pauses() -> None:
    gc.set_threshold(*_USUAL_THRESHOLDS)
    sys.setswitchinterval(_USUAL_SWITCH_SECONDS)
