"""Words for the screen, as keys into the locale files."""

from datetime import date
from typing import NamedTuple, TypeAlias

Value: TypeAlias = "int | float | str | date | Message"


class Message(NamedTuple):
    """A text that is not translated yet: its key and the values to fill in."""

    key: str
    values: tuple[tuple[str, Value], ...] = ()


def message(key: str, **values: Value) -> Message:
    return Message(key, tuple(values.items()))


def number(value: int | float | str) -> Message:
    return message("unit.plain", n=value)


def percentage(value: int) -> Message:
    return message("unit.percent", n=value)


def duration(milliseconds: int) -> Message:
    """Tenths of a second, or minutes and seconds from 100 s on."""
    if milliseconds < 99_950:
        return message("unit.seconds", n=milliseconds / 1000)
    return number(clock_time(milliseconds))


def clock_time(milliseconds: int) -> str:
    minutes, seconds = divmod(milliseconds // 1000, 60)
    return f"{minutes}:{seconds:02}" if minutes < 60 else f"{minutes // 60}:{minutes % 60:02}:{seconds:02}"


def signed(change: int) -> str:
    return f"{change:+}".replace("-", "−") if change else "±0"


class MessageError(Exception):
    """An error whose cause is a text for the screen."""

    def __init__(self, cause: Message) -> None:
        super().__init__(cause.key)
        self.cause = cause
