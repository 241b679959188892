import subprocess
import sys

import pytest

from tests.support import postgres


@pytest.mark.skipif(sys.platform != "linux", reason="the trials fork and read /proc")
@pytest.mark.parametrize(
    "trial", ["visits", "input", "sittings", "stops", "kills", "files", "fuzz", "live", "shared", "sync"]
)
def test_the_short_form_holds(trial):
    if trial in ("shared", "sync") and (reason := postgres.missing()):
        pytest.skip(reason)
    command = [sys.executable, "-m", "tools.endurance", "--short", "--only", trial]
    result = subprocess.run(command, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    assert f"{trial}: " in result.stdout
