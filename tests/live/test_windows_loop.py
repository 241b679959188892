import asyncio
import signal
import sys
from contextlib import closing

import pytest

from game.club import Club
from tests.support.devices import OpenRoom

pytestmark = pytest.mark.skipif(sys.platform != "win32", reason="needs the event loop of Windows")


def test_a_device_that_drops_out_while_it_connects_leaves_the_room_open(tmp_path, monkeypatch):
    accept = asyncio.IocpProactor.accept

    def dropped(proactor, listener):
        monkeypatch.setattr(asyncio.IocpProactor, "accept", accept)
        future = asyncio.get_running_loop().create_future()
        future.set_exception(OSError(22, "The specified network name is no longer available", None, 64))
        return future

    monkeypatch.setattr(asyncio.IocpProactor, "accept", dropped)
    with closing(Club(tmp_path)) as club, OpenRoom(club) as room:
        assert room.phone().join().screen


def test_a_closed_room_is_not_told_of_signals(tmp_path):
    with closing(Club(tmp_path)) as club, OpenRoom(club):
        pass
    assert signal.set_wakeup_fd(-1) == -1
