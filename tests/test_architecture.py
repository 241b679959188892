import ast
from collections import defaultdict
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

import pytest

GAME = Path(__file__).parents[1] / "game"


def nodes(folder):
    paths = list((GAME / folder).rglob("*.py"))
    assert paths
    return [(path.name, node) for path in paths for node in ast.walk(ast.parse(path.read_bytes()))]


def imported(node):
    if isinstance(node, ast.ImportFrom):
        return [f"{node.module}.{alias.name}" for alias in node.names]
    return [alias.name for alias in node.names] if isinstance(node, ast.Import) else []


def test_logic_uses_no_clock_file_or_global_random():
    random_names = {
        name for _, node in nodes("logic") for name in imported(node) if name.startswith("random")
    }
    assert random_names == {"random.Random"}
    calls = {ast.unparse(node.func) for _, node in nodes("logic") if isinstance(node, ast.Call)}
    assert not calls & {"open", "date.today", "datetime.now"}


def test_only_the_loop_reads_the_event_queue():
    readers = {
        file
        for file, node in nodes("ui")
        if isinstance(node, ast.Call) and "pygame.event." in ast.unparse(node.func)
    }
    assert readers == {"loop.py"}


def test_no_feature_imports_another():
    scenes = GAME / "ui" / "scenes"
    crossings = [
        (str(path.relative_to(scenes)), name)
        for path in scenes.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_bytes()))
        for name in imported(node)
        if name.startswith("game.ui.scenes.")
        and name.split(".")[3] != Path(path.relative_to(scenes).parts[0]).stem
    ]
    assert crossings == []


def import_graph(root):
    """The modules of a package that each one imports, also inside a function or only for types."""
    paths = {
        ".".join(path.relative_to(root.parent).with_suffix("").parts).removesuffix(".__init__"): path
        for path in root.rglob("*.py")
    }
    return {
        module: {
            name if name in paths else name.rpartition(".")[0]
            for node in ast.walk(ast.parse(path.read_bytes()))
            for name in imported(node)
        }
        & paths.keys()
        for module, path in paths.items()
    }


def test_there_is_no_import_circle():
    graph = import_graph(GAME)
    assert "game.ui.engine.toolkit" in graph["game.ui.engine.view"]
    TopologicalSorter(graph).prepare()


def test_a_circle_through_an_import_for_types_is_found(tmp_path):
    (tmp_path / "game").mkdir()
    (tmp_path / "game/a.py").write_text("from game.b import B")
    (tmp_path / "game/b.py").write_text("if TYPE_CHECKING:\n    from game import a")
    with pytest.raises(CycleError):
        TopologicalSorter(import_graph(tmp_path / "game")).prepare()


def type_named_by(node):
    """The name of the class or type alias that this statement makes, or nothing."""
    match node:
        case ast.ClassDef(name=name):
            return name
        case ast.Assign(targets=[ast.Name(name)]) | ast.AnnAssign(target=ast.Name(name)):
            return "" if name.isupper() or "TypeVar(" in ast.unparse(node) else name
    return ""


def test_no_two_public_types_share_a_name():
    homes = defaultdict(list)
    for path in GAME.rglob("*.py"):
        for name in map(type_named_by, ast.parse(path.read_bytes()).body):
            if name[:1].isupper():
                homes[name].append(str(path.relative_to(GAME)))
    assert homes["Club"]
    assert {name: files for name, files in homes.items() if len(files) > 1} == {}
