"""Every screen and control read aloud, for a player who has only the keys and the words."""

import pygame
import pytest

from game.i18n import languages, translator
from game.logic.message import duration
from game.ui import entrances
from game.ui.engine.description import Description
from game.ui.engine.layout import Box
from game.ui.panels.charts import BandPoint, Column, band_chart, bar_chart
from game.ui.panels.heat_map import heat_map
from tests.support.tour.kiosk import CONFIG
from tests.support.tour.samples import fill_leaderboards

START = "Start, 6 pieces, 10 seconds"


@pytest.fixture
def listener(start):
    game = start(player="Ada", speech="everything", drawing=False)
    game.speaker.take()
    return game


def press(game, *keys):
    """What is said after the last of them."""
    for key in keys:
        game.wait()
        game.speaker.take()
        game.key(key)
    return " ".join(game.speaker.take())


def tab_to(game, words):
    for _ in range(60):
        if words in (heard := press(game, "tab")):
            return heard
    raise AssertionError(f"{words} is never said")


def choose(game, words):
    tab_to(game, words)
    return press(game, "return")


def test_a_newcomer_is_told_the_keys_once_and_the_guide_waits_for_her(start):
    game = start(guided=True, speech="everything", drawing=False)
    first = " ".join(game.speaker.take())
    assert first.startswith("Look!") and first.endswith("F1 reads the whole screen. Done")
    game.wait(60_000)
    assert (game.speaker.take(), game.app.wake_at) == ([], None)
    assert press(game, "return").startswith("Where was the king?")
    game.type("Ke3")
    game.frame()
    assert game.speaker.audible == ["Yes! Submit"]
    assert press(game, "return", "return") == "Look! White: King Charlie two. Black: King Foxtrot six. Done"
    assert press(game, "escape") == f"Chess Memory. Counts for the Medium leaderboard. {START}"


def test_the_rail_leads_to_each_part_and_enter_presses_what_was_named(listener):
    assert tab_to(listener, "Play,") == "Play, chosen, 1 of 6"
    assert press(listener, "tab") == "Journey, 2 of 6"
    assert press(listener, "return").startswith("The Meadow.")
    assert tab_to(listener, "Level 1,") == "Level 1, Corners, Stars: 0 of 3"
    assert choose(listener, "Arcade") == "Arcade. Climb, One more piece each time. Three lives."
    for part, title in (("Together", "Together"), ("Train,", "Train"), ("Scores", "Leaderboard")):
        assert choose(listener, part).startswith(f"{title}.")


def test_a_slider_a_switch_and_a_choice_say_their_state_and_then_only_its_change(listener):
    assert tab_to(listener, "Study time") == "Study time, slider, 10 seconds"
    assert press(listener, "right") == "11 seconds"
    choose(listener, "Settings")
    assert tab_to(listener, "coordinates") == "Show coordinates, on"
    assert (press(listener, "space"), press(listener, "space")) == ("off", "on")
    assert tab_to(listener, "Wood") == "Board colours, Wood, chosen, 1 of 4"
    assert (press(listener, "tab"), press(listener, "return")) == ("Green, 2 of 4", "chosen")


def test_an_arrow_that_leads_nowhere_names_the_control_again(listener):
    assert press(listener, "right") == START


def test_a_dialog_says_its_question_and_its_answers(listener):
    assert press(listener, "escape") == "Quit Chess Memory? See you next time. Stay"
    assert press(listener, "left") == "Quit"
    assert press(listener, "escape").endswith(START)


def test_each_language_is_named_in_its_own_voice_and_back_keeps_the_place(listener):
    choose(listener, "Settings")
    assert choose(listener, "Language") == "Language. English, chosen"
    listener.speaker.languages = ("en", "de")
    for name, voice in (("Español", "en"), ("Deutsch", "de")):
        assert (tab_to(listener, name), listener.speaker.utterances[-1].language) == (name, voice)
    assert press(listener, "return") == "Einstellungen. Sprache, Deutsch"


def test_a_text_field_says_each_letter_and_a_list_each_row(listener):
    assert choose(listener, "Players").startswith("Players.")
    assert "Text field" in choose(listener, "Add")
    listener.type("Bo x")
    assert listener.speaker.take() == ["B", "o", "Space", "x"]
    assert (press(listener, "backspace"), press(listener, "backspace")) == ("x deleted", "Space deleted")
    assert "Text field, Bo" in press(listener, "f1")
    press(listener, "return")
    assert listener.profile.player.name == "Bo"
    listener.app.stage.scene.go(entrances.PLAYERS)
    rows = {tab_to(listener, "of 2"), press(listener, "up"), press(listener, "down")}
    assert "Bo, Rating, 1000, chosen, 2 of 2" in rows and "Ada, Rating, 1000, 1 of 2" in rows


def test_the_faces_are_chosen_by_name(start):
    for name in ("Ada", "Bo"):
        game = start(player=name, drawing=False)
        game.close()
    game = start(greets=True, speech="everything", drawing=False)
    first = " ".join(game.speaker.take())
    assert first.startswith("Who is playing?") and first.endswith("Bo, chosen")
    assert choose(game, "Ada").startswith("The Meadow.")
    assert game.profile.player.name == "Ada"


def test_a_pin_is_not_said(start):
    game = start(kiosk=CONFIG._replace(speech="everything"), drawing=False)
    press(game, "f2")
    game.type("73")
    assert (game.screen, game.speaker.take()) == ("pin", ["•", "•"])


def test_f1_reads_texts_tables_and_controls(start, tmp_path):
    fill_leaderboards(tmp_path)
    game = start(speech="everything", drawing=False)
    choose(game, "Scores")
    whole = press(game, "f1")
    assert whole.startswith("Leaderboard.")
    assert "Rank 1, Wang 4, Correct 12, Wrong 0, Study 7.2 seconds, Solve 32.0 seconds." in whole
    assert "Medium, chosen, 2 of 7." in whole and "Up, unavailable" in whole
    assert press(game, "f1") == whole


def test_a_touched_control_is_named(listener):
    listener.use("preset.easy")
    assert "Easy, 2 pieces, 10 seconds" in " ".join(listener.speaker.take())


def test_a_kiosk_that_nobody_plays_on_does_not_talk_on(start):
    game = start(kiosk=CONFIG._replace(speech="everything"), drawing=False)
    assert game.speaker.take()[0].startswith("Remember these pieces. Touch")
    for _ in range(30):
        game.wait(1000)
    assert (game.screen, game.speaker.take()) == ("attract", [])


def test_charts_have_words(game):
    view, box = game.app.stage.blank_view(), Box(0, 0, 300, 240)
    bar_chart(view, box, [Column("4", 80, "80"), Column("5", 75, "75")], "Pieces")
    band_chart(view, box.moved(400, 0), [BandPoint(0, 1000, 90), BandPoint(1, 1428, 70)], ["May"], "Date")
    heat_map(view, box.moved(800, 0), {0: 0.2, 1: 0.0, 63: 0.5})
    heard = Description(view, game.app.context.tr).texts()
    assert heard == ["Pieces", "4: 80; 5: 75", "From 1000 to 1428", "h8: 50; a1: 20"]


@pytest.mark.parametrize("language", languages())
def test_seconds_and_fractions_are_written_out(game, language):
    tr = translator(language)
    words = Description(game.app.stage.blank_view(), tr)
    assert words.spell(tr("unit.seconds", n=5)) == tr("reader.seconds", n=5)
    assert tr("reader.seconds", n=2).replace("2", f"7{tr('language.decimal')}5") == words.spell(
        duration(7500)
    )
    assert words.spell("3/12") == tr("unit.of", part=3, whole=12)
    assert words.spell("/home/3/12") == "/home/3/12"


@pytest.mark.parametrize("level", ["off", "lessons"])
def test_without_everything_no_screen_is_put_into_words(start, monkeypatch, level):
    monkeypatch.delattr(Description, "__init__")
    game = start(speech=level, drawing=False)
    press(game, "tab", "tab", "f1")
    game.frame(pygame.Event(pygame.TEXTINPUT, text="a"))
    assert game.speaker.said == []


def test_f1_names_each_row_of_choices_once(listener):
    listener.use("settings", "access")
    whole = press(listener, "f1")
    assert "Read aloud, Off, 1 of 3. Lessons, 2 of 3." in whole
    assert "Text size, 100 %, chosen, 1 of 3. 125 %, 2 of 3." in whole
