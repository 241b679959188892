"""Where the running copy of the game came from, so that pip can install it again elsewhere."""

import json
from contextlib import suppress
from importlib import metadata
from pathlib import Path

from game.kiosk.install.errors import InstallError
from game.kiosk.install.tree import PROGRAM_FOLDER

CHECKOUT = Path(__file__).parents[3]


def own_source() -> str:
    """This copy's checkout or URL. Never the bare name, which on an index could be a stranger's."""
    if (CHECKOUT / "pyproject.toml").is_file():
        return str(CHECKOUT)
    with suppress(metadata.PackageNotFoundError):
        if record := metadata.distribution("chess-memory").read_text("direct_url.json"):
            origin = json.loads(record)
            if vcs := origin.get("vcs_info"):
                return f"{vcs['vcs']}+{origin['url']}@{vcs['commit_id']}"
            return str(origin["url"])
    raise InstallError(f"this copy does not know its source; install the game in the venv {PROGRAM_FOLDER}")
