"""Two classes on one machine: their pupils, their faces, and the end of term."""

from collections.abc import Iterator

import pygame

from game.club import Club
from game.club.pin_lock import choose_pin
from game.logic.coach.groups import Group
from game.ui import entrances
from tests.support.driver import Driver
from tests.support.rounds import play, seat

_NAMES = "Ada Bo Cleo Dev Emma Fay Gus Hana Ivo Jun Kai Lea Nils Ola Pia Quinn Rut Sam Tove Uma Vera Wim"
PUPILS = [*_NAMES.split(), "Maximiliane Wolfgang", "王小明"]


def two_classes(club: Club) -> tuple[Group, Group]:
    """4A and 4B have 24 pupils each, and each an Emma."""
    choose_pin(club)
    first, second = club.groups.create("4A"), club.groups.create("4B")
    club.groups.enrol(first, PUPILS)
    club.groups.enrol(second, ["Emma", *(f"Pupil {number}" for number in range(1, 24))])
    return first, second


def groups(game: Driver) -> Iterator[str]:
    game.app.stage.scene.go(entrances.GROUPS)
    yield "groups-none"
    game.use("main")
    game.frame(pygame.Event(pygame.TEXTINPUT, text="Wednesday chess club"))
    yield "group-name"
    two_classes(game.club)
    play(seat(game.club, "Ada"))
    game.use("main")
    yield "pupils-none"
    game.use("others", "all", "group.next", "player.0", "player.4")
    yield "pupils-others"
    game.use("main", "groups")
    game.pick("4B")
    game.use("archive")
    game.pick("4A")
    yield "groups"
    game.use("delete", "with_pupils")
    yield "group-delete"
    game.use("main", "pupils", "player.1")
    yield "pupils"
    game.use("remove")
    yield "pupils-remove"
    game.app.stage.scene.go(entrances.FACES)
    yield "faces-groups"
    game.use("face.1")
    yield "faces-of-a-group"
    game.use("player.0", "players")
    yield "players-groups"
    game.use("main", "part.together", "party", "group.next")
    yield "party-groups"
