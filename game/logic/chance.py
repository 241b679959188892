"""Random choices built on `Random.random` alone, whose results Python keeps across versions."""

from collections.abc import Iterable
from random import Random
from typing import TypeVar

from game.logic import hashing

Item = TypeVar("Item")


def take(items: list[Item], rng: Random) -> Item:
    """Remove a random item from the list and return it. The order of the rest may change."""
    index = int(rng.random() * len(items))
    items[index], items[-1] = items[-1], items[index]
    return items.pop()


def shuffled(items: Iterable[Item], rng: Random) -> list[Item]:
    pool = list(items)
    return [take(pool, rng) for _ in range(len(pool))]


def dealt(turn: int, size: int, key: int) -> int:
    """Which of `size` items comes at this turn. None comes twice until all have come.

    It is a Feistel permutation, so a deck of millions is shuffled without a list in memory.
    """
    lap, index = divmod(turn, size)
    half = ((size - 1).bit_length() + 1) // 2 or 1
    while True:
        left, right = divmod(index, 1 << half)
        for step in range(6):
            noise = hashing.blake2b(f"{key} {lap} {step} {right}".encode(), digest_size=4).digest()
            left, right = right, left ^ int.from_bytes(noise) % (1 << half)
        if (index := left << half | right) < size:
            return index
