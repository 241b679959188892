"""The real touch panel, for tests."""

from pathlib import Path

import pytest

from tests.support.touchx import XORG, TouchX

_MODULES = Path(XORG).with_name("modules")
_NEEDED = (Path(XORG), _MODULES / "drivers/dummy_drv.so", _MODULES / "input/inputtest_drv.so")


def touch_panel(width: int, height: int) -> TouchX:
    if not all(path.exists() for path in _NEEDED):
        pytest.skip("needs Xorg with its dummy and inputtest drivers (xserver-xorg-video-dummy)")
    return TouchX(width, height)
