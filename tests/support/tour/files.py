"""Decks, the file browser and backups."""

from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from game.club import Club
from game.club.backup import write_backup
from game.club.folders import Item, ItemKind
from game.logic.message import Message
from game.storage.decks import pack
from tests.support.driver import Driver
from tests.support.rounds import play, seat


def files(game: Driver) -> Iterator[str]:
    home, stick = game.club.folder / "home", game.club.folder / "stick"
    for folder in (home / "Chess club", home / "Pictures", stick):
        folder.mkdir(parents=True, exist_ok=True)
    for n in range(1, 15):
        (home / f"Lesson {n:02}.fen").write_text(pack.position(8, n, 0).fen, encoding="utf-8")
    comment = "The rook builds a bridge on the fourth rank, and the king walks out behind it. " * 3
    tags = '[Event "Rook endings"]\n[FEN "1K1k4/1P6/8/8/8/8/r7/2R5 w - - 0 1"]'
    study = f"{tags}\n\n{{[#] {comment}}} 1. Rd1+ {{[#]}} *"
    (home / "Bridges.pgn").write_text(study, encoding="utf-8")
    game.app.context.places = lambda: [
        Item(Message("files.home"), home, ItemKind.HOME),
        Item("KINGSTON", stick, ItemKind.DRIVE),
    ]
    game.use("part.train", "deck", "main")
    yield "files-places"
    game.pick(game.app.context.tr("files.home"))
    game.pick("Bridges.pgn")
    yield "files"
    game.use("main")
    while "list" not in game.view.controls:
        game.frame()
    game.use("main", "preview")
    yield "deck-preview"
    game.use("main", "rename")
    yield "deck-name"
    game.use("main", "main")
    game.finish_round(misses=1)
    game.use("tab.source")
    yield "result-comment"
    while not game.session.mode.finished:
        game.use("main")
        game.finish_round()
    game.use("main")
    yield "deck-summary"
    game.use("main", "close", "settings", "backup")
    game.pick("KINGSTON")
    yield "files-empty"
    game.use("main")
    yield "backup"
    game.use("main", "restore")
    game.pick(game.app.context.tr("files.home"))
    game.pick("Bridges.pgn")
    game.use("main")
    yield "restore-refused"


def decks(game: Driver) -> Iterator[str]:
    game.use("part.train", "deck")
    yield "decks-empty"
    lines = [f"{pack.position(count, 0, 0).fen} Endgame {count}" for count in range(4, 12)]
    for name, text in (("Endgames.fen", "\n".join([*lines, "8/8/8/9/8/8/8/K7"])), ("notes.txt", "Hello")):
        (game.club.folder / name).write_text(text, encoding="utf-8")
        game.drop(game.club.folder / name)
    while "list" not in game.view.controls:
        game.frame()
    yield "import"
    game.use("main")
    yield "decks"
    game.use("save")
    game.pick(game.app.context.tr("files.home"))
    game.use("main")
    yield "deck-saved"


def backup_from_elsewhere(folder: Path, file: Path, *names: str) -> None:
    """Of another machine, on which each of these has played a round."""
    with closing(Club(folder, 1)) as club:
        for name in names:
            play(seat(club, name))
        write_backup(club, file)


def restore(game: Driver) -> Iterator[str]:
    stick = game.club.folder / "stick"
    stick.mkdir()
    backup_from_elsewhere(game.club.folder / "elsewhere", stick / "club.backup", "Åse", "Bo")
    game.app.context.places = lambda: [Item("KINGSTON", stick, ItemKind.DRIVE)]
    game.use("settings", "restore")
    game.pick("KINGSTON")
    game.pick("club.backup")
    game.use("main")
    yield "restore-namesake"
    game.use("main")
    yield "restored"
