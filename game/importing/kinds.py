"""Names the files that people try and that are not read, with what to do instead."""

import re
from collections.abc import Collection
from pathlib import PurePath

from game.logic.message import Message, message


def _from(program: str) -> Message:
    return message("import.kind.chess", program=program)


def _a(kind: str, name: str) -> Message:
    return message(f"import.kind.{kind}", format=name)


_PICTURE, _WEB = Message("import.kind.picture"), Message("import.kind.web")
_SIGNATURES = (
    (rb"SQLite format 3\0.{52}ChM", Message("import.kind.own")),
    (rb"SQLite format 3\0", Message("import.kind.database")),
    (rb"Scid\.s[in]", _from("Scid")),
    (rb"%PDF-\d", _a("document", "PDF")),
    (rb"AT&TFORM", _a("document", "DjVu")),
    (rb"7z\xbc\xaf\x27\x1c", _a("archive", "7z")),
    (rb"Rar!\x1a\x07", _a("archive", "RAR")),
    (rb"\x04\x22\x4d\x18", _a("archive", "LZ4")),
    (rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF.{4}WEBP|II\*\0|MM\0\*|.{4}ftyp(?:hei|avif|mif1)", _PICTURE),
)
_TEXTS = (
    (rb'\A\W*format"+: *"+chess-memory backup"', Message("import.kind.backup")),
    (rb"(?:^|\r)[- ]*algebraic: *[\r\n{]\s*(?:white|black|neutral):", _from("Olive")),
)
_LIKELY_TEXTS = (
    (rb"\A\W*(?:\?xml[^>]*>\s*<)?svg\b", _PICTURE),
    (rb"<!doctype html|<html\b|\[InternetShortcut\]|\A\W*https?://\S+\s*\Z", _WEB),
    (rb"\A\{\\rtf", _a("document", "RTF")),
    (rb"^\s*beginproblem\b", _from("Popeye")),
)
_SUFFIXES = (
    (
        r"cb[1-2a-z]|cbone|cbgi|cbtt|cbini|cloud|2cb[a-z]|2l[a-z]{2}|c[ik][a-z]\d?|cp[no]|ct[gbo]",
        _from("ChessBase"),
    ),
    (r"s[ign][345]", _from("Scid")),
    (r"olv", _from("Olive")),
    (r"cdp", _from("Chess Assistant")),
    (r"docx?|pages|pptx?", _a("document", "Office")),
    (r"xls[xmb]?", _a("sheet", "Excel")),
    (r"bmp", _PICTURE),
    (r"webloc", _WEB),
)
_ZIPPED = {
    "word/document.xml": _a("document", "Word"),
    "ppt/presentation.xml": _a("document", "PowerPoint"),
    "META-INF/container.xml": _a("document", "EPUB"),
    "META-INF/manifest.xml": _a("document", "OpenDocument"),
    "xl/workbook.bin": _a("sheet", ".xlsb"),
    "Index/Document.iwa": _a("sheet", "Numbers"),
}
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"


def certain_kind(head: bytes) -> Message | None:
    """What a file's first bytes prove it to be. Such a file is not read, even if it has FENs in it."""
    signed = (kind for signature, kind in _SIGNATURES if re.match(signature, head, re.DOTALL))
    return next(signed, None) or _text_kind(head, _TEXTS)


def likely_kind(head: bytes, name: str) -> Message | None:
    """A guess at a file that gave no position. ChessBase's files have no signature, so the name counts."""
    if not head:
        return None
    suffix = PurePath(name).suffix[1:].lower()
    named = (kind for suffixes, kind in _SUFFIXES if re.fullmatch(suffixes, suffix))
    old_office = _a("sheet", "Excel") if head.startswith(_OLD_OFFICE) else None
    return _text_kind(head, _LIKELY_TEXTS) or next(named, old_office)


def zipped_kind(names: Collection[str]) -> Message | None:
    """The kind of document that a zip file with these members is."""
    return next((kind for name, kind in _ZIPPED.items() if name in names), None)


def _text_kind(head: bytes, kinds: tuple[tuple[bytes, Message], ...]) -> Message | None:
    # Without its zeros, UTF-16 matches too.
    text = head[:4096].replace(b"\0", b"")
    return next((kind for pattern, kind in kinds if re.search(pattern, text, re.I | re.M)), None)
