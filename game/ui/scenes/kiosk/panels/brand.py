"""The look of an exhibit: its rays, logo, title and sponsor."""

import io
import math
from functools import lru_cache

import pygame

from game.config.branding import in_language, is_bitmap
from game.i18n import Translator
from game.kiosk.policy import KioskPolicy
from game.ui import theme
from game.ui.engine import assets, paint
from game.ui.engine.layout import Box
from game.ui.engine.view import View

HEIGHT = 64
_RAYS = 14
_LEAST_MARGIN = 31
_WIDEST_LOGO, _LOGO_PIXELS = 200, (1000, 400)


@paint.opaque
@paint.scenery
@lru_cache(maxsize=1)
def _rays(size: tuple[int, int], centre: tuple[int, int], ground: str, page: int) -> pygame.Surface:
    (x, y), reach = centre, math.hypot(*size)
    inner = theme.mix(ground, theme.BACKGROUND, 0.08 * (page % 3))
    outer = theme.mix(inner, theme.BACKGROUND, 0.5)
    angles = (page * 0.17 + index * math.pi / _RAYS for index in range(2 * _RAYS))
    ends = [f"{x + reach * math.cos(angle):.0f} {y + reach * math.sin(angle):.0f}" for angle in angles]
    path = "".join(f"M{x} {y}L{first}L{second}Z" for first, second in zip(ends[::2], ends[1::2], strict=True))
    # A gradient is slow to draw and has no edges, so it is drawn small.
    glow = f"""<radialGradient id="g" gradientUnits="userSpaceOnUse" cx="{x}" cy="{y}" r="{reach * 0.7}">
        <stop offset="0.2" stop-color="{inner}"/><stop offset="1" stop-color="{outer}"/></radialGradient>
        <rect x="-99" y="-99" width="{2 * reach}" height="{2 * reach}" fill="url(#g)"/>"""
    small = assets.drawing((size[0] // 8, size[1] // 8), glow, size)
    picture = pygame.transform.smoothscale(small.subsurface(small.get_rect().inflate(-2, -2)).convert(), size)
    picture.blit(assets.drawing(size, f'<path d="{path}" fill="#FFFFFF" fill-opacity="0.06"/>'))
    return picture


def rays(view: View, kiosk: KioskPolicy, source: Box | None = None, page: int = 0) -> None:
    """Fill the window. No two pages running have the same pixels."""
    if view.settings.high_contrast:
        return
    centre = pygame.Rect(view.frame.px(source or view.frame.area)).center
    view.add(
        (0, 0, *view.frame.size), paint.image, _rays, view.frame.size, centre, kiosk.palette.ground, page
    )


@lru_cache(maxsize=1)
def _logo(content: bytes) -> pygame.Surface | None:
    try:
        file = io.BytesIO(content)
        whole = (
            pygame.image.load(file) if is_bitmap(content) else pygame.image.load_sized_svg(file, _LOGO_PIXELS)
        )
        size = whole.get_rect().fit((0, 0, *_LOGO_PIXELS)).size
        return pygame.transform.smoothscale(whole.convert_alpha(), size) if min(size) else None
    except (pygame.error, ZeroDivisionError):
        return None


@lru_cache(maxsize=2)
def _sized_logo(logo: pygame.Surface, size: tuple[int, int]) -> pygame.Surface:
    return pygame.transform.smoothscale(logo, size)


@lru_cache(maxsize=1)
def _plate_for(logo: pygame.Surface) -> str:
    """A white logo needs a dark plate."""
    red, green, blue, _ = pygame.transform.average_color(logo, consider_alpha=True)
    see_through = pygame.mask.from_surface(logo).count() < 0.95 * logo.width * logo.height
    return theme.WELL if see_through and min(red, green, blue) > 200 else "#FFFFFF"


def _beside_logo(view: View, box: Box, kiosk: KioskPolicy, width: float, padding: float) -> Box:
    """Draw the logo, if any, so that it is centred together with words this wide. Returns their room."""
    logo = _logo(kiosk.logo) if kiosk.logo else None
    if not logo:
        if kiosk.logo:
            kiosk.drop_logo()
        return box
    rim = 2 * padding
    room = min(_WIDEST_LOGO, box.w / 3, (box.h - rim) * logo.width / logo.height) + rim
    plate, box = box.centred(room + 16 + width).cut_left(room, 16)
    view.card(plate, _plate_for(logo), 1.5 * padding)
    x, y, w, h = logo.get_rect().fit(view.frame.px(plate.inset(padding)))
    view.add((x, y, w, h), paint.image, _sized_logo, logo, (w, h))
    return box


def signature(view: View, kiosk: KioskPolicy, tr: Translator, in_margin: bool) -> None:
    """The exhibit's name on a screen of the game: in the banner, or else small in the bottom margin."""
    frame, sponsor = view.frame, in_language(kiosk.config.sponsor, tr.code)
    if frame.banner:
        nameplate(view, frame.banner.inset(40, 8).centred(h=110), kiosk, tr, theme.HERO)
        return
    margin = frame.whole.cut_top(frame.area.y + frame.area.h)[1]
    if in_margin and (kiosk.logo or sponsor) and margin.h >= _LEAST_MARGIN and not view.modal:
        words = " · ".join(filter(None, (kiosk.title or tr("app.title"), sponsor)))
        line = margin.centred(frame.area.w, min(40, margin.h - 10))
        if pygame.Rect(frame.px(line)).collidelist([each.area for each in view.controls.values()]) >= 0:
            return
        line = _beside_logo(view, line, kiosk, view.text_width(words, theme.BODY) + 4, 3)
        view.text(line, words, align="left" if kiosk.logo else "centre", foreign=True)


def nameplate(view: View, box: Box, kiosk: KioskPolicy, tr: Translator, size: float = theme.FIGURE) -> None:
    """The logo beside the title and the sponsor's line, in the middle of the box."""
    title, sponsor = kiosk.title or tr("app.title"), in_language(kiosk.config.sponsor, tr.code)
    small = max(theme.BODY, size * 0.4)
    width = max(view.text_width(title, size, bold=True), view.text_width(sponsor, small)) + 4
    box = _beside_logo(view, box, kiosk, width, 8)
    logo = bool(kiosk.logo)
    line, heading = box.cut_bottom(small + 6 if sponsor else 0)
    view.text(
        heading,
        title,
        min(size, heading.h - 4),
        bold=True,
        align="left" if logo else "centre",
        foreign=True,
        title=not view.title,
    )
    if sponsor:
        view.text(line, sponsor, small, align="left" if logo else "centre", foreign=True)


def credit_line(kiosk: KioskPolicy, tr: Translator) -> str:
    """Empty in free play."""
    box = kiosk.coin_box
    return tr("kiosk.credits", n=box.credits, price=box.price) if box.price else ""
