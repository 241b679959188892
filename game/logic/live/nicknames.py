"""The ready-made names of a room's guests."""

from collections.abc import Container
from random import Random
from typing import NamedTuple

from game.logic.message import Message, message

WORDS = (
    "comet",
    "rocket",
    "lightning",
    "volcano",
    "rainbow",
    "dragon",
    "tiger",
    "panda",
    "penguin",
    "dolphin",
    "mango",
    "ninja",
)
_SHORT, _LONG = range(10, 100), range(100, 1000)
_UNFIT = {14, 18, 28, 69, 88, 250, 420, 666}
"""Numbers that are a slur, a hate sign or a joke somewhere."""


class Nickname(NamedTuple):
    """A word and a number. The number is the guest's alone, so it holds in every language of a room."""

    word: str
    number: int

    @property
    def text(self) -> Message:
        return message("unit.labelled", label=Message(f"nickname.{self.word}"), value=str(self.number))

    def another(self) -> "Nickname":
        return self._replace(word=WORDS[(WORDS.index(self.word) + 1) % len(WORDS)])


def new_nickname(taken: Container[int], rng: Random) -> Nickname:
    """One whose number is not taken, of two digits while those last."""
    short, long = ([n for n in span if n not in taken and n not in _UNFIT] for span in (_SHORT, _LONG))
    return Nickname(rng.choice(WORDS), rng.choice(short or long))
