"""How to get into the room: its QR code, its address and its code."""

from functools import lru_cache

import pygame

from game.i18n import Translator
from game.live.host import Address, Host
from game.ui import theme
from game.ui.engine import paint
from game.ui.engine.layout import Box
from game.ui.engine.view import Align, Callback, View
from game.ui.widgets.button import WELL, blank_button, button

_QUIET_MODULES = 4
_PAPER = "#FFFFFF"


@lru_cache(maxsize=2)
def _qr_image(address: Address, module: int) -> pygame.Surface:
    rows = address.qr()
    shades = bytes(255 * (not dark) for row in rows for dark in row for _ in "RGB")
    small = pygame.image.frombytes(shades, (len(rows), len(rows)), "RGB")
    return pygame.transform.scale(small, (len(rows) * module, len(rows) * module))


def qr_code(view: View, box: Box, address: Address) -> None:
    """Its modules are whole pixels, which a camera reads best."""
    view.card(box.square(), _PAPER)
    (x, y, side, _), count = view.square(box), len(address.qr())
    module = max(1, side // (count + 2 * _QUIET_MODULES))
    margin = (side - count * module) // 2
    view.add(
        (x + margin, y + margin, count * module, count * module), paint.image, _qr_image, address, module
    )


def spaced(code: str) -> str:
    return f"{code[:3]} {code[3:]}"


def _is_overlong(host: Host) -> bool:
    """A name or an IPv6 address from `--host` may be cut short. The QR code holds all of it."""
    return len(host.address.typed) > len("255.255.255.255:65535")


def in_one_line(tr: Translator, host: Host) -> str:
    return f"{host.address.typed} · {tr.labelled('live.code', spaced(host.room.code))}"


def two_tone(
    view: View, box: Box, words: str, figure: str, colour: str, size: float, centred: bool = False
) -> None:
    """Words, and after them a figure in a colour of its own."""
    view.join(box)
    widths = [view.text_width(part, size, bold=True) for part in (words, figure)]
    size = int(size * min(1, (box.w - size / 4 - 12) / sum(widths)))
    if box.h > 60 and size < theme.FIGURE:
        for row, text, ink in zip(box.rows(2), (words, figure), (theme.TEXT, colour), strict=True):
            view.text(row, text, theme.FIGURE, ink, bold=True)
        return
    widths = [view.text_width(part, size, bold=True) + 1 for part in (words, figure)]
    length = sum(widths) + size / 4
    first, second = (box.centred(length) if centred else box.cut_left(length)[0]).columns(widths, size / 4)
    view.text(first, words, size, bold=True)
    view.text(second, figure, size, colour, bold=True)


def join_panel(view: View, box: Box, tr: Translator, host: Host) -> None:
    """The words stand over and under the QR code, or in a low box beside it."""
    several = len(host.addresses) > 1
    heights = (30, 52, 56, *[theme.TOUCH + 8] * several)
    if box.w > 1.3 * box.h:
        picture, words = box.cut_left(min(box.h, box.w * 0.46), 20)
        title, words = words.centred(h=sum(heights) + 72).cut_top(72)
    else:
        title, rest = box.cut_top(64, 4)
        picture, words = rest.cut_top(min(rest.w, rest.h - sum(heights) - 12), 12)
    if host.room.locked:
        view.text(title, tr("device.locked"), theme.FIGURE, theme.CORAL, bold=True, align="centre", wrap=True)
    else:
        is_long = view.text_width(tr("live.scan"), theme.TITLE, bold=True) > title.w * 1.2
        size = theme.FIGURE if is_long else theme.TITLE
        view.text(title, tr("live.scan"), size, bold=True, align="centre", wrap=is_long)
    qr_code(view, picture, host.address)
    hint, address, code, *other = words.centred(h=sum(heights) + 24).rows(heights)
    view.text(hint, tr("live.or_open"), theme.LARGE, theme.MUTED, align="centre", wrap=True)
    view.text(address, host.address.typed, theme.TITLE, bold=True, align="centre", foreign=_is_overlong(host))
    two_tone(view, code, tr("live.code"), spaced(host.room.code), theme.ACCENT, 48, centred=True)
    if several:
        _other_address(view, other[0].cut_bottom(theme.TOUCH)[0], tr, host)


def _other_address(view: View, box: Box, tr: Translator, host: Host) -> None:
    """It names the network of the address on show, and leads to the next."""
    at, count = host.addresses.index(host.address), len(host.addresses)

    def turn() -> None:
        host.address = host.addresses[(at + 1) % count]

    text = tr("live.network", part=at + 1, whole=count, name=host.address.adapter)
    button(view, "address", box, text, turn, icon="swap", foreign=True)


def join_strip(view: View, box: Box, host: Host, open_door: Callback | None) -> None:
    """For late joiners. A tap on it shows the QR code."""
    if open_door:
        box = blank_button(view, "door", box, open_door, WELL).face
    else:
        view.card(box, theme.WELL, theme.RADIUS)
    # The foot of the background is as dark as the well.
    view.card(box, theme.CARD, theme.RADIUS, line=2)
    inner = box.inset(14, 2)
    if box.w > 360 and box.h < 80:
        picture, inner = inner.cut_left(28, 10)
        code, address = inner.cut_right(112, 8)
    else:
        address, code = inner.centred(h=72).rows(2)
        picture, code = code.centred(150).cut_left(28, 10)
    view.icon(picture, "lock" if host.room.locked else "qr", theme.MUTED)
    align: Align = "centre" if address.y < code.y else "left"
    view.text(address, host.address.typed, theme.LARGE, bold=True, align=align, foreign=_is_overlong(host))
    view.text(code, spaced(host.room.code), theme.FIGURE, theme.ACCENT, bold=True, align="right")
