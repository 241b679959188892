"""Where a room can be reached: the listening socket, the machine's addresses, and their QR codes."""

import errno
import os
import socket
from collections.abc import Sequence
from functools import lru_cache
from ipaddress import IPv4Address, IPv4Network, ip_address
from typing import NamedTuple

import ifaddr
import segno

from game.logic.message import Message, message

USUAL_PORT = 8064
PORTS_TO_TRY = 10
EVERY_ADAPTER = "0.0.0.0"
PASS_QUERY = "?k="
_BACKLOG = 512
_VIRTUAL_STARTS = ("br-", "bridge", "lxc", "lxd", "veth", "virbr")
_VIRTUAL_WORDS = ("docker", "hyper-v", "podman", "vbox", "virtual", "vmnet")
_TUNNEL_STARTS = ("cscotun", "gpd", "ipsec", "nordlynx", "ppp", "tap", "tun", "utun", "wg", "zt")
_TUNNEL_WORDS = ("anyconnect", "pangp", "tailscale", "tunnel", "vpn", "wireguard", "zerotier")


class HostError(Exception):
    """A room cannot be opened, for a `cause` that the user can mend."""

    def __init__(self, cause: Message) -> None:
        super().__init__(cause.key)
        self.cause = cause


class Adapter(NamedTuple):
    ip: str
    name: str = ""
    prefix: int = 32
    """The length of its subnet's."""

    @property
    def is_tunnel(self) -> bool:
        """Whether it is a VPN's, as far as its name tells."""
        return _is_named(self, _TUNNEL_STARTS, _TUNNEL_WORDS)


def _is_named(adapter: Adapter, starts: tuple[str, ...], words: tuple[str, ...]) -> bool:
    name = adapter.name.lower()
    return name.startswith(starts) or any(word in name for word in words)


class Address(NamedTuple):
    """One way to a room."""

    typed: str
    """What is typed into a browser, which then asks for the code."""
    url: str
    """Opening it joins."""
    adapter: str

    def qr(self) -> tuple[tuple[bool, ...], ...]:
        """The rows of its QR code, true where dark. It needs a light border of four modules."""
        return _qr(self.url)


@lru_cache(maxsize=8)
def _qr(text: str) -> tuple[tuple[bool, ...], ...]:
    return tuple(tuple(map(bool, row)) for row in segno.make_qr(text).matrix)


def address_at(adapter: Adapter, port: int, code: str, qr_pass: str) -> Address:
    place = f"[{adapter.ip}]" if ":" in adapter.ip else adapter.ip
    typed = place if port == 80 else f"{place}:{port}"
    return Address(typed, f"http://{typed}/{PASS_QUERY}{qr_pass}#{code}", adapter.name)


def adapters() -> list[Adapter]:
    """The machine's addresses on its networks, the likeliest to reach a phone first. It sends nothing."""
    found = [
        Adapter(ip.ip, adapter.nice_name, ip.network_prefix)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not ((own := IPv4Address(ip.ip)).is_loopback or own.is_link_local)
    ]
    return sorted(found, key=_unlikeliness)


def _unlikeliness(adapter: Adapter) -> tuple[bool, ...]:
    name = adapter.name.lower()
    virtual = _is_named(adapter, _VIRTUAL_STARTS, _VIRTUAL_WORDS)
    wireless = name.startswith("wl") or "wi-fi" in name or "wireless" in name
    return adapter.is_tunnel, virtual, not IPv4Address(adapter.ip).is_private, not wireless


def is_local(own: str, peer: str, networks: Sequence[Adapter]) -> bool:
    """Whether a connection to our address `own` came by one of these adapters, from a network close by."""
    try:
        here, there = IPv4Address(own), IPv4Address(peer)
    except ValueError:
        return False
    if not (here.is_loopback or here.is_link_local or any(one.ip == own for one in networks)):
        return False
    # Some schools and universities hand out public addresses.
    subnets = (IPv4Network((one.ip, one.prefix), strict=False) for one in networks if one.prefix)
    return there.is_private or any(there in subnet for subnet in subnets)


def _means_every_adapter(host: str) -> bool:
    try:
        return ip_address(host or EVERY_ADAPTER).is_unspecified
    except ValueError:
        return False


def listen(host: str, port: int | None) -> tuple[socket.socket, list[Adapter]]:
    """A listening socket, and the adapters that lead to it. Without a `host`, all but the VPNs.

    Without a `port` it takes the first free one from the usual, and with 0 any that is free.
    """
    if not _means_every_adapter(host):
        return _bind(host, port), [Adapter(host)]
    if not (found := [one for one in adapters() if host or not one.is_tunnel]):
        raise HostError(message("live.net.none"))
    return _bind(EVERY_ADAPTER, port), found


def _bind(host: str, port: int | None) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    ports = range(USUAL_PORT, USUAL_PORT + PORTS_TO_TRY) if port is None else [port]
    for number in ports:
        try:
            return socket.create_server((host, number), family=family, backlog=_BACKLOG)
        except PermissionError:
            cause = message("live.net.forbidden", port=number)
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                raise HostError(message("live.net.foreign", host=host)) from error
            cause = message("live.net.taken", port=ports[0])
    raise HostError(cause)


def allow_open_files(count: int) -> None:
    """Raise the process's limit to this if the system lets it. That of macOS is 256."""
    if os.name == "posix":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= soft < count:
            resource.setrlimit(resource.RLIMIT_NOFILE, (count if hard < 0 else min(count, hard), hard))
