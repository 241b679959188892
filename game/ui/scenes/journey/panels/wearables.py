"""What a player can wear: an avatar or a board's colours."""

from functools import lru_cache

import pygame

from game.club import Profile
from game.logic.journey.levels import Reward
from game.logic.message import Message
from game.logic.players.player import AVATARS, Settings
from game.logic.position.fen import piece_type
from game.ui import theme
from game.ui.engine import assets
from game.ui.engine.layout import Box
from game.ui.engine.view import View
from game.ui.panels.avatar import show_avatar
from game.wording import colours_name

_SETTING = {"avatar": "avatar", "theme": "board_colours"}


def name_of(thing: Reward) -> Message:
    if thing.name in AVATARS:
        return Message(f"piece.{piece_type(thing.name)}")
    return colours_name(thing.name) if thing.kind == "theme" else Message(f"prize.{thing.name}")


def wear(profile: Profile, thing: Reward) -> None:
    profile.change_settings(**{_SETTING[thing.kind]: thing.name})
    profile.save_settings()


def is_worn(settings: Settings, thing: Reward) -> bool:
    return bool(getattr(settings, _SETTING[thing.kind]) == thing.name)


@lru_cache(maxsize=12)
def _swatch(colours: str, side: int) -> pygame.Surface:
    light, dark, _ = theme.BOARDS[colours]
    squares = "M0 0h10v10H0zM20 0h10v10H20zM10 10h10v10H10zM0 20h10v10H0zM20 20h10v10H20z"
    board = f'<rect width="30" height="30" fill="{light}"/><path d="{squares}" fill="{dark}"/>'
    rim = f'<rect x="-1" y="-1" width="32" height="32" rx="3" fill="none" stroke="{theme.RIM}"'
    shapes = f'<g transform="translate(3 3)">{board}{rim} stroke-width="2.6"/></g>'
    return assets.drawing((side, side), shapes, (36, 36))


def show_wearable(view: View, box: Box, thing: Reward) -> None:
    if thing.kind == "avatar":
        show_avatar(view, box, thing.name)
    else:
        view.sprite(box, _swatch, thing.name)


def show_medal(view: View, box: Box, prize: Reward) -> None:
    """A prize in a golden ring."""
    disc = view.disc(box, theme.ACCENT)
    view.card(disc.inset(disc.w * 0.05), theme.TEXT, disc.w)
    show_wearable(view, disc.inset(disc.w * (0.08 if prize.kind == "avatar" else 0.17)), prize)


def corner_mark(view: View, box: Box, icon: str, colour: str = theme.TEXT) -> None:
    """A lock or a tick at the lower right of a picture."""
    mark = Box(box.right - 28, box.bottom - 28, 30, 30)
    view.disc(mark, theme.WELL)
    view.icon(mark.inset(5), icon, colour)
