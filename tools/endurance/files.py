"""Every stored file under every fault: a clear message, the original kept, the game playable."""

import ctypes
import os
import pickle
import resource
import shutil
import sqlite3
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from pathlib import Path

from game.club import Club
from game.club.decks.importer import Import
from game.storage.decks.decks import deck_path
from tests.support.driver import Driver
from tools.endurance.apart import FORK, apart, expect

_FEN = "6k1/5ppp/8/8/8/8/r4PPP/3R2K1 b - - 0 30"
_SIZE = (800, 480)


def _play(folder: Path, rounds: int = 1, seed: int = 1) -> list[str]:
    """Start, look at the decks and at Progress, and play. Returns what the player was told."""
    game, told = Driver(folder, _SIZE, player="Åse", seed=seed), []

    def read_notices() -> None:
        game.wait()
        while game.view.modal:
            told.append(" ".join(game.texts))
            game.use("main")
            game.wait()

    read_notices()
    for key in ("part.train", "deck", "close", "progress", "close", "part.play"):
        game.use(key)
        read_notices()
    game.use("main")
    for _ in range(rounds):
        game.finish_round()
        expect(game.screen == "result", "the round did not reach its result")
        told += [text for text in game.texts if text.startswith("Not saved")]
        game.use("main")
    game.use("close")
    read_notices()
    game.close()
    return told


def _flip(path: Path) -> None:
    """One bit of the first stored position, or else of the middle of the file."""
    data = bytearray(path.read_bytes())
    data[data.find(b"/8/") if b"/8/" in data else len(data) // 2] ^= 0x20
    path.write_bytes(data)


def _make_newer(path: Path) -> None:
    if path.suffix == ".sqlite3":
        with closing(sqlite3.connect(path)) as connection:
            connection.execute("PRAGMA user_version = 999")
    else:
        path.write_bytes(pickle.dumps({**pickle.loads(path.read_bytes()), "version": 999}))


_DAMAGE: dict[str, Callable[[Path], object]] = {
    "truncated": lambda path: os.truncate(path, path.stat().st_size * 3 // 5),
    "emptied": lambda path: os.truncate(path, 0),
    "bit-flipped": _flip,
    "newer": _make_newer,
}


def _play_read_only(folder: Path) -> list[str]:
    for path in (*folder.rglob("*"), folder):
        path.chmod(0o555 if path.is_dir() else 0o444)
    # Root ignores permissions until it gives up its capabilities.
    header, no_capabilities = (ctypes.c_uint32 * 2)(0x20080522, 0), (ctypes.c_uint32 * 6)()
    expect(ctypes.CDLL(None).capset(header, no_capabilities) == 0, "could not give up capabilities")
    try:
        return _play(folder)
    finally:
        for path in (folder, *folder.rglob("*")):
            path.chmod(0o755)


def _play_on_a_full_disk(folder: Path) -> list[str]:
    """With a file size limit of nothing, every write fails."""
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0))
    return _play(folder)


def _contents(folder: Path) -> set[bytes]:
    return {path.read_bytes() for path in folder.rglob("*") if path.is_file() and path.stat().st_size}


def _check_damage(folder: Path, path: Path, fault: str) -> None:
    _DAMAGE[fault](path)
    damaged = path.read_bytes()
    told = apart(_play, folder)
    expect(any(path.name in text for text in told), f"{path.name} {fault}: the player was not told")
    kept = [copy.read_bytes() for copy in path.parent.glob(f"{path.name}*")]
    # A history with one bad record stays in use, with that record still in it.
    record = damaged[damaged.find(b"\x0f8/") :][:40] if fault == "bit-flipped" else b""
    expect(
        damaged in kept or (len(record) == 40 and record in path.read_bytes()),
        f"{path.name} {fault}: the original was not kept",
    )
    with closing(Club(folder)) as club:
        if fault != "newer":
            expect(
                len(club.leaderboards.read().entries("medium")) == 4,
                f"{path.name} {fault}: entries were lost",
            )
        # The rounds stand early in the file, and the flipped bit is in one of them.
        rounds = (
            {"truncated": 4, "emptied": 1, "bit-flipped": 3, "newer": 0}[fault]
            if path.stem == "history"
            else 4
        )
        expect(len(list(club.history())) == rounds, f"{path.name} {fault}: rounds were lost")


def _check_shared(folder: Path, rounds: int) -> None:
    with ProcessPoolExecutor(2, mp_context=FORK) as pool:
        told = [text for texts in pool.map(_play, [folder] * 2, [rounds] * 2, (2, 3)) for text in texts]
    with closing(Club(folder)) as club:
        counts = len(list(club.history())), len(club.leaderboards.read().entries("medium"))
    expect(not told and counts == (3 + 2 * rounds,) * 2, f"two games at once: {counts}, {told}")


def run(folder: Path, shared_rounds: int) -> str:
    model = folder / "model"
    Import(model, _FEN, "Mine").advance(60)
    expect(not apart(_play, model, 3), "an undamaged folder gave a message")
    names = ("leaderboard.pickle", "leaderboard.pickle.bak", "history.sqlite3", deck_path(Path(), "Mine"))
    cases = [(name, fault) for name in names for fault in _DAMAGE]
    for number, (name, fault) in enumerate(cases):
        copy = shutil.copytree(model, folder / str(number))
        _check_damage(copy, copy / name, fault)
    for play in (_play_read_only, _play_on_a_full_disk):
        copy = shutil.copytree(model, folder / play.__name__)
        expect(
            any(text.startswith("Not saved") for text in apart(play, copy)), f"{play.__name__}: no message"
        )
        expect(_contents(model) <= _contents(copy), f"{play.__name__}: a file was changed")
    _check_shared(shutil.copytree(model, folder / "shared"), shared_rounds)
    return (
        f"{len(cases)} damaged or newer files, a read-only folder, a full disk, "
        f"two games of {shared_rounds} rounds at once: told, kept and playable"
    )
