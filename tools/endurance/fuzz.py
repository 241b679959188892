"""Seeded mutations of good input. A parser may accept or refuse it, and nothing else."""

import io
import json
import resource
import signal
import zipfile
import zlib
from collections.abc import Callable
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from random import Random

import chess

from game.club import BackupError, Club, DeckError
from game.club.backup import restore_backup, write_backup
from game.club.coach.class_list import names_in
from game.club.decks.importer import Import
from game.config.file import example, parse_config
from game.config.values import ConfigError
from game.i18n import translator
from game.importing.records import FoundLine, Problem
from game.importing.sources import ImportSource
from game.live.wire import messages
from game.live.wire.screens import screen
from game.logic.coach.roster import plan
from game.logic.commands import Next
from game.logic.live.plan import LivePlan, Source
from game.logic.message import Message
from game.logic.players.names import clean_name
from game.logic.position.fen import PIECE_LETTERS
from game.logic.position.sourced import Sourced
from game.logic.position.typed import type_key
from game.storage.checks import BadDataError, NewerVersionError
from game.storage.decks import deck_lines, decks
from game.storage.leaderboard.leaderboard_format import decode
from tests.support.packing import PACKERS, WORKBOOKS, zipped
from tests.support.rounds import seat
from tests.support.tour.samples import fill_leaderboards
from tests.support.wired_room import WiredRoom, objects_in
from tools.endurance.apart import FailureError, expect
from tools.simulation import fill_history

_CPU_SECONDS_A_CASE, _MEMORY_BYTES = 5, 1_000_000_000
_FEN = "r3k2r/pp3ppp/8/8/4p3/8/PP1P1PPP/R3K2R w KQkq - 0 20"
_DECKS = (
    f'[Event "x"]\n[FEN "{_FEN}"]\n\n20. d4 exd3 {{note}} (20... O-O 21. O-O-O (21. a3 $1)) 21. O-O -- *\n',
    '[Variant "Atomic"]\n[White "Å"]\n\n1. e4 e5 2. Nf3!? Nc6 3. Bb5 a6 ; c\n4. Ba4 Nf6 5. O-O Be7 1-0\n',
    f'PuzzleId,FEN,Moves,Rating\nab,{_FEN},e1g1 e8c8,900\ncd,"{_FEN}",d2d4 e4d3,"a\nb"\n',
    f"1. {_FEN}|a|b\n2. https://lichess.org/analysis/standard/{_FEN.replace(' ', '_')}\n"
    f'3. {_FEN[:-5]} id "x";\n',
)
_CLASS_LISTS = (
    'Student,ID,Section\n Points Possible,,\n"Holt, Mia",1,4A\n"Park, Leo",2,Chess on Monday mornings\n',
    "Spring\nNr;Cognome;Nome [Required];Classe;Role\n1;Ferri;Marco;2B;\n2;Gallo;Sara;2C;teacher\n",
    "Class 4A\n1. Anna Maria da Silva Santos\n2. P01\nClass 4B:\nÅse, 王小明 and Bo <bo@example.org>\n",
    "Berg\tAnna\t5B\t9\nLi\tBen\t5A\t8\nLi\tBen\t5A\t8\n",
)
_PIECES = (
    *(bytes([byte]) for byte in b"\0\xff\n\r \t\"'\\/[]{}();,|=.#%-_~809kK"),
    *(
        b"\xef\xbb\xbf",
        b"\xed\xa0\x80",
        "²é王".encode(),
        b"1e999",
        b"null",
        b"-1",
        b"\\ud800",
        b"[[",
        b"8/",
        b"1. ",
        b"a.",
    ),
)
_VALUES: tuple[object, ...] = (
    None,
    True,
    -1,
    0,
    2**70,
    1e999,
    float("nan"),
    "",
    "x" * 300,
    "\ud800",
    "9999-12-31",
    [],
    {},
    [[1]],
    0.5,
)


def _mutated(data: bytes, rng: Random) -> bytes:
    for _ in range(rng.choice((1, 1, 2, 5))):
        at = rng.randrange(len(data) + 1)
        end = at + rng.choice((0, 1, 1, 8, 60))
        piece = rng.choice((*_PIECES, b"", data[at:end], rng.randbytes(2)))
        data = data[:at] + piece * rng.choices((1, 2, 50, 15_000), (80, 10, 8, 2))[0] + data[end:]
    return data


def _resigned(backup: bytes, rng: Random) -> bytes:
    """One wrong value under a right checksum, as a faulty program might write."""
    header, *lines, _ = backup.splitlines()
    index = rng.randrange(len(lines))
    record = json.loads(lines[index])
    record[rng.choice(list(record))] = rng.choice(_VALUES)
    lines[index] = json.dumps(record).encode()
    return b"\n".join((header, *lines, b'{"kind": "end", "crc32": %d}' % zlib.crc32(b"".join(lines))))


def _config(data: bytes) -> None:
    with suppress(ConfigError):
        parse_config(data)


def _packed(rng: Random) -> bytes:
    """Damage to the wrapping, or to what a sound wrapping holds."""
    text = rng.choice(_DECKS).encode()
    pack, outer = rng.choices(list(PACKERS.values()), k=2)
    return rng.choice((bytes, outer))(_mutated(pack(text), rng))


def _workbook(rng: Random) -> bytes:
    whole = rng.choice(list(WORKBOOKS.values()))({"A": [["Name", "FEN"], [], ["x", _FEN]], "B": [[_FEN]]})
    with zipfile.ZipFile(io.BytesIO(whole)) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    name = rng.choice(list(parts))
    return zipped({**parts, name: _mutated(parts[name], rng)}) if rng.random() < 0.8 else _mutated(whole, rng)


def _deck(folder: Path, data: bytes) -> None:
    (folder / "deck").write_bytes(data)
    with suppress(DeckError):
        for found in (
            found for as_lines in (False, True) for found in ImportSource(folder / "deck", as_lines).read()
        ):
            if isinstance(found, Sourced):
                decks.sourced(found)
            elif isinstance(found, FoundLine):
                deck_lines.played_through(deck_lines.to_row("", found.line))
            elif isinstance(found, Problem):
                translator("en")(found.cause).encode()


def _class_list(folder: Path, data: bytes) -> None:
    (folder / "list").write_bytes(data)
    if isinstance(found := names_in([folder / "list"]), Message):
        translator("en")(found).encode()
        return
    for table in (found.by_row, found.by_cell):
        for columns in (table.columns, table.columns.tapped(0)) if table.header else ():
            added = [one for one in plan(table.listed(columns), {}) if one.is_added]
            for name in {one.name for one in added} | {one.group for one in added if one.group}:
                expect(clean_name(name).encode() == name.encode(), f"a name that cannot be stored: {name!r}")


def _list_of_pupils(rng: Random) -> bytes:
    encoding = rng.choice(("utf-8", "utf-8", "utf-16", "gb18030"))
    return _workbook(rng) if rng.random() < 0.1 else _mutated(rng.choice(_CLASS_LISTS).encode(encoding), rng)


def _leaderboard(data: bytes) -> None:
    with suppress(BadDataError, NewerVersionError):
        decode(data)


def _typed(data: bytes) -> None:
    pending = ""
    for key in data.decode(errors="replace"):
        pending, placed = type_key(pending, key)
        expect(len(pending) < 3 and (not placed or (0 <= placed[0] < 64 and placed[1] in PIECE_LETTERS)), key)


def _restorer(folder: Path) -> Callable[[bytes], None]:
    count = 0

    def restore(data: bytes) -> None:
        nonlocal count
        count += 1
        (folder / "case").write_bytes(data)
        with closing(Club(folder / str(count // 50))) as club:
            with suppress(BackupError):
                restore_backup(club, folder / "case")
                write_backup(club, folder / "again")
            expect(not club.notices, f"restoring left damage: {club.notices}")

    return restore


class _StrayPage:
    """A device that sends anything at any time, beside one whose board must stay its own."""

    def __init__(self, club: Club, rng: Random) -> None:
        group = club.groups.create("4A")
        club.groups.enrol(group, ["Ada", "Bo"])
        self._wired, self._rng = WiredRoom(club, group), rng
        self._other, self._phone = self._wired.join("Ada"), self._wired.join("Bo")

    def make(self) -> bytes:
        rng, phone = self._rng, self._phone
        keys = [one["key"] for one in objects_in(phone.screen) if "key" in one]
        key = rng.choice([*keys * 4, "next", "confirm", "done", "name.x", "task.x", "scores.rush", "skill.x"])
        square, piece = rng.choice(chess.SQUARE_NAMES), rng.choice(PIECE_LETTERS)
        touches: dict[str, dict[str, object]] = {
            "press": {"key": key},
            "slide": {"key": key, "value": rng.randrange(70)},
            "tap": {"square": square},
            "pick": {"piece": piece},
            "put": {"square": square, "piece": piece},
            "drag": {"from": square, "to": rng.choice(("", "e4"))},
        }
        do = rng.choice([*touches, "press", "press"])
        hello: dict[str, object] = {"type": "hello", "token": "abc", "code": "123456", "languages": ["nb-NO"]}
        said = hello if rng.random() < 0.1 else json.loads(phone.frame(do, **touches[do]))
        if rng.random() < 0.2:
            said[rng.choice(list(said))] = rng.choice(_VALUES)
        frame = json.dumps(said).encode()
        return _mutated(frame, rng) if rng.random() < 0.2 else frame

    def take(self, data: bytes) -> None:
        wired, rng = self._wired, self._rng
        before = self._other.terminal.look()
        with suppress(messages.MalformedError):
            if isinstance(said := messages.read(data.decode(errors="replace")), messages.Input):
                self._phone.terminal.obey(said, wired.now)
                self._phone.serial = max(self._phone.serial, said.serial)
        after = self._other.terminal.look()
        boards = [json.loads(screen(sight, "en", wired.now))["board"] for sight in (before, after)]
        expect(boards[0] == boards[1], "one device changed another's board")
        wired.wait(rng.randrange(1500))
        if wired.room.game and rng.random() < 0.1:
            wired.host(Next())
        elif rng.random() < 0.01 and wired.room.game:
            wired.room.end_game(wired.now)
        elif rng.random() < 0.005:
            wired.start(LivePlan(rng.choice((Source.SIZE, Source.QUESTIONS)), 2, seconds=1, on_devices=True))


def _too_slow(*_: object) -> None:
    raise FailureError("too slow")


def run(folder: Path, cases: int) -> str:
    model = folder / "model"
    fill_leaderboards(model, each=1)
    Import(model, _FEN, "Mine").advance(60)
    with closing(Club(model)) as club:
        fill_history(seat(club).profile, 2)
        for name in ("daily", "play"):
            session = seat(club, mode=name)
            session.begin_round(0).advance(2000)
            session.abandon(3000)
        write_backup(club, folder / "backup")
    backup, rng = (folder / "backup").read_bytes(), Random(1)
    config = example().replace("# select", "select").encode()
    board = (model / "leaderboard.pickle").read_bytes().rpartition(b"\ncrc32")[0]
    room_club = Club(folder / "room")
    page = _StrayPage(room_club, rng)
    parsers: dict[str, tuple[Callable[[bytes], None], Callable[[], bytes]]] = {
        "config": (_config, lambda: _mutated(config, rng)),
        "decks": (partial(_deck, folder), lambda: _mutated(rng.choice(_DECKS).encode(), rng)),
        "archives": (partial(_deck, folder), lambda: _packed(rng)),
        "workbooks": (partial(_deck, folder), lambda: _workbook(rng)),
        "backup": (_restorer(folder), lambda: rng.choice((_mutated, _resigned))(backup, rng)),
        "typed placement": (_typed, lambda: _mutated(b"Ke1pb7bb2Qd1", rng)),
        "leaderboard": (_leaderboard, lambda: _mutated(board, rng)),
        "class lists": (partial(_class_list, folder), lambda: _list_of_pupils(rng)),
        "live messages": (page.take, page.make),
    }
    resource.setrlimit(resource.RLIMIT_AS, (_MEMORY_BYTES, _MEMORY_BYTES))
    signal.signal(signal.SIGPROF, _too_slow)
    for name, (parse, make) in parsers.items():
        for number in range(cases):
            data = make()
            signal.setitimer(signal.ITIMER_PROF, _CPU_SECONDS_A_CASE)
            try:
                parse(data)
            except Exception as error:
                raise FailureError(f"{name}, case {number}: {error!r} on {data[:400]!r}") from error
    signal.setitimer(signal.ITIMER_PROF, 0)
    room_club.close()
    return f"{cases} cases each for {', '.join(parsers)}: only acceptance or clear refusals"
