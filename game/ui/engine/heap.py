"""Gives freed memory back to the system."""

from collections.abc import Callable
from functools import cache


def release_freed_memory() -> None:
    """glibc keeps the gaps that pictures leave in its heap, and they add up. It takes about 5 ms."""
    if trim := _malloc_trim():
        trim(0)


@cache
def _malloc_trim() -> Callable[[int], int] | None:
    try:
        import ctypes

        return ctypes.CDLL("libc.so.6").malloc_trim
    except (ImportError, OSError, AttributeError):
        return None
