"""The game's icon in the formats of Windows and macOS, both of which hold PNG pictures."""

import io
import struct

import pygame

from tools.package.archive import CHECKOUT

_ICO_SIDES = (16, 24, 32, 48, 64, 256)
_ICNS_SIDES = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic09": 512}


def _png(side: int) -> bytes:
    drawn, file = pygame.image.load_sized_svg(CHECKOUT / "sprites" / "app.svg", (side, side)), io.BytesIO()
    pygame.image.save(drawn.subsurface(0, 0, side, side), file, "icon.png")
    return file.getvalue()


def ico() -> bytes:
    table, pictures = struct.pack("<3H", 0, 1, len(_ICO_SIDES)), b""
    for side in _ICO_SIDES:
        picture, offset = _png(side), 6 + 16 * len(_ICO_SIDES) + len(pictures)
        table += struct.pack("<4B2H2I", side % 256, side % 256, 0, 0, 1, 32, len(picture), offset)
        pictures += picture
    return table + pictures


def icns() -> bytes:
    def block(kind: bytes, content: bytes) -> bytes:
        return kind + struct.pack(">I", 8 + len(content)) + content

    return block(b"icns", b"".join(block(kind, _png(side)) for kind, side in _ICNS_SIDES.items()))
