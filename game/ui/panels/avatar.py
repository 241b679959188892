"""A player's picture: a piece, an animal won on the Journey or a rival, on a coloured disc."""

from functools import lru_cache

import pygame

from game.assets import asset_folder
from game.colours import avatar_colour
from game.logic.players.player import AVATARS
from game.ui.board.pieces import show_piece
from game.ui.engine.assets import render_svg
from game.ui.engine.layout import Box
from game.ui.engine.view import View


@lru_cache(maxsize=12)
def _animal(name: str, side: int) -> pygame.Surface:
    return render_svg((asset_folder("sprites") / "avatars" / f"{name}.svg").read_bytes(), (side, side))


def show_avatar(view: View, box: Box, avatar: str, colour: str = "") -> None:
    """Draw an avatar. `colour` takes the place of the avatar's own."""
    disc = view.disc(box, colour or avatar_colour(avatar))
    picture = disc.inset(disc.w * 0.13)
    if avatar not in AVATARS:
        view.sprite(picture, _animal, avatar)
    else:
        show_piece(view, picture, avatar)
