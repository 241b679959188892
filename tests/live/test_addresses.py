"""Where a room listens. The adapters are made up, and nothing but the loopback is bound."""

import errno
import socket

import ifaddr
import pytest

from game.live import addresses
from game.live.addresses import Adapter, HostError, address_at, is_local, listen
from tests.support.devices import LOOPBACK


@pytest.fixture
def plug_in(monkeypatch):
    def plug(**ips):
        found = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in ips.items()]
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)

    return plug


@pytest.fixture
def asked(monkeypatch):
    """The addresses that would have been bound."""
    found = []
    monkeypatch.setattr(socket, "create_server", lambda address, **_: found.append(address))
    return found


@pytest.mark.parametrize("host", ["", "0.0.0.0", "::"])
def test_it_listens_on_every_adapter_and_names_the_likeliest_first(plug_in, asked, host):
    plug_in(lo=LOOPBACK, docker0="172.17.0.1", eth0="10.0.0.2", wlan0="192.168.1.5", eth1=("fe80::1", 0, 0))
    assert [one.name for one in listen(host, None)[1]] == ["wlan0", "eth0", "docker0"]
    assert asked == [("0.0.0.0", 8064)]


def test_a_vpn_leads_to_the_room_only_if_asked_for(plug_in, asked):
    plug_in(tun0="10.8.0.2", Tailscale="100.64.0.2", bridge100="192.168.2.1")
    assert [one.name for one in listen("", None)[1]] == ["bridge100"]
    assert [one.name for one in listen("0.0.0.0", None)[1]] == ["bridge100", "tun0", "Tailscale"]


@pytest.mark.parametrize(
    ("own", "peer", "served"),
    [
        ("192.168.1.5", "192.168.1.77", True),
        ("192.168.1.5", "10.20.0.3", True),
        ("169.254.0.5", "169.254.0.6", True),
        (LOOPBACK, LOOPBACK, True),
        ("44.1.2.3", "44.1.2.200", True),
        ("44.1.2.3", "44.1.3.200", False),
        ("192.168.1.5", "44.9.9.9", False),
        ("192.168.1.5", "100.64.0.9", False),
        ("10.8.0.2", "10.8.0.3", False),
        ("192.168.1.5", "", False),
    ],
)
def test_the_local_network_is_private_addresses_and_the_own_subnet_but_no_vpn(
    plug_in, asked, own, peer, served
):
    plug_in(wlan0="192.168.1.5", eth0="44.1.2.3", tun0="10.8.0.2")
    assert is_local(own, peer, listen("", None)[1]) is served


def test_without_a_network_it_says_so_and_does_not_listen(plug_in, asked):
    plug_in(lo=LOOPBACK, eth0="169.254.3.4")
    with pytest.raises(HostError, match=r"live\.net\.none"):
        listen("", None)
    assert asked == []


def test_a_taken_port_is_passed_over_unless_it_was_asked_for(monkeypatch):
    with socket.create_server((LOOPBACK, 0)) as other:
        port = other.getsockname()[1]
        with pytest.raises(HostError, match=r"live\.net\.taken"):
            listen(LOOPBACK, port)
        monkeypatch.setattr(addresses, "USUAL_PORT", port)
        with listen(LOOPBACK, None)[0] as own:
            assert own.getsockname()[1] > port


@pytest.mark.parametrize(("number", "key"), [(errno.EACCES, "forbidden"), (errno.EADDRNOTAVAIL, "foreign")])
def test_the_systems_refusal_is_explained(monkeypatch, number, key):
    def refuse(*_, **__):
        raise OSError(number, "refused")

    monkeypatch.setattr(socket, "create_server", refuse)
    with pytest.raises(HostError, match=key):
        listen(LOOPBACK, 80)


def test_an_address_is_as_short_as_a_browser_takes_it():
    assert address_at(Adapter("10.0.0.2"), 80, "012345", "p").url == "http://10.0.0.2/?k=p#012345"
    assert address_at(Adapter("::1"), 8064, "012345", "p").typed == "[::1]:8064"
