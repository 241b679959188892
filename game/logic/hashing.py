"""`hashlib`'s BLAKE2b and SHA-256, from Python's own modules where it has them, as `random` takes its hash.

Importing `hashlib` loads OpenSSL, which is a tenth of the memory of a bare pygame program.
"""

from contextlib import suppress
from importlib import import_module
from typing import TYPE_CHECKING, Any

__all__ = ["blake2b", "sha256"]


def _built_in(name: str, *modules: str) -> Any:
    for module in modules:
        with suppress(ImportError):
            return getattr(import_module(module), name)
    return getattr(import_module("hashlib"), name)


if TYPE_CHECKING:
    from hashlib import blake2b, sha256
else:
    blake2b, sha256 = _built_in("blake2b", "_blake2"), _built_in("sha256", "_sha2", "_sha256")
