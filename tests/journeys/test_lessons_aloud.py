"""Lessons that are read aloud, and the ways to turn speech on and off."""

import pytest

from game.config.values import Config
from game.logic.guide import LESSONS
from game.logic.journey.levels import LEVELS
from game.logic.round.challenge import Rules
from game.logic.round.question import QuestionKind
from game.ui import entrances
from game.ui.engine import loop
from tests.support.questions import Asking, asking
from tests.support.speech import FakeSpeaker
from tests.support.tour.journey import play_level


def level(game):
    return game.app.context.voice.level


def to_intro(game):
    game.use("part.journey", "main")
    assert game.screen == "level_intro"


def test_a_newcomer_hears_the_guide_without_any_setting_and_can_hear_it_again(start):
    game = start(guided=True, language="nb")
    tr = game.app.context.tr
    assert game.speaker.take() == [tr("guide.look")]
    game.wait(LESSONS[0].seconds * 1000)
    game.wait(5000)
    game.use("hear")
    assert game.speaker.take() == [tr("guide.where.1")] * 2
    assert {utterance.language for utterance in game.speaker.utterances} == {"nb"}
    game.use("skip")
    assert (game.screen, game.speaker.audible) == ("menu", [])


@pytest.mark.parametrize(("starts_ms", "held_ms"), [(5000, 5000), (60_000, 8000)])
def test_the_first_board_waits_a_while_for_a_voice_that_is_starting(start, monkeypatch, starts_ms, held_ms):
    voiced = [None]
    monkeypatch.setattr(FakeSpeaker, "has_voice", lambda *_: voiced[0])
    game = start(guided=True, drawing=False)
    began = game.now
    while "Look!" in game.texts:
        voiced[0] = game.now - began >= starts_ms or None
        game.wait(100)
    assert game.now - began == pytest.approx(held_ms + LESSONS[0].seconds * 1000, abs=300)


def test_a_club_player_is_not_talked_at_and_loads_no_voice(game):
    game.use("main")
    game.finish_round()
    game.use("close", "part.train", "settings")
    assert not game.speaker.asked


def test_a_level_is_read_from_its_sentence_to_its_end_and_no_result_has_the_button(game):
    tr = game.app.context.tr
    to_intro(game)
    assert game.speaker.take() == [tr(LEVELS[0].title), tr(LEVELS[0].sentence)]
    game.use("hear")
    assert game.speaker.audible == game.speaker.take() == [tr(LEVELS[0].title), tr(LEVELS[0].sentence)]
    game.use("main")
    assert game.speaker.audible == []
    play_level(game)
    assert game.speaker.audible == [tr("journey.verdict")]
    assert len(game.speaker.take()) > 1
    assert "hear" not in game.view.controls


def test_a_question_is_read_once_it_is_asked_and_so_is_its_answer(game):
    kind = QuestionKind.MOVED
    game.app.stage.scene.play(lambda data: Asking(data, asking(kind, rules=Rules(world=1)), asking(kind)))
    game.wait()
    game.to_recall()
    game.use("hear")
    first, again = game.speaker.take()
    assert first == again == "Which piece moved?"
    game.answer()
    assert game.speaker.audible == [game.app.context.tr("question.right")]
    assert "hear" not in game.view.controls
    game.use("main")
    game.to_recall()
    assert (game.screen, game.speaker.audible) == ("question", []), "outside the Journey"


@pytest.mark.parametrize("silence", [{"speech": "off"}, {"volume": 0}])
def test_silence_loads_no_voice_and_shows_no_button(start, silence):
    game = start(player="Åse", **silence)
    to_intro(game)
    assert not game.speaker.asked
    assert "hear" not in game.view.controls


def test_without_a_voice_only_settings_says_so(game):
    game.speaker.languages, notice = (), game.app.context.tr("speech.no_voice")
    game.use("settings", "access")
    assert notice in game.texts
    game.use("speech.off")
    assert notice not in game.texts
    game.use("speech.lessons", "main", "main")
    to_intro(game)
    assert ("hear" in game.view.controls, game.app.stage.scene.dialog) == (False, None)


def test_the_level_and_the_speed_are_kept_and_a_new_speed_is_heard(start):
    game = start(player="Åse")
    game.use("settings", "access", "speech_speed.more")
    assert game.speaker.utterances[-1].speed == 120
    game.use("speech.off")
    assert game.speaker.audible == []
    game.wait(1000)
    settings = start().profile.settings
    assert (settings.speech, settings.speech_speed) == ("off", 120)


def test_the_key_works_in_a_round_and_under_a_question_and_stores_nothing(recall):
    recall.key("f3")
    assert (level(recall), recall.speaker.said[0]) == ("everything", "Read aloud: Everything")
    assert recall.profile.own_settings.speech == "lessons"
    recall.use("close")
    recall.key("f3")
    assert (level(recall), recall.speaker.said[-1]) == ("lessons", "Read aloud: Lessons")


def test_the_key_works_in_a_duel_and_silences_a_player_who_chose_everything(game):
    game.profile.change_settings(speech="everything")
    game.app.stage.scene.go(entrances.DUEL_JOIN)
    game.wait()
    game.key("f3")
    assert level(game) == "off"


def test_a_screen_reader_is_told_of_the_key_once(start, monkeypatch):
    monkeypatch.setattr(FakeSpeaker, "is_screen_reader", True)
    game = start(guided=True)
    game.wait(LESSONS[0].seconds * 1000)
    assert game.speaker.said == ["Look!", game.app.context.tr("speech.key"), "Where was the king?"]


def test_with_everything_on_a_lesson_is_said_once(start):
    game = start(player="Åse", speech="everything", volume=0)
    to_intro(game)
    assert " ".join(game.speaker.audible).count(game.app.context.tr(LEVELS[0].sentence)) == 1
    assert game.speaker.utterances[-1].volume > 0


@pytest.mark.parametrize("config", [Config(), Config(speech="everything", volume=0)])
def test_a_kiosk_is_silent_unless_its_config_says_so(start, config):
    game = start(kiosk=config)
    game.key("f3")
    game.wait()
    game.app.stage.scene.go(entrances.GUIDE)
    game.wait()
    assert not game.speaker.asked


def test_on_a_kiosk_the_key_holds_for_one_visit(start):
    game = start(kiosk=Config(speech="lessons"))
    game.key("f3")
    assert level(game) == "everything"
    while game.screen != "attract":
        game.wait(30_000)
    assert level(game) == "lessons"


@pytest.mark.parametrize("kiosk", [(), ("--kiosk",)])
def test_speak_turns_on_everything(run, monkeypatch, kiosk):
    levels = []
    monkeypatch.setattr(loop, "run", lambda app: levels.append(app.context.settings.speech))
    monkeypatch.setattr("gc.disable", lambda: None)
    monkeypatch.setattr("signal.signal", lambda *_: None)
    for flags in (("--speak",), ()):
        assert run("--size", "800x480", *kiosk, *flags)[0] == 0
    assert levels == ["everything", "off" if kiosk else "lessons"]
