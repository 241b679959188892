"""Writes this system's archive to dist/, and tries it."""

import argparse
import shutil
import sys
import tempfile
from importlib.util import find_spec
from pathlib import Path

from tools.package.archive import CHECKOUT, archive_name, pack
from tools.package.trial import BuildError, try_archive


def main() -> str | None:
    parser = argparse.ArgumentParser(prog="python -m tools.package", description=__doc__)
    parser.add_argument("--out", type=Path, default=CHECKOUT / "dist", help="the folder for the archive")
    out = parser.parse_args().out
    if missing := [name for name in ("PyInstaller", "psycopg", "pygame") if not find_spec(name)]:
        return f'{missing[0]} is missing: pip install -e ".[package]"'
    from tools.package.freeze import freeze

    with tempfile.TemporaryDirectory() as scratch:
        try:
            archive = pack(freeze(Path(scratch), archive_name()), Path(scratch))
            try_archive(archive)
        except BuildError as error:
            return f"the build is not fit to publish: {error}"
        out.mkdir(parents=True, exist_ok=True)
        archive = shutil.copyfile(archive, out / archive.name)
    print(f"{archive}: {archive.stat().st_size / 1e6:.1f} MB")
    return None


if __name__ == "__main__":
    sys.exit(main())
