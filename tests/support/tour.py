"""A walk through every screen, for the gallery and the layout test."""

from collections.abc import Iterator
from pathlib import Path
from random import Random

import chess
import pygame

from game.club import pack_position
from game.club.folders import Item, Kind
from game.config.values import KIOSK_MODES, Config
from game.logic.leaderboard import LEADERBOARDS, Entry, Leaderboards
from game.logic.message import Message, message
from game.logic.modes.memory_test import MemoryTest
from game.logic.position import Placement
from game.storage.leaderboard_file import LeaderboardFile
from tests.support.driver import EPOCH_MS, Driver, Point
from tools.simulation import fill_history

SIZES = ((800, 480), (1280, 800), (3840, 2160), (480, 800), (800, 1280), (1080, 1080))
_NAMES = (
    "Åse",
    "Cassandra",
    "Wang",
    "Мария",
    "王小明",
    '<b>Åse & "co"',
    "Wolfgang Maximiliano",
    "محمد",
    "민준",
)

Stop = tuple[str, Driver]


def fill_leaderboards(folder: Path, each: int = 30) -> None:
    rng = Random(2)
    entries = [
        Entry(
            f"{board}{n}", board, rng.choice(_NAMES), 12, rng.randint(3, 12), rng.randint(0, 6), *times, "x"
        )
        for board in list(LEADERBOARDS)[1:]
        for n in range(each)
        for times in [(rng.randint(3000, 10_000), rng.randint(8000, 70_000), EPOCH_MS - n * 40_000_000)]
    ]
    boards = Leaderboards().with_entries(entries, "", str)
    LeaderboardFile(folder, print).update(lambda _: boards)


def flawed(original: Placement) -> Placement:
    """An attempt with one piece of the wrong type, one a square off and one forgotten."""
    attempt = dict(original)
    wrong_type, moved, forgotten = [square for square in attempt if attempt[square] not in "Kk"][:3]
    attempt[wrong_type] = "N" if attempt[wrong_type] != "N" else "B"
    beside = next(
        square for square in chess.SquareSet(chess.BB_KING_ATTACKS[moved]) if square not in original
    )
    attempt[beside] = attempt.pop(moved)
    del attempt[forgotten]
    return attempt


def tour(folder: Path, size: Point, language: str, drawing: bool = True) -> Iterator[Stop]:
    fill_leaderboards(folder)
    kiosk = Config(languages=(language, "nb", "en"), modes=KIOSK_MODES, pin="2468", blocked_words=("rude",))
    for config, parts in (
        (None, (_menu, _round, _players, _training, _from_play, _files)),
        (kiosk, (_visit, _operator)),
    ):
        game = Driver(folder, size, language, seed=4, kiosk=config)
        game.drawing = drawing
        for part in parts:
            for name in part(game):
                game.frame()
                game.wait(3200 if game.screen == "summary" else 700)
                yield name, game
        game.close()


def _menu(game: Driver) -> Iterator[str]:
    yield "menu"
    for preset in ("easy", "grandmaster"):
        game.use(f"preset.{preset}")
        yield f"menu-{preset}"
    game.use("pieces.more")
    yield "menu-custom"
    game.use("quit")
    yield "quit"
    game.use("main")
    game.club.notices.append(message("notice.leaderboard_lost", file="leaderboard.pickle.damaged-1"))
    yield "notice"
    game.use("main", "help")
    yield "help"
    game.use("main", "settings")
    yield "settings"
    game.use("language")
    yield "language"
    game.use("close", "main", "leaderboard", "board.easy")
    yield "leaderboard-empty"
    game.use("close")


def _round(game: Driver) -> Iterator[str]:
    game.use("preset.hard", "main")
    yield "countdown"
    game.wait(1500)
    game.wait(2500)
    yield "study"
    game.to_recall()
    game.place(flawed(game.original))
    game.wait(14_000)
    yield "recall"
    game.use("close")
    yield "leave"
    game.use("main")
    game.frame(pygame.Event(pygame.QUIT))
    yield "quit-in-round"
    game.use("main", "main")
    yield "result"
    game.use("mistakes")
    yield "result-mistakes"
    game.use("sign")
    game.type("Åse")
    yield "name"
    game.use("key.page")
    yield "name-signs"
    game.use("main")
    yield "leaderboard"
    game.use("main")
    game.finish_round()
    yield "result-perfect"
    game.use("main")
    game.finish_round(misses=9)
    yield "result-poor"
    game.use("close")


def _players(game: Driver) -> Iterator[str]:
    game.use("train", "progress")
    yield "progress-3"
    game.use("tab.misses")
    yield "progress-3-misses"
    game.use("close", "close", "players", "add")
    game.type(_NAMES[6])
    game.use("main")
    yield "players"
    game.use("delete")
    yield "players-delete"
    game.use("main", "merge")
    game.pick("Åse")
    yield "players-merge"
    game.use("main")
    yield "players-merge-question"
    game.use("main", "close", "main")
    yield "menu-named"


def _training(game: Driver) -> Iterator[str]:
    game.use("train")
    yield "train"
    game.use("progress")
    yield "progress-0"
    fill_history(game.profile, 500)
    game.use("close", "progress")
    for tab in ("overview", "accuracy", "misses", "rounds"):
        game.use(f"tab.{tab}")
        yield f"progress-500-{tab}"
    game.use("close", "daily")
    game.finish_round(misses=1)
    game.use("main")
    yield "daily"
    game.use("main")
    yield "train-daily-done"
    for pieces in (6, 32):
        game.profile.change_settings(blindfold_pieces=pieces)
        game.use("blindfold")
        game.wait(1500)
        yield f"blindfold-{pieces}"
        game.use("close", "confirm")
    game.epoch_ms += 86_400_000
    game.use("workout")
    for misses in (0, 1, 2, 0, 5, 0, 1, 0, 1):
        game.finish_round(misses)
        game.use("main")
    yield "workout"
    game.finish_round()
    game.use("main")
    yield "workout-summary"
    game.use("main", "close")


def _from_play(game: Driver) -> Iterator[str]:
    game.profile.change_settings(pieces=26)
    game.use("style")
    yield "menu-play"
    game.use("main")
    game.finish_round(misses=5)
    yield "result-play"
    game.use("chunks")
    yield "result-chunks"
    game.use("close", "train", "deck")
    yield "decks-empty"
    lines = [f"{pack_position(count, 0, 0).fen} Endgame {count}" for count in range(4, 12)]
    for name, text in (("Endgames.fen", "\n".join([*lines, "8/8/8/9/8/8/8/K7"])), ("notes.txt", "Hello")):
        (game.club.folder / name).write_text(text, encoding="utf-8")
        game.drop(game.club.folder / name)
    while "list" not in game.view.controls:
        game.frame()
    yield "import"
    game.use("main")
    yield "decks"
    game.use("close", "test")
    for _ in range(MemoryTest.length):
        game.to_recall()
        game.finish_round(misses=14 + len(game.session.mode.records) % 5)
        game.use("main")
    yield "test"
    game.use("main", "close")


def _files(game: Driver) -> Iterator[str]:
    home, stick = game.club.folder / "home", game.club.folder / "stick"
    for folder in (home / "Chess club", home / "Pictures", stick):
        folder.mkdir(parents=True, exist_ok=True)
    for n in range(1, 15):
        (home / f"Lesson {n:02}.fen").write_text(pack_position(8, n, 0).fen, encoding="utf-8")
    comment = "The rook builds a bridge on the fourth rank, and the king walks out behind it. " * 3
    tags = '[Event "Rook endings"]\n[FEN "1K1k4/1P6/8/8/8/8/r7/2R5 w - - 0 1"]'
    study = f"{tags}\n\n{{[#] {comment}}} 1. Rd1+ {{[#]}} *"
    (home / "Bridges.pgn").write_text(study, encoding="utf-8")
    game.app.context.places = lambda: [
        Item(Message("files.home"), home, Kind.HOME),
        Item("KINGSTON", stick, Kind.DRIVE),
    ]
    game.use("train", "deck", "add")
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
    yield "result-comment"
    while not game.session.mode.finished:
        game.use("main")
        game.finish_round()
    game.use("main")
    yield "deck-summary"
    game.use("main", "close", "close", "settings", "backup")
    game.pick("KINGSTON")
    yield "files-empty"
    game.use("main")
    yield "backup"
    game.use("main", "restore")
    game.pick(game.app.context.tr("files.home"))
    game.pick("Bridges.pgn")
    game.use("main")
    yield "restore-refused"


def _visit(game: Driver) -> Iterator[str]:
    game.wait(9000)
    yield "attract"
    game.wait(22_000)
    yield "attract-scores"
    game.pad("a")
    yield "start"
    game.wait()
    game.app.stage.view.controls["help"].activate()
    yield "help-stick"
    game.use("main", "climb")
    for misses in (0, 0, 1, 0, 0, 2):
        game.finish_round(misses)
        game.use("main")
    game.to_recall()
    yield "climb"
    game.use("close")
    yield "climb-leave"
    game.use("main", "main")
    yield "climb-result"
    game.use("main")
    yield "climb-summary"
    game.use("sign")
    game.type("rude")
    game.use("main")
    yield "name-refused"
    for _ in range(4):
        game.key("backspace")
    game.type("Wang")
    game.use("main")
    yield "leaderboard-kiosk"
    game.use("close", "close")
    yield "start-again"
    game.wait(61_000)
    yield "idle"
    game.wait(20_000)


def _operator(game: Driver) -> Iterator[str]:
    game.key("f2")
    for _ in range(3):
        game.use("1", "main")
    yield "pin"
    game.wait(5000)
    game.use(*"2468", "main")
    yield "operator"
    game.use("scores", "board.hard")
    yield "operator-scores"
    game.use("list")
    yield "operator-remove"
    game.use("main", "reset")
    yield "operator-reset"
    game.use("main", "close", "inputs")
    game.pad("a")
    game.key("left")
    yield "operator-inputs"
