"""The on-screen keyboard."""

import pygame
import pytest

from game.i18n import languages, translator
from game.ui.widgets.keyboard import fitted_rows


def rows_on_screen(game):
    rows = {}
    for label in game.view.labels:
        if len(label.text) == 1:
            rows[label.area[1]] = rows.get(label.area[1], "") + label.text.lower()
    return list(rows.values())


@pytest.mark.parametrize(
    ("language", "size", "rows"),
    [
        ("en", (480, 800), "qwertyuiop asdfghjkl zxcvbnm"),
        ("de", (800, 480), "qwertzuiopü asdfghjklöä yxcvbnmß"),
        ("fr", (480, 800), "àçéèêëï azertyuiop qsdfghjklm wxcvbn"),
        ("nb", (800, 1280), "qwertyuiopå asdfghjkløæ zxcvbnm"),
        ("nb", (480, 800), "qwertyuiop asdfghjklø zxcvbnmåæ"),
        ("ru", (1280, 800), "йцукенгшщзхъ фывапролджэ ячсмитьбюё"),
        ("ru", (480, 800), "йцукенгшщз фывапролдж ячсмитьбюё хъэ"),
    ],
)
def test_the_keys_stand_in_the_languages_own_rows(start, language, size, rows):
    game = start(player="Åse", language=language, size=size)
    game.use("players", "add")
    assert rows_on_screen(game) == rows.split()


@pytest.mark.parametrize("language", languages(), ids=lambda code: f"in_{code}")
def test_a_narrow_screen_loses_no_letter_and_shows_none_twice(language):
    rows = translator(language)("keyboard.letters").split("|")
    fitted = fitted_rows(rows, 10)
    assert max(map(len, fitted)) <= 10
    assert sorted("".join(fitted)) == sorted(set("".join(rows)))


def test_a_tap_in_the_gap_between_two_keys_types_one_of_them(start):
    game = start(player="Åse", size=(480, 800))
    game.use("players", "add")
    game.wait()
    at = game.view.controls["key.1"].area.midleft
    game.frame(game.finger(pygame.FINGERDOWN, at), game.finger(pygame.FINGERUP, at))
    assert game.app.stage.scene.entry.get_text() == "W"
