"""The licences of all that a build holds, and where each part's source is."""

import re
import shutil
import sys
import tomllib
from collections.abc import Iterable, Sequence
from importlib import metadata
from pathlib import Path

from tools.package.trial import BuildError

_TEXTS = Path(__file__).with_name("licences")
_KNOWN = tomllib.loads(Path(__file__).with_name("libraries.toml").read_text("utf-8"))
_LICENCE_FILE = re.compile(r"licen[cs]e|copying|/sboms/", re.IGNORECASE)
_LOADER = "pyinstaller"
"""It is no module of the build, but starts it."""
_SOURCE_LABELS = ("source", "source code", "repository", "code", "homepage")


def write_notices(folder: Path, modules: Iterable[str], libraries: Sequence[str]) -> None:
    """`modules` and `libraries` are the names of the Python modules and the shared libraries in the build."""
    folder.mkdir()
    owners = metadata.packages_distributions()
    names = {name for module in modules for name in owners.get(module.partition(".")[0], ())}
    packages = sorted({*names, _LOADER} - {"chess-memory"}, key=str.lower)
    entries = [_package(folder, metadata.distribution(name)) for name in packages]
    unknown = set(libraries)
    for row in _KNOWN["libraries"]:
        pattern = re.compile(f"(lib)?({row['files']})", re.IGNORECASE)
        if files := set(filter(pattern.match, libraries)):
            unknown -= files
            entries.append(_entry(row["name"], row["licence"], _copy(folder, row["texts"]), row["source"]))
    for name in sorted(unknown):
        print(f"warning: tools/package/libraries.toml has no licence for {name}", file=sys.stderr)
    (folder / "INDEX.txt").write_text("\n".join(entries), "utf-8")


def _package(folder: Path, package: metadata.Distribution) -> str:
    texts = _copy(folder, _KNOWN["packages"].get(package.name, ()))
    for file in package.files or ():
        if _LICENCE_FILE.search(file.as_posix()) and file.suffix not in (".py", ".pyc", ".html"):
            (folder / package.name).mkdir(exist_ok=True)
            shutil.copyfile(str(file.locate()), folder / package.name / file.name)
            texts.append(f"{package.name}/{file.name}")
    if not texts:
        raise BuildError(f"{package.name} brings no licence text: name one in tools/package/libraries.toml")
    about = package.metadata
    links = {
        label.lower(): url
        for label, url in (link.split(", ", 1) for link in about.get_all("Project-URL", []))
    }
    sources = [*(links[label] for label in _SOURCE_LABELS if label in links), *about.get_all("Home-page", [])]
    licences = [*about.get_all("License-Expression", []), *about.get_all("License", [])]
    licence = next((name for name in licences if "\n" not in name), "see the text")
    source = sources[0] if sources else f"pip download --no-binary :all: {package.name}=={package.version}"
    return _entry(f"{package.name} {package.version}", licence, texts, source)


def _copy(folder: Path, texts: Iterable[str]) -> list[str]:
    return [shutil.copyfile(_TEXTS / f"{text}.txt", folder / f"{text}.txt").name for text in texts]


def _entry(name: str, licence: str, texts: Sequence[str], source: str) -> str:
    return f"{name}\n  Licence: {licence}\n  Text: {', '.join(texts) or 'none'}\n  Source: {source}\n"
