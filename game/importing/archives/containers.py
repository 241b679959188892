"""Opens what holds other files: archives, compressed files and workbooks, all told by their content."""

import io
import re
import tarfile
import tempfile
import zipfile
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import IO, cast

from game.importing import kinds
from game.importing.archives.streams import (
    CHUNK,
    Meter,
    Unpacked,
    UnpackingLimitError,
    damage_named,
    decompressor,
)
from game.importing.records import Found, FoundLine, Problem, TextReader
from game.importing.tables import sheets
from game.importing.tables.behind_cells import Rows
from game.logic.message import Message, message
from game.logic.players.names import plain_line
from game.logic.position.sourced import Sourced
from game.storage.decks.decks import DeckError
from game.storage.files.scratch import scratch_folder

MAX_FILES, MAX_LAYERS = 50_000, 5
_CLUTTER = re.compile(
    r"(?:^|[/\\])(?:__MACOSX|\.DS_Store|\.git|\.svn|\.directory|Thumbs\.db|desktop\.ini|(?:\._|~\$|\.~lock\.)[^/]*)"
    r"(?:[/\\]|$)",
    re.IGNORECASE,
)
_LONGEST_PLACE = 200


def is_clutter(path: str) -> bool:
    """Whether a path is what systems and editors leave beside people's files."""
    return bool(_CLUTTER.search(path))


def named(name: str) -> Message:
    return message("unit.plain", n=plain_line(name, _LONGEST_PLACE))


def as_member(place: Message, content: Iterator[Found], alone: bool = False) -> Iterator[Found]:
    """A member's content, with its name on each problem and on its refusal. `alone`: it has its own meter."""
    yield None
    try:
        for found in content:
            if isinstance(found, Problem):
                yield Problem(message("import.inside", outer=place, inner=found.place), found.cause)
            else:
                yield found
    except DeckError as error:
        if isinstance(error, UnpackingLimitError) and not alone:
            raise
        yield Problem(place, error.cause)


def check_file_count(count: int) -> None:
    if count > MAX_FILES:
        raise DeckError(message("import.too_many_files", most=MAX_FILES))


class Unpacker:
    """Gives the text in a file to `read`, through however many layers of packing."""

    def __init__(self, meter: Meter, read: TextReader, layers: int = 0) -> None:
        self._meter, self._read, self._layers = meter, read, layers

    def read_any(self, file: io.BufferedReader, name: str) -> Iterator[Found]:
        """What `read` finds in a file of any kind that is read. Any other raises `DeckError`."""
        if self._layers > MAX_LAYERS:
            raise DeckError(message("import.too_many_layers", most=MAX_LAYERS))
        head = file.peek(CHUNK)
        if unpacking := decompressor(head, file):
            with unpacking:
                yield from self._unpacked(unpacking.read1, name.rpartition(".")[0])
        elif head.startswith((b"PK\3\4", b"PK\5\6", b"PK\7\x08")):
            yield from (self._zip if file.seekable() else self._zip_in_a_stream)(file)
        elif head[257:263] in (b"ustar\0", b"ustar ") and b"\0" in head[:257]:
            yield from self._tar(file)
        elif kind := kinds.certain_kind(head):
            raise DeckError(kind)
        elif guess := kinds.likely_kind(head, name):
            yield from _unless_it_is(guess, self._read(file))
        else:
            yield from self._read(file)

    def _unpacked(self, more: Callable[[int], bytes], name: str) -> Iterator[Found]:
        stream = Unpacked(more, self._meter)
        try:
            yield from Unpacker(self._meter, self._read, self._layers + 1).read_any(stream.buffered(), name)
        except DeckError as error:
            if not stream.cut_short or isinstance(error, UnpackingLimitError):
                raise
        if stream.cut_short:
            yield Problem(Message("import.the_end"), Message("import.cut_short"))

    def _zip_in_a_stream(self, file: IO[bytes]) -> Iterator[Found]:
        """Reads a zip file from a copy, since its index is at its end."""
        with tempfile.SpooledTemporaryFile(16 * CHUNK, dir=scratch_folder()) as copy:
            while chunk := file.read(CHUNK):
                copy.write(chunk)
                yield None
            yield from self._zip(copy)

    def _zip(self, file: IO[bytes]) -> Iterator[Found]:
        with damage_named():
            archive = zipfile.ZipFile(file)
        with archive:
            check_file_count(len(archive.infolist()))
            if sheets.is_workbook(archive):
                for name, load in sheets.sheets(archive):
                    place = message("import.sheet", name=plain_line(name, _LONGEST_PLACE))
                    yield from as_member(place, self._sheet(load))
                return
            if kind := kinds.zipped_kind(archive.namelist()):
                raise DeckError(kind)
            for member in archive.infolist():
                if not (member.filename.endswith(("/", "\\")) or is_clutter(member.filename)):
                    yield from as_member(named(_zip_name(member)), self._zip_member(archive, member))

    def _zip_member(self, archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> Iterator[Found]:
        if member.flag_bits & 1:
            raise DeckError(Message("import.password"))
        with damage_named():
            try:
                file = cast(zipfile.ZipExtFile, archive.open(member))
            except NotImplementedError:
                raise DeckError(
                    message("import.kind.archive", format=f"ZIP {member.compress_type}")
                ) from None
        with file:
            # zipfile puts no bound on what bzip2 and LZMA unpack to, so their stated size is asked first.
            if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                Meter(member.compress_size).count_unpacked(member.file_size)
            yield from self._unpacked(file.read, member.filename)

    def _tar(self, file: IO[bytes]) -> Iterator[Found]:
        with damage_named():
            archive = tarfile.open(fileobj=file, mode="r|")  # noqa: SIM115
        with archive:
            for count in range(1, MAX_FILES + 2):
                with damage_named():
                    member = archive.next()
                if not member:
                    return
                check_file_count(count)
                if not (member.isdir() or is_clutter(member.name)):
                    yield from as_member(named(member.name), self._tar_member(archive, member))

    def _tar_member(self, archive: tarfile.TarFile, member: tarfile.TarInfo) -> Iterator[Found]:
        if not (member.isfile() and (file := archive.extractfile(member))):
            raise DeckError(Message("import.unreadable"))
        yield from self._unpacked(file.read, member.name)

    def _sheet(self, load: Callable[[], Rows]) -> Iterator[Found]:
        rows = load()
        # A new workbook comes with empty sheets.
        if any(cell.strip() for row in rows for cell in row):
            lines = sheets.csv_lines(rows)
            yield from self._read(Unpacked(lambda _: next(lines, b""), self._meter).buffered())


def _unless_it_is(guess: Message, content: Iterator[Found]) -> Iterator[Found]:
    """Passes the content on, and refuses a file that gives no position as what it seems to be."""
    any_position = False
    try:
        for found in content:
            any_position |= isinstance(found, Sourced | FoundLine)
            yield found
    except DeckError as error:
        if any_position or isinstance(error, UnpackingLimitError):
            raise
    if not any_position:
        raise DeckError(guess)


def _zip_name(member: zipfile.ZipInfo) -> str:
    """A member's name. macOS writes UTF-8 without saying so."""
    with suppress(UnicodeError):
        return member.filename.encode("cp437").decode()
    return member.filename
