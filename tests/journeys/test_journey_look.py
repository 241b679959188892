"""The Journey as it is seen: its scenery, the magpie's theft, and the hop on the map."""

import re

import pygame
import pytest

from game.logic.journey.levels import WORLDS
from game.logic.round.round import COUNTDOWN_MS
from game.ui.board.layout import round_layout
from game.ui.engine import assets
from game.ui.panels.figure import figure_image
from game.ui.panels.magpie import magpie_image
from game.ui.scenes.round.panels.onlookers import moon_image
from game.ui.scenes.round.panels.theft import THEFT_MS
from tests.support.contrast import faint_texts
from tests.support.tour.journey import play_level, to_place


def drawn(game, make):
    """The rectangle and the arguments of each picture on screen that `make` makes."""
    over = game.app.stage.blank_view()
    game.app.stage.draw_floating(over)
    elements = (*game.view.elements, *over.elements)
    return [(pygame.Rect(area), made[1:]) for area, _, made in elements if made[:1] == (make,)]


def study_with_the_magpie(game, world=1):
    game.use("part.journey", *["world.next"] * (world - 1), f"level.{world * 10}", "jump")
    game.wait(COUNTDOWN_MS)


@pytest.mark.parametrize("size", [(1280, 800), (480, 800), (900, 900)])
@pytest.mark.parametrize("world", WORLDS, ids=lambda world: world.name)
def test_a_round_can_be_read_in_every_world_and_nobody_stands_on_the_board(start, world, size):
    game = start(size=size, drawing=False)
    study_with_the_magpie(game, world.number)
    board = pygame.Rect(round_layout(game.view.frame).board)
    for step in (lambda: None, game.to_recall):
        step()
        assert list(faint_texts(game.view)) == []
        (figure, _), (magpie, _) = *drawn(game, figure_image), *drawn(game, magpie_image)
        taken = [board, *(control.area for control in game.view.controls.values())]
        assert figure.collidelist(taken) == magpie.collidelist(taken) == -1


def test_a_gentle_world_shows_closing_eyes_and_no_clock_even_on_leaving(start):
    game = start(drawing=False)
    game.use("part.journey", "main", "main")
    game.wait(COUNTDOWN_MS)
    open_shares = []
    for milliseconds in (0, 6000, 2500, 1400):
        game.wait(milliseconds)
        open_shares += [arguments[0] for _, arguments in drawn(game, moon_image)]
    assert open_shares[0] == open_shares[1] == 1 > open_shares[2] > open_shares[3]
    game.click("close")
    texts = game.texts
    game.use("main")
    assert game.screen == "recall"
    assert not re.search(r"%|\d s\b|\d:\d|clock", " ".join(texts + game.texts))


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_the_theft_looks_the_same_wherever_the_pieces_stood(start, reduced_motion):
    films = {}
    for seed in range(1, 20):
        game = start(seed=seed, drawing=False, reduced_motion=reduced_motion)
        study_with_the_magpie(game)
        ((square, letter),) = to_place(game).items()
        game.use("main")
        film = films.setdefault(letter, {}).setdefault(square, [])
        film.clear()
        for _ in range(5):
            game.app.draw()
            film.append(pygame.image.tobytes(game.pixels(), "RGB"))
            game.wait(THEFT_MS // 4 - 1)
        if len(films[letter]) == 2:
            break
    first, second = films[letter].values()
    assert first == second


def test_her_loot_is_the_palette_and_nothing_is_placed_unseen(start):
    game = start(drawing=False)
    study_with_the_magpie(game, world=3)
    loot, left = to_place(game), dict(game.attempt)
    game.use("main")
    game.wait()
    game.click(min(loot))
    game.type(f"{loot[min(loot)]}a1")
    game.pad("a")
    game.key("return")
    assert (game.screen, game.view.modal, game.attempt) == ("recall", False, left)
    game.to_recall()
    assert {key[5:] for key in game.view.controls if key.startswith("tile.")} == set(loot.values())
    assert f"0 of {len(loot)}" in game.texts


def standing_over(game):
    ((figure, _),) = drawn(game, figure_image)
    levels = {key: each.area for key, each in game.view.controls.items() if key.startswith("level.")}
    return [key for key, area in levels.items() if area.collidepoint(figure.midbottom)]


def test_the_figure_hops_to_the_level_after_the_one_that_was_played(start):
    game = start(drawing=False)
    game.use("part.journey", "main", "main")
    for after in (2, 3):
        play_level(game)
        game.use("main")
        assert standing_over(game) == [f"level.{after - 1}"]
        game.wait(2000)
        assert standing_over(game) == [f"level.{after}"]
        game.use(*(("main", "main") if after == 2 else ("level.1", "main")))
    play_level(game)
    game.use("main", "main")
    assert "Level 2" in game.texts


def test_the_answers_on_leaving_are_pictures_and_the_yellow_one_stays(recall):
    recall.use("close")
    icons = drawn(recall, assets.icon)
    for key, picture in (("main", "play"), ("confirm", "door")):
        area = recall.view.controls[key].area
        assert [name for rect, (name, *_) in icons if area.contains(rect) and rect.w >= 48] == [picture]
    recall.use("main")
    assert (recall.screen, recall.view.modal) == ("recall", False)
