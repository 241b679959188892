"""A room's limits, and the checks on who may come in. Times are seconds."""

import re
import secrets
import socket
from collections import OrderedDict
from ipaddress import ip_address
from string import ascii_lowercase
from typing import NamedTuple
from urllib.parse import urlsplit

_PASS_LETTERS = 10
_REMEMBERED_ADDRESSES = 4096


class Limits(NamedTuple):
    """What the server bears. The room itself limits the devices."""

    strangers: int = 500
    """Connections that have not got in: those that fetch the page, or wait at the code."""
    messages_at_once: int = 100
    messages_a_second: float = 20
    wrong_codes_at_once: int = 10
    """From one address."""
    wrong_code_seconds: float = 5
    heartbeat_seconds: float = 4
    """A link is asked this often whether it lives, and has as long to answer."""
    patience_seconds: float = 10
    """For a request to arrive whole, and for a device to take a screen."""


class Allowance:
    """So many at once, and then so many a second."""

    def __init__(self, at_once: float, a_second: float, now: float) -> None:
        self._most, self._rate = at_once, a_second
        self._left, self._at = at_once, now

    def wait(self, now: float) -> float:
        """The time until there is one to spend."""
        self._left, self._at = min(self._most, self._left + (now - self._at) * self._rate), now
        return max(0.0, (1 - self._left) / self._rate)

    def spend(self, now: float) -> bool:
        if self.wait(now):
            return False
        self._left -= 1
        return True


class CodeCheck:
    """Compares codes with the room's, and slows the address that sends wrong ones.

    A whole class may share that address, behind one router. So the QR code also carries a pass that is too
    long to guess, and whoever has it never waits.
    """

    def __init__(self, code: str, limits: Limits) -> None:
        self._code, self._limits = code, limits
        self.qr_pass = "".join(secrets.choice(ascii_lowercase) for _ in range(_PASS_LETTERS))
        self._guesses: OrderedDict[str, Allowance] = OrderedDict()

    def wait(self, address: str, qr_pass: str, now: float) -> float:
        """The time until a code from here is looked at. A right one waits too, or it would stand out."""
        guesses = self._guesses.get(address)
        return guesses.wait(now) if guesses and not _same(qr_pass, self.qr_pass) else 0

    def accepts(self, address: str, code: str, now: float) -> bool:
        if _same(code, self._code):
            return True
        fresh = Allowance(self._limits.wrong_codes_at_once, 1 / self._limits.wrong_code_seconds, now)
        self._guesses.setdefault(address, fresh).spend(now)
        self._guesses.move_to_end(address)
        if len(self._guesses) > _REMEMBERED_ADDRESSES:
            self._guesses.popitem(last=False)
        return False


def _same(given: str, secret: str) -> bool:
    return given.isascii() and secrets.compare_digest(given, secret)


def token_for(offered: str) -> str:
    """The secret for a device that has the code. One from an earlier room is kept: it may hold a name."""
    return offered if re.fullmatch("[0-9a-f]{32}", offered) else secrets.token_hex(16)


def own_names(host: str) -> frozenset[str]:
    """The names that this machine answers to, with the one that it was told to listen on."""
    machine = socket.gethostname()
    names = ("localhost", host, machine, f"{machine}.local", f"{machine.partition('.')[0]}.local")
    return frozenset(name.lower() for name in names if name)


def is_own_host(header: str, names: frozenset[str]) -> bool:
    """Whether a `Host` is a number or a name of ours. Any other name may be a web site's, pointed here."""
    if not all(sign.isascii() and (sign.isalnum() or sign in ".-_:[]") for sign in header):
        return False
    try:
        parts = urlsplit(f"//{header}")
        name = parts.hostname or ""
        return parts.port != 0 and (name in names or bool(ip_address(name)))
    except ValueError:
        return False
