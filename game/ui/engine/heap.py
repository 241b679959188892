"""Keeps glibc from holding on to the memory of pictures that are gone. Elsewhere it does nothing."""

import ctypes
from functools import cache

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3
_LARGE_BYTES = 256 * 1024
_SPARE_BYTES = 2 * 1024 * 1024


def release_freed_memory() -> None:
    """Give the system back the gaps that pictures leave in glibc's heap. It takes about 5 ms."""
    if glibc := _glibc():
        glibc.malloc_trim(0)


def keep_pictures_off_the_heap() -> None:
    """Have glibc map each large block by itself.

    Left alone, glibc moves ever larger blocks into its heap, where one small block pins each gap.
    """
    if glibc := _glibc():
        glibc.mallopt(_M_MMAP_THRESHOLD, _LARGE_BYTES)
        glibc.mallopt(_M_TRIM_THRESHOLD, _SPARE_BYTES)


@cache
def _glibc() -> ctypes.CDLL | None:
    try:
        library = ctypes.CDLL("libc.so.6")
    except OSError:
        return None
    # musl answers to this name too.
    return library if hasattr(library, "malloc_trim") and hasattr(library, "mallopt") else None
