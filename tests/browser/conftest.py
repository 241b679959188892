from contextlib import closing

import pytest

from game.club import Club
from tests.support.browser import Handheld, chromium, launched
from tests.support.classroom import Classroom


# Playwright keeps an event loop running in this thread, which no test of another file may meet.
@pytest.fixture(scope="module")
def browser():
    if not chromium():
        pytest.skip("Chromium is not installed")
    with launched() as running:
        yield running


@pytest.fixture
def room(tmp_path):
    with closing(Club(tmp_path, 1)) as club, closing(Classroom(club)) as classroom:
        yield classroom


@pytest.fixture
def handheld(browser):
    """Opens an address on a new device. A fault on any of them fails the test."""
    devices = []

    def open_on_device(*arguments, **options):
        devices.append(Handheld(browser, *arguments, **options))
        return devices[-1]

    yield open_on_device
    for device in devices:
        device.close()
    assert not (faults := [fault for device in devices for fault in device.faults]), "\n".join(faults)
