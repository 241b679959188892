"""A kiosk as its visitors meet it."""

from contextlib import closing
from random import Random

import chess
import pygame
import pytest

from game.club import Club
from game.club.calendar import local_time, local_week
from game.club.kiosk import visitors
from game.config.values import Config
from game.i18n import translator
from game.logic.kiosk.teaser import make_teaser
from game.logic.leaderboard.boards import LEADERBOARD_SIZE, Entry
from game.logic.round.question import BLANK_MS, CHOICES
from game.storage.leaderboard import outbox
from game.ui.scenes.kiosk.attract import ASK_MS, PAGE_MS, SHOW_MS, VERDICT_MS, TeaserStep
from tests.support.contrast import faint_texts
from tests.support.monkey import monkey
from tests.support.panel import PanelFingers, windows_on
from tests.support.rounds import play
from tests.support.tour.kiosk import branded

DAY_MS = 86_400_000


@pytest.fixture
def visit(start):
    def begin(**keys):
        game = start(kiosk=Config(**keys))
        game.drawing = False
        game.tap(chess.E4)
        return game

    return begin


def words(game):
    return " ".join(game.texts)


def names(game, board="easy"):
    return sorted(entry.name for entry in game.club.leaderboards.read().entries(board))


def right_tile(game):
    question = game.app.stage.scene.question
    return question.choices.index(question.letter)


def earlier_visitor(game, board, misses=0, name=""):
    session = game.policy.first_session()
    session.start_for(board)
    play(session, misses)
    game.club.worker.wait()
    if name:
        session.profile.set_name(name)
    return session


def test_a_full_visit_on_the_touch_panel(panel, start):
    with windows_on(panel):
        game = start(kiosk=Config())
        fingers = PanelFingers(game, panel)

        def rebuild(count):
            game.to_recall()
            for square, letter in list(game.original.items())[:count]:
                fingers.tap(f"tile.{letter}", square)
            fingers.tap("main")

        game.to_teaser()
        fingers.tap(f"answer.{right_tile(game)}")
        assert "spotted!" in words(game)
        game.wait(VERDICT_MS)
        fingers.tap("easy")
        rebuild(2)
        fingers.tap("sign")
        fingers.tap(game.letter_key("b"), game.letter_key("o"), "main", "period.week")
        assert (game.screen, "BO" in game.texts) == ("leaderboard", True)
        fingers.tap("close", "leave", "experiment", "main")
        for _ in range(2):
            rebuild(3)
            fingers.tap("main")
        assert "Why masters see more" in game.texts
        game.wait(61_000)
        fingers.tap("confirm")
        assert (game.screen, game.profile.last_name) == ("start", "")
        game.wait(81_000)
        assert (game.screen, names(game)) == ("attract", ["♞ BO"])


def test_only_memory_answers_the_teaser():
    questions = [make_teaser(Random(seed)).question for seed in range(300)]
    for question in questions:
        assert chess.Board(question.fen).is_valid() and len(question.choices) == CHOICES
    for kind in "QRBNP":
        assert 35 < sum(question.letter.upper() == kind for question in questions) < 85
    for place in range(CHOICES):
        assert 50 < sum(question.choices[place] == question.letter for question in questions) < 100


def test_the_attract_screen_blinks_before_it_asks_even_after_a_late_frame(start):
    game = start(kiosk=Config())
    for late in (SHOW_MS + 3 * BLANK_MS, 3 * BLANK_MS, BLANK_MS - 1):
        game.wait(late)
        assert game.app.stage.scene.step is TeaserStep.BLANK and "answer.0" not in game.view.controls
    game.wait(1)
    assert "answer.0" in game.view.controls


@pytest.mark.parametrize("right", [True, False])
def test_a_stick_answers_without_hurry(start, right):
    game = start(kiosk=Config())
    game.to_teaser()
    game.wait(ASK_MS - 500)
    game.pad("up")
    game.wait(2000)
    for way in ["left"] + ["right"] * ((right_tile(game) + (not right)) % CHOICES):
        game.pad(way)
    game.pad("a")
    assert words(game).count("spotted!" if right else "one!") == 1
    game.wait(VERDICT_MS)
    assert game.screen == "start"


def test_every_page_is_bright_and_every_language_invites(start):
    game = start(kiosk=Config(languages=("en", "nb", "de"), welcome=(("nb", "Velkommen"), ("", "Hello"))))
    seen = []
    for _ in range(4):
        assert sum(pygame.transform.average_color(game.pixels())[:3]) / 3 > 90
        assert "Today" not in words(game)
        seen.append(
            ("Velkommen" in game.texts, next(text for text in game.texts if " · " in text).split()[0])
        )
        game.wait(PAGE_MS)
    speaks = [translator(code)("language.name").split()[0] for code in ("en", "nb", "en", "de")]
    assert seen == list(zip((False, True, False, False), speaks, strict=True))
    game.use("language", "de")
    assert (game.screen, game.profile.settings.language) == ("start", "de")


@pytest.mark.parametrize("accent", ["#000000", "#FFFFFF", "#0000FF", "#FF0000", "#777777", "#00A650"])
def test_any_accent_keeps_every_text_readable(start, accent):
    game = start(kiosk=Config(accent=accent, sponsor=(("", "A sponsor"),)), size=(800, 480))
    game.to_teaser()
    faint = list(faint_texts(game.view))
    game.key("return")
    faint += faint_texts(game.view)
    game.use("easy")
    assert [*faint, *faint_texts(game.view)] == []


@pytest.mark.parametrize("content", [None, b"", b"\x89PNG broken", b"<svg"])
def test_a_bad_logo_is_left_out_and_the_operator_is_told(start, tmp_path, content):
    if content is not None:
        (tmp_path / "logo").write_bytes(content)
    game = start(kiosk=Config(logo=str(tmp_path / "logo")))
    assert (game.screen, [notice.key for notice in game.club.notices]) == ("attract", ["notice.logo"])


@pytest.mark.parametrize(("others", "tenths"), [(19, None), (20, 7)])
def test_the_result_compares_like_with_like_once_there_are_enough(visit, others, tenths):
    game = visit()
    for count in range(others):
        earlier_visitor(game, "medium", misses=2 if count < 15 else 1)
    earlier_visitor(game, "hard", misses=11)
    game.use("medium")
    game.finish_round(misses=1)
    said = [text for text in game.texts if text.startswith("Better")]
    assert said == ([f"Better than {tenths} in 10 visitors"] if tenths else [])
    assert set(game.view.controls) == {"sign", "main", "close"}
    assert "rating" not in words(game).lower()


def test_nobody_inherits_a_name(visit):
    game = visit()
    game.use("easy")
    game.finish_round()
    game.use("sign", game.letter_key("a"), "main", "main")
    for answer in (["same"], ["close"], ["other", game.letter_key("b"), "main", "main"]):
        game.finish_round()
        game.use("main")
        assert game.screen == "who"
        game.use(*answer)
    game.finish_round()
    game.wait(81_000)
    assert (game.screen, names(game)) == ("attract", ["♞ A", "♞ A", "♞ B"])


def test_still_there_offers_a_new_player_to_a_stick_too(visit):
    game = visit()
    for pushes, same in ((["a"], True), (["left", "a"], False)):
        before = game.session
        game.wait(61_000)
        for push in pushes:
            game.pad(push)
        assert (game.screen, game.view.modal, game.session is before) == ("start", False, same)


def test_a_name_holds_one_rank_on_screen_and_all_in_the_file(visit, run):
    game = visit(initials_only=False)
    for misses, name in ((0, "Bo"), (1, "BO"), (2, "Al")):
        earlier_visitor(game, "medium", misses, name)
    assert earlier_visitor(game, "medium", 3).placing.standing.rank == 3
    game.use("leaderboard", "board.medium")
    assert [text for text in game.texts if text in ("Bo", "BO", "Al")] == ["Bo", "Al"]
    assert run("leaderboard", "--format", "csv")[1].count("\n") == 4


def test_the_week_keeps_a_score_that_is_neither_todays_nor_among_the_best(start, run):
    game = start(kiosk=Config(initials_only=False, approve_names=False))
    game.epoch_ms = local_week(game.epoch_ms).start
    assert local_time(game.epoch_ms).strftime("%u %H:%M") == "1 00:00"
    old = [Entry(str(n), "medium", f"Old {n}", 6, 6, 0, 1, 1, 1, "x") for n in range(LEADERBOARD_SIZE)]
    game.club.database.write(lambda connection: [outbox.add(connection, entry) for entry in old])

    def week():
        return [each.name for each in game.policy.ranking(game.club.leaderboards.read(), "medium", "week")]

    for misses, name in enumerate(("Mon", "Gone", "Sun")):
        earlier_visitor(game, "medium", misses, name)
        game.epoch_ms += 3 * DAY_MS * (name != "Sun")
    assert week() == ["Mon", "Gone", "Sun"]
    assert "Mon" not in run("leaderboard")[1]
    run("leaderboard", "--remove-name", "gone")
    assert week() == ["Mon", "Sun"]
    game.epoch_ms += DAY_MS + 3_600_000
    assert week() == []


def test_the_experiment_sets_a_visitor_beside_all(visit):
    game = visit()
    for from_play, scattered in ((6, 2), (3, 1)):
        game.use("experiment", "main")
        boards = []
        for _ in range(2):
            boards.append(sorted(game.original.values()))
            is_play = game.session.round.challenge.rules.condition == "play"
            game.finish_round(24 - (from_play if is_play else scattered))
            game.use("main")
        assert boards[0] == boards[1]
        shown = game.texts
        game.use("main")
    assert [text for text in shown if text.replace(".", "").isdigit()] == ["3", "1", "4.5", "1.5"]
    assert visitors.mean_recalled(game.club) == ((4.5, 1.5), 2)


def test_the_daily_board_and_the_deck_leave_nothing_of_a_visitor(start, tmp_path):
    game = start(kiosk=branded(Config(), tmp_path)._replace(credits_per_game=0, deck="ours"))
    game.tap(chess.E4)
    game.use("daily")
    game.finish_round()
    game.use("main", "deck")
    game.finish_round()
    game.use("main")
    assert game.original == {chess.A8: "k", chess.D5: "q", chess.A1: "K"}
    for _ in range(4):
        game.wait(81_000)
    assert [played.record.challenge.mode for played in game.club.history()][:2] == ["daily", "own"]
    assert [game.club.database.value(f"SELECT count(*) FROM {name}") for name in ("places", "dailies")] == [
        0,
        0,
    ]


def test_a_missing_deck_is_not_offered(visit):
    game = visit(modes=("easy", "deck"), deck="Lost")
    assert "deck" not in game.view.controls
    assert [notice.key for notice in game.club.notices] == ["notice.no_deck"]


def test_each_game_costs_its_credits_and_the_count_outlasts_a_restart(visit):
    game = visit(credits_per_game=2)
    game.use("easy")
    for key in "56":
        assert game.screen == "coins"
        game.key(key)
        game.wait()
    game.finish_round()
    game.use("sign")
    game.key("5")
    assert game.app.stage.scene.entry.get_text() == ""
    game.use("skip", "close", "main")
    assert game.screen == "coins"
    game.use("close")
    game.key("5")
    game.key("5")
    game.use("climb")
    game.finish_round()
    game.use("main")
    assert game.screen == "study"
    assert game.policy.coin_box.credits == 1
    # The restart cuts the climb short.
    coins = visit(credits_per_game=2).policy.coin_box
    assert (coins.meter.coins, coins.credits) == (5, 3)


def test_random_input_in_a_cabinet_with_every_choice(start, tmp_path):
    game = start(kiosk=branded(Config(), tmp_path)._replace(credits_per_game=1), size=(800, 480))
    assert {"coins", "study", "result"} <= monkey(game, 3000, 3).keys()
    for _ in range(4):
        game.wait(81_000)
    assert (game.screen, game.club.notices) == ("attract", [])


def test_a_backup_carries_the_experiments(visit, run, tmp_path):
    game = visit()
    game.use("experiment", "main")
    for _ in range(2):
        game.finish_round(20)
        game.use("main")
    assert run("backup", tmp_path / "copy")[0] == 0
    assert run("restore", tmp_path / "copy", "--data-dir", tmp_path / "other")[0] == 0
    with closing(Club(tmp_path / "other")) as other:
        assert (visitors.mean_recalled(other), other.players.everyone()) == (((4, 4), 1), [])


def test_the_help_speaks_of_no_rating(visit):
    game = visit()
    game.use("help")
    seen = words(game)
    for tab in [key for key in game.view.controls if "." in key]:
        game.use(tab)
        seen += words(game)
    assert "rating" not in seen


def test_a_tall_screen_has_its_board_high_and_its_answers_in_reach(start):
    game = start(kiosk=Config(controls_height=60), size=(1080, 1920))
    game.to_teaser()
    assert next(each.area[1] for each in game.view.elements if "question" in each.arguments) < 768
    assert min(control.area.top for control in game.view.controls.values()) >= 768


def test_no_dark_frame_lies_between_the_attract_and_start_screens(start):
    def light():
        return sum(pygame.transform.average_color(game.pixels())[:3])

    game = start(kiosk=Config())
    game.app.start_devices()
    game.to_teaser()
    game.use("answer.0")
    while game.screen == "attract":
        game.frame(after=200)
    first = light()
    game.wait()
    assert first == light()


def test_the_praise_breaks_between_its_sentences(start):
    game = start(kiosk=Config())
    game.to_teaser()
    game.use(f"answer.{right_tile(game)}")
    assert "Yes!" in game.texts
