"""The modules that the game can come to need, however late it imports them."""

import ast
import re
from collections.abc import Iterator
from importlib.util import find_spec

from tools.package.archive import CHECKOUT, files_in

_IMPORTERS = ("__import__", "find_spec", "import_module", "resolve_name")
_MODULE_AND_NAME = re.compile(r"([a-z_][\w.]*):[A-Za-z_][\w.]*")


def needed_modules() -> list[str]:
    """All of the game's own, and each other that its source names and this system has."""
    files = [path for path in files_in(CHECKOUT / "game") if path.suffix == ".py"]
    own = {".".join(path.relative_to(CHECKOUT).with_suffix("").parts) for path in files}
    named = {name for path in files for name in named_in(path.read_text("utf-8"))}
    others = {name for name in named if (top := name.partition(".")[0]) != "game" and find_spec(top)}
    return sorted({name.removesuffix(".__init__") for name in own} | others)


def named_in(source: str) -> Iterator[str]:
    """PyInstaller sees import statements, but no module that is named in a string."""
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Import(names):
                yield from (alias.name for alias in names)
            case ast.ImportFrom(str(module), level=0):
                yield module
            case ast.Call(ast.Name(called) | ast.Attribute(attr=called), [ast.Constant(str(name)), *_]):
                if called in _IMPORTERS and ":" not in name.rstrip(":"):
                    yield name.rstrip(":")
            case ast.Constant(str(text)) if found := _MODULE_AND_NAME.fullmatch(text):
                yield found[1]
